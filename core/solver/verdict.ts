import type { Input } from '../rules/game';
import { type MazeState, maze } from '../rules/maze/maze';

/** `moves` and `route` count from the state that was solved. */
export interface Winnable {
  readonly verdict: 'winnable';
  readonly moves: number;
  /** False where the route is only the best found. */
  readonly optimal: boolean;
  readonly route: readonly Input[];
}

/** What a player aims for, without the way there. */
export type Par = Pick<Winnable, 'moves' | 'optimal'>;

/** Unwinnable is a proof. Undecided means that time or memory ran out, or that an item is new to the solver. */
export type Verdict = Winnable | { readonly verdict: 'unwinnable' } | { readonly verdict: 'undecided' };

/** Whether a route wins under the real rules, on its last move and with no move skipped. */
export function wins(from: MazeState, route: readonly Input[]): boolean {
  let state = from;
  for (let index = 0; index < route.length; index++) state = maze.step(state, route[index]).state;
  return state.status === 'won' && state.moves - from.moves === route.length;
}
