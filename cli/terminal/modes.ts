import type { Contest } from '../../core/games/games';
import type { Difficulty, Game, Input, ModeSetup, Status } from '../../core/rules/game';
import {
  pushedBack,
  RUNNER_KEYS,
  type RunnerSetup,
  type RunnerState,
  runner,
} from '../../core/rules/runner/runner';
import { JUMP, metresOf, type RushState, rush, shieldsOf, speedOf } from '../../core/rules/rush/rush';
import type { Picture, Snapshot } from './frame';
import { runnerPicture } from './runner-frame';
import { rushPicture } from './rush-frame';

/** What `candy runner --json` prints in any mode. */
interface RunnerResult {
  readonly status: Status;
  readonly ticks: number;
  readonly score: number;
  readonly speed: number;
}

/** All that the command needs of one of Runner's modes. */
export interface RunnerMode<Setup, State> {
  readonly rules: Game<Setup, State>;
  contestOf(seed: string): Contest & { readonly setup: Setup };
  /** By the names that `node:readline` gives to keys. */
  readonly inputs: ReadonlyMap<string, Input>;
  /** What `--keys` takes, in words. */
  readonly keys: string;
  picture(snapshot: Snapshot<State>): Picture;
  result(state: State): RunnerResult;
  describe(state: State): string;
}

function keysFor(input: Input, ...names: string[]): [string, Input][] {
  return names.map((name) => [name, input]);
}

const JUMP_KEYS = ['j', 'space', 'up'];

function counts({ score, ticks, speed }: RunnerResult): string {
  return `score: ${score}, ticks: ${ticks}, speed: ${speed}`;
}

export const CLASSIC_MODE: RunnerMode<RunnerSetup, RunnerState> = {
  rules: runner,
  contestOf: (seed) => ({ game: 'runner', setup: { seed } }),
  inputs: new Map([
    ...keysFor(RUNNER_KEYS.faster, 'f', 'right'),
    ...keysFor(RUNNER_KEYS.slower, 'b', 'left'),
    ...keysFor(RUNNER_KEYS.jump, ...JUMP_KEYS),
  ]),
  keys: 'F (faster), B (slower), J (jump) and . (no key)',
  picture: runnerPicture,
  result: (state) => {
    const { status, ticks, score, speed } = state;
    return { status, ticks, score, speed, pushedBack: pushedBack(state) };
  },
  describe: (state) =>
    `${state.status === 'lost' ? 'Pushed off the edge' : 'Stopped'}. ${counts(state)}, pushed back: ${pushedBack(state)}`,
};

export function rushMode(difficulty: Difficulty): RunnerMode<ModeSetup, RushState> {
  const result = (state: RushState): RunnerResult & Record<string, unknown> => ({
    status: rush.status(state),
    ticks: state.ticks,
    score: rush.score(state),
    speed: speedOf(state),
    metres: metresOf(state),
    stars: state.stars,
    shields: shieldsOf(state),
    caughtBy: state.caughtBy,
  });
  return {
    rules: rush,
    contestOf: (seed) => ({ game: 'rush', setup: { seed, difficulty } }),
    inputs: new Map(keysFor(JUMP, ...JUMP_KEYS)),
    keys: 'only J (jump) and . (no key) in Rush',
    picture: rushPicture,
    result,
    describe: (state) =>
      `${state.caughtBy ? `Caught by the ${state.caughtBy}` : 'Stopped'}. ${counts(result(state))}, stars: ${state.stars}`,
  };
}
