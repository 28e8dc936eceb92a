import { moved, type Point, within } from '../chase/arena';
import type { Sweet } from '../chase/layout';
import type { Dice } from '../random';
import type { WavePlan } from './plan';
import { COLUMNS, type Furniture, ROWS, Room, TILE, tileAt, tileIndex, WAYS } from './room';

export interface WaveLayout {
  readonly room: Room;
  /** Where Doug begins the wave, and each new life. */
  readonly entrance: Point;
  readonly door: Point;
  /** Where each enemy begins. */
  readonly posts: readonly Point[];
  /** Those of one trail share an id, and so a look. */
  readonly sweets: readonly Sweet[];
  readonly powerSweets: readonly Point[];
}

/** No enemy begins this near to the entrance. */
export const SAFE_DISTANCE = 7 * TILE;

/** Widths and heights. */
const SHAPES = [
  [2, 1],
  [3, 1],
  [4, 1],
  [1, 2],
  [1, 3],
  [2, 2],
] as const;
const FURNISHED_TILES = 22;
const FURNISHING_TRIES = 60;
const LONGEST_TRAIL = 6;

function standApart(one: Furniture, other: Furniture): boolean {
  return (
    one.column > other.column + other.width ||
    other.column > one.column + one.width ||
    one.row > other.row + other.height ||
    other.row > one.row + one.height
  );
}

/** Each piece has floor all round it, so every tile can be reached and no aisle is a dead end. */
function furnish(dice: Dice): Furniture[] {
  const pieces: Furniture[] = [];
  const isTurned = dice.between(0, 1) === 1;
  let tiles = 0;
  for (let tries = 0; tries < FURNISHING_TRIES && tiles < FURNISHED_TILES; tries++) {
    const [width, height] = dice.pick(SHAPES);
    const [column, row] = [dice.between(1, (COLUMNS - width) >> 1), dice.between(1, ROWS - 1 - height)];
    const piece = { column, row, width, height };
    // One half of the room is the other, mirrored or turned round, so that it looks planned.
    const twin = { ...piece, column: COLUMNS - column - width, row: isTurned ? ROWS - row - height : row };
    const pair = twin.column === column && twin.row === row ? [piece] : [piece, twin];
    if (pair.length > 1 && !standApart(piece, twin)) continue;
    if (!pair.every((one) => pieces.every((other) => standApart(one, other)))) continue;
    pieces.push(...pair);
    tiles += pair.length * width * height;
  }
  return pieces;
}

export function layOut(dice: Dice, plan: WavePlan): WaveLayout {
  const room = new Room(furnish(dice));
  const entrance = tileAt(0, ROWS >> 1);
  const door = tileAt(COLUMNS - 1, ROWS >> 1);
  const taken = new Set([entrance, door].map(tileIndex));
  const isFree = (tile: Point): boolean => room.isFloor(tile) && !taken.has(tileIndex(tile));

  function take(suits: (tile: Point) => boolean): Point {
    const free = room.floor.filter(isFree);
    const suited = free.filter(suits);
    const tile = dice.pick(suited.length > 0 ? suited : free);
    taken.add(tileIndex(tile));
    return tile;
  }

  const posts = plan.enemies.map(() =>
    take((tile) => !within(tile, entrance, SAFE_DISTANCE) && tile.y !== entrance.y),
  );
  const powerSweets: Point[] = [];
  while (powerSweets.length < plan.powerSweets) {
    powerSweets.push(take((tile) => [entrance, ...powerSweets].every((far) => !within(tile, far, 5 * TILE))));
  }

  // Sweets lie in trails, so that a well-chosen route keeps a streak alive. The first begins near Doug.
  const sweets: Sweet[] = [];
  for (let id = 0; sweets.length < plan.sweets; id++) {
    let tile = take((start) =>
      id === 0
        ? within(start, entrance, 2.5 * TILE)
        : sweets.every((sweet) => !within(start, sweet, 2.5 * TILE)),
    );
    let way = dice.pick(WAYS);
    sweets.push({ ...tile, id });
    for (let length = 1; length < LONGEST_TRAIL && sweets.length < plan.sweets; length++) {
      const open = WAYS.filter((turn) => isFree(moved(tile, turn, TILE)));
      if (open.length === 0) break;
      if (!open.includes(way)) way = dice.pick(open);
      tile = moved(tile, way, TILE);
      taken.add(tileIndex(tile));
      sweets.push({ ...tile, id });
    }
  }
  return { room, entrance, door, posts, sweets, powerSweets };
}
