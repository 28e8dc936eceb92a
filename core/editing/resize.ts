import { type Design, NO_SETTINGS } from '../level/design';
import { cellOf, MAX_SIDE, type Point, pointOf, type Size, samePoint } from '../level/level';
import { MAZE_LIMIT } from '../sheets/limits';
import { keptInside } from './area';
import { EditRefused } from './items';
import { outline } from './shapes';

export const SMALLEST_BLANK_SIDE = 3;

/** An empty room, with the start in one corner and the door by the opposite one. */
export function blankDesign({ width, height }: Size): Design {
  const grid = { width, height, walls: new Uint8Array(width * height) };
  const exit = { x: width - 1, y: height - 2 };
  outline({ x: 0, y: 0, width, height })(grid, (cell) => {
    grid.walls[cell] = Number(cell !== cellOf(grid, exit));
  });
  return { ...grid, ...NO_SETTINGS, start: { x: 1, y: 1 }, exit, items: [], extraColumns: [] };
}

/** Where each old row or column goes; -1 where it is cut off. With `framed`, the last stays the last. */
function placesAfter(from: number, to: number, framed: boolean): number[] {
  return Array.from({ length: from }, (_, index) => {
    if (framed && from > 1 && to > 1 && index >= Math.min(from, to) - 1)
      return index === from - 1 ? to - 1 : -1;
    return index < to ? index : -1;
  });
}

/**
 * Grows or shrinks at the right and the bottom. `framed` moves the outer wall along, with any gap in it.
 * A sweet that is cut off is dropped, and an end that is cut off comes to the nearest tile inside.
 */
export function resized(design: Design, size: Size, framed: boolean): Design {
  const { width, height } = size;
  if (width === design.width && height === design.height) return design;
  if (Math.max(width, height) > MAX_SIDE) throw new EditRefused(`A maze can be at most ${MAZE_LIMIT}.`);
  if (width * height < 2) throw new EditRefused('A maze needs two tiles, for the start and the door.');
  const columns = placesAfter(design.width, width, framed);
  const rows = placesAfter(design.height, height, framed);
  const grid = { width, height, walls: new Uint8Array(width * height) };
  const { walls } = grid;
  if (framed) outline({ x: 0, y: 0, width, height })(grid, (cell) => walls.fill(1, cell, cell + 1));
  rows.forEach((row, y) => {
    for (let x = 0; row >= 0 && x < design.width; x++) {
      if (columns[x] >= 0) walls[row * width + columns[x]] = design.walls[y * design.width + x];
    }
  });

  const inset = Number(framed);
  const endAt = ({ x, y }: Point): Point =>
    keptInside(size, {
      x: columns[x] < 0 ? width - 1 - inset : columns[x],
      y: rows[y] < 0 ? height - 1 - inset : rows[y],
    });
  const start = endAt(design.start);
  const clash = samePoint(start, endAt(design.exit));
  const exit = clash ? pointOf(size, (cellOf(size, start) + 1) % walls.length) : endAt(design.exit);
  walls[cellOf(size, start)] = 0;
  walls[cellOf(size, exit)] = 0;
  const items = design.items.flatMap((item) => {
    const at = { x: columns[item.x], y: rows[item.y] };
    if (at.x < 0 || at.y < 0 || samePoint(at, start) || samePoint(at, exit)) return [];
    return samePoint(at, item) ? item : { ...item, ...at };
  });
  return {
    ...design,
    ...grid,
    items,
    start: { ...design.start, ...start },
    exit: { ...design.exit, ...exit },
  };
}
