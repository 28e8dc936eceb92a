import {
  HALF_TURN,
  type Heading,
  keptInside,
  moved,
  type Point,
  squaredDistance,
  TICKS_PER_SECOND,
  turned,
  within,
} from '../chase/arena';
import type { Player } from '../chase/player';
import type { Dice } from '../random';
import type { EnemyKind } from './plan';
import { cheapest, type Room, TILE, tileOf, WAYS } from './room';

type Mood = 'asleep' | 'dazed' | 'roaming' | 'aiming' | 'charging' | 'hiding';

export interface Enemy extends Point {
  /** Its place in the list of enemies, which never changes within a wave. */
  readonly id: number;
  readonly kind: EnemyKind;
  readonly heading: Heading;
  /** Where it is going: the next tile, or the end of a charge. */
  readonly to: Point;
  readonly mood: Mood;
  /** Ticks until it wakes, or has taken aim. */
  readonly wait: number;
  /** It flees, and can be eaten. */
  readonly scared: boolean;
}

/** What an enemy knows. */
interface Surroundings {
  readonly room: Room;
  readonly player: Player;
  readonly playerMoving: boolean;
  readonly enemies: readonly Enemy[];
  readonly pace: number;
  readonly dice: Dice;
}

/** Percent of the wave's pace. */
const SPEEDS = { mouse: 110, humbug: 115, bull: 70, charge: 340, swoop: 200, mallow: 140, fleeing: 70 };

export const AIM_TICKS = 42;
const DAZED_TICKS = 1.25 * TICKS_PER_SECOND;
/** Nothing wakes this near to Doug. */
const WAKING_ROOM = 1.3 * TILE;
const SAUCER_LEAD = 3 * TILE;
/** So many steps out of its way will a hunter go to keep off another's tile. That is how a pair comes from both sides. */
const CROWDING_STEPS = 3;

export function asleepAt({ x, y }: Point, id: number, kind: EnemyKind, wait: number): Enemy {
  return { id, kind, x, y, to: { x, y }, heading: HALF_TURN, mood: 'asleep', wait, scared: false };
}

export function isResting({ mood }: Enemy): boolean {
  return mood === 'asleep' || mood === 'dazed';
}

/** It gives up whatever it was doing. */
export function frightened(enemy: Enemy): Enemy {
  return { ...enemy, scared: true, to: tileOf(enemy), mood: isResting(enemy) ? enemy.mood : 'roaming' };
}

function speedOf(gait: keyof typeof SPEEDS, { pace }: Surroundings): number {
  return Math.round((pace * SPEEDS[gait]) / 100);
}

function wayTo(from: Point, to: Point): Heading {
  return cheapest(WAYS, (way) => squaredDistance(moved(from, way, 1), to));
}

function nearer(from: Point, to: Point, distance: number): Point {
  if (within(from, to, distance)) return { x: to.x, y: to.y };
  const share = distance / Math.sqrt(squaredDistance(from, to));
  return { x: from.x + Math.round((to.x - from.x) * share), y: from.y + Math.round((to.y - from.y) * share) };
}

function hasArrived({ x, y, to }: Enemy): boolean {
  return x === to.x && y === to.y;
}

type Choose = (tiles: readonly Point[], enemy: Enemy, around: Surroundings) => Point;

/** From the middle of one tile to the next. Only a fright turns an enemy right round. */
function patrol(enemy: Enemy, around: Surroundings, gait: keyof typeof SPEEDS, choose: Choose): Enemy {
  let { to } = enemy;
  if (hasArrived(enemy)) {
    const behind = turned(enemy.heading, HALF_TURN);
    const tiles = around.room.beside(enemy).filter((tile) => enemy.scared || wayTo(enemy, tile) !== behind);
    to = choose(tiles, enemy, around);
  }
  const { x, y } = nearer(enemy, to, speedOf(gait, around));
  return { ...enemy, x, y, to, heading: wayTo(enemy, to), mood: 'roaming' };
}

