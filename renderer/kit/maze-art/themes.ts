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
export function icedTheme(darkSquare: string, wall: TwoTone, icing: TwoTone, topping: Topping): Theme {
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

export const SHOP_THEME = icedTheme(
  '#f3d9b1',
  [PALETTE.cocoa, PALETTE.chocolate],
  ['#c9587f', PALETTE.icing],
  {
    shape: 'sprinkles',
    colours: SPRINKLES,
  },
);

export const HIGH_CONTRAST_THEME: Theme = {
  floors: ['#ffffff', '#dedede'],
  layers: [['#000000', 0.94, 0]],
  outside: '#000000',
};
