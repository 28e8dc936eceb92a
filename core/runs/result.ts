import { descriptorOf } from '../games/games';
import type { GameId } from '../games/names';
import type { Status } from '../rules/game';
import type { RunOutcome } from './run';

export const STATUS_WORDS: Readonly<Record<Status, string>> = {
  won: 'won',
  lost: 'lost',
  playing: 'stopped',
};

type Result = Omit<RunOutcome, 'timeMs'> & { readonly game: GameId };

/** A run's moves or points: whichever its game counts. */
export function amountOf(result: Result): number {
  return result[descriptorOf(result.game).metric.field] ?? 0;
}

/** Whether a run is shown with a rank, and can be a best. */
export function hasRank({ game, status }: Result): boolean {
  return status === 'won' || descriptorOf(game).ranksLosses;
}

/** Such as "won in 8 moves" or "lost with 120 points". */
export function describeResult(result: Result): string {
  const { links, unit } = descriptorOf(result.game).metric;
  const amount = amountOf(result);
  return `${STATUS_WORDS[result.status]} ${links[result.status]} ${amount} ${unit}${amount === 1 ? '' : 's'}`;
}
