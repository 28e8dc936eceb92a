// An exact search for small rooms. One puzzle takes thousands of searches, which is too many for the solver.
import { EFFECTS, type Effect } from '../level/items';
import { familyOf } from '../level/roles';
import type { Settings } from '../level/settings';
import { ruleOf } from '../rules/maze/item-rules';
import { staminaAfter } from '../rules/maze/maze';
import { DIRECTIONS } from '../rules/maze/moves';

/** A way is an index into `DIRECTIONS`, or this. */
export const JUMP = DIRECTIONS.length;
const KEYS = EFFECTS.filter((effect) => ruleOf(effect).isKept);
export const ALL_KEYS = (1 << KEYS.length) - 1;

const bitsOf = (flags: readonly boolean[]): number =>
  flags.reduce((bits, flag, index) => bits | (Number(flag) << index), 0);

/** An item's rule, worked out beforehand. */
export interface Tile {
  readonly name: Effect | 'floor' | 'wall';
  /** A bit for each way, by the keys held. */
  readonly waysIn: readonly number[];
  readonly waysOut: number;
  readonly slides: boolean;
  readonly isEaten: boolean;
  readonly isArrow: boolean;
  readonly isGate: boolean;
  /** It is there to be in the way: an arrow, a gate, toffee or a Twizzler. */
  readonly isObstacle: boolean;
  readonly staminaEffect: Effect | undefined;
  readonly keyBit: number;
  readonly portals: number;
}

function tileOf(name: Tile['name']): Tile {
  const effect = EFFECTS.find((each) => each === name);
  const { admits, releases, slides = false, stays, stamina, portalsGained = 0 } = ruleOf(effect);
  return {
    name,
    waysIn: Array.from({ length: ALL_KEYS + 1 }, (_, held) => {
      const keys = KEYS.filter((_, index) => held & (1 << index));
      return bitsOf([...DIRECTIONS, null].map((way) => name !== 'wall' && (admits?.(way, keys) ?? true)));
    }),
    waysOut: bitsOf(DIRECTIONS.map((way) => releases?.(way) ?? true)),
    slides,
    isEaten: !!effect && !stays,
    isArrow: familyOf(name) === 'Arrows',
    isGate: familyOf(name) === 'Gates',
    isObstacle: name === 'trap' || (!!stays && !slides),
    staminaEffect: stamina && effect,
    keyBit: bitsOf(KEYS.map((key) => key === name)),
    portals: portalsGained,
  };
}

export const TILES = Object.fromEntries(
  ['floor' as const, 'wall' as const, ...EFFECTS].map((name) => [name, tileOf(name)]),
) as Readonly<Record<Tile['name'], Tile>>;

/** Walled in, but for the door. */
export interface PuzzleRoom {
  readonly width: number;
  readonly tiles: readonly Tile[];
  readonly start: number;
  readonly exit: number;
  readonly settings: Settings;
}

/** A move, and how things stand after it. The start is a move from nowhere. */
export interface Move {
  readonly from: Move | null;
  readonly way: number;
  readonly cell: number;
  /** What lay there. */
  readonly onto: Tile;
  /** A bit for each item that can be eaten, in reading order. */
  readonly eaten: number;
  readonly keys: number;
  readonly portals: number;
  readonly stamina: number;
  readonly count: number;
  /** Stands for the cell, what is eaten and the portals held. */
  readonly position: number;
  /** The next of the moves that leave things just so, in just as many. */
  twin: Move | null;
  /** The last move before it that left things the same, but for stamina. */
  rival: Move | null;
}

export const admits = (tile: Tile, way: number, keys: number): boolean =>
  (tile.waysIn[keys] & (1 << way)) !== 0;

export const stridesOf = ({ width }: Pick<PuzzleRoom, 'width'>): number[] => [-width, -1, width, 1];

/** The cells that can be eaten, in the order of their bits. */
export function pickupsOf({ tiles }: PuzzleRoom): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell].isEaten) cells.push(cell);
  return cells;
}

export interface Searched {
  /** Infinity if there is no win within the moves allowed. */
  readonly par: number;
  /** The last move of each best route. */
  readonly wins: readonly Move[];
  /** How many positions can be reached on the way, stamina aside. */
  readonly positions: number;
  /** 1 for each cell that Doug can stand on or slide over by then. */
  readonly reached: readonly number[];
}

/**
 * By position, where its last move is in the queue: enough for 8 pickups and 3 portals in 256 cells. It is never
 * cleared, since the queue shows an entry to be stale.
 */
const latest = new Int32Array(1 << 18);

