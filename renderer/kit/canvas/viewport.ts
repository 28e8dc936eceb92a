import type { Point, Size } from '../../../core/level/level';
import type { Projection } from '../art/effects';

/** Where a grid lies on a canvas, in whole device pixels. `unit` is a tile's side. */
export interface Viewport extends Projection, Size {}

/** The ends are excluded. */
export interface CellBounds {
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
}

/** Tiles are whole pixels, down to where a pixel holds several. */
export function wholeUnit(unit: number): number {
  return unit >= 1 ? Math.floor(unit) : 1 / Math.ceil(1 / unit);
}

export function visibleCells(grid: Size, { left, top, unit, width, height }: Viewport): CellBounds {
  return {
    fromX: Math.max(0, Math.floor(-left / unit)),
    fromY: Math.max(0, Math.floor(-top / unit)),
    toX: Math.min(grid.width, Math.ceil((width - left) / unit)),
    toY: Math.min(grid.height, Math.ceil((height - top) / unit)),
  };
}

export function eachCell(
  { fromX, fromY, toX, toY }: CellBounds,
  visit: (x: number, y: number) => void,
): void {
  for (let y = fromY; y < toY; y++) {
    for (let x = fromX; x < toX; x++) visit(x, y);
  }
}

/** The cell under a canvas pixel. It may lie outside the grid. */
export function cellAt({ left, top, unit }: Projection, pixel: Point): Point {
  return { x: Math.floor((pixel.x - left) / unit), y: Math.floor((pixel.y - top) / unit) };
}

export function centreOf({ left, top, unit }: Projection, cell: Point): Point {
  return { x: left + (cell.x + 0.5) * unit, y: top + (cell.y + 0.5) * unit };
}

/** Along one axis: centres a grid that fits, and otherwise centres `focus` without showing past an edge. */
export function originFor(cells: number, unit: number, room: number, focus: number): number {
  const spare = room - cells * unit;
  return Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - (focus + 0.5) * unit)));
}
