import { cellOf, type Grid, type Size } from '../../level/level';
import { DEFAULT_SETTINGS } from '../../level/settings';
import type { Dice } from '../../rules/random';
import { carveMaze } from './carve';
import { type Distances, directCells, distancesFrom, stepsTo } from './walks';

const TRIES_FOR_A_LONG_WALK = 60;

/** A maze with its two ends, before any sweet is placed. */
export interface Layout extends Grid {
  readonly start: number;
  readonly exit: number;
  readonly toExit: Distances;
  /** Steps in a shortest walk from the start to the exit. */
  readonly length: number;
  /** The cells of all those walks. */
  readonly direct: ReadonlySet<number>;
}

/** The ends lie on opposite sides, so that no single jump joins them. */
function drawLayout(size: Size, dice: Dice): Layout {
  const grid = carveMaze(size, dice);
  const { width, height, walls } = grid;
  const isWide = width >= height;
  const otherCorner = isWide ? { x: 1, y: height - 2 } : { x: width - 2, y: 1 };
  const start = cellOf(grid, dice.pick([{ x: 1, y: 1 }, otherCorner]));

  const isByFarWall = (cell: number): boolean =>
    isWide ? cell % width === width - 2 : Math.floor(cell / width) === height - 2;
  const doorstep = [...distancesFrom(grid, [start]).keys()].filter(isByFarWall).reverse()[0];
  const exit = doorstep + (isWide ? 1 : width);
  walls[exit] = 0;

  const toExit = distancesFrom(grid, [exit]);
  return {
    ...grid,
    start,
    exit,
    toExit,
    length: stepsTo(toExit, start),
    direct: directCells(grid, start, toExit),
  };
}

/** Prefers a layout too long to cross on the default stamina, which small sizes seldom or never give. */
export function chooseLayout(size: Size, dice: Dice): Layout {
  let layout = drawLayout(size, dice);
  const couldBeLonger = size.width * size.height > 3 * DEFAULT_SETTINGS.stamina;
  for (let tries = couldBeLonger ? TRIES_FOR_A_LONG_WALK : 0; tries > 0; tries--) {
    if (layout.length > DEFAULT_SETTINGS.stamina) break;
    layout = drawLayout(size, dice);
  }
  return layout;
}
