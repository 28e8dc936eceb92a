import type { Point } from '../level/level';
import { pointName } from '../text/words';
import { type CellPlace, cellName } from './address';

/** Where a maze's tiles lie on its sheet. */
export interface Placement {
  /** From top to bottom. Hidden rows, and blank ones among typed ones, are passed over. */
  readonly sheetRows: readonly number[];
  /** From left to right. Hidden columns are passed over. */
  readonly sheetColumns: readonly number[];
  /** Whether the walls are cell borders, so that cell i, j is tile 2i + 1, 2j + 1. */
  readonly borders: boolean;
}

/** Where a new file has its maze. */
export const AT_A1: Placement = { sheetRows: [0], sheetColumns: [0], borders: false };

/**
 * The cell that a tile lies in. A tile on a border gives the cell before it, or the first.
 * A maze that has grown goes on in the rows below and the columns to the right.
 */
export function cellOfTile({ sheetRows, sheetColumns, borders }: Placement, { x, y }: Point): CellPlace {
  const lineOf = (lines: readonly number[], tile: number): number => {
    const index = borders ? Math.max(0, (tile - 1) >> 1) : tile;
    const known = Math.max(0, Math.min(index, lines.length - 1));
    return lines[known] + index - known;
  };
  return { row: lineOf(sheetRows, y), column: lineOf(sheetColumns, x) };
}

/** A cell beyond the drawing, or one that is passed over, gives a point beyond the maze. */
export function tileOfCell(
  { sheetRows, sheetColumns, borders }: Placement,
  { row, column }: CellPlace,
): Point {
  const tileOf = (lines: readonly number[], line: number): number => {
    const [first, last] = [lines[0], lines.length - 1];
    const isPlain = line < first || lines[line - first] === line;
    const index = isPlain
      ? line - first
      : line > lines[last]
        ? last + line - lines[last]
        : lines.indexOf(line);
    return borders ? 2 * index + 1 : index;
  };
  return { x: tileOf(sheetColumns, column), y: tileOf(sheetRows, row) };
}

export type Drawn = Pick<Placement, 'borders'>;

/** Whether a tile is a cell that its author can type in, and not a border. */
export function isCellTile({ borders }: Drawn, { x, y }: Point): boolean {
  return !borders || (x % 2 === 1 && y % 2 === 1);
}

/** Where a tile is, as its author sees it: `in J6 (x 9, y 5)`. */
export function placeText(placement: Placement | undefined, point: Point): string {
  if (!placement) return `at ${pointName(point)}`;
  const cell = cellName(cellOfTile(placement, point));
  if (isCellTile(placement, point)) return `in ${cell} (${pointName(point)})`;
  const side =
    point.y % 2 === 0 ? ['top', 'bottom'][Math.sign(point.y)] : ['left', 'right'][Math.sign(point.x)];
  return `on the ${side} edge of ${cell} (${pointName(point)})`;
}
