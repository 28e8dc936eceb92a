import { chase } from '../rules/chase/chase';
import type { Game, GameId } from '../rules/game';
import { maze } from '../rules/maze/maze';
import { runner } from '../rules/runner/runner';
import type { Contest } from './run';
import { restoreLevel } from './stored-level';

export const GAMES: Readonly<Record<GameId, Game<unknown, unknown>>> = { maze, chase, runner };

/** A game with a setup that fits it, for code that treats all games alike. */
export interface Rules {
  readonly game: Game<unknown, unknown>;
  readonly setup: unknown;
}

export function rulesOf(contest: Contest): Rules {
  return {
    game: GAMES[contest.game],
    setup: contest.game === 'maze' ? restoreLevel(contest.setup) : contest.setup,
  };
}
