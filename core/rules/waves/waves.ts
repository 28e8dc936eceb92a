import { HIT_RADIUS, type Point, TICKS_PER_SECOND, within } from '../chase/arena';
import type { Sweet } from '../chase/layout';
import { isHeldInput, type Player } from '../chase/player';
import { type Game, type Input, type ModeSetup, type Step, skip } from '../game';
import { Dice, normalSeed, type RandomState, seedRandom } from '../random';
import { act, asleepAt, type Enemy, frightened, isResting } from './enemies';
import { layOut, type WaveLayout } from './layout';
import { type EnemyKind, planOf, type WavePlan } from './plan';
import { walk } from './walk';

export interface WavesState {
  readonly setup: ModeSetup;
  readonly ticks: number;
  readonly score: number;
  readonly lives: number;
  readonly wave: number;
  readonly plan: WavePlan;
  readonly layout: WaveLayout;
  /** All stands still for a moment after a catch, and in the doorway. */
  readonly phase: 'playing' | 'caught' | 'leaving';
  readonly phaseTicks: number;
  /** No life has been lost in this wave. */
  readonly unscathed: boolean;
  readonly caughtBy: EnemyKind | null;
  readonly player: Player;
  readonly enemies: readonly Enemy[];
  /** Those not yet eaten. The door is open when there are none. */
  readonly sweets: readonly Sweet[];
  readonly powerSweets: readonly Point[];
  /** Ticks of power left, and the enemies eaten with it. */
  readonly power: number;
  readonly feast: number;
  /** Pick-ups in a row, and the ticks left for the next. */
  readonly streak: number;
  readonly streakTicks: number;
  readonly random: RandomState;
}

export type WavesEvent =
  | { readonly type: 'ate'; readonly sweet: Sweet; readonly streak: number }
  | { readonly type: 'powered'; readonly at: Point }
  | { readonly type: 'gobbled'; readonly enemy: Enemy; readonly points: number }
  | { readonly type: 'cleared'; readonly points: number }
  | { readonly type: 'aimed' | 'crashed' | 'caught'; readonly enemy: Enemy }
  | { readonly type: 'multiplied' | 'fading' | 'opened' | 'began' | 'revived' };

export const LIVES = 3;
const POINTS = { sweet: 10, enemy: 200, wave: 100 } as const;
export const STREAK = { ticks: 66, perStep: 5, topMultiplier: 5 } as const;
export const PAUSE_TICKS = { caught: 60, leaving: 45 } as const;
/** Enemies sleep at least this long at the start of a wave or a life, and wake one by one. */
export const HEAD_START_TICKS = 1.5 * TICKS_PER_SECOND;
/** The warning that power is about to end. */
export const FADING_TICKS = 1.5 * TICKS_PER_SECOND;

const WAKING_GAP_TICKS = 8;
const EATEN_TICKS = 4 * TICKS_PER_SECOND;
const MOST_DOUBLINGS = 3;

/** From Doug's middle. What helps him reaches further than what harms him. */
export const REACH = { sweet: HIT_RADIUS.player + HIT_RADIUS.sweet + 60, door: 600, prey: 700, enemy: 530 };

export function multiplierOf(streak: number): number {
  return Math.min(STREAK.topMultiplier, 1 + Math.floor(streak / STREAK.perStep));
}

type CarriedOver = Pick<WavesState, 'setup' | 'ticks' | 'score' | 'lives'>;
type NewLife = Pick<
  WavesState,
  'phase' | 'phaseTicks' | 'player' | 'enemies' | 'power' | 'feast' | 'streak' | 'streakTicks'
>;

function newLife({ entrance, posts }: WaveLayout, { enemies }: WavePlan): NewLife {
  return {
    phase: 'playing',
    phaseTicks: 0,
    player: { ...entrance, heading: 0, diagonalGrace: 0 },
    enemies: enemies.map((kind, id) =>
      asleepAt(posts[id], id, kind, HEAD_START_TICKS + id * WAKING_GAP_TICKS),
    ),
    power: 0,
    feast: 0,
    streak: 0,
    streakTicks: 0,
  };
}

/** A room depends on the seed and the wave alone, so everyone who plays a seed meets the same rooms. */
export function enterWave(carriedOver: CarriedOver, wave: number): WavesState {
  const dice = new Dice(seedRandom(`${wave} ${normalSeed(carriedOver.setup.seed)}`));
  const plan = planOf(wave, carriedOver.setup.difficulty);
  const layout = layOut(dice, plan);
  return {
    ...carriedOver,
    ...newLife(layout, plan),
    wave,
    plan,
    layout,
    unscathed: true,
    caughtBy: null,
    sweets: layout.sweets,
    powerSweets: layout.powerSweets,
    random: dice.state,
  };
}

/** The state that a tick is still making. */
type NextState = { -readonly [Field in keyof WavesState]: WavesState[Field] };

