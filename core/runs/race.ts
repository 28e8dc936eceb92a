import { descriptorOf } from '../games/games';
import { count } from '../text/words';
import { amountOf, hasRank } from './result';
import type { Run } from './run';

/** The date only breaks ties. */
const ANY_DATE = '2000-01-01';

export type Played = Pick<Run, 'game' | 'status' | 'moves' | 'score' | 'timeMs'>;

/** Whether watching or racing a run counts as being shown the route. Only what a player found alone does not. */
export function showsRoute(run: Pick<Run, 'game' | 'player' | 'assisted'>, viewer: string): boolean {
  return descriptorOf(run.game).turnBased && (run.player !== viewer || run.assisted);
}

/** Which of two runs their board would put first, and by how much if they ended alike. Null for a tie. */
export function compareRuns(run: Played, other: Played): { isAhead: boolean; gap: string | null } | null {
  const { metric, rankKey } = descriptorOf(run.game);
  const [mine, theirs] = [run, other].map((one) =>
    rankKey({ ...one, amount: amountOf(one), date: ANY_DATE }),
  );
  if (mine === theirs) return null;
  const isAhead = mine < theirs;
  if ((run.status === 'won') !== (other.status === 'won')) return { isAhead, gap: null };
  const apart = Math.abs(amountOf(run) - amountOf(other));
  const seconds = Math.ceil(Math.abs(run.timeMs - other.timeMs) / 10) / 100;
  return { isAhead, gap: apart > 0 ? count(apart, metric.unit) : `${seconds.toFixed(2)} s` };
}

/** Who won a race against a ghost. */
export function raceResult(run: Played & Pick<Run, 'player'>, ghost: Played & Pick<Run, 'player'>): string {
  const rival = ghost.player === run.player ? 'your ghost' : ghost.player;
  const lead = hasRank(run) || hasRank(ghost) ? compareRuns(run, ghost) : null;
  if (!lead) return `A dead heat with ${rival}.`;
  const by = lead.gap ? ` by ${lead.gap}` : '';
  return lead.isAhead ? `You beat ${rival}${by}!` : `The race goes to ${rival}${by}.`;
}

export interface RecordGap {
  readonly isRecord: boolean;
  readonly text: string;
}

/** How a run compares with the player's best before it, in the terms that its board ranks by. */
export function recordGap(run: Played, best: Played | null): RecordGap | null {
  if (!hasRank(run)) return null;
  if (!best) return { isRecord: true, text: 'Your first record here!' };
  const lead = compareRuns(run, best);
  if (!lead) return { isRecord: false, text: 'Level with your record' };
  const { isAhead: isRecord, gap } = lead;
  if (!gap) return { isRecord, text: isRecord ? 'New record: your first win!' : 'Your record is a win' };
  return { isRecord, text: isRecord ? `New record, by ${gap}!` : `${gap} off your record` };
}