/** Breadth first. More stamina never hurts, so a later move to the same position counts only if it has more. */
export function search(
  room: PuzzleRoom,
  mostMoves: number,
  allows?: (move: Move) => boolean,
  after?: Move,
): Searched {
  const { width, tiles, start, exit, settings } = room;
  const { range } = settings;
  const strides = stridesOf(room);
  const pickups = pickupsOf(room);
  let positions = 0;
  const reached = new Array<number>(tiles.length).fill(0);
  const wins: Move[] = [];
  const queue: Move[] = [];

  function arrive(from: Move | null, way: number, cell: number): void {
    const bit = tiles[cell].isEaten ? 1 << pickups.indexOf(cell) : 0;
    const onto = from && from.eaten & bit ? TILES.floor : tiles[cell];
    const cost = way === JUMP ? 0 : 1;
    let stamina = from ? from.stamina : (settings.stamina ?? 1);
    if (settings.stamina !== null)
      stamina = onto.staminaEffect
        ? staminaAfter(settings, stamina, onto.staminaEffect, cost)
        : stamina - cost;
    reached[cell] = 1;
    if (stamina === 0 && cell !== exit) return;
    const eaten = from ? from.eaten | bit : 0;
    const portals = from ? from.portals + onto.portals + cost - 1 : 0;
    const count = from ? from.count + 1 : 0;
    const position = ((portals << pickups.length) | eaten) * tiles.length + cell;
    const index = latest[position];
    const rival = index < queue.length && queue[index].position === position ? queue[index] : null;
    let equal: Move | null = null;
    for (let other = rival; other; other = other.rival) {
      if (other.count < count && other.stamina >= stamina) return;
      if (other.stamina === stamina) equal = other;
    }
    const keys = from ? from.keys | onto.keyBit : 0;
    const move: Move = {
      from,
      way,
      cell,
      onto,
      eaten,
      keys,
      portals,
      stamina,
      count,
      position,
      twin: null,
      rival,
    };
    if (from && allows && !allows(move)) return;
    if (cell === exit) wins.push(move);
    else if (equal) {
      move.twin = equal.twin;
      equal.twin = move;
    } else {
      latest[position] = queue.push(move) - 1;
      if (!rival) positions++;
    }
  }

  if (after) queue.push(after);
  else arrive(null, JUMP, start);
  for (let next = 0; next < queue.length; next++) {
    const from = queue[next];
    if (from.count >= (wins.length > 0 ? wins[0].count : mostMoves)) break;
    const { cell, keys } = from;
    for (let way = 0; way < JUMP; way++) {
      let to = cell + strides[way];
      if (!(tiles[cell].waysOut & (1 << way)) || !admits(tiles[to], way, keys)) continue;
      for (; tiles[to].slides && admits(tiles[to + strides[way]], way, keys); to += strides[way])
        reached[to] = 1;
      arrive(from, way, to);
    }
    if (from.portals === 0) continue;
    for (let dy = -range; dy <= range; dy++) {
      for (let dx = -range; dx <= range; dx++) {
        const x = (cell % width) + dx;
        const to = cell + dy * width + dx;
        if (dx * dx + dy * dy > range * range || x < 0 || x >= width || to < 0 || to >= tiles.length)
          continue;
        if (to !== cell && admits(tiles[to], JUMP, keys)) arrive(from, JUMP, to);
      }
    }
  }
  return { par: wins[0]?.count ?? Infinity, wins, positions, reached };
}

/** The moves that Doug can make and survive, at the start or after a move. */
export function movesAfter(room: PuzzleRoom, after: Move | undefined): Move[] {
  const moves: Move[] = [];
  const note = (move: Move): boolean => {
    moves.push(move);
    return false;
  };
  search(room, Infinity, note, after);
  return moves;
}

/** Every move of every best route. */
export function bestMoves({ wins }: Searched): Move[] {
  const moves = new Set(wins);
  for (const { from } of moves) for (let move = from; move?.from; move = move.twin) moves.add(move);
  return [...moves];
}

/** Steps from each cell to the nearest goal as the eye counts them: round walls and closed gates, over all else. */
export function stepsToNearest(
  room: PuzzleRoom,
  goals: readonly number[],
  keys: number,
  mindsArrows: boolean = false,
): number[] {
  const steps: number[] = new Array(room.tiles.length).fill(room.tiles.length);
  const strides = stridesOf(room);
  const queue = [...goals];
  for (const goal of goals) steps[goal] = 0;
  for (const cell of queue) {
    for (let way = 0; way < JUMP; way++) {
      const next = cell - strides[way];
      if (next < 0 || next >= steps.length || steps[next] <= steps[cell] + 1) continue;
      if (!admits(room.tiles[next], JUMP, keys)) continue;
      if (mindsArrows && !(room.tiles[next].waysOut & (1 << way) && admits(room.tiles[cell], way, keys)))
        continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}
