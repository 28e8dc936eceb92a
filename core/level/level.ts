import type { Effect } from './items';
import type { Settings } from './settings';

/** Zero-based: x from the left, y from the top. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const MAX_SIDE = 2001;
export const MAX_ITEMS = 100_000;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Cells are numbered in reading order. */
export interface Grid extends Size {
  /** 1 for a wall, 0 for floor. */
  readonly walls: Uint8Array;
}

/** All that decides how a maze plays. The ends are two floor cells, and items lie on other floor cells. */
export interface Level extends Grid {
  readonly start: Point;
  readonly exit: Point;
  /** By cell number. */
  readonly items: ReadonlyMap<number, Effect>;
  readonly settings: Settings;
}

/** With null, stamina is off. */
export function withStamina(level: Level, stamina: number | null): Level {
  return { ...level, settings: { ...level.settings, stamina } };
}

/** With floor in their place, and the same stamina. */
export function withoutItems(level: Level, isGone: (effect: Effect) => boolean): Level {
  return { ...level, items: new Map([...level.items].filter(([, effect]) => !isGone(effect))) };
}

export function cellOf(grid: Pick<Grid, 'width'>, { x, y }: Point): number {
  return y * grid.width + x;
}

export function pointOf(grid: Pick<Grid, 'width'>, cell: number): Point {
  return { x: cell % grid.width, y: Math.floor(cell / grid.width) };
}

export function isInside(grid: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export function isOnEdge(grid: Size, cell: number): boolean {
  const { x, y } = pointOf(grid, cell);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}

export function isFloor(grid: Grid, point: Point): boolean {
  return isInside(grid, point) && grid.walls[cellOf(grid, point)] === 0;
}

export function samePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}
