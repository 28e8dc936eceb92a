import type { BestMoves } from '../../../core/bridge/run-calls';
import { CAMPAIGN, CAMPAIGN_BOARDS } from '../../../core/campaign/campaign';
import { levelToContinue, starsFor } from '../../../core/campaign/stars';
import { localDay } from '../../../core/runs/day';
import { call } from '../../platform/host';

export interface LevelProgress {
  readonly stars: number;
  /** The stars were earned after a hint or a sight of the route. */
  readonly assisted: boolean;
  readonly unfinished: boolean;
}

export interface CampaignProgress {
  readonly levels: readonly LevelProgress[];
  readonly stars: number;
  readonly mostStars: number;
  readonly begun: boolean;
  /** The level to play now; null once every star is won. */
  readonly next: { readonly index: number; readonly title: string } | null;
}

function starsOf({ unassisted, assisted }: BestMoves, par: number): Omit<LevelProgress, 'unfinished'> {
  const [alone, helped] = [unassisted, assisted].map((moves) => (moves ? starsFor(moves, par) : 0));
  return { stars: Math.max(alone, helped), assisted: helped > alone };
}

/** Stars are read from the leaderboards, so each player has their own and there is no second record to lose. */
export async function campaignProgress(player: string): Promise<CampaignProgress> {
  const [bests, unfinished] = await Promise.all([
    call('runs.bestMoves', { player, boards: CAMPAIGN_BOARDS }),
    call('progress.unfinished', player),
  ]);
  const levels = CAMPAIGN.map(({ par }, index) => ({
    ...starsOf(bests[index], par),
    unfinished: unfinished.includes(CAMPAIGN_BOARDS[index]),
  }));
  const left = unfinished.map((board) => CAMPAIGN_BOARDS.indexOf(board)).filter((index) => index >= 0);
  const index = levelToContinue(
    levels.map(({ stars }) => stars),
    left,
  );
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  return {
    levels,
    stars,
    mostStars: levels.length * 3,
    begun: stars > 0 || left.length > 0,
    next: index === undefined ? null : { index, title: CAMPAIGN[index].title },
  };
}

/** Stored runs have had this title since the first release. */
export const dailyTitle = (day: string): string => `Maze of the day, ${day}`;

/** Like stars, this is read from the leaderboards. They are found by title, as making each day's maze is slow. */
export async function daysWon(player: string, days: readonly string[]): Promise<string[]> {
  const played = await call('runs.titled', days.map(dailyTitle));
  const bests = await call('runs.bestMoves', { player, boards: played.map(({ board }) => board) });
  const won = played.filter((_, index) => bests[index].unassisted !== null || bests[index].assisted !== null);
  return days.filter((day) => won.some(({ title }) => title === dailyTitle(day)));
}

export async function hasWonToday(player: string): Promise<boolean> {
  return (await daysWon(player, [localDay()])).length > 0;
}
