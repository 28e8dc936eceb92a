import { cellOf, isInside } from '../../../level/level';
import { howMany, sum } from '../../counting';
import type { WallShape } from '../candidates/shape';
import type { Ends } from '../candidates/signs';
import { few, type Terms } from './weights';

export const DOORWAYS = 2;
const CORNERS_OF_A_MAZE = 30;
const LEAST_FLOOR = 0.2;
const { log1p, min, max } = Math;

/** The share of a line that is wall, but for its doorways. */
const walled = (open: number, length: number, doorways: number): number =>
  1 - max(0, open - doorways) / max(1, length - doorways);

/** Scores how the floor hangs together. Returns how many floor tiles are within the maze. */
export function scoreRoutes(
  terms: Terms,
  { grid, sizes, onEdge, partAt, tiles }: WallShape,
  ends: Ends,
): number {
  const [start, exit] = [ends.start, ends.exit].map((end) =>
    end && isInside(grid, end) ? partAt[cellOf(grid, end)] : 0,
  );
  const largest = sizes.reduce((best, size, part) => (size > sizes[best] ? part : best), 0);
  const withEnd = sizes[start] > sizes[exit] ? start : exit;
  const main = sizes[withEnd] * 4 > sizes[largest] ? withEnd : largest;
  // Blank cells round a heart-shaped maze are no part of it.
  const isOutside = (part: number): boolean =>
    part !== main && onEdge[main] <= 2 * DOORWAYS && onEdge[part] > 0;
  const inner = sizes.filter((size, part) => size > 0 && !isOutside(part));
  const floor = sum(inner, Number);
  terms.joined = Number(start > 0 && start === exit);
  // Ends that aren't joined don't say which part is the maze's own.
  const most = terms.joined ? sizes[main] : inner.reduce((one, other) => max(one, other), 0);
  terms.largestPart = most / max(1, floor);
  terms.parts = few(max(0, inner.length - 1));
  terms.shutIn = howMany([start, exit], (part) => sizes[part] === 1);
  terms.noFloor = max(0, 1 - most / (LEAST_FLOOR * tiles));
  return floor;
}

/** Scores how the walls lie. */
export function scoreWalls(terms: Terms, shape: WallShape, hasPosts: boolean): void {
  const { grid, onEdge, openings, walls, tiles } = shape;
  const [{ width, height }, gaps] = [grid, sum(onEdge, Number)];
  terms.ring = walls === 0 ? 0 : walled(gaps, min(width * height, 2 * (width + height) - 4), DOORWAYS);
  terms.weakestSide = min(...openings.map((open, side) => walled(open, side % 2 ? height : width, 1)));
  terms.closed = Number(terms.ring > 0.95 && min(width, height) > 3);
  // Where borders are the walls, a post that no line touches was not drawn, and makes no corner or corridor.
  const undrawn = hasPosts ? 4 * shape.lone : 0;
  terms.corners = min(1, log1p(max(0, shape.corners - undrawn)) / log1p(CORNERS_OF_A_MAZE));
  terms.corridors = min(0.8, (shape.edges - undrawn) / tiles);
  terms.openSquares = few(shape.open);
  terms.solidSquares = few(shape.solid);
  terms.solidShare = shape.solid / max(1, walls);
  terms.chequered = few(shape.chequered);
  terms.loneWalls = few(shape.lone);
  terms.loneShare = shape.lone / max(1, walls);
  terms.noWalls = Number(walls === 0);
}
