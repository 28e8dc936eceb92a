import type { Status } from '../../core/rules/game';
import { pushedBack, type RunnerState } from '../../core/rules/runner/runner';

/** What `candy runner --json` prints. */
export interface RunnerResult {
  readonly status: Status;
  readonly ticks: number;
  readonly score: number;
  readonly speed: number;
  readonly pushedBack: number;
}

export function runnerResult(state: RunnerState): RunnerResult {
  const { status, ticks, score, speed } = state;
  return { status, ticks, score, speed, pushedBack: pushedBack(state) };
}

export function describeRunnerResult({ status, ticks, score, speed, pushedBack }: RunnerResult): string {
  const ending = status === 'lost' ? 'Pushed off the edge' : 'Stopped';
  return `${ending}. score: ${score}, ticks: ${ticks}, speed: ${speed}, pushed back: ${pushedBack}`;
}
