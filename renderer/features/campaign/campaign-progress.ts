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

/** Like stars, this is read from the leaderboards. They are found by title, as making each maze is slow. */
export async function titlesWon(player: string, titles: string[]): Promise<string[]> {
  const played = await call('runs.titled', titles);
  const bests = await call('runs.bestMoves', { player, boards: played.map(({ board }) => board) });
  const won = played.filter((_, index) => bests[index].unassisted !== null || bests[index].assisted !== null);
  return won.map(({ title }) => title);
}

export async function daysWon(player: string, days: readonly string[]): Promise<string[]> {
  const won = await titlesWon(player, days.map(dailyTitle));
  return days.filter((day) => won.includes(dailyTitle(day)));
}

export async function hasWonToday(player: string): Promise<boolean> {
  return (await daysWon(player, [localDay()])).length > 0;
}
