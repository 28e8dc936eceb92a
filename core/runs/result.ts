import type { Status } from '../rules/game';
import type { Outcome } from './run';

export const STATUS_WORDS: Readonly<Record<Status, string>> = {
  won: 'won',
  lost: 'lost',
  playing: 'stopped',
};

/** Such as "won in 8 moves" or "lost with 120 points". */
export function describeResult({ status, moves, score }: Omit<Outcome, 'timeMs'>): string {
  const amount = moves ?? score;
  const link = moves === undefined ? 'with' : status === 'won' ? 'in' : 'after';
  const unit = moves === undefined ? 'point' : 'move';
  return `${STATUS_WORDS[status]} ${link} ${amount} ${unit}${amount === 1 ? '' : 's'}`;
}
