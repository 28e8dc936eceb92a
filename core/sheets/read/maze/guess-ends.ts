import { cellOf, type Grid, isFloor, type Point, pointOf } from '../../../level/level';
import type { End } from '../../../level/roles';
import { partsOf } from '../candidates/shape';

function isOnEdge(grid: Grid, tile: number): boolean {
  const { x, y } = pointOf(grid, tile);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}

function startOfLargestPart(grid: Grid): Point {
  const { partAt, sizes } = partsOf(grid);
  const largest = sizes.reduce((best, size, part) => (size > sizes[best] ? part : best), 0);
  const inGap = partAt.findIndex((part, tile) => part === largest && isOnEdge(grid, tile));
  return pointOf(grid, inGap < 0 ? partAt.indexOf(largest) : inGap);
}

function farthestFrom(grid: Grid, from: Point): Point {
  const [{ width }, closed, found] = [grid, grid.walls.slice(), [cellOf(grid, from)]];
  closed[found[0]] = 1;
  for (const tile of found) {
    for (const next of [
      tile % width > 0 ? tile - 1 : -1,
      (tile + 1) % width > 0 ? tile + 1 : -1,
      tile - width,
      tile + width,
    ])
      if (closed[next] === 0) closed[found[found.push(next) - 1]] = 1;
  }
  const [own, ...others] = found;
  const far =
    others.findLast((tile) => isOnEdge(grid, tile)) ??
    others.at(-1) ??
    grid.walls.findLastIndex((wall, tile) => !wall && tile !== own);
  return pointOf(grid, Math.max(0, far));
}

/** Fills in the missing ends: joined, far apart, and in gaps of the outer wall if it has any. */
export function guessEnds(grid: Grid, known: Partial<Record<End, Point>>): Record<End, Point> {
  const [first, last] = [known.start, known.exit].map((end) => (end && isFloor(grid, end) ? end : undefined));
  const start = first ?? (last ? farthestFrom(grid, last) : startOfLargestPart(grid));
  return { start, exit: last ?? farthestFrom(grid, start) };
}
