import type { CellRange } from '../address';
import { type Border, type Sheet, SIDES, type Side, styleAt } from '../sheet';
import { around, cut, edgeOf, heightOf, isAcross, shaved, thicknessOf, type Use, widthOf } from './ranges';

/** The lightest line that counts as a wall. */
export type Weight = Exclude<Border, 'none'>;

/** With more of its inner lines drawn, a block is graph paper or a table. */
const DENSEST = 0.85;
const SPARSEST = 0.1;
/** An entrance that sticks out leaves most of a side undrawn. */
const LEAST_OUTLINE = 0.25;
const DEEPEST = 6;
const MOST_STRIPS = 100;

const counts = (border: Border, weight: Weight): boolean =>
  border === 'thick' || (border !== 'none' && weight !== 'thick');

/** Whether a line runs above a cell. It may belong to the cell or to its neighbour. */
export function hasLineAbove(sheet: Sheet, row: number, column: number, weight: Weight): boolean {
  return (
    counts(styleAt(sheet, row, column).top, weight) || counts(styleAt(sheet, row - 1, column).bottom, weight)
  );
}

export function hasLineBefore(sheet: Sheet, row: number, column: number, weight: Weight): boolean {
  return (
    counts(styleAt(sheet, row, column).left, weight) || counts(styleAt(sheet, row, column - 1).right, weight)
  );
}

/** A row is used if a line runs down through it, and a column if one runs across. So an underline uses no row. */
function useOf({ styles, styleRows }: Sheet, range: CellRange, weight: Weight): Use {
  const use = { rows: new Uint8Array(heightOf(range)), columns: new Uint8Array(widthOf(range)) };
  const has = (side: Side): Uint8Array =>
    Uint8Array.from(styles, (style) => Number(counts(style[side], weight)));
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

function linedBlocks(sheet: Sheet, range: CellRange, weight: Weight, depth = 0): CellRange[] {
  const strips = cut(range, useOf(sheet, range, weight)).filter((strip) => thicknessOf(strip) > 1);
  if (strips.length < 2 || depth === DEEPEST) return strips;
  return strips.slice(0, MOST_STRIPS).flatMap((strip) => linedBlocks(sheet, strip, weight, depth + 1));
}

/** For each grid line inside a range, the share of it that is drawn. */
function innerLines(sheet: Sheet, { top, left, bottom, right }: CellRange, weight: Weight): number[] {
  const across = new Int32Array(bottom - top);
  const down = new Int32Array(right - left);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (row > top && hasLineAbove(sheet, row, column, weight)) across[row - top - 1]++;
      if (column > left && hasLineBefore(sheet, row, column, weight)) down[column - left - 1]++;
    }
  }
  return [
    ...Array.from(across, (drawn) => drawn / (right - left + 1)),
    ...Array.from(down, (drawn) => drawn / (bottom - top + 1)),
  ];
}

const mean = (shares: readonly number[]): number => shares.reduce((sum, one) => sum + one, 0) / shares.length;

function sideShare(sheet: Sheet, range: CellRange, side: Side, weight: Weight): number {
  const beyond = side === 'bottom' || side === 'right' ? shaved(range, side, -1) : range;
  const hasLine = isAcross(side) ? hasLineAbove : hasLineBefore;
  return mean(edgeOf(beyond, side).map(({ row, column }) => Number(hasLine(sheet, row, column, weight))));
}

/** A table's lines run right through it, and a maze's stop and start. */
export function hasWallLines(sheet: Sheet, range: CellRange, weight: Weight): boolean {
  const lines = innerLines(sheet, range, weight);
  const broken = lines.filter((share) => share > 0 && share < 1).length;
  const whole = lines.filter((share) => share === 1).length;
  return mean(lines) >= SPARSEST && broken > Math.max(1, 2 * whole) && broken * 3 >= lines.length;
}

/** Thin lines on every cell are graph paper, and then only thick ones are walls. */
export function weightOfWalls(sheet: Sheet, range: CellRange): Weight {
  return mean(innerLines(sheet, range, 'thin')) > DENSEST ? 'thick' : 'thin';
}

/** The blocks whose cell borders make a maze. */
export function findBorderMazes(sheet: Sheet, range: CellRange): CellRange[] {
  if (sheet.styles.every((style) => SIDES.every((side) => style[side] === 'none'))) return [];
  const mazesIn = (within: CellRange, weight: Weight): CellRange[] =>
    linedBlocks(sheet, within, weight).flatMap((block) => {
      const outer = mean(SIDES.map((side) => sideShare(sheet, block, side, weight)));
      if (outer >= LEAST_OUTLINE && hasWallLines(sheet, block, weight)) return [block];
      return weight === 'thin' ? mazesIn(block, 'thick') : [];
    });
  return mazesIn(range, 'thin');
}

/** The smallest range that holds all of a sheet's lines. */
export function linedRange(sheet: Sheet): CellRange | undefined {
  const right = sheet.styleRows.reduce((last, row) => Math.max(last, (row?.length ?? 0) - 1), 0);
  const whole = { top: 0, left: 0, bottom: sheet.styleRows.length - 1, right };
  const strips = cut(whole, useOf(sheet, whole, 'thin'));
  return strips.length > 0 ? strips.reduce(around) : undefined;
}
