// How good a puzzle a room is. Every figure is an exact fact of the room, and none depends on the order of a search.
import type { Grade, Idea, Kind } from './ideas';
import { looksOf } from './looks';
import { collectorIn, isWonByWandering, playersIn, type SimplePlayer } from './players';
import { bestMoves, JUMP, type Move, type PuzzleRoom, search, stridesOf, TILES } from './routes';

export interface Brief {
  readonly grade: Grade;
  readonly idea: Idea;
  readonly kinds: readonly Kind[];
  /** The par to draw near. */
  readonly aim: number;
}

export interface Appraisal {
  readonly room: PuzzleRoom;
  readonly score: number;
  /** A room with none is a puzzle. */
  readonly flaws: number;
  /** The cells that the best routes cross, in reading order, without the door. */
  readonly route: readonly number[];
}

/** What each flaw takes from the score. The costs only lead the way: a puzzle has no flaw at all. */
const FLAW_COST = {
  moveTooFew: 6,
  badCell: 9,
  noTrick: 48,
  surpriseTooFew: 9,
  wonWithoutTrick: 24,
  wonBySimplePlayer: 14,
  idlePart: 18,
};

const WORTH = {
  /** Of the positions that Doug can reach, which are his room to go wrong. */
  doubling: 3,
  /** Lost for each move that only gives another best route. */
  oneRoute: 0.5,
  surprise: 5,
};

function cellsCrossed(room: PuzzleRoom, moves: readonly Move[]): number[] {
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
function surprisesFor(player: SimplePlayer, moves: readonly Move[]): number {
  const liked = new Set([0]);
  for (const move of moves) if (player(move)) liked.add(move.count);
  return [...liked].filter((count) => count < moves[0].count && !liked.has(count + 1)).length;
}

/** Each effect's items, all arrows, all keys with their gates, and every piece by itself. */
function partsOf({ tiles }: PuzzleRoom): number[][] {
  const parts = new Map<string | number, number[]>();
  for (const [cell, { name, slides, isArrow, isGate, keyBit }] of tiles.entries()) {
    if (name === 'wall' || name === 'floor') continue;
    const kind = isArrow ? 'arrows' : isGate || keyBit ? 'keys' : name;
    for (const part of new Set([slides ? name : cell, name, kind]))
      parts.set(part, [...(parts.get(part) ?? []), cell]);
  }
  return [...new Map([...parts.values()].map((cells) => [cells.join(), cells])).values()];
}

/** What is good to have must be needed for any win. All else must at least change par. */
function matters(room: PuzzleRoom, part: readonly number[], par: number): boolean {
  const tiles = [...room.tiles];
  for (const cell of part) tiles[cell] = TILES.floor;
  const isHelp = part.every((cell) => room.tiles[cell].isEaten && !room.tiles[cell].isObstacle);
  return isHelp
    ? search({ ...room, tiles }, Infinity).par === Infinity
    : search({ ...room, tiles }, par).par !== par;
}

/** Undefined if the room can't be won, or as soon as its score, less the handicap, is sure to fall below `least`. */
export function judge(
  room: PuzzleRoom,
  brief: Brief,
  handicap: number,
  least: number,
): Appraisal | undefined {
  const { grade, idea, kinds, aim } = brief;
  const searched = search(room, grade.par[1]);
  const { par } = searched;
  if (par === Infinity || kinds.includes('ice') !== room.tiles.includes(TILES.ice)) return undefined;
  const moves = bestMoves(searched);
  const route = cellsCrossed(room, moves);
  const looks = looksOf(room, route, searched.reached);
  const doublings = 31 - Math.clz32(searched.positions);
  const merit = WORTH.doubling * doublings - WORTH.oneRoute * (moves.length - par) - Math.abs(par - aim);

  let score = merit - looks.blemishes - handicap;
  let flaws = 0;
  // The cheapest tests come first, as most changes are for the worse.
  const sinks = (flaw: keyof typeof FLAW_COST, found: number | boolean): boolean => {
    flaws += Number(found);
    score -= Number(found) * FLAW_COST[flaw];
    return score < least;
  };
  const isTrick = idea.trick(room);
  const usesTrick = moves.some(isTrick);
  if (
    sinks('moveTooFew', Math.max(0, grade.par[0] - par)) ||
    sinks('badCell', looks.flaws) ||
    sinks('noTrick', !usesTrick)
  )
    return undefined;

  const players = playersIn(room);
  const ample = 2 * grade.surprises + 1;
  const surprises = Math.min(ample, ...players.map((player) => surprisesFor(player, moves)));
  score -= WORTH.surprise * (ample - surprises);
  const isWonBy = (player: SimplePlayer): boolean => search(room, Infinity, player).par < Infinity;
  const isRejected =
    sinks('surpriseTooFew', Math.max(0, grade.surprises - surprises)) ||
    sinks('wonWithoutTrick', usesTrick && isWonBy((move) => !isTrick(move))) ||
    players.some((player) => sinks('wonBySimplePlayer', isWonBy(player))) ||
    (grade.needsForesight &&
      kinds.includes('arrows') &&
      sinks('wonBySimplePlayer', isWonBy(collectorIn(room)))) ||
    // Wandering is slow to try, so a room is spared it until little else is wrong.
    (grade.needsForesight && sinks('wonBySimplePlayer', flaws > 1 || isWonByWandering(room))) ||
    partsOf(room).some((part) => sinks('idlePart', !matters(room, part, par)));
  return isRejected ? undefined : { room, score, flaws, route };
}
