import type { Point } from '../../level/level';
import type { Difficulty } from '../game';

export type { Point };

/** In logical units, which are fine enough for every place to be a whole number. */
export const ARENA = { width: 16_000, height: 9_000 } as const;

export const TICKS_PER_SECOND = 60;

/** How large things are drawn. A whole sprite always stays inside the arena. */
export const SPRITE_RADIUS = { player: 340, enemy: 360, sweet: 240, exit: 700 } as const;

/** A little smaller than the sprites, so that a touch is always one that the player saw. */
export const HIT_RADIUS = { player: 290, enemy: 290, sweet: 225, exit: 520 } as const;

/** Speeds are in units a tick. */
export const PLAYER_SPEED = 62;

export interface Tuning {
  readonly enemySpeed: number;
  readonly longestLeg: number;
  readonly enemies: number;
  readonly sweets: number;
}

export const TUNING: Readonly<Record<Difficulty, Tuning>> = {
  easy: { enemySpeed: 20, longestLeg: 4_000, enemies: 4, sweets: 10 },
  normal: { enemySpeed: 32, longestLeg: 6_000, enemies: 7, sweets: 15 },
  hard: { enemySpeed: 44, longestLeg: 8_000, enemies: 11, sweets: 20 },
};

export function squaredDistance(one: Point, other: Point): number {
  const across = one.x - other.x;
  const down = one.y - other.y;
  return across * across + down * down;
}

export function within(one: Point, other: Point, distance: number): boolean {
  return squaredDistance(one, other) <= distance * distance;
}

/** The nearest place at which a circle is wholly inside the arena. */
export function keptInside({ x, y }: Point, radius: number): Point {
  return {
    x: Math.max(radius, Math.min(ARENA.width - radius, x)),
    y: Math.max(radius, Math.min(ARENA.height - radius, y)),
  };
}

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
