// How good a puzzle a room is. Every figure is an exact fact of the room, and none depends on the order of a search.
import { familyOf } from '../level/roles';
import type { Grade, Idea, Kind } from './ideas';
import { ALL_KEYS, type Player, playersIn } from './players';
import {
  bestMoves,
  JUMP,
  type Move,
  type Room,
  search,
  stepsToNearest,
  stridesOf,
  TILES,
  type Tile,
} from './routes';

export interface Brief {
  readonly grade: Grade;
  readonly idea: Idea;
  readonly kinds: readonly Kind[];
  /** A longer par is no better. */
  readonly enough: number;
}

export interface Judgement {
  readonly score: number;
  /** A room with none is a puzzle. */
  readonly flaws: number;
  /** The cells that the best routes cross, in reading order, without the door. */
  readonly route: readonly number[];
}

const FLAW_COST = 12;
/** Floor further than this from every best route is dead space. */
const FURTHEST_FLOOR = 2;
const LONGEST_WIN = 100;

function cellsCrossed(room: Room, moves: readonly Move[]): number[] {
  const strides = stridesOf(room);
  const cells = new Set([room.start]);
  for (const { from, way, cell } of moves) {
    cells.add(cell);
    if (from && way !== JUMP) for (let at = from.cell; at !== cell; at += strides[way]) cells.add(at);
  }
  cells.delete(room.exit);
  return [...cells].sort((one, other) => one - other);
}

/** How many times the player would have to be talked out of its way, to keep to a best route. */
function surprisesFor(player: Player, moves: readonly Move[]): number {
  const liked = new Set([0]);
  for (const move of moves) if (player(move)) liked.add(move.count);
  return [...liked].filter((count) => count < moves[0].count && !liked.has(count + 1)).length;
}

/** Dead space, and how ragged and how cramped the rest is. */
function looksOf(
  room: Room,
  route: readonly number[],
  reached: Uint8Array,
): { dead: number; untidy: number } {
  const { width, tiles, exit } = room;
  const { wall, floor, ice, toffee } = TILES;
  const offRoute = stepsToNearest(room, route, ALL_KEYS);
  const strides = stridesOf(room);
  let [dead, untidy] = [0, 0];
  for (let cell = width; cell < tiles.length - width; cell++) {
    const tile = tiles[cell];
    if (cell === exit || (cell + 1) % width < 2) continue;
    let [walls, alike] = [0, 0];
    for (const stride of strides) {
      walls += Number(tiles[cell + stride] === wall);
      alike += Number(tiles[cell + stride] === tile);
    }
    // Walls that meet only at a corner look like a gap.
    if (
      (tile === wall) === (tiles[cell + width + 1] === wall) &&
      (tile === wall) !== (tiles[cell + 1] === wall)
    )
      untidy += 3 * Number((tiles[cell + 1] === wall) === (tiles[cell + width] === wall));
    if (
      (tile === wall) === (tiles[cell + width - 1] === wall) &&
      (tile === wall) !== (tiles[cell - 1] === wall)
    )
      untidy += 3 * Number((tiles[cell - 1] === wall) === (tiles[cell + width] === wall));
    if (tile === wall) {
      untidy += walls === 4 ? 3 : 1;
      continue;
    }
    const isEmptyNook = walls >= 3 && offRoute[cell] > 0;
    if (!reached[cell] || offRoute[cell] > FURTHEST_FLOOR || isEmptyNook) dead++;
    if (offRoute[cell] > 1) untidy++;
    if ((tile === ice || tile === toffee) && alike === 0) untidy += 2;
    if (tile === toffee || (tile === floor && tiles.includes(ice) && alike < 2)) untidy++;
  }
  return { dead, untidy };
}

/** What must matter: each piece by itself, each effect, and each family. */
function partsOf({ tiles }: Room): number[][] {
  const parts = new Map<string | number, number[]>();
  tiles.forEach(({ name }, cell) => {
    if (name === 'wall' || name === 'floor') return;
    const groups: (string | number)[] = [
      name,
      familyOf(name) ?? name,
      name === 'ice' || name === 'toffee' ? name : cell,
    ];
    if (name.endsWith('key') || name.endsWith('gate')) groups.push('locks');
    for (const group of new Set(groups)) parts.set(group, [...(parts.get(group) ?? []), cell]);
  });
  return [...new Map([...parts.values()].map((cells) => [cells.join(), cells])).values()];
}

function without(room: Room, cells: readonly number[]): Room {
  const tiles: Tile[] = [...room.tiles];
  for (const cell of cells) tiles[cell] = TILES.floor;
  return { ...room, tiles };
}

/** Undefined if the room can't be won, or as soon as its score is sure to fall below `least`. */
export function judge(
  room: Room,
  { grade, idea, kinds, enough }: Brief,
  least: number,
): Judgement | undefined {
  const outcome = search(room, grade.par[1]);
  const { par } = outcome;
  if (par === Infinity) return undefined;
  const moves = bestMoves(outcome);
  const route = cellsCrossed(room, moves);
  const { dead, untidy } = looksOf(room, route, outcome.reached);
  const mostSurprises = 2 * grade.surprises + 1;

  let flaws = 0;
  let score =
    -Math.abs(par - enough) - untidy + 3 * (31 - Math.clz32(outcome.positions)) - ((moves.length - par) >> 1);
  const fails = (count: number, cost: number = FLAW_COST): boolean => {
    flaws += count;
    score -= count * cost;
    return score < least;
  };
  fails(Math.max(0, grade.par[0] - par), 3);
  fails(
    kinds.filter((kind) => (kind === 'ice' || kind === 'toffee') && !room.tiles.includes(TILES[kind])).length,
    50,
  );
  if (fails(dead, 3)) return undefined;

  const isTrick = idea.trick(room);
  const usesTrick = moves.some(isTrick);
  if (fails(usesTrick ? 0 : 2)) return undefined;
  const players = playersIn(room);
  const surprises = Math.min(mostSurprises, ...players.map((player) => surprisesFor(player, moves)));
  score -= 5 * (mostSurprises - surprises);
  if (fails(Math.max(0, grade.surprises - surprises), 4)) return undefined;
  for (const player of players)
    if (fails(Number(search(room, LONGEST_WIN, player).par < Infinity), 6)) return undefined;
  const lostWithoutTrick = usesTrick
    ? search(room, LONGEST_WIN, (move) => !isTrick(move)).par - par
    : Infinity;
  if (fails(Number(lostWithoutTrick < Infinity), Math.max(6, FLAW_COST - lostWithoutTrick))) return undefined;
  for (const part of partsOf(room))
    if (fails(Number(search(without(room, part), par).par === par), 8)) return undefined;
  return { score, flaws, route };
}
