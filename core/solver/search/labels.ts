import type { Input } from '../../rules/game';
import type { SearchGrid } from '../model/search-grid';

/** Labels count from 1, so that a fresh array of them is full of this. */
export const NONE = 0;

const FIRST_CAPACITY = 128;
const MAX_BYTES = 96 * 2 ** 20;
const BYTES_PER_LABEL = 32;

/**
 * A *label*, as in the textbooks' shortest-path searches, is one way of getting to a spot: the stamina, portals, stage
 * and moves on arrival, and the label before it. There can be millions, so a label is an index into these arrays.
 * Each also has `words` 32-bit numbers in `notes`, where an `ItemTracker` writes what was eaten on the way.
 */
export class Labels {
  /** The next free label. A candidate is written there, and stays only if `keep` is called. */
  draft = 1;
  spot = new Int32Array(FIRST_CAPACITY);
  stamina = new Float64Array(FIRST_CAPACITY);
  portals = new Int32Array(FIRST_CAPACITY);
  stage = new Uint8Array(FIRST_CAPACITY);
  moves = new Int32Array(FIRST_CAPACITY);
  /** The label before, negated where the move was a jump. */
  origin = new Int32Array(FIRST_CAPACITY);
  /** The next label in the list of its spot. */
  next = new Int32Array(FIRST_CAPACITY);
  notes: Int32Array;

  constructor(readonly words: number) {
    this.notes = new Int32Array(FIRST_CAPACITY * words);
  }

  /** False when the memory limit is reached. */
  keep(): boolean {
    if (++this.draft < this.spot.length) return true;
    const allowed = Math.floor(MAX_BYTES / (BYTES_PER_LABEL + 4 * this.words));
    const capacity = Math.min(allowed, this.draft * 2);
    if (capacity <= this.draft) return false;
    this.spot = extended(this.spot, capacity);
    this.stamina = extended(this.stamina, capacity);
    this.portals = extended(this.portals, capacity);
    this.stage = extended(this.stage, capacity);
    this.moves = extended(this.moves, capacity);
    this.origin = extended(this.origin, capacity);
    this.next = extended(this.next, capacity);
    this.notes = extended(this.notes, capacity * this.words);
    return true;
  }

  /** The labels from the start to `last`. */
  trail(last: number): number[] {
    const trail: number[] = [];
    for (let label = last; label !== NONE; label = Math.abs(this.origin[label])) trail.push(label);
    return trail.reverse();
  }

  route(grid: SearchGrid, last: number): Input[] {
    return this.trail(last)
      .slice(1)
      .map((label) => {
        const origin = this.origin[label];
        return grid.inputFor(this.spot[Math.abs(origin)], this.spot[label], origin < 0);
      });
  }
}

/** A binary heap of whole numbers, least key first. */
export class PriorityQueue {
  size = 0;
  private keys = new Float64Array(64);
  private values = new Int32Array(64);

  push(value: number, key: number): void {
    if (this.size === this.keys.length) {
      this.keys = extended(this.keys, this.size * 2);
      this.values = extended(this.values, this.size * 2);
    }
    const { keys, values } = this;
    let slot = this.size++;
    while (slot > 0 && keys[(slot - 1) >> 1] >= key) {
      const parent = (slot - 1) >> 1;
      keys[slot] = keys[parent];
      values[slot] = values[parent];
      slot = parent;
    }
    keys[slot] = key;
    values[slot] = value;
  }

  pop(): number {
    const { keys, values } = this;
    const least = values[0];
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      keys[slot] = keys[child];
      values[slot] = values[child];
      slot = child;
    }
    keys[slot] = keys[last];
    values[slot] = values[last];
    return least;
  }
}

/** A longer copy of a typed array. */
function extended<Numbers extends Uint8Array | Int32Array | Float64Array>(
  numbers: Numbers,
  length: number,
): Numbers {
  const longer = new (numbers.constructor as new (length: number) => Numbers)(length);
  longer.set(numbers);
  return longer;
}
