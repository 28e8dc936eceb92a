import { type Game, type Input, NO_KEY, type Status, type Step, skip } from '../game';
import { type Hills, START_COLUMN, scrolled, startTerrain } from './terrain';

/** Only seeded runs are saved and ranked. */
export interface SeededRunnerSetup {
  readonly seed: string;
}

/** Given terrain: the player starts on the first height, and the last repeats for ever. */
interface DrawnRunnerSetup {
  readonly heights: readonly number[];
}

export type RunnerSetup = SeededRunnerSetup | DrawnRunnerSetup;

export const RUNNER_KEYS = { faster: 'F', slower: 'B', jump: 'J' } as const;

export const MIN_SPEED = -1;
export const MAX_SPEED = 2;

/** Left of this column, a view warns that the edge is near. */
export const WARNING_COLUMN = 8;

const SHORTEST_TICK_MS = 30;

/** How far each tick of a jump lifts the player. The last of them ends with the first drop. */
const JUMP_LIFTS = [2, 1, 0, 0];

/** Free ticks add the speed to the momentum, and this much of it wins a column back. */
const MOMENTUM_PER_COLUMN = 10;

export interface RunnerState {
  readonly status: Status;
  /** Also how many columns the terrain has moved: `terrain.heights[i]` is column `ticks + i` of the world. */
  readonly ticks: number;
  readonly score: number;
  readonly speed: number;
  readonly terrain: Hills;
  /** The player's column, from the left edge; -1 once pushed off it. */
  readonly column: number;
  /** The height of the player's feet. It equals the ground's height when they stand on it. */
  readonly altitude: number;
  readonly grounded: boolean;
  /** The coming tick's place in `JUMP_LIFTS`, or null when no jump is holding the player up. */
  readonly jumpTick: number | null;
  readonly momentum: number;
}

export type RunnerEvent =
  | { readonly type: 'jumped' | 'landed' | 'climbed' | 'pushed' | 'lost' }
  | { readonly type: 'speed'; readonly speed: number; readonly change: number };

/** How many columns the player is behind the starting one. */
export function pushedBack(state: RunnerState): number {
  return START_COLUMN - state.column;
}

function start(setup: RunnerSetup): RunnerState {
  const terrain = startTerrain(setup);
  return {
    status: 'playing',
    ticks: 0,
    score: 0,
    speed: 0,
    terrain,
    column: START_COLUMN,
    altitude: terrain.heights[START_COLUMN],
    grounded: true,
    jumpTick: null,
    momentum: 0,
  };
}

function step(state: RunnerState, input: Input): Step<RunnerState, RunnerEvent> {
  if (state.status !== 'playing' || !isInput(input)) return skip(state);
  const events: RunnerEvent[] = [];
  const next = move(takeKey(state, input, events), events);
  if (next.column < 0) return { state: { ...next, status: 'lost' }, events: [...events, { type: 'lost' }] };
  return { state: { ...next, score: next.score + 10 + 5 * next.speed }, events };
}

function takeKey(state: RunnerState, input: Input, events: RunnerEvent[]): RunnerState {
  if (input === RUNNER_KEYS.jump && state.grounded) {
    events.push({ type: 'jumped' });
    return { ...state, grounded: false, jumpTick: 0 };
  }
  const change = Number(input === RUNNER_KEYS.faster) - Number(input === RUNNER_KEYS.slower);
  const speed = state.speed + change;
  if (change === 0 || speed < MIN_SPEED || speed > MAX_SPEED) return state;
  events.push({ type: 'speed', speed, change });
  return { ...state, speed };
}

function move(state: RunnerState, events: RunnerEvent[]): RunnerState {
  const { jumpTick, speed } = state;
  const { heights } = state.terrain;
  const lifted = state.altitude + (jumpTick === null ? 0 : JUMP_LIFTS[jumpTick]);
  // There is no climbing from the top of a jump, or it would clear a step of 4.
  const reach = jumpTick !== null && jumpTick > 0 ? lifted : lifted + 1;
  const free = heights[state.column + 1] <= reach;
  let place = free ? state.column + 1 : state.column;
  if (!free) events.push({ type: 'pushed' });

  let momentum = free && speed > 0 && state.column < START_COLUMN ? state.momentum + speed : 0;
  // The extra stride waits for level ground, so that it never skips a step or a pit's edge.
  if (momentum >= MOMENTUM_PER_COLUMN && heights[place + 1] === heights[place]) {
    place++;
    momentum = 0;
  }

  const heldUp = jumpTick !== null && jumpTick + 1 < JUMP_LIFTS.length;
  const altitude = Math.max(heights[place], heldUp ? lifted : lifted - 1);
  const grounded = altitude === heights[place];
  if (grounded && !state.grounded) events.push({ type: 'landed' });
  else if (altitude > lifted) events.push({ type: 'climbed' });
  return {
    ...state,
    ticks: state.ticks + 1,
    terrain: scrolled(state.terrain),
    column: place - 1,
    altitude,
    grounded,
    jumpTick: heldUp && !grounded ? jumpTick + 1 : null,
    momentum,
  };
}

function isInput(word: string): boolean {
  return word === NO_KEY || Object.values<string>(RUNNER_KEYS).includes(word);
}

export const runner: Game<RunnerSetup, RunnerState, RunnerEvent> = {
  rulesVersion: 1,
  start,
  step,
  isInput,
  status: (state) => state.status,
  score: (state) => state.score,
  tickMs: (state) => Math.max(SHORTEST_TICK_MS, 100 - 50 * state.speed),
};

/** Gives each tick the first key pressed during it, and drops the rest. */
export class FirstKey {
  private waiting: Input | null = null;

  press(input: Input): void {
    this.waiting ??= input;
  }

  take(): Input {
    const input = this.waiting ?? NO_KEY;
    this.waiting = null;
    return input;
  }
}
