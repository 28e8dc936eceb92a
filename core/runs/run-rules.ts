import { type Contest, descriptorOf } from '../games/games';
import type { GameId } from '../games/names';
import type { Game, GameEvent } from '../rules/game';
import { Playback } from '../rules/playback';
import { packInputs, unpackInputs } from '../rules/replay';
import type { Session } from '../rules/session';
import type { Run } from './run';
import { RUN_FORMAT, RUN_VERSION, type RunDetails } from './run';

/** A game with a setup that fits it, for code that treats all games alike. */
export interface Rules {
  readonly game: Game<unknown, unknown>;
  readonly setup: unknown;
}

export function newestRules(game: GameId): Rules['game'] {
  const { rules } = descriptorOf(game);
  return rules[rules.length - 1];
}

function findRules({ game, rulesVersion }: Contest): Rules['game'] | undefined {
  if (rulesVersion === undefined) return newestRules(game);
  return descriptorOf(game).rules.find((rules) => rules.rulesVersion === rulesVersion);
}

/** Why a run can't be played again, if its rules are not here. */
export function missingRules(run: Contest): string | undefined {
  if (findRules(run)) return undefined;
  return `It was played under version ${run.rulesVersion} of the rules, and this game has version ${newestRules(run.game).rulesVersion}.`;
}

/** The rules that a run was played under. */
export function rulesOf(run: Contest): Rules {
  const game = findRules(run);
  if (!game) throw new Error(missingRules(run));
  return { game, setup: descriptorOf(run.game).restore(run.setup) };
}

/** As much of a run as it takes to show it. */
export type Watchable = Contest & Pick<Run, 'inputs' | 'times'>;

export function playbackOf(run: Watchable): Playback<unknown, unknown> {
  const { game, setup } = rulesOf(run);
  return new Playback(game, setup, unpackInputs(run.inputs) ?? [], run.times);
}

export function recordRun<Setup, State, Event extends GameEvent>(
  session: Session<Setup, State, Event>,
  contest: Contest,
  details: Pick<RunDetails, 'title' | 'player' | 'date'>,
): Run {
  const { game, state } = session;
  const { metric, turnBased } = descriptorOf(contest.game);
  return {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    rulesVersion: game.rulesVersion,
    ...details,
    assisted: session.assisted,
    status: session.status,
    timeMs: session.timeMs,
    [metric.field]: game.score(state),
    ...(turnBased && { times: [...session.times] }),
    ...contest,
    inputs: packInputs(session.inputs),
  };
}