function runDownClocks(next: NextState, events: WavesEvent[]): void {
  if (next.streakTicks > 0 && --next.streakTicks === 0) next.streak = 0;
  if (next.power === 0) return;
  next.power--;
  if (next.power === FADING_TICKS) events.push({ type: 'fading' });
  if (next.power === 0) next.enemies = next.enemies.map((enemy) => ({ ...enemy, scared: false }));
}

function moveAll(next: NextState, input: Input, events: WavesEvent[]): void {
  const { room } = next.layout;
  const player = walk(room, next.player, input);
  const playerMoving = player.x !== next.player.x || player.y !== next.player.y;
  const dice = new Dice(next.random);
  const around = { room, player, playerMoving, enemies: next.enemies, pace: next.plan.pace, dice };
  next.player = player;
  next.enemies = next.enemies.map((before) => {
    const enemy = act(before, around);
    if (enemy.mood !== before.mood && enemy.mood === 'aiming') events.push({ type: 'aimed', enemy });
    if (enemy.mood !== before.mood && enemy.mood === 'dazed') events.push({ type: 'crashed', enemy });
    return enemy;
  });
  next.random = dice.state;
}

function pickUp(next: NextState, points: number): void {
  next.score += points;
  next.streak++;
  next.streakTicks = STREAK.ticks;
}

function eatSweets(next: NextState, events: WavesEvent[]): void {
  const isInReach = (thing: Point): boolean => within(next.player, thing, REACH.sweet);
  for (const sweet of next.sweets.filter(isInReach)) {
    next.sweets = next.sweets.filter((other) => other !== sweet);
    pickUp(next, POINTS.sweet * multiplierOf(next.streak));
    events.push({ type: 'ate', sweet, streak: next.streak });
    if (next.sweets.length === 0) events.push({ type: 'opened' });
  }
  for (const at of next.powerSweets.filter(isInReach)) {
    next.powerSweets = next.powerSweets.filter((other) => other !== at);
    pickUp(next, POINTS.sweet * multiplierOf(next.streak));
    next.power = next.plan.powerTicks;
    next.feast = 0;
    next.enemies = next.enemies.map(frightened);
    events.push({ type: 'powered', at });
  }
}

function eatEnemies(next: NextState, events: WavesEvent[]): void {
  next.enemies = next.enemies.map((enemy) => {
    if (!enemy.scared || !within(next.player, enemy, REACH.prey)) return enemy;
    const points = POINTS.enemy << Math.min(next.feast++, MOST_DOUBLINGS);
    pickUp(next, points);
    events.push({ type: 'gobbled', enemy, points });
    return asleepAt(next.layout.posts[enemy.id], enemy.id, enemy.kind, Math.max(EATEN_TICKS, next.power));
  });
}

/** The door and a catch in the same tick go to the player. */
function leaveOrBeCaught(next: NextState, events: WavesEvent[]): void {
  const catcher = next.enemies.find((enemy) => !isResting(enemy) && within(next.player, enemy, REACH.enemy));
  if (next.sweets.length === 0 && within(next.player, next.layout.door, REACH.door)) {
    const points = POINTS.wave * next.wave * (next.unscathed ? 2 : 1);
    next.phase = 'leaving';
    next.score += points;
    events.push({ type: 'cleared', points });
  } else if (catcher) {
    next.phase = 'caught';
    next.lives--;
    next.unscathed = false;
    next.caughtBy = catcher.kind;
    events.push({ type: 'caught', enemy: catcher });
  }
  if (next.phase !== 'playing') next.phaseTicks = 0;
}

function step(state: WavesState, input: Input): Step<WavesState, WavesEvent> {
  if (state.lives === 0 || !isHeldInput(input)) return skip(state);
  const next: NextState = { ...state, ticks: state.ticks + 1, phaseTicks: state.phaseTicks + 1 };
  if (next.phase !== 'playing') {
    if (next.phaseTicks < PAUSE_TICKS[next.phase]) return { state: next, events: [] };
    return next.phase === 'leaving'
      ? { state: enterWave(next, next.wave + 1), events: [] }
      : { state: { ...next, ...newLife(next.layout, next.plan) }, events: [{ type: 'revived' }] };
  }
  const events: WavesEvent[] = next.phaseTicks === 1 && next.unscathed ? [{ type: 'began' }] : [];
  runDownClocks(next, events);
  moveAll(next, input, events);
  eatSweets(next, events);
  eatEnemies(next, events);
  if (multiplierOf(next.streak) > multiplierOf(state.streak)) events.push({ type: 'multiplied' });
  leaveOrBeCaught(next, events);
  return { state: next, events };
}

export const waves: Game<ModeSetup, WavesState, WavesEvent> = {
  rulesVersion: 1,
  start: (setup) => enterWave({ setup, ticks: 0, score: 0, lives: LIVES }, 1),
  step,
  isInput: isHeldInput,
  status: ({ lives }) => (lives > 0 ? 'playing' : 'lost'),
  score: ({ score }) => score,
  tickMs: () => 1000 / TICKS_PER_SECOND,
};
