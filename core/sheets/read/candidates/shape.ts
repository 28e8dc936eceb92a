import { type Grid, type Point, pointOf } from '../../../level/level';
import { span } from '../../find/ranges';

/** How walls lie, whatever they are made of. */
export interface WallShape {
  readonly grid: Grid;
  /** For each floor tile, the number of the part that it can be walked to from, counted from 1. */
  readonly partAt: Int32Array;
  /** By part: how many tiles it has, and how many of them are on the edge. */
  readonly sizes: readonly number[];
  readonly onEdge: readonly number[];
  /** These two, and all that follow, leave out any solid margin beyond the outer wall. */
  readonly tiles: number;
  readonly walls: number;
  /** The widest such margin, and how many tiles lie in the margins and the outer wall. */
  readonly margin: number;
  readonly outside: number;
  /** For the top, right, bottom and left edge: how many of its tiles are floor. */
  readonly openings: readonly number[];
  /** How many blocks of 2 × 2 tiles are all floor, all wall, chequered, or have a corner in them. */
  readonly open: number;
  readonly solid: number;
  readonly chequered: number;
  readonly corners: number;
  /** How many pairs of neighbours are a wall and a floor. */
  readonly edges: number;
  /** How many walls touch no other. */
  readonly lone: number;
}

export function partsOf({ width, height, walls }: Grid): Pick<WallShape, 'partAt' | 'sizes' | 'onEdge'> {
  const [partAt, waiting] = [new Int32Array(walls.length), new Int32Array(walls.length)];
  const [sizes, onEdge] = [[0], [0]];
  let size = 0;
  const visit = (tile: number): void => {
    if (walls[tile] || partAt[tile]) return;
    partAt[tile] = sizes.length;
    waiting[size++] = tile;
  };
  for (let first = walls.indexOf(0); first >= 0; first = walls.indexOf(0, first + 1)) {
    if (partAt[first]) continue;
    let edge = 0;
    size = 0;
    visit(first);
    for (let next = 0; next < size; next++) {
      const tile = waiting[next];
      const x = tile % width;
      const y = (tile - x) / width;
      if (x > 0) visit(tile - 1);
      if (x < width - 1) visit(tile + 1);
      if (y > 0) visit(tile - width);
      if (y < height - 1) visit(tile + width);
      if (x === 0 || y === 0 || x === width - 1 || y === height - 1) edge++;
    }
    sizes.push(size);
    onEdge.push(edge);
  }
  return { partAt, sizes, onEdge };
}

export function shapeOf(grid: Grid): WallShape {
  const { width, height, walls: tiles } = grid;
  const openings = [0, 0, 0, 0];
  let [walls, open, solid, chequered, corners, edges, lone] = [0, 0, 0, 0, 0, 0, 0];
  const [first, last] = [tiles.indexOf(0), tiles.lastIndexOf(0)];
  const [top, bottom] = [
    Math.max(0, Math.floor(first / width) - 1),
    Math.min(height - 1, Math.floor(last / width) + 1),
  ];
  const hasFloor = (x: number): boolean => span(top, bottom).some((y) => !tiles[y * width + x]);
  const columns = span(0, width - 1);
  const [left, right] = [
    Math.max(0, columns.findIndex(hasFloor) - 1),
    Math.min(width - 1, columns.findLastIndex(hasFloor) + 1),
  ];
  for (let y = top; y <= bottom; y++) {
    for (let x = left, at = y * width + left; x <= right; x++, at++) {
      const hasRight = x < right;
      const hasBelow = y < bottom;
      const tile = tiles[at];
      if (tile) {
        walls++;
        if (
          !(x > 0 && tiles[at - 1]) &&
          !(hasRight && tiles[at + 1]) &&
          !(y > 0 && tiles[at - width]) &&
          !(y < height - 1 && tiles[at + width])
        )
          lone++;
      } else {
        if (y === 0) openings[0]++;
        if (!hasRight) openings[1]++;
        if (!hasBelow) openings[2]++;
        if (x === 0) openings[3]++;
      }
      if (hasRight) edges += tile ^ tiles[at + 1];
      if (hasBelow) edges += tile ^ tiles[at + width];
      if (!hasRight || !hasBelow) continue;
      const sum = tile + tiles[at + 1] + tiles[at + width] + tiles[at + width + 1];
      if (sum === 0) open++;
      else if (sum === 4) solid++;
      else if (sum !== 2) corners++;
      else if (tile === tiles[at + width + 1]) chequered++;
    }
  }
  return {
    grid,
    ...partsOf(grid),
    tiles: (bottom - top + 1) * (right - left + 1),
    walls,
    margin: Math.max(top, left, height - 1 - bottom, width - 1 - right),
    outside: width * height - (bottom - top - 1) * (right - left - 1),
    openings,
    open,
    solid,
    chequered,
    corners,
    edges,
    lone,
  };
}

/** The runs of floor along a maze's edge, in reading order. */
export function gapsIn(grid: Grid): Point[][] {
  const { width, height, walls } = grid;
  const open = new Set<number>();
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let tile = y * width; tile < (y + 1) * width; tile += step) if (!walls[tile]) open.add(tile);
  }
  const gaps: Point[][] = [];
  for (const first of open) {
    const gap = [first];
    open.delete(first);
    for (const tile of gap) {
      const [left, right] = [tile % width > 0 ? tile - 1 : -1, (tile + 1) % width > 0 ? tile + 1 : -1];
      for (const next of [left, right, tile - width, tile + width]) if (open.delete(next)) gap.push(next);
    }
    gaps.push(gap.map((tile) => pointOf(grid, tile)));
  }
  return gaps;
}
