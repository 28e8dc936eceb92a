import { type Game, type Input, type Status, type Step, skip } from '../game';
import { Dice, type RandomState, seedRandom } from '../random';
import { HIT_RADIUS, type Point, TICKS_PER_SECOND, TUNING, within } from './arena';
import { type Chaser, enemySpeedAt, wander } from './enemy';
import { layOut, type Sweet } from './layout';
import { isHeldInput, movePlayer, type Player } from './player';
import type { ChaseSetup } from './setup';

export interface ChaseState {
  readonly setup: ChaseSetup;
  readonly status: Status;
  readonly ticks: number;
  readonly player: Player;
  readonly enemies: readonly Chaser[];
  /** Those not yet eaten. */
  readonly sweets: readonly Sweet[];
  /** One for each sweet eaten. */
  readonly points: number;
  readonly needed: number;
  /** The middle of the marked area; null when the goal is to collect. */
  readonly exit: Point | null;
  readonly exitOpen: boolean;
  readonly random: RandomState;
}

export type ChaseEvent =
  | { readonly type: 'ate'; readonly id: number; readonly at: Point }
  | { readonly type: 'opened'; readonly at: Point }
  | { readonly type: 'won' }
  | { readonly type: 'lost'; readonly enemy: number };

function start(setup: ChaseSetup): ChaseState {
  const dice = new Dice(seedRandom(setup.seed));
  const layout = layOut(dice, TUNING[setup.difficulty]);
  return {
    ...layout,
    setup,
    status: 'playing',
    ticks: 0,
    points: 0,
    needed: layout.sweets.length,
    exit: setup.goal === 'escape' ? layout.exit : null,
    exitOpen: false,
    random: dice.state,
  };
}

function step(state: ChaseState, input: Input): Step<ChaseState, ChaseEvent> {
  if (state.status !== 'playing' || !isHeldInput(input)) return skip(state);
  const { setup, exit } = state;
  const tuning = TUNING[setup.difficulty];
  const dice = new Dice(state.random);
  const ticks = state.ticks + 1;
  const player = movePlayer(state.player, setup.scheme, input);
  const enemies = state.enemies.map((enemy) => wander(enemy, enemySpeedAt(ticks, tuning), dice, tuning));
  const touches = (thing: Point, radius: number): boolean =>
    within(player, thing, HIT_RADIUS.player + radius);

  const eaten = state.sweets.filter((sweet) => touches(sweet, HIT_RADIUS.sweet));
  const sweets = eaten.length > 0 ? state.sweets.filter((sweet) => !eaten.includes(sweet)) : state.sweets;
  const events: ChaseEvent[] = eaten.map(({ id, x, y }) => ({ type: 'ate', id, at: { x, y } }));
  const points = state.points + eaten.length;
  const hasEnough = points >= state.needed;
  const exitOpen = hasEnough && exit !== null;
  if (exitOpen && !state.exitOpen) events.push({ type: 'opened', at: exit });

  // A win and a catch in the same tick go to the player.
  const catcher = enemies.find((enemy) => touches(enemy, HIT_RADIUS.enemy));
  let status: Status = 'playing';
  if (hasEnough && (exit === null || touches(exit, HIT_RADIUS.exit))) {
    status = 'won';
    events.push({ type: 'won' });
  } else if (catcher) {
    status = 'lost';
    events.push({ type: 'lost', enemy: catcher.id });
  }
  return {
    state: { ...state, status, ticks, player, enemies, sweets, points, exitOpen, random: dice.state },
    events,
  };
}

export const chase: Game<ChaseSetup, ChaseState, ChaseEvent> = {
  rulesVersion: 1,
  start,
  step,
  isInput: isHeldInput,
  status: (state) => state.status,
  score: (state) => state.points,
  tickMs: () => 1000 / TICKS_PER_SECOND,
};
