import { CAMPAIGN, CAMPAIGN_STAGES } from '../../../core/campaign/campaign';
import type { PackProgress } from '../../../core/packs/progress';
import { localDay } from '../../../core/runs/day';
import { call } from '../../platform/host';
import { packProgress } from '../packs/pack-progress';

export interface CampaignProgress extends PackProgress {
  readonly nextTitle?: string;
}

export async function campaignProgress(player: string): Promise<CampaignProgress> {
  const { next, ...progress } = await packProgress(CAMPAIGN_STAGES, player);
  return next === undefined
    ? progress
    : { ...progress, next, nextTitle: `${next + 1}. ${CAMPAIGN[next].title}` };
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
