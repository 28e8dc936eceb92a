import type { CellPlace, CellRange } from '../address';
import type { Side } from '../sheet';

export const widthOf = ({ left, right }: CellRange): number => right - left + 1;
export const heightOf = ({ top, bottom }: CellRange): number => bottom - top + 1;
export const areaOf = (range: CellRange): number =>
  Math.max(0, widthOf(range)) * Math.max(0, heightOf(range));
export const thicknessOf = (range: CellRange): number => Math.min(widthOf(range), heightOf(range));
export const isAcross = (side: Side): boolean => side === 'top' || side === 'bottom';

export function holds({ top, left, bottom, right }: CellRange, { row, column }: CellPlace): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

export function around(one: CellRange, other: CellRange): CellRange {
  return {
    top: Math.min(one.top, other.top),
    left: Math.min(one.left, other.left),
    bottom: Math.max(one.bottom, other.bottom),
    right: Math.max(one.right, other.right),
  };
}

/** Where they don't meet, its width or height is minus the gap between them. */
export function overlap(one: CellRange, other: CellRange): CellRange {
  return {
    top: Math.max(one.top, other.top),
    left: Math.max(one.left, other.left),
    bottom: Math.min(one.bottom, other.bottom),
    right: Math.min(one.right, other.right),
  };
}

export function grown({ top, left, bottom, right }: CellRange, by: number): CellRange {
  return { top: top - by, left: left - by, bottom: bottom + by, right: right + by };
}

/** The row or column so far outside one side, or inside it for a negative number. */
export const lineBeyond = (range: CellRange, side: Side, depth: number): number =>
  side === 'top' || side === 'left' ? range[side] - depth : range[side] + depth;

/** The range with one side moved inward, or outward by a negative number. */
export function shaved(range: CellRange, side: Side, by = 1): CellRange {
  return { ...range, [side]: lineBeyond(range, side, -by) };
}

/** The whole numbers from one to another. */
export function span(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let at = first; at <= last; at++) numbers.push(at);
  return numbers;
}

/** Which of a range's rows and columns hold anything. */
export interface Use {
  readonly rows: Uint8Array;
  readonly columns: Uint8Array;
}

export const meet = (one: CellRange, other: CellRange): boolean => areaOf(overlap(one, other)) > 0;
export const isWithin = (one: CellRange, other: CellRange): boolean =>
  areaOf(overlap(one, other)) === areaOf(one);
