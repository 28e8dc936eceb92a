import * as z from 'zod/mini';
import type { RunnerSetup, SeededRunnerSetup } from '../rules/runner/runner';
import { type RunnerState, runner } from '../rules/runner/runner';
import { type Descriptor, SCORE, seedSchema } from './descriptor';
import { GAME_NAMES } from './names';
import { highestFirst } from './ranking';

export const runnerDescriptor: Descriptor<SeededRunnerSetup, RunnerSetup, RunnerState> = {
  rules: [runner],
  setupSchema: z.object({ seed: seedSchema }),
  restore: (setup) => setup,
  metric: SCORE,
  turnBased: false,
  winnable: false,
  ranksLosses: true,
  seed: ({ seed }) => seed,
  variant: null,
  board: () => 'runner',
  boardPattern: /^runner$/,
  boardTitle: () => GAME_NAMES.runner,
  rankKey: highestFirst,
};
