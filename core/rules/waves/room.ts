import { ARENA, type Heading, moved, type Point, QUARTER_TURN } from '../chase/arena';

/** The side of a floor tile, in the arena's units. Furniture fills whole tiles. */
export const TILE = 1000;
export const COLUMNS = ARENA.width / TILE;
export const ROWS = ARENA.height / TILE;

/** Right, down, left and up. */
export const WAYS: readonly Heading[] = [0, 1, 2, 3].map((quarters) => quarters * QUARTER_TURN);

/** A shelf or a counter, in tiles. */
export interface Furniture {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly height: number;
}

export function tileIndex({ x, y }: Point): number {
  return Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
}

export function tileAt(column: number, row: number): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/** A tile is known by its middle. */
export function tileOf({ x, y }: Point): Point {
  return tileAt(Math.floor(x / TILE), Math.floor(y / TILE));
}

const TILES = Array.from({ length: COLUMNS * ROWS }, (_, index) =>
  tileAt(index % COLUMNS, Math.floor(index / COLUMNS)),
);

/** The floor of one wave, and the ways across it. It never changes, so all that wave's states share it. */
export class Room {
  readonly floor: readonly Point[];
  private readonly blocked: readonly boolean[];
  private readonly exits: readonly (readonly Point[])[];
  private readonly stepsTo: (Uint8Array | undefined)[] = [];

  constructor(readonly furniture: readonly Furniture[]) {
    this.blocked = TILES.map(({ x, y }) =>
      furniture.some(
        ({ column, row, width, height }) =>
          x > column * TILE && x < (column + width) * TILE && y > row * TILE && y < (row + height) * TILE,
      ),
    );
    this.floor = TILES.filter((tile) => this.isFloor(tile));
    this.exits = TILES.map((tile) =>
      WAYS.map((way) => moved(tile, way, TILE)).filter((next) => this.isFloor(next)),
    );
  }

  isFloor(at: Point): boolean {
    return (
      at.x >= 0 && at.y >= 0 && at.x < ARENA.width && at.y < ARENA.height && !this.blocked[tileIndex(at)]
    );
  }

  /** The floor tiles that share a side with this one. */
  beside(at: Point): readonly Point[] {
    return this.exits[tileIndex(at)];
  }

  /** The last floor tile in a straight line. */
  endOfAisle(from: Point, way: Heading): Point {
    let end = tileOf(from);
    while (this.isFloor(moved(end, way, TILE))) end = moved(end, way, TILE);
    return end;
  }

  /** The length of the shortest walk between two places on the floor, in tiles. */
  steps(from: Point, to: Point): number {
    const goal = tileIndex(to);
    this.stepsTo[goal] ??= this.flood(to);
    return this.stepsTo[goal][tileIndex(from)];
  }

  private flood(from: Point): Uint8Array {
    const unreached = TILES.length;
    const steps = new Uint8Array(TILES.length).fill(unreached);
    const queue = [from];
    steps[tileIndex(from)] = 0;
    for (const tile of queue) {
      for (const next of this.beside(tile)) {
        if (steps[tileIndex(next)] !== unreached) continue;
        steps[tileIndex(next)] = steps[tileIndex(tile)] + 1;
        queue.push(next);
      }
    }
    return steps;
  }
}

/** The first of those that cost least. */
export function cheapest<Choice>(choices: readonly Choice[], cost: (choice: Choice) => number): Choice {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))];
}