const hunt: Choose = (tiles, enemy, { room, player, enemies }) => {
  const others = enemies.filter(
    (other) => other.id !== enemy.id && other.kind === enemy.kind && !isResting(other),
  );
  const isCrowded = (tile: Point): boolean => others.some((other) => within(other, tile, TILE));
  return cheapest(
    tiles.toSorted((one, other) => squaredDistance(one, player) - squaredDistance(other, player)),
    (tile) => room.steps(tile, player) + (isCrowded(tile) ? CROWDING_STEPS : 0),
  );
};

const flee: Choose = (tiles, _, { room, player }) => cheapest(tiles, (tile) => -room.steps(tile, player));

const marchOn: Choose = (tiles, enemy, { dice }) =>
  tiles.find((tile) => wayTo(enemy, tile) === enemy.heading) ?? dice.pick(tiles);

const stroll: Choose = (tiles, enemy, around) =>
  around.dice.between(0, 2) === 0 ? around.dice.pick(tiles) : marchOn(tiles, enemy, around);

/** A wait, and then a dash to the place that was aimed at. */
function attack(enemy: Enemy, speed: number, after: Mood): Enemy {
  if (enemy.wait > 0) return { ...enemy, wait: enemy.wait - 1 };
  if (hasArrived(enemy)) return { ...enemy, mood: after, wait: after === 'dazed' ? DAZED_TICKS : 0 };
  return { ...enemy, ...nearer(enemy, enemy.to, speed), mood: 'charging' };
}

function bull(enemy: Enemy, around: Surroundings): Enemy {
  const { room, player } = around;
  const tile = tileOf(enemy);
  if (enemy.mood !== 'roaming') {
    const linedUp = enemy.wait > 0 ? { ...enemy, ...nearer(enemy, tile, speedOf('bull', around)) } : enemy;
    return attack(linedUp, speedOf('charge', around), 'dazed');
  }
  const seen = tileOf(player);
  const heading = wayTo(tile, player);
  const to = room.endOfAisle(tile, heading);
  const isInLine = (seen.x === tile.x) !== (seen.y === tile.y);
  if (isInLine && squaredDistance(tile, seen) <= squaredDistance(tile, to))
    return { ...enemy, heading, to, mood: 'aiming', wait: AIM_TICKS };
  return patrol(enemy, around, 'bull', stroll);
}

function saucer(enemy: Enemy, around: Surroundings): Enemy {
  if (enemy.mood !== 'roaming') return attack(enemy, speedOf('swoop', around), 'roaming');
  const { player, playerMoving } = around;
  const to = keptInside(moved(player, player.heading, playerMoving ? SAUCER_LEAD : 0), TILE / 2);
  return { ...enemy, to, mood: 'aiming', wait: AIM_TICKS };
}

function mallow(enemy: Enemy, around: Surroundings): Enemy {
  const { player } = around;
  const look = moved({ x: 0, y: 0 }, player.heading, TILE);
  const ahead = (enemy.x - player.x) * look.x + (enemy.y - player.y) * look.y;
  // Within 60° of the way that Doug faces.
  const isWatched = ahead > 0 && 4 * ahead * ahead > squaredDistance(enemy, player) * TILE * TILE;
  return isWatched ? { ...enemy, mood: 'hiding' } : patrol(enemy, around, 'mallow', hunt);
}

const HABITS: Readonly<Record<EnemyKind, (enemy: Enemy, around: Surroundings) => Enemy>> = {
  mouse: (enemy, around) => patrol(enemy, around, 'mouse', hunt),
  humbug: (enemy, around) => patrol(enemy, around, 'humbug', marchOn),
  bull,
  saucer,
  mallow,
};

/** One tick of an enemy's life. */
export function act(enemy: Enemy, around: Surroundings): Enemy {
  if (isResting(enemy)) {
    if (enemy.wait > 0) return { ...enemy, wait: enemy.wait - 1 };
    return within(enemy, around.player, WAKING_ROOM) ? enemy : { ...enemy, mood: 'roaming' };
  }
  return enemy.scared ? patrol(enemy, around, 'fleeing', flee) : HABITS[enemy.kind](enemy, around);
}
