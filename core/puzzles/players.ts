// Players who don't look ahead. Each has one thing in mind, and makes any move that seems to bring it nearer.
import { JUMP, type Move, pickupsOf, type Room, stepsToNearest, stridesOf, type Tile } from './routes';

/** Whether the player might make a move. */
export type Player = (move: Move) => boolean;

/** Heads for the nearest tile that it wants, or else for the door: if need be, as if every gate were open. */
function headingFor(room: Room, wants: (tile: Tile) => boolean): Player {
  const pickups = pickupsOf(room);
  const strides = stridesOf(room);
  const toDoor = stepsToNearest(room, [room.exit], ALL_KEYS);
  const byEaten = new Map<number, number[][]>();
  return ({ from, way, cell }) => {
    if (!from) return true;
    let maps = byEaten.get(from.eaten);
    if (!maps) {
      const goals = pickups.filter((at, index) => !(from.eaten & (1 << index)) && wants(room.tiles[at]));
      maps = [stepsToNearest(room, goals, from.keys), stepsToNearest(room, [room.exit], from.keys), toDoor];
      byEaten.set(from.eaten, maps);
    }
    const steps = maps.find((map) => map[from.cell] < map.length);
    const first = way === JUMP ? cell : from.cell + strides[way];
    return !steps || Math.min(steps[first], steps[cell]) < steps[from.cell];
  };
}

export const ALL_KEYS = 7;

/** One heads for the door, one for keys, and one for the nearest thing that is good to have. */
export function playersIn(room: Room): Player[] {
  return [
    headingFor(room, () => false),
    headingFor(room, ({ keyBit }) => keyBit > 0),
    headingFor(room, ({ name }) => name !== 'trap'),
  ];
}
