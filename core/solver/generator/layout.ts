import { cellOf, type Grid, type Size } from '../../level/level';
import { DEFAULT_SETTINGS } from '../../level/settings';
import type { Dice } from '../../rules/random';
import { type Distances, directCells, distancesFrom, floorBeside, stepsTo } from './walks';

const JUNCTIONS_PER_ROOM = 60;
const JUNCTIONS_PER_SHORT_CUT = 20;
const BRANCH_PERCENT = 12;
const OPENED_DEAD_END_PERCENT = 45;

/** The places where corridors can meet. A junction is numbered like a cell, in reading order. */
interface Lattice {
  readonly grid: Grid;
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly count: number;
}

/** Every other tile. An even side has a tile to spare, which thickens one line of walls. */
function corridorLines(side: number, dice: Dice): number[] {
  const count = Math.floor((side - 1) / 2);
  const firstShifted = side % 2 === 0 ? dice.between(1, count - 1) : count;
  return Array.from({ length: count }, (_, line) => 2 * line + (line < firstShifted ? 1 : 2));
}

function cellAt({ grid, xs, ys }: Lattice, junction: number): number {
  return ys[Math.floor(junction / xs.length)] * grid.width + xs[junction % xs.length];
}

function junctionsBeside({ xs, count }: Lattice, junction: number): number[] {
  const beside = [junction - xs.length, junction + xs.length].filter((next) => next >= 0 && next < count);
  if (junction % xs.length > 0) beside.push(junction - 1);
  if ((junction + 1) % xs.length > 0) beside.push(junction + 1);
  return beside;
}

/** Clears the rectangle between two junctions in a line, or a room's top left and bottom right. */
function clear(lattice: Lattice, one: number, other: number): void {
  const { width, walls } = lattice.grid;
  const first = cellAt(lattice, Math.min(one, other));
  const last = cellAt(lattice, Math.max(one, other));
  const length = ((last - first) % width) + 1;
  for (let cell = first; cell <= last; cell += width) walls.fill(0, cell, cell + length);
}

/** A growing tree: mostly it winds on from its newest junction, and now and then it branches. */
function carveCorridors(lattice: Lattice, dice: Dice): void {
  const growing = [dice.between(0, lattice.count - 1)];
  while (growing.length > 0) {
    const newest = growing.length - 1;
    const index = dice.between(1, 100) <= BRANCH_PERCENT ? dice.between(0, newest) : newest;
    const junction = growing[index];
    const uncut = junctionsBeside(lattice, junction).filter(
      (next) => lattice.grid.walls[cellAt(lattice, next)] === 1,
    );
    if (uncut.length === 0) {
      growing.splice(index, 1);
      continue;
    }
    const next = dice.pick(uncut);
    clear(lattice, junction, next);
    growing.push(next);
  }
}

function carveRooms(lattice: Lattice, dice: Dice): void {
  const { xs, ys, count } = lattice;
  for (let rooms = Math.floor(count / JUNCTIONS_PER_ROOM); rooms > 0; rooms--) {
    const across = dice.between(1, 2);
    const corner = dice.between(0, ys.length - 2) * xs.length + dice.between(0, xs.length - 1 - across);
    clear(lattice, corner, corner + xs.length + across);
  }
}

function carveLoops(lattice: Lattice, dice: Dice): void {
  for (let junction = 0; junction < lattice.count; junction++) {
    const isDeadEnd = floorBeside(lattice.grid, cellAt(lattice, junction)).length === 1;
    const opens = isDeadEnd
      ? dice.between(1, 100) <= OPENED_DEAD_END_PERCENT
      : dice.between(1, JUNCTIONS_PER_SHORT_CUT) === 1;
    if (opens) clear(lattice, junction, dice.pick(junctionsBeside(lattice, junction)));
  }
}

/** A connected, walled-in maze with rooms and loops. The tiles inside its four corners are floor. */
function carveMaze({ width, height }: Size, dice: Dice): Grid {
  const grid = { width, height, walls: new Uint8Array(width * height).fill(1) };
  const xs = corridorLines(width, dice);
  const ys = corridorLines(height, dice);
  const lattice = { grid, xs, ys, count: xs.length * ys.length };
  carveCorridors(lattice, dice);
  carveRooms(lattice, dice);
  carveLoops(lattice, dice);
  return grid;
}

const TRIES_FOR_A_LONG_WALK = 60;

/** A maze with its two ends, before any sweet is placed. */
export interface Layout extends Grid {
  readonly start: number;
  readonly exit: number;
  readonly toExit: Distances;
  /** Steps in a shortest walk from the start to the exit. */
  readonly length: number;
  /** The cells of all those walks. */
  readonly direct: ReadonlySet<number>;
}

/** The ends lie on opposite sides, so that no single jump joins them. */
function drawLayout(size: Size, dice: Dice): Layout {
  const grid = carveMaze(size, dice);
  const { width, height, walls } = grid;
  const isWide = width >= height;
  const otherCorner = isWide ? { x: 1, y: height - 2 } : { x: width - 2, y: 1 };
  const start = cellOf(grid, dice.pick([{ x: 1, y: 1 }, otherCorner]));

  const isByFarWall = (cell: number): boolean =>
    isWide ? cell % width === width - 2 : Math.floor(cell / width) === height - 2;
  const doorstep = [...distancesFrom(grid, [start]).keys()].filter(isByFarWall).reverse()[0];
  const exit = doorstep + (isWide ? 1 : width);
  walls[exit] = 0;

  const toExit = distancesFrom(grid, [exit]);
  return {
    ...grid,
    start,
    exit,
    toExit,
    length: stepsTo(toExit, start),
    direct: directCells(grid, start, toExit),
  };
}

/** Prefers a layout too long to cross on the default stamina, which small sizes seldom or never give. */
export function chooseLayout(size: Size, dice: Dice): Layout {
  let layout = drawLayout(size, dice);
  const couldBeLonger = size.width * size.height > 3 * DEFAULT_SETTINGS.stamina;
  for (let tries = couldBeLonger ? TRIES_FOR_A_LONG_WALK : 0; tries > 0; tries--) {
    if (layout.length > DEFAULT_SETTINGS.stamina) break;
    layout = drawLayout(size, dice);
  }
  return layout;
}
