import * as z from 'zod/mini';
import { type ChaseState, chase } from '../rules/chase/chase';
import { type ChaseSetup, GOALS, SCHEMES } from '../rules/chase/setup';
import { DIFFICULTIES } from '../rules/game';
import { type Descriptor, SCORE, seedSchema } from './descriptor';
import { GAME_NAMES } from './names';
import { fastestFirst, winsFirst } from './ranking';

export const chaseDescriptor: Descriptor<ChaseSetup, ChaseSetup, ChaseState> = {
  rules: [chase],
  setupSchema: z.object({
    seed: seedSchema,
    difficulty: z.enum(DIFFICULTIES),
    goal: z.enum(GOALS),
    scheme: z.enum(SCHEMES),
  }),
  restore: (setup) => setup,
  metric: SCORE,
  turnBased: false,
  winnable: true,
  ranksLosses: true,
  seed: ({ seed }) => seed,
  variant: ({ scheme }) => scheme,
  board: ({ difficulty, goal }) => `chase-${difficulty}-${goal}`,
  boardPattern: new RegExp(`^chase-(${DIFFICULTIES.join('|')})-(${GOALS.join('|')})$`),
  boardTitle: ({ difficulty, goal }) => `${GAME_NAMES.chase}: ${difficulty}, ${goal}`,
  rankKey: winsFirst(fastestFirst),
};
