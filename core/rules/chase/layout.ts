import type { Dice } from '../random';
import {
  ARENA,
  HIT_RADIUS,
  PLAYER_SPEED,
  type Point,
  SPRITE_RADIUS,
  TICKS_PER_SECOND,
  type Tuning,
  within,
} from './arena';
import { type Chaser, enemySpeedAt, pickLeg } from './enemy';
import type { Player } from './player';

export interface Sweet extends Point {
  /** Stays the same as other sweets are eaten. */
  readonly id: number;
}

interface ChaseLayout {
  readonly player: Player;
  readonly exit: Point;
  readonly enemies: readonly Chaser[];
  readonly sweets: readonly Sweet[];
}

/** Clear floor between any two things, and along the edge. */
const GAP = 200;

/** Rounding to whole units can lengthen each of two strides by less than one. */
const ROUNDING_PER_TICK = 2;

export function layOut(dice: Dice, tuning: Tuning): ChaseLayout {
  const player = { x: ARENA.width / 2, y: ARENA.height / 2, heading: 0, diagonalGrace: 0 };
  const taken: (Point & { readonly radius: number })[] = [
    { x: player.x, y: player.y, radius: SPRITE_RADIUS.player },
  ];

  function place(radius: number, fromPlayer: number): Point {
    const margin = radius + GAP;
    for (;;) {
      const spot = {
        x: dice.between(margin, ARENA.width - margin),
        y: dice.between(margin, ARENA.height - margin),
      };
      if (within(spot, player, fromPlayer)) continue;
      if (taken.some((other) => within(spot, other, margin + other.radius))) continue;
      taken.push({ ...spot, radius });
      return spot;
    }
  }

  const safeDistance = firstSecondReach(tuning);
  return {
    player,
    exit: place(SPRITE_RADIUS.exit, ARENA.height / 2),
    enemies: Array.from({ length: tuning.enemies }, (_, id) => ({
      id,
      ...place(SPRITE_RADIUS.enemy, safeDistance),
      ...pickLeg(dice, tuning),
    })),
    sweets: Array.from({ length: tuning.sweets }, (_, id) => ({ id, ...place(SPRITE_RADIUS.sweet, 0) })),
  };
}

/** From how far apart an enemy and the player could meet in one second, each heading straight for the other. */
function firstSecondReach(tuning: Tuning): number {
  let reach = HIT_RADIUS.player + HIT_RADIUS.enemy;
  for (let tick = 1; tick <= TICKS_PER_SECOND; tick++) {
    reach += PLAYER_SPEED + enemySpeedAt(tick, tuning) + ROUNDING_PER_TICK;
  }
  return reach;
}
