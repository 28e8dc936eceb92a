import type { Run } from './run';

const WIN = '0';
const LOSS = '1';

function lowFirst(value: number, digits: number): string {
  return String(Math.max(0, Math.min(value, 10 ** digits - 1))).padStart(digits, '0');
}

function highFirst(value: number, digits: number): string {
  return lowFirst(10 ** digits - 1 - value, digits);
}

function cut(key: string, first: number, second: number): string {
  return `${key.slice(0, first)}-${key.slice(first, second)}-${key.slice(second)}`;
}

/**
 * Text that sorts the runs of one board best first, and ties by the earlier date. Its three groups of digits
 * go from coarse to fine, so that the first two can name folders which each hold few runs.
 * Saved runs are found by it, so it must never change.
 */
export function rankKey({ game, status, moves = 0, score = 0, timeMs, date }: Run): string {
  const when = lowFirst(Date.parse(date), 15);
  // By ten thousands of points, then hundreds.
  if (game === 'runner') return cut(WIN + highFirst(score, 10) + when, 7, 9);
  // By how far the player got, then roughly by day.
  if (status !== 'won') return cut(LOSS + highFirst(game === 'maze' ? moves : score, 7) + when, 8, 15);
  // By tens of seconds, then tenths.
  if (game === 'chase') return cut(WIN + lowFirst(timeMs, 10) + when, 7, 9);
  // By moves, then seconds.
  return cut(WIN + lowFirst(moves, 7) + lowFirst(timeMs, 10) + when, 8, 15);
}
