import { descriptorOf } from '../games/games';
import type { Input, Status } from '../rules/game';
import { MAX_INPUTS, packInputs, unpackInputs } from '../rules/replay';
import { withCommas } from '../text/words';
import { describeResult } from './result';
import type { Run } from './run';
import { missingRules, type Rules, rulesOf } from './run-rules';

export type RunCheck =
  /** The run's inputs are in their one shortest spelling, so that equal plays give equal text. */
  | { readonly verdict: 'verified'; readonly run: Run }
  /** `unreadable` is a run that could not be put to the test. */
  | { readonly verdict: 'refuted' | 'unreadable'; readonly reason: string };

const INPUTS_BETWEEN_BREAKS = 5000;
const MAX_QUOTED_LENGTH = 20;

interface Replayed {
  readonly status: Status;
  readonly result: number;
  /** Null in a game that waits for the player. */
  readonly timeMs: number | null;
}

/** What the inputs give, or why they can't be played. A long run lets other work go on meanwhile. */
async function replay({ game, setup }: Rules, inputs: readonly Input[]): Promise<Replayed | string> {
  let state = game.start(setup);
  const ticks = game.tickMs(state) !== null;
  let clockMs = 0;
  for (const [index, input] of inputs.entries()) {
    if (game.status(state) !== 'playing') return `Its inputs go on after the game ends at input ${index}.`;
    const step = game.isInput(input) ? game.step(state, input) : undefined;
    if (!step || step.skipped) {
      return `Input ${index + 1}, "${input.slice(0, MAX_QUOTED_LENGTH)}", is not a legal move.`;
    }
    clockMs += game.tickMs(state) ?? 0;
    state = step.state;
    if ((index + 1) % INPUTS_BETWEEN_BREAKS === 0) await new Promise((resume) => setTimeout(resume));
  }
  return {
    status: game.status(state),
    result: game.score(state),
    timeMs: ticks ? Math.round(clockMs) : null,
  };
}

/** The rules can't tell when a turn-based game's keys were pressed, only whether a clock could have given these times. */
function timesFault({ times = [], timeMs, status, assisted }: Run, moves: number): string | undefined {
  if (times.length !== moves) return `It has ${times.length} times for ${moves} moves.`;
  if (times.some((time, index) => time < (times[index - 1] ?? 0))) return 'Its times run backwards.';
  // In older runs, undoing the first move left the clock ahead of it, and marked the run as assisted.
  if (times[0] > 0 && !assisted) return 'Its clock does not start at the first move.';
  const lastMs = times.at(-1) ?? 0;
  if (status === 'playing' ? timeMs >= lastMs : timeMs === lastMs) return undefined;
  return `It claims a time of ${timeMs} ms, but its last move came at ${lastMs} ms.`;
}

function claimFault(run: Run, { status, result, timeMs }: Replayed): string | undefined {
  const { field } = descriptorOf(run.game).metric;
  if (status !== run.status || result !== run[field]) {
    return `It claims "${describeResult(run)}", but its inputs give "${describeResult({ ...run, status, [field]: result })}".`;
  }
  if (timeMs === null) return timesFault(run, result);
  if (timeMs === run.timeMs) return undefined;
  return `It claims a time of ${run.timeMs} ms, but its inputs take ${timeMs} ms.`;
}

/** Plays a run again. `verified` proves that its inputs give its result, and nothing about who pressed the keys. */
export async function verifyRun(run: Run): Promise<RunCheck> {
  const missing = missingRules(run);
  if (missing) return { verdict: 'unreadable', reason: missing };
  const inputs = unpackInputs(run.inputs);
  if (!inputs) {
    const reason = `Its inputs are damaged, or number more than ${withCommas(MAX_INPUTS)}.`;
    return { verdict: 'unreadable', reason };
  }
  const replayed = await replay(rulesOf(run), inputs);
  const reason = typeof replayed === 'string' ? replayed : claimFault(run, replayed);
  return reason
    ? { verdict: 'refuted', reason }
    : { verdict: 'verified', run: { ...run, inputs: packInputs(inputs) } };
}
