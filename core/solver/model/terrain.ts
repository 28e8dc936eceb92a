import { TOFFEE_COST } from '../../level/items';
import { ARROW, FLOOR, GATE, ICE, KEY, TOFFEE, WALL } from './tiles';

/** Spot 0 lies in the wall round the grid, so it can stand for no spot at all. */
export const BLOCKED = 0;
/** Flips a way's number to that of the opposite way. */
export const OPPOSITE = 2;
const COLOURS = [0, 1, 2];
const KEY_BITS = 7;

/**
 * Where a step leads and what it costs. That depends on the keys that Doug holds, and on nothing else that he has
 * done. A set of keys is a number, with a bit for each colour that can still change anything.
 */
export class Terrain {
  /** The sets of keys are numbered from 0, which Doug starts with, to one less than this. */
  readonly keySets: number = 1;
  /** Whether every step goes to the next cell and can be taken back, walls aside, and costs the same. */
  readonly isPlain: boolean;
  readonly hasToffee: boolean;
  /** Here a key or a gate has its bit added, in place of its colour. */
  private readonly ground: Uint8Array;

  /** A gate that can never open is written into `tiles` as a wall. `held` are the tiles of Doug's keys. */
  constructor(
    private readonly tiles: Uint8Array,
    private readonly steps: readonly number[],
    private readonly stepCost: number,
    laid: ReadonlyMap<number, number>,
    held: readonly (number | undefined)[],
  ) {
    const kinds = new Set(laid.values());
    const simplified = new Map<number, number>();
    for (const colour of COLOURS) {
      const isShut = kinds.has(GATE + colour) && !held.includes(KEY + colour);
      const opens = isShut && kinds.has(KEY + colour);
      simplified.set(KEY + colour, opens ? KEY + this.keySets : FLOOR);
      simplified.set(GATE + colour, opens ? GATE + this.keySets : isShut ? WALL : FLOOR);
      if (opens) this.keySets *= 2;
    }
    this.ground = new Uint8Array(tiles.length);
    this.hasToffee = kinds.has(TOFFEE);
    this.isPlain = true;
    for (const [spot, kind] of laid) {
      const tile = simplified.get(kind) ?? kind;
      if (tile === WALL) tiles[spot] = WALL;
      else this.ground[spot] = tile;
      if (this.ground[spot] !== FLOOR) this.isPlain = false;
    }
  }

  isIce(spot: number): boolean {
    return this.ground[spot] === ICE;
  }

  /** The bit of the key on a spot, or 0. */
  keyOn(spot: number): number {
    return this.ground[spot] & KEY ? this.ground[spot] & KEY_BITS : 0;
  }

  isLocked(spot: number, keys: number): boolean {
    return (this.ground[spot] & GATE) !== 0 && (this.ground[spot] & KEY_BITS & keys) === 0;
  }

  /** Doug is never inside a closed gate, nor on a key without holding it. */
  canStand(spot: number, keys: number): boolean {
    return this.ground[spot] < KEY || (this.ground[spot] & KEY_BITS & keys) !== 0;
  }

  costOfStepOnto(spot: number): number {
    return this.ground[spot] === TOFFEE ? TOFFEE_COST : this.stepCost;
  }

  /** Where a step ends, or `BLOCKED`. */
  stepFrom(spot: number, way: number, keys: number): number {
    const step = this.steps[way];
    let to = spot + step;
    if (this.isPlain) return this.tiles[to] === WALL ? BLOCKED : to;
    if (!this.releases(spot, way) || !this.admits(to, way, keys)) return BLOCKED;
    while (this.isIce(to) && this.admits(to + step, way, keys)) to += step;
    return to;
  }

  /** The reverse: writes into `sources` every spot from which a step ends on this one, and gives their number. */
  stepsOnto(spot: number, keys: number, sources: number[]): number {
    let count = 0;
    if (this.isPlain) {
      for (const step of this.steps) if (this.tiles[spot + step] !== WALL) sources[count++] = spot + step;
      return count;
    }
    for (let side = 0; side < this.steps.length; side++) {
      const back = this.steps[side];
      const way = side ^ OPPOSITE;
      if (!this.admits(spot, way, keys) || (this.isIce(spot) && this.admits(spot - back, way, keys)))
        continue;
      for (let from = spot + back; this.tiles[from] !== WALL; from += back) {
        if (this.releases(from, way)) sources[count++] = from;
        if (!this.isIce(from)) break;
      }
    }
    return count;
  }

  private releases(spot: number, way: number): boolean {
    return (this.ground[spot] & ARROW) === 0 || this.ground[spot] === ARROW + way;
  }

  private admits(spot: number, way: number, keys: number): boolean {
    return (
      this.tiles[spot] !== WALL &&
      this.ground[spot] !== ARROW + (way ^ OPPOSITE) &&
      !this.isLocked(spot, keys)
    );
  }
}
