import type { Size } from '../../../core/level/level';
import type { RunnerState } from '../../../core/rules/runner/runner';
import { HIGHEST_GROUND, JUMP_HEIGHT } from '../../../core/rules/runner/stretches';
import { FIELD_COLUMNS } from '../../../core/rules/runner/terrain';
import { between, type Moment } from '../../play/game-kit';

/** From the left edge. It leaves 26 ahead of Doug: most of a second at top speed. */
const FEWEST_COLUMNS = 47;
/** A column is painted knowing the far side of its pit, and scrolling brings in one more. */
const MOST_COLUMNS = FIELD_COLUMNS - 8;
/** The jaws stand left of the edge, so that Doug is whole on the last safe column. */
const JAW_COLUMNS = 1.5;

export const DOUG_ROWS = 2.5;
const FEWEST_ROWS = HIGHEST_GROUND + JUMP_HEIGHT + DOUG_ROWS;

/** Where the field lies on a canvas, in whole device pixels. */
export interface FieldView {
  /** A column's width, and a row's height. */
  readonly unit: number;
  /** The x of the left edge, where a run is lost. */
  readonly edge: number;
  /** The x where the field ends: the canvas's width, unless that has room for more than the rules hold. */
  readonly right: number;
  /** The y of height 0. */
  readonly floor: number;
  readonly height: number;
}

export function frameField({ width, height }: Size): FieldView {
  const unit = Math.max(
    1,
    Math.floor(Math.min(width / (FEWEST_COLUMNS + JAW_COLUMNS), height / FEWEST_ROWS)),
  );
  const edge = Math.floor(JAW_COLUMNS * unit);
  const spare = height - FEWEST_ROWS * unit;
  return {
    unit,
    edge,
    right: Math.min(width, edge + MOST_COLUMNS * unit),
    floor: height - Math.floor(spare * 0.35),
    height,
  };
}

/** How many columns have passed the left edge, with the fraction between ticks. */
export function scrollOf({ state, previous, blend }: Moment<RunnerState>): number {
  return between(previous.ticks, state.ticks, blend);
}
