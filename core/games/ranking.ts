// A rank key is text that sorts the runs of one board best first, and ties by the earlier date. It begins a
// saved run's id, so its digits and the places of its two dashes never change.

import type { RankedResult } from './descriptor';

const WIN = '0';
const LOSS = '1';

function lowFirst(value: number, digits: number): string {
  return String(Math.max(0, Math.min(value, 10 ** digits - 1))).padStart(digits, '0');
}

function highFirst(value: number, digits: number): string {
  return lowFirst(10 ** digits - 1 - value, digits);
}

function keyOf(order: string, date: string, first: number, second: number): string {
  const key = order + lowFirst(Date.parse(date), 15);
  return `${key.slice(0, first)}-${key.slice(first, second)}-${key.slice(second)}`;
}

/** Whether a key is one that `winsFirst` puts after the wins. */
export function isLossKey(key: string): boolean {
  return key.startsWith(LOSS);
}

export function highestFirst({ amount, date }: RankedResult): string {
  return keyOf(WIN + highFirst(amount, 10), date, 7, 9);
}

export function fastestFirst({ timeMs, date }: RankedResult): string {
  return keyOf(WIN + lowFirst(timeMs, 10), date, 7, 9);
}

/** Then the fastest. */
export function fewestFirst({ amount, timeMs, date }: RankedResult): string {
  return keyOf(WIN + lowFirst(amount, 7) + lowFirst(timeMs, 10), date, 8, 15);
}

/** Wins in the given order. The rest follow by how far the player got. */
export function winsFirst(winKey: (win: RankedResult) => string): (result: RankedResult) => string {
  return (result) =>
    result.status === 'won' ? winKey(result) : keyOf(LOSS + highFirst(result.amount, 7), result.date, 8, 15);
}
