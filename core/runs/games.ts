import { chase } from '../rules/chase/chase';
import type { Game, GameId } from '../rules/game';
import { maze } from '../rules/maze/maze';
import { Playback } from '../rules/playback';
import { unpackInputs } from '../rules/replay';
import { runner } from '../rules/runner/runner';
import type { Contest, Run } from './run';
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

/** As much of a run as it takes to show it. */
export type Watchable = Contest & Pick<Run, 'inputs' | 'times'>;

export function playbackOf(run: Watchable): Playback<unknown, unknown> {
  const { game, setup } = rulesOf(run);
  return new Playback(game, setup, unpackInputs(run.inputs) ?? [], run.times);
}
