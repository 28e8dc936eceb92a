import type { Point } from './arena';

/** A whole number below `FULL_TURN`: 0 is right, and it grows clockwise on screen. */
export type Heading = number;

export const FULL_TURN = 80;
export const HALF_TURN = FULL_TURN / 2;
export const QUARTER_TURN = FULL_TURN / 4;
export const EIGHTH_TURN = FULL_TURN / 8;

const SINE_SCALE = 10_000;
/** Written out because `Math.sin` differs between engines, and replays must not. */
const QUARTER_SINES = [
  0, 785, 1564, 2334, 3090, 3827, 4540, 5225, 5878, 6494, 7071, 7604, 8090, 8526, 8910, 9239, 9511, 9724,
  9877, 9969, 10000,
];

export function turned(heading: Heading, by: number): Heading {
  return (heading + by + FULL_TURN) % FULL_TURN;
}

/** Where a move along a heading ends, in whole units. */
export function moved({ x, y }: Point, heading: Heading, distance: number): Point {
  return { x: x + timesSine(distance, turned(heading, QUARTER_TURN)), y: y + timesSine(distance, heading) };
}

function timesSine(distance: number, heading: Heading): number {
  const inHalf = heading % HALF_TURN;
  const size = Math.round((distance * QUARTER_SINES[Math.min(inHalf, HALF_TURN - inHalf)]) / SINE_SCALE);
  return heading < HALF_TURN ? size : -size;
}
