import * as z from 'zod/mini';
import { type RunnerSetup, type RunnerState, runner, type SeededRunnerSetup } from '../rules/runner/runner';
import { type Descriptor, ENDLESS, seedSchema } from './descriptor';
import { GAME_NAMES } from './names';

export const runnerDescriptor: Descriptor<SeededRunnerSetup, RunnerSetup, RunnerState> = {
  rules: [runner],
  setupSchema: z.object({ seed: seedSchema }),
  ...ENDLESS,
  board: () => 'runner',
  boardPattern: /^runner$/,
  boardTitle: () => GAME_NAMES.runner,
};
