import type { CellRange } from '../address';
import { onceEach } from '../once-each';
import { type Border, type Sheet, SIDES, type Side, styleAt } from '../sheet';
import { heightOf, type Use, widthOf } from './ranges';

const WEIGHTS: readonly Border[] = ['none', 'faint', 'thin', 'thick'];

/** The weights of line that a sheet has, lightest first. */
export const weightsOn = onceEach(({ styles }: Sheet): readonly Border[] =>
  WEIGHTS.slice(1).filter((weight) => styles.some((style) => SIDES.some((side) => style[side] === weight))),
);

const reaches = (border: Border, lightest: Border): boolean =>
  WEIGHTS.indexOf(border) >= WEIGHTS.indexOf(lightest);

/** Whether a line runs above a cell. It may belong to the cell or to its neighbour. */
export function hasLineAbove(sheet: Sheet, row: number, column: number, lightest: Border): boolean {
  return (
    reaches(styleAt(sheet, row, column).top, lightest) ||
    reaches(styleAt(sheet, row - 1, column).bottom, lightest)
  );
}

export function hasLineBefore(sheet: Sheet, row: number, column: number, lightest: Border): boolean {
  return (
    reaches(styleAt(sheet, row, column).left, lightest) ||
    reaches(styleAt(sheet, row, column - 1).right, lightest)
  );
}

/** A row is used if a line runs down through it, and a column if one runs across. So an underline uses no row. */
export function linesIn({ styles, styleRows }: Sheet, range: CellRange, lightest: Border): Use {
  const use = { rows: new Uint8Array(heightOf(range)), columns: new Uint8Array(widthOf(range)) };
  const has = (side: Side): Uint8Array =>
    Uint8Array.from(styles, (style) => Number(reaches(style[side], lightest)));
  const [top, right, bottom, left] = SIDES.map(has);
  for (let y = 0; y < use.rows.length; y++) {
    const row = styleRows[range.top + y]?.subarray(range.left, range.right + 1) ?? [];
    for (let x = 0; x < row.length; x++) {
      use.rows[y] |= left[row[x]] | right[row[x]];
      use.columns[x] |= top[row[x]] | bottom[row[x]];
    }
  }
  return use;
}

/** Each cell becomes a room, each side of it a wall or a doorway, and each corner a post. */
export function borderWalls(
  sheet: Sheet,
  rows: readonly number[],
  columns: readonly number[],
  lightest: Border,
): Uint8Array {
  const width = 2 * columns.length + 1;
  const walls = new Uint8Array(width * (2 * rows.length + 1)).fill(1);
  for (let j = 0; j <= rows.length; j++) {
    for (let i = 0; i <= columns.length; i++) {
      const [row, column] = [rows[j] ?? rows[j - 1] + 1, columns[i] ?? columns[i - 1] + 1];
      const room = (2 * j + 1) * width + 2 * i + 1;
      if (i < columns.length) walls[room - width] = Number(hasLineAbove(sheet, row, column, lightest));
      if (j < rows.length) walls[room - 1] = Number(hasLineBefore(sheet, row, column, lightest));
      if (i < columns.length && j < rows.length) walls[room] = 0;
    }
  }
  return walls;
}
