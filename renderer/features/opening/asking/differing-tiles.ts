import { cellOf, isInside, type Point } from '../../../../core/level/level';
import { cellOfTile, tileOfCell } from '../../../../core/sheets/placement';
import type { MazePreview } from '../../../../core/sheets/read/inspect';

/** Mazes that differ in more tiles, or in a larger share of them, are told apart at a glance. */
const MOST = { tiles: 60, share: 1 / 6 };

/** A maze's walls, with the end or the item on a tile in place of its floor. */
function contentsOf(maze: MazePreview): (tile: Point) => unknown {
  const pieces = new Map<number, string>(maze.items.map((item) => [cellOf(maze, item), item.effect]));
  for (const end of ['start', 'exit'] as const) if (maze[end]) pieces.set(cellOf(maze, maze[end]), end);
  return (tile) => isInside(maze, tile) && (pieces.get(cellOf(maze, tile)) ?? maze.walls[cellOf(maze, tile)]);
}

/** The tiles of a maze that another reading of its sheet lacks or fills otherwise, if they are few. */
export function differingTiles(maze: MazePreview, other: MazePreview): Point[] {
  if (maze.borders !== other.borders) return [];
  const [here, there] = [maze, other].map(contentsOf);
  // A line between two cells lies as far from its cell in both.
  const counterpart = (axis: 'x' | 'y', length: number): number[] =>
    Array.from({ length }, (_, at) => {
      const cell = cellOfTile(maze, { x: 0, y: 0, [axis]: at });
      return tileOfCell(other, cell)[axis] + at - tileOfCell(maze, cell)[axis];
    });
  const [xs, ys] = [counterpart('x', maze.width), counterpart('y', maze.height)];
  const most = Math.min(MOST.tiles, Math.max(4, maze.walls.length * MOST.share));
  const tiles: Point[] = [];
  for (let y = 0; y < maze.height; y++)
    for (let x = 0; x < maze.width; x++)
      if (here({ x, y }) !== there({ x: xs[x], y: ys[y] }) && tiles.push({ x, y }) > most) return [];
  return tiles;
}
