import type { Dice } from '../random';
import {
  FULL_TURN,
  HALF_TURN,
  type Heading,
  keptInside,
  moved,
  type Point,
  SPRITE_RADIUS,
  TICKS_PER_SECOND,
  type Tuning,
  turned,
} from './arena';

interface EnemyLeg {
  readonly heading: Heading;
  /** The distance still to go before the next turn. */
  readonly legLeft: number;
}

export interface Chaser extends Point, EnemyLeg {
  /** Its place in the list of enemies, which never changes. */
  readonly id: number;
}

/** Shorter legs look like a twitch, and can't be read by the player. */
const SHORTEST_LEG = 800;

export function pickLeg(dice: Dice, { longestLeg }: Tuning): EnemyLeg {
  return { heading: dice.between(0, FULL_TURN - 1), legLeft: dice.between(SHORTEST_LEG, longestLeg) };
}

/** Enemies gather speed through the first second, so they need not all start in the far corners. */
export function enemySpeedAt(tick: number, { enemySpeed }: Tuning): number {
  return Math.ceil((enemySpeed * Math.min(tick, TICKS_PER_SECOND)) / TICKS_PER_SECOND);
}

/** One tick of wandering. An enemy bounces off the edge, and carries on with its leg. */
export function wander(enemy: Chaser, speed: number, dice: Dice, tuning: Tuning): Chaser {
  let { heading, legLeft } = enemy.legLeft > 0 ? enemy : pickLeg(dice, tuning);
  const distance = Math.min(speed, legLeft);
  const wanted = moved(enemy, heading, distance);
  const { x, y } = keptInside(wanted, SPRITE_RADIUS.enemy);
  if (x !== wanted.x) heading = turned(HALF_TURN, -heading);
  if (y !== wanted.y) heading = turned(0, -heading);
  return { id: enemy.id, x, y, heading, legLeft: legLeft - distance };
}
