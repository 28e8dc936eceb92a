import type { Design, DesignItem } from '../level/design';
import { PRESENTATION_NAMES } from '../level/presentation';

const CELLS_PER_FLIP_MASK = 32;

/** What one side of a change has that the other lacks. */
interface OwnParts {
  readonly rest: Omit<Design, 'walls' | 'items'>;
  /** By their index in this side's list. */
  readonly ownItems: ReadonlyMap<number, DesignItem>;
}

/** The difference between two designs. It costs memory by what changed, not by the size of the level. */
interface DesignChange {
  readonly before: OwnParts;
  readonly after: OwnParts;
  /** Pairs: the first of 32 cells, then a bit for each of them that turns from wall to floor or back. */
  readonly flips: Uint32Array;
}

function flipsBetween(one: Uint8Array, other: Uint8Array): Uint32Array {
  const flips: number[] = [];
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  for (let first = 0; one !== other && first < long.length; first += CELLS_PER_FLIP_MASK) {
    let bits = 0;
    const end = Math.min(long.length, first + CELLS_PER_FLIP_MASK);
    for (let cell = first; cell < end; cell++)
      bits |= (long[cell] ^ (cell < short.length ? short[cell] : 0)) << (cell - first);
    if (bits !== 0) flips.push(first, bits);
  }
  return Uint32Array.from(flips);
}

/** Edits keep the order of the items that they leave alone, so the others' indexes tell all. */
function ownParts({ walls: _walls, items, ...rest }: Design, other: Design): OwnParts {
  const ownItems = new Map<number, DesignItem>();
  if (items === other.items) return { rest, ownItems };
  const shared = new Set(other.items);
  items.forEach((item, index) => {
    if (!shared.has(item)) ownItems.set(index, item);
  });
  return { rest, ownItems };
}

/** Whether two designs say the same, whichever objects they are made of. */
export function sameDesign(one: Design, other: Design): boolean {
  const rowOf = ({ x, y, name, url, extra }: Design['start']): unknown[] => [x, y, name, url, extra];
  const text = ({ width, height, title, settings, extraColumns, start, exit, items }: Design): string =>
    JSON.stringify([
      [width, height, title, settings.stamina, settings.heal, settings.trap, settings.range, extraColumns],
      [rowOf(start), rowOf(exit), items === other.items && items === one.items ? [] : items.map(itemRow)],
    ]);
  const itemRow = (item: DesignItem): unknown[] => [...rowOf(item), item.effect];
  if (one.items.length !== other.items.length) return false;
  return (
    one.walls.every((wall, cell) => wall === other.walls[cell]) &&
    text(one) === text(other) &&
    PRESENTATION_NAMES.every((name) => one[name] === other[name])
  );
}

function flipped(walls: Uint8Array, flips: Uint32Array, length: number): Uint8Array {
  if (flips.length === 0 && length === walls.length) return walls;
  const result = new Uint8Array(length);
  result.set(walls.subarray(0, length));
  for (let pair = 0; pair < flips.length; pair += 2) {
    const first = flips[pair];
    const end = Math.min(length, first + CELLS_PER_FLIP_MASK);
    for (let cell = first; cell < end; cell++) result[cell] ^= (flips[pair + 1] >>> (cell - first)) & 1;
  }
  return result;
}

function swapped(items: Design['items'], from: OwnParts, to: OwnParts): Design['items'] {
  if (from.ownItems.size + to.ownItems.size === 0) return items;
  const shared = items.filter((_, index) => !from.ownItems.has(index));
  let next = 0;
  const length = shared.length + to.ownItems.size;
  return Array.from({ length }, (_, index) => to.ownItems.get(index) ?? shared[next++]);
}

/** Takes the design of one side of a change to the other. */
function applyChange(design: Design, change: DesignChange, towards: 'before' | 'after'): Design {
  const [from, to] = [change[towards === 'before' ? 'after' : 'before'], change[towards]];
  return {
    ...to.rest,
    walls: flipped(design.walls, change.flips, to.rest.width * to.rest.height),
    items: swapped(design.items, from, to),
  };
}

interface Changes {
  readonly change: DesignChange;
  readonly rest: Changes | null;
}

/** A design with every change that led to it, and every one that was undone. The nearest comes first. */
export interface History {
  readonly design: Design;
  readonly past: Changes | null;
  readonly future: Changes | null;
}

export function historyOf(design: Design): History {
  return { design, past: null, future: null };
}

export function record(history: History, design: Design): History {
  const { design: old, past } = history;
  if (design === old) return history;
  const flips = flipsBetween(old.walls, design.walls);
  const change = { before: ownParts(old, design), after: ownParts(design, old), flips };
  return { design, past: { change, rest: past }, future: null };
}

export function undo(history: History): History {
  const { design, past, future } = history;
  if (!past) return history;
  const { change, rest } = past;
  return { design: applyChange(design, change, 'before'), past: rest, future: { change, rest: future } };
}

export function redo(history: History): History {
  const { design, past, future } = history;
  if (!future) return history;
  const { change, rest } = future;
  return { design: applyChange(design, change, 'after'), past: { change, rest: past }, future: rest };
}

/** Names a point in a history. Undoing and redoing back to that point gives the same one again. */
export type Version = DesignChange | null;

export function versionOf({ past }: History): Version {
  return past?.change ?? null;
}
