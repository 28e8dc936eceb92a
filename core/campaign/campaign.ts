import type { LevelLook } from '../level/presentation';
import type { Stage } from '../packs/progress';
import boards from './boards.json' with { type: 'json' };
import { CHAPTER_TABLE, type ChapterEntry, type LevelEntry } from './chapters';

export type ChapterId = keyof typeof CHAPTER_TABLE;

interface Chapter extends ChapterEntry {
  readonly id: ChapterId;
  readonly look: LevelLook;
}

interface CampaignLevel extends LevelEntry {
  readonly chapter: Chapter;
}

export const CHAPTERS: readonly Chapter[] = Object.entries(CHAPTER_TABLE).map(([id, chapter]) => ({
  look: id as LevelLook,
  ...chapter,
  id: id as ChapterId,
}));

/** In playing order. */
export const CAMPAIGN: readonly CampaignLevel[] = CHAPTERS.flatMap((chapter) =>
  chapter.levels.map((level) => ({ ...level, chapter })),
);

const BOARDS_BY_FOLDER: Readonly<Record<string, string>> = boards;

/** Each level's leaderboard, in playing order, so that stars can be counted without reading a sheet. A test keeps it true. */
export const CAMPAIGN_BOARDS: readonly string[] = CAMPAIGN.map(({ folder }) => BOARDS_BY_FOLDER[folder]);

export const CAMPAIGN_STAGES: readonly Stage[] = CAMPAIGN.map(({ par, chapter }, index) => ({
  board: CAMPAIGN_BOARDS[index],
  par: { moves: par, optimal: true },
  optional: chapter.optional,
}));
