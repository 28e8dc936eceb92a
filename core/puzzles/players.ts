// Players who don't look ahead. Each has one thing in mind, and makes any move that seems to bring it nearer.
import { ALL_KEYS, JUMP, type Move, pickupsOf, type Room, stepsToNearest, stridesOf, type Tile } from './routes';

/** Whether the player might make a move. */
export type Player = (move: Move) => boolean;

/** Heads for the nearest tile that it wants, or else for the door: if need be, as if nothing barred the way. */
function headingFor(room: Room, wants: (tile: Tile) => boolean, mindsArrows: boolean = false): Player {
  const pickups = pickupsOf(room);
  const strides = stridesOf(room);
  // By what is eaten and by choice, made as they are needed.
  const maps = new Map<number, number[]>();
  return ({ from, way, cell }) => {
    for (let choice = 0; from && choice < 3; choice++) {
      let steps = maps.get(3 * from.eaten + choice);
      if (!steps) {
        const wanted = pickups.filter((at, index) => !(from.eaten & (1 << index)) && wants(room.tiles[at]));
        steps = choice < 2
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

const isGoodToHave = ({ isObstacle }: Tile): boolean => !isObstacle;

/** One heads for the door, one for keys, and one for the nearest thing that is good to have. */
export function playersIn(room: Room): Player[] {
  return [headingFor(room, () => false), headingFor(room, ({ keyBit }) => keyBit > 0), headingFor(room, isGoodToHave)];
}

/** Gathers all that is good to have, and sees which way the arrows go. */
export const collectorIn = (room: Room): Player => headingFor(room, isGoodToHave, true);
