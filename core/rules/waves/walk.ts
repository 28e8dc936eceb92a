import { keptInside, type Point, squaredDistance } from '../chase/arena';
import { facing, heldAxes, heldInput, type Player } from '../chase/player';
import type { Input } from '../game';
import type { Direction } from '../maze/moves';
import { cheapest, type Room, TILE, tileOf } from './room';

/** In units a tick. */
export const WALK_SPEED = 70;
const SLANT_SPEED = Math.round(WALK_SPEED / Math.sqrt(2));

/** Half the side of the square that Doug fills. */
export const BODY = 320;

/** Doug is eased round a corner that he misses by up to this much. */
const CORNER_HELP = 560;

function fits(room: Room, x: number, y: number): boolean {
  const [left, top, right, bottom] = [x - BODY, y - BODY, x + BODY - 1, y + BODY - 1];
  return (
    room.isFloor({ x: left, y: top }) &&
    room.isFloor({ x: right, y: top }) &&
    room.isFloor({ x: left, y: bottom }) &&
    room.isFloor({ x: right, y: bottom })
  );
}

/** Along one axis, stopping against whatever is in the way. */
function slide(room: Room, from: Point, across: number, down: number): Point {
  if (fits(room, from.x + across, from.y + down)) return { x: from.x + across, y: from.y + down };
  const tile = tileOf(from);
  const slack = TILE / 2 - BODY;
  return {
    x: across === 0 ? from.x : tile.x + Math.sign(across) * slack,
    y: down === 0 ? from.y : tile.y + Math.sign(down) * slack,
  };
}

function walkStraight(room: Room, from: Point, right: number, down: number): Point {
  const to = slide(room, from, right * WALK_SPEED, down * WALK_SPEED);
  if (to.x !== from.x || to.y !== from.y) return to;
  for (let aside = WALK_SPEED; aside <= CORNER_HELP; aside += WALK_SPEED) {
    for (const side of [-1, 1]) {
      if (fits(room, from.x + right + down * side * aside, from.y + down + right * side * aside))
        return slide(room, from, down * side * WALK_SPEED, right * side * WALK_SPEED);
    }
  }
  return to;
}

/** Brushing along a shelf costs no speed. */
function walkAslant(room: Room, from: Point, right: number, down: number): Point {
  const across = slide(room, from, right * SLANT_SPEED, 0);
  const to = slide(room, across, 0, down * SLANT_SPEED);
  if (to.x === from.x) return slide(room, from, 0, down * WALK_SPEED);
  return to.y === from.y ? slide(room, from, right * WALK_SPEED, 0) : to;
}

export function walk(room: Room, player: Player, input: Input): Player {
  const { right, down } = heldAxes(input);
  const { heading, diagonalGrace } = facing(player, right, down);
  const stride = right !== 0 && down !== 0 ? walkAslant : walkStraight;
  const { x, y } = right === 0 && down === 0 ? player : stride(room, player, right, down);
  return { x, y, heading, diagonalGrace };
}

/** The place nearest to a pointed one at which Doug can stand. */
export function standingPlace(room: Room, pointed: Point): Point {
  const place = keptInside(pointed, BODY);
  if (fits(room, place.x, place.y)) return place;
  return cheapest(room.floor, (tile) => squaredDistance(tile, place));
}

/** The next place to head straight for: across open floor the goal itself, and else a tile on a shortest walk to it. */
function waypoint(room: Room, from: Point, goal: Point): Point {
  const isOpenTo = (to: Point): boolean =>
    room.furniture.every(
      ({ column, row, width, height }) =>
        Math.max(from.x, to.x) + BODY <= column * TILE ||
        Math.min(from.x, to.x) - BODY >= (column + width) * TILE ||
        Math.max(from.y, to.y) + BODY <= row * TILE ||
        Math.min(from.y, to.y) - BODY >= (row + height) * TILE,
    );
  if (isOpenTo(goal)) return goal;
  let tile = tileOf(from);
  for (;;) {
    const nearer = room.beside(tile).filter((next) => room.steps(next, goal) < room.steps(tile, goal));
    const open = nearer.filter(isOpenTo);
    if (open.length === 0) return tile;
    tile = cheapest(open, (next) => squaredDistance(next, goal));
  }
}

/** The keys that lead round the furniture to a standing place, and none once there. So pointing is no faster than keys. */
export function keysToward(room: Room, from: Point, goal: Point): Input {
  const { x, y } = waypoint(room, from, goal);
  const held = new Set<Direction>();
  if (Math.abs(x - from.x) > WALK_SPEED) held.add(x > from.x ? 'right' : 'left');
  if (Math.abs(y - from.y) > WALK_SPEED) held.add(y > from.y ? 'down' : 'up');
  return heldInput(held);
}
