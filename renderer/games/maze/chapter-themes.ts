import { CAMPAIGN, CAMPAIGN_BOARDS } from '../../../core/campaign/campaign';
import type { Contest } from '../../../core/games/games';
import { LOOK_THEMES, type Theme } from '../../kit/maze-art/themes';
import { call } from '../../platform/host';

/** A run holds its level but no theme, so a campaign level is known by its board. */
export async function chapterThemeOf({ game, setup }: Contest): Promise<Theme | undefined> {
  const board = await call('runs.boardOf', { game, setup } as Contest).catch(() => '');
  const index = CAMPAIGN_BOARDS.indexOf(board);
  return index < 0 ? undefined : LOOK_THEMES[CAMPAIGN[index].chapter.look];
}
