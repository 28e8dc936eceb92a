import * as z from 'zod/mini';
import { DIFFICULTIES, type Game, type ModeSetup } from '../rules/game';
import { type Descriptor, SCORE } from './descriptor';
import { modeBoards } from './mode-boards';
import type { GameId } from './names';
import { highestFirst } from './ranking';
import { seedSchema } from './schemas';

/** A mode that is set up by a seed and a difficulty, and is played for a score until it is lost. */
export function endlessMode<State>(
  game: GameId,
  rules: readonly Game<ModeSetup, State>[],
): Descriptor<ModeSetup, ModeSetup, State> {
  return {
    rules,
    setupSchema: z.object({ seed: seedSchema, difficulty: z.enum(DIFFICULTIES) }),
    restore: (setup) => setup,
    metric: SCORE,
    turnBased: false,
    winnable: false,
    ranksLosses: true,
    seed: ({ seed }) => seed,
    variant: null,
    ...modeBoards(game),
    rankKey: highestFirst,
  };
}
