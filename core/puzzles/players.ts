// Players who don't look ahead. Each has one thing in mind, and makes any move that seems to bring it nearer.
import {
  ALL_KEYS,
  JUMP,
  type Move,
  movesAfter,
  type PuzzleRoom,
  pickupsOf,
  stepsToNearest,
  stridesOf,
  type Tile,
} from './routes';

/** Whether the player might make a move. */
export type SimplePlayer = (move: Move) => boolean;

/** Heads for the nearest tile that it wants, or else for the door: if need be, as if nothing barred the way. */
function headingFor(
  room: PuzzleRoom,
  wants: (tile: Tile) => boolean,
  mindsArrows: boolean = false,
): SimplePlayer {
  const pickups = pickupsOf(room);
  const strides = stridesOf(room);
  // By what is eaten and by choice, made as they are needed.
  const maps = new Map<number, number[]>();
  return ({ from, way, cell }) => {
    for (let choice = 0; from && choice < 3; choice++) {
      let steps = maps.get(3 * from.eaten + choice);
      if (!steps) {
        const wanted = pickups.filter((at, index) => !(from.eaten & (1 << index)) && wants(room.tiles[at]));
        steps =
          choice < 2
            ? stepsToNearest(room, choice === 0 ? wanted : [room.exit], from.keys, mindsArrows)
            : stepsToNearest(room, [room.exit], ALL_KEYS);
        maps.set(3 * from.eaten + choice, steps);
      }
      const first = way === JUMP ? cell : from.cell + strides[way];
      if (steps[from.cell] < steps.length) return Math.min(steps[first], steps[cell]) < steps[from.cell];
    }
    return true;
  };
}

/** How much a column and a row each count with them. */
const WANDERERS = [
  [5, 4],
  [4, 5],
  [2, 1],
  [1, 2],
];

const isGoodToHave = ({ isObstacle }: Tile): boolean => !isObstacle;

/** One heads for the door, one for keys, and one for the nearest thing that is good to have. */
export function playersIn(room: PuzzleRoom): SimplePlayer[] {
  return [
    headingFor(room, () => false),
    headingFor(room, ({ keyBit }) => keyBit > 0),
    headingFor(room, isGoodToHave),
  ];
}

/** Gathers all that is good to have, and sees which way the arrows go. */
export const collectorIn = (room: PuzzleRoom): SimplePlayer => headingFor(room, isGoodToHave, true);

/**
 * Whether trial and error wins. A wanderer makes the move that ends nearest to what is good to have, and never goes
 * back to where it has been. So it gets out of any room that has no dead end. Each has its own sense of "nearest".
 */
export function isWonByWandering(room: PuzzleRoom): boolean {
  const { width, tiles, exit } = room;
  const pickups = pickupsOf(room);
  return WANDERERS.some(([across, down]) => {
    const seen = new Set([room.start]);
    for (let last: Move | undefined; last?.cell !== exit; seen.add(last.position)) {
      const eaten = last?.eaten ?? 0;
      const wanted = pickups.filter((at, index) => !(eaten & (1 << index)) && isGoodToHave(tiles[at]));
      const distance = ({ cell }: Move): number => {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        const to = (goal: number): number =>
          across * Math.abs((goal % width) - x) + down * Math.abs(Math.floor(goal / width) - y);
        return cell === exit ? -1 : Math.min(...(wanted.length > 0 ? wanted : [exit]).map(to));
      };
      const fresh = movesAfter(room, last).filter(({ position }) => !seen.has(position));
      if (fresh.length === 0) return false;
      last = fresh.reduce((one, other) => (distance(other) < distance(one) ? other : one));
    }
    return true;
  });
}
