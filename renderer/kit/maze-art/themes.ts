import type { LevelLook } from '../../../core/level/presentation';
import { PALETTE, SPRINKLES } from '../art/palette';

/** Layers of a wall from the bottom up: colour, thickness and drop, in tiles. */
export type WallLayer = readonly [colour: string, thickness: number, drop: number];

/** What is scattered on top of the walls. */
export interface Topping {
  readonly shape: 'sprinkles' | 'dots';
  readonly colours: readonly string[];
}

/** How walls and floor are painted. */
export interface Theme {
  readonly floors: readonly [string, string];
  readonly layers: readonly WallLayer[];
  /** What shows beyond the outer wall, in place of floor. */
  readonly outside: string;
  readonly topping?: Topping;
}

type TwoTone = readonly [shade: string, face: string];

/** Keep the floor paler than the icing, and never blue or purple, which are for ice and a portal's range. */
function icedTheme(darkSquare: string, wall: TwoTone, icing: TwoTone, topping: Topping): Theme {
  return {
    floors: ['#fff8ea', darkSquare],
    layers: [
      [wall[0], 0.84, 0.06],
      [wall[1], 0.84, -0.07],
      [icing[0], 0.42, -0.05],
      [icing[1], 0.42, -0.1],
    ],
    outside: PALETTE.night,
    topping,
  };
}

export function icingOf({ layers }: Theme): string {
  const [colour] = layers[layers.length - 1];
  return colour;
}

const sprinkles = (...colours: string[]): Topping => ({ shape: 'sprinkles', colours });
const dots = (...colours: string[]): Topping => ({ shape: 'dots', colours });

const { chocolate, cocoa, cream, icing, lemon, raspberry, sky } = PALETTE;

export const SHOP_THEME = icedTheme(
  '#f3d9b1',
  [cocoa, chocolate],
  ['#c9587f', icing],
  sprinkles(...SPRINKLES),
);

export const LOOK_THEMES: Readonly<Record<LevelLook, Theme>> = {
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

export const HIGH_CONTRAST_THEME: Theme = {
  floors: ['#ffffff', '#dedede'],
  layers: [['#000000', 0.94, 0]],
  outside: '#000000',
};
