/**
 * An immutable set of cell numbers. Adding copies one short path of a fixed-depth tree,
 * so a step costs the same however many sweets are already eaten.
 */
export type CellSet = number | readonly CellSet[];

export const NO_CELLS: CellSet = 0;

const BRANCH_BITS = 4;
const BRANCHES = 1 << BRANCH_BITS;
/** Six levels of four bits cover the largest maze. */
const TOP_SHIFT = 20;

export function hasCell(set: CellSet, cell: number): boolean {
  let node = set;
  for (let shift = TOP_SHIFT; typeof node !== 'number'; shift -= BRANCH_BITS) {
    node = node[(cell >> shift) % BRANCHES];
  }
  return (node & (1 << (cell % BRANCHES))) !== 0;
}

export function withCell(set: CellSet, cell: number, shift: number = TOP_SHIFT): CellSet {
  const branch = (cell >> shift) % BRANCHES;
  if (typeof set === 'number' && shift === 0) return set | (1 << branch);
  const children = typeof set === 'number' ? new Array<CellSet>(BRANCHES).fill(NO_CELLS) : [...set];
  children[branch] = withCell(children[branch], cell, shift - BRANCH_BITS);
  return children;
}
