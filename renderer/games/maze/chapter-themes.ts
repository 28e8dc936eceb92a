import { CAMPAIGN, CAMPAIGN_BOARDS, type ChapterId } from '../../../core/campaign/campaign';
import type { Contest } from '../../../core/games/games';
import { PALETTE } from '../../kit/art/palette';
import { icedTheme, SHOP_THEME, type Theme, type Topping } from '../../kit/maze-art/themes';
import { call } from '../../platform/host';

const sprinkles = (...colours: string[]): Topping => ({ shape: 'sprinkles', colours });
const dots = (...colours: string[]): Topping => ({ shape: 'dots', colours });

const { cream, icing, lemon, raspberry, sky } = PALETTE;

export const CHAPTER_THEMES: Readonly<Record<ChapterId, Theme>> = {
  window: SHOP_THEME,
  penny: icedTheme('#e6e2b8', ['#12463a', '#1f7a5f'], ['#35a07b', '#6fd6ad'], dots(cream, lemon)),
  parlour: icedTheme('#f9d6d0', ['#5c1a4a', '#943275'], ['#a864a8', '#d596d6'], sprinkles('#5b2f20', cream)),
  liquorice: icedTheme('#e2dbd0', ['#9c6a0c', '#f0b92e'], ['#17121b', '#463d4f'], dots(icing, lemon, sky)),
  wrapping: icedTheme('#ecdcc4', ['#55101b', '#8f1c2b'], ['#bd3543', '#e85f66'], dots(lemon)),
  fizz: icedTheme('#f5e39c', ['#35196b', '#6238b8'], ['#6fa12f', '#a5d15c'], dots(cream, '#e2f5b8')),
  stockroom: icedTheme(
    '#e3d8bd',
    ['#3d2510', '#74491f'],
    ['#9c6c31', '#c99c5c'],
    sprinkles('#9c6c31', '#e6c48c'),
  ),
  freezer: icedTheme('#e0dcd6', ['#101f4a', '#27478f'], ['#446ac0', '#6c92e3'], dots('#ffffff', '#c5dcff')),
  loft: icedTheme('#f6dabb', ['#0d3c47', '#17707f'], ['#d1703f', '#ffa877'], sprinkles(cream, lemon)),
  kitchen: icedTheme('#ecd9c0', ['#3f0d2c', '#822055'], ['#b87c14', '#f0b53a'], dots(cream, raspberry)),
};

/** A run holds its level but no theme, so a campaign level is known by its board. */
export async function chapterThemeOf({ game, setup }: Contest): Promise<Theme | undefined> {
  const board = await call('runs.boardOf', { game, setup } as Contest).catch(() => '');
  const index = CAMPAIGN_BOARDS.indexOf(board);
  return index < 0 ? undefined : CHAPTER_THEMES[CAMPAIGN[index].chapter.id];
}
