import { type Contest, descriptorOf } from '../games/games';
import type { GameEvent } from '../rules/game';
import { packInputs } from '../rules/replay';
import type { Session } from '../rules/session';
import { RUN_FORMAT, RUN_VERSION, type Run, type RunDetails } from './run';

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
