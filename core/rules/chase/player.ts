import { type Input, NO_KEY } from '../game';
import { DIRECTIONS, type Direction, STEP_INPUTS } from '../maze/moves';
import {
  EIGHTH_TURN,
  HALF_TURN,
  type Heading,
  keptInside,
  moved,
  PLAYER_SPEED,
  type Point,
  SPRITE_RADIUS,
  turned,
} from './arena';
import type { Scheme } from './setup';

/** The held keys as one word, such as `wd` for up and right. */
export function heldInput(held: ReadonlySet<Direction>): Input {
  const letters = DIRECTIONS.filter((direction) => held.has(direction)).map(
    (direction) => STEP_INPUTS[direction],
  );
  return letters.join('') || NO_KEY;
}

export function isHeldInput(word: string): boolean {
  return word === NO_KEY || /^(?=.)w?a?s?d?$/.test(word);
}

/** Each axis is -1, 0 or 1, since opposite keys cancel. */
export function heldAxes(input: Input): { readonly right: number; readonly down: number } {
  const held = (direction: Direction): number => Number(input.includes(STEP_INPUTS[direction]));
  return { right: held('right') - held('left'), down: held('down') - held('up') };
}

export interface Player extends Point {
  /** The way that the player faces. */
  readonly heading: Heading;
  /** Ticks for which a diagonal facing will outlast one of its two keys. */
  readonly diagonalGrace: number;
}

/** Two fingers never lift in the same tick, and the one that lingers must not turn the player. */
const DIAGONAL_GRACE_TICKS = 4;

/** Eighths of a turn, laid out as the keys point. */
const HEADING_BY_KEYS = [
  [5, 6, 7],
  [4, null, 0],
  [3, 2, 1],
] as const;

export function movePlayer(player: Player, scheme: Scheme, input: Input): Player {
  const { right, down } = heldAxes(input);
  if (scheme === 'steering') return steer(player, right, down);
  const eighths = HEADING_BY_KEYS[down + 1][right + 1];
  const { x, y } = eighths === null ? player : stride(player, eighths * EIGHTH_TURN);
  return { x, y, ...facing(player, right, down) };
}

/** Which way the held keys turn the player, under direct controls. */
export function facing(
  { heading, diagonalGrace }: Player,
  right: number,
  down: number,
): Omit<Player, keyof Point> {
  const eighths = HEADING_BY_KEYS[down + 1][right + 1];
  if (eighths === null) return { heading, diagonalGrace: 0 };
  const pressed = eighths * EIGHTH_TURN;
  const oneKeyOfTwo = [EIGHTH_TURN, -EIGHTH_TURN].some((by) => turned(heading, by) === pressed);
  if (oneKeyOfTwo && diagonalGrace > 0) return { heading, diagonalGrace: diagonalGrace - 1 };
  return { heading: pressed, diagonalGrace: right !== 0 && down !== 0 ? DIAGONAL_GRACE_TICKS : 0 };
}

function steer(player: Player, right: number, down: number): Player {
  const heading = turned(player.heading, right);
  if (down === 0) return { ...player, heading };
  return { ...player, ...stride(player, down < 0 ? heading : turned(heading, HALF_TURN)), heading };
}

function stride(from: Point, heading: Heading): Point {
  return keptInside(moved(from, heading, PLAYER_SPEED), SPRITE_RADIUS.player);
}
