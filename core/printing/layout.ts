import type { Size } from '../level/level';

/** Upright, in millimetres, as is every length here. */
const PAPER_SIZES = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } } as const;
export const PAPERS = ['A4', 'Letter'] as const;
export type Paper = (typeof PAPERS)[number];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface PageLayout {
  readonly landscape: boolean;
  readonly width: number;
  readonly height: number;
  readonly heading: Box;
  readonly maze: Box;
  /** A tile's side. */
  readonly tile: number;
  /** The legend, or the answer in words. */
  readonly footing: Box;
}

export const LEGEND_COLUMNS = 3;
const MARGIN = 11;
const HEADING = 17;
export const LEGEND_ROW = 14;
/** An answer in words needs as much room as this. */
const FEWEST_ROWS = 2;
/** On each side of the maze. */
const RULER = 8;
const LARGEST_TILE = 20;
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** A maze's size, and how many entries its legend has. */
type MazeSize = Size & { readonly entries?: number };

export function usualPaper(locale: string): Paper {
  return LETTER_COUNTRIES.test(locale) ? 'Letter' : 'A4';
}

function layOut(grid: MazeSize, paper: Paper, landscape: boolean): PageLayout {
  const upright = PAPER_SIZES[paper];
  const [width, height] = landscape ? [upright.height, upright.width] : [upright.width, upright.height];
  const footing = LEGEND_ROW * Math.max(FEWEST_ROWS, Math.ceil((grid.entries ?? 0) / LEGEND_COLUMNS));
  const across = { left: MARGIN, width: width - 2 * MARGIN };
  const room = { width: across.width - 2 * RULER, height: height - 2 * (MARGIN + RULER) - HEADING - footing };
  const tile = Math.min(LARGEST_TILE, room.width / grid.width, room.height / grid.height);
  return {
    landscape,
    width,
    height,
    tile,
    heading: { ...across, top: MARGIN, height: HEADING },
    maze: {
      left: (width - tile * grid.width) / 2,
      top: MARGIN + HEADING + RULER + (room.height - tile * grid.height) / 2,
      width: tile * grid.width,
      height: tile * grid.height,
    },
    footing: { ...across, top: height - MARGIN - footing, height: footing },
  };
}

/** One print job has one kind of page, so the paper is turned whichever way gives more of the mazes larger tiles. */
export function pageLayouts(grids: readonly MazeSize[], paper: Paper): PageLayout[] {
  const [portrait, landscape] = [false, true].map((turned) =>
    grids.map((grid) => layOut(grid, paper, turned)),
  );
  const votes = landscape.reduce((sum, { tile }, page) => sum + Math.sign(tile - portrait[page].tile), 0);
  return votes > 0 ? landscape : portrait;
}

const RULER_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** How many tiles apart a ruler's labels are, so that each has this much room. */
export function rulerStep(tile: number, labelRoom: number): number {
  return RULER_STEPS.find((tiles) => tiles * tile >= labelRoom) ?? Math.max(...RULER_STEPS);
}
