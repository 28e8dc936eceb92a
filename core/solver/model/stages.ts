import type { Terrain } from './terrain';
import { TRAP, WALL } from './tiles';

const MAX_LAYERS = 8;
/** Each layer is one more copy of the maze to search, so a large maze gets fewer. */
const MAX_SPOTS_COPIED = 2 ** 18;

/**
 * Traps numbered by how many Doug must eat to walk onto them, so that a line or a ring of them is one layer.
 * Any numbering would be sound. This one makes each barrier hurt at least once.
 */
interface TrapLayers {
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

export const MAX_STAGES = 256;
const ONLY = Array.from({ length: MAX_STAGES }, (_, stage) => [stage]);

/**
 * What every search knows for certain of Doug's past, as one number that never falls: his *stage*. Its low bits are
 * his keys, and the rest is the deepest layer in which he has eaten a trap. He starts at stage 0.
 */
export class Stages {
  readonly count: number;
  /** A *place* is a spot at a stage. Only ways to the same place are compared. */
  readonly places: number;

  constructor(
    private readonly spots: number,
    private readonly terrain: Terrain,
    private readonly layers: TrapLayers,
  ) {
    this.count = terrain.keySets * (layers.deepest + 1);
    this.places = this.count * spots;
  }

  placeOf(spot: number, stage: number): number {
    return stage * this.spots + spot;
  }

  /** The stage on entering a spot. */
  after(stage: number, spot: number): number {
    if (this.count === 1) return 0;
    const deeper = Math.max(0, this.layers.ofTrap[spot] - this.layerOf(stage));
    return (stage | this.terrain.keyOn(spot)) + deeper * this.terrain.keySets;
  }

  /** The reverse: the stages from which entering a spot gives this one. */
  before(stage: number, spot: number): readonly number[] {
    if (this.count === 1) return ONLY[0];
    const key = this.terrain.keyOn(spot);
    if (key !== 0) return [stage, stage ^ key];
    const layer = this.layers.ofTrap[spot];
    if (layer === 0 || layer !== this.layerOf(stage)) return ONLY[stage];
    return Array.from({ length: layer + 1 }, (_, fewer) => stage - fewer * this.terrain.keySets);
  }

  /** Whether a trap lies on a spot that Doug can't have eaten yet, as it is deeper than any that he has. */
  isSurelyArmed(spot: number, stage: number): boolean {
    return this.count > 1 && this.layers.ofTrap[spot] > this.layerOf(stage);
  }

  canStand(spot: number, stage: number): boolean {
    if (this.count === 1) return true;
    return this.terrain.canStand(spot, stage) && this.layers.toStand[spot] <= this.layerOf(stage);
  }

  private layerOf(stage: number): number {
    return (stage / this.terrain.keySets) | 0;
  }
}
