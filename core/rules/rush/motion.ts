// How Doug moves. Lengths are in thousandths of a metre, and times in ticks.
import type { Difficulty } from '../game';

export const TICK_MS = 20;
export const METRE = 1000;

/** What hazards can touch. It is smaller than his picture. */
export const BODY = { halfWidth: 300, height: 1300 } as const;

export const JUMP_TICKS = 32;
export const BOUNCE_TICKS = 44;

/** The height of his feet, so many ticks into a flight of so many. */
export function heightIn(flown: number, flight: number): number {
  return 10 * flown * (flight - flown);
}

export const TOP_GEAR = 8;

const SPEEDS: Readonly<Record<Difficulty, { first: number; gain: number }>> = {
  easy: { first: 170, gain: 16 },
  normal: { first: 200, gain: 20 },
  hard: { first: 240, gain: 22 },
};

export interface Pace {
  readonly difficulty: Difficulty;
  /** How long each gear lasts, but for the top one. */
  readonly gearTicks: number;
}

/** From 0 to `TOP_GEAR`. */
export function gearAt({ gearTicks }: Pace, ticks: number): number {
  return Math.min(TOP_GEAR, Math.floor(ticks / gearTicks));
}

/** Nothing that the player does changes his speed, so his place is known for every tick to come. */
export function placeAt(pace: Pace, ticks: number): number {
  const { first, gain } = SPEEDS[pace.difficulty];
  const gear = gearAt(pace, ticks);
  return first * ticks + gain * (gear * ticks - (pace.gearTicks * gear * (gear + 1)) / 2);
}
