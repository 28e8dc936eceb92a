import { TRAP, WALL } from './tiles';

const MAX_LAYERS = 8;
/** Each layer is one more copy of the maze to search, so a large maze gets fewer. */
const MAX_SPOTS_COPIED = 2 ** 18;

/**
 * Traps numbered by how many Doug must eat to walk onto them, so that a line or a ring of them is one layer.
 * Any numbering would be sound. This one makes each barrier hurt at least once.
 */
export interface TrapLayers {
  readonly deepest: number;
  /** By spot: a trap's layer from 1 up, and otherwise 0. */
  readonly ofTrap: Uint8Array;
  /** By spot: Doug has eaten a trap this deep if he stands there. */
  readonly toStand: Uint8Array;
}

export function noLayers({ tiles }: TrapGrid): TrapLayers {
  const zeros = new Uint8Array(tiles.length);
  return { deepest: 0, ofTrap: zeros, toStand: zeros };
}

interface TrapGrid {
  readonly tiles: Uint8Array;
  readonly items: readonly number[];
  readonly steps: readonly number[];
  readonly start: number;
  readonly exit: number;
  readonly allPortals: number;
}

/** By spot, the fewest traps on a walk to it, or -1. */
function trapsOnTheWay({ tiles, steps, start }: TrapGrid): Int32Array {
  const eaten = new Int32Array(tiles.length).fill(-1);
  eaten[start] = 0;
  for (let region = [start]; region.length > 0; ) {
    const traps: number[] = [];
    for (const spot of region) {
      for (const step of steps) {
        const next = spot + step;
        if (tiles[next] === WALL || eaten[next] >= 0) continue;
        eaten[next] = eaten[spot] + (tiles[next] === TRAP ? 1 : 0);
        (tiles[next] === TRAP ? traps : region).push(next);
      }
    }
    region = traps;
  }
  return eaten;
}

/** Where there are too many layers, those nearest the exit are kept apart, as they leave the least room to recover. */
export function findTrapLayers(grid: TrapGrid): TrapLayers {
  const { tiles, items, exit, allPortals } = grid;
  const traps = items.filter((spot) => tiles[spot] === TRAP);
  const most = Math.min(MAX_LAYERS, Math.floor(MAX_SPOTS_COPIED / tiles.length));
  if (traps.length === 0 || most === 0) return noLayers(grid);
  const eaten = trapsOnTheWay(grid);
  const deepest = Math.min(most, Math.max(1, eaten[exit]));
  const merged = Math.max(0, eaten[exit] - deepest);
  const layerOf = (count: number): number => Math.min(deepest, Math.max(1, count - merged));
  const ofTrap = new Uint8Array(tiles.length);
  for (const spot of traps) ofTrap[spot] = layerOf(eaten[spot]);
  const toStand =
    allPortals > 0 ? ofTrap : Uint8Array.from(eaten, (count) => (count > 0 ? layerOf(count) : 0));
  return { deepest, ofTrap, toStand };
}
