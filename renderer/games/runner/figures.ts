import type { Point } from '../../../core/level/level';
import { type RunnerState, WARNING_COLUMN } from '../../../core/rules/runner/runner';
import { easeOut, type Projection } from '../../kit/art/effects';
import { FONT_FAMILY, PALETTE } from '../../kit/art/palette';
import { box } from '../../kit/art/shapes';
import type { Sprite } from '../../kit/art/sprite';
import { DOUG } from '../../kit/art/sprites';
import { between, type Moment } from '../../play/game-kit';
import { DOUG_ROWS, type FieldView } from './framing';
import { RUNNER } from './sprites';

/** From his feet to the middle of his picture. He is wider than a column, and must not lean into a wall. */
const BEHIND = 0.25;
const ABOVE = DOUG_ROWS * 0.46;

/** Doug's feet in the world: x in columns from the first left edge, and y the negative of his height. */
export function feetOf({ ticks, column, altitude }: RunnerState): Point {
  return { x: ticks + column + 0.5, y: -altitude };
}

/** A jump rises early and a fall starts late, so that neither cuts through a corner of the cake. */
export function feetBetween({ state, previous, blend }: Moment<RunnerState>): Point {
  const [from, to] = [feetOf(previous), feetOf(state)];
  const rise = state.altitude - previous.altitude;
  const startsFalling = rise < 0 && !state.grounded && (previous.grounded || previous.jumpTick !== null);
  const share = rise > 1 ? easeOut(blend) : startsFalling ? blend ** 2 : blend;
  return { x: between(from.x, to.x, blend), y: between(from.y, to.y, share) };
}

function poseOf({ state, previous, blend }: Moment<RunnerState>): Sprite {
  if (state.status === 'lost') return DOUG.dizzy;
  if (state.ticks === 0) return DOUG.right;
  if (state.column < previous.column) return RUNNER.push;
  if (!state.grounded || !previous.grounded) return RUNNER.jump;
  // At the faster speeds, a pose for every tick would be a blur.
  const ticksPerPose = Math.max(1, state.speed + 1);
  return Math.floor((state.ticks + blend) / ticksPerPose) % 2 === 0 ? RUNNER.stride : RUNNER.pass;
}

export function drawDoug(
  pen: CanvasDrawImage,
  { left, top, unit }: Projection,
  moment: Moment<RunnerState>,
  feet: Point,
): void {
  poseOf(moment).draw(pen, left + (feet.x - BEHIND) * unit, top + (feet.y - ABOVE) * unit, DOUG_ROWS * unit);
}

/** In rows. */
const TOOTH = 1.4;
const GLOW_BANDS = 4;

/** The left edge: a row of teeth, whose tips are where a run is lost. They grind along as the ground scrolls. */
export function drawJaws(pen: CanvasRenderingContext2D, framing: FieldView, scroll: number): void {
  const { unit, edge, height } = framing;
  const tooth = Math.round(TOOTH * unit);
  const gum = Math.round(edge * 0.35);
  pen.fillStyle = PALETTE.night;
  pen.fillRect(0, 0, edge, height);
  pen.fillStyle = PALETTE.cream;
  for (let y = (Math.round(scroll * unit * 0.1) % tooth) - tooth; y < height; y += tooth) {
    pen.beginPath();
    pen.moveTo(gum, y);
    pen.lineTo(edge, y + tooth / 2);
    pen.lineTo(gum, y + tooth);
    pen.fill();
  }
  pen.fillStyle = PALETTE.raspberry;
  pen.fillRect(0, 0, gum, height);
}

/** Reddens the last columns, the more as Doug nears the edge, and says how many are left. */
export function drawWarning(pen: CanvasRenderingContext2D, framing: FieldView, column: number): void {
  const { unit, edge, height } = framing;
  const band = (WARNING_COLUMN / GLOW_BANDS) * unit;
  const strength = 0.65 - (0.3 * column) / WARNING_COLUMN;
  for (let index = 0; index < GLOW_BANDS; index++) {
    pen.fillStyle = `rgb(255 31 90 / ${strength * (1 - index / GLOW_BANDS)})`;
    pen.fillRect(edge + index * band, 0, band, height);
  }
  box(pen, PALETTE.plum, [edge + unit * 0.6, unit * 0.6, unit * 11.2, unit * 2.4], unit * 0.7);
  RUNNER.warning.draw(pen, edge + unit * 2, unit * 1.8, unit * 2);
  pen.font = `600 ${unit}px ${FONT_FAMILY}`;
  pen.textAlign = 'left';
  pen.fillStyle = PALETTE.lemon;
  pen.fillText(column < 0 ? 'Gobbled up!' : `${column + 1} from the edge!`, edge + unit * 3.3, unit * 2.15);
}
