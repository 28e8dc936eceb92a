import type { Effect } from '../level/items';
import type { Point } from '../level/level';
import type { Input } from '../rules/game';
import type { Leg } from '../rules/maze/legs';
import { type MazeState, maze } from '../rules/maze/maze';

/** The solver's time for one question, unless the command is given another. */
export const SOLVER_MS = 5000;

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

export const MOST_ROUTES = 1000;

/** What a tester would tell the author. Null is what the budget left unproved. */
export interface Analysis {
  /** The different shortest wins, counted to `MOST_ROUTES`. */
  readonly bestRoutes: number | null;
  /** Each of these, but perhaps not two together, can be taken away with no change in par. */
  readonly unneeded: readonly Effect[] | null;
  readonly headingForDoorWins: boolean | null;
  /** Where the routes that were counted part, the earliest first. */
  readonly forks: readonly Point[] | null;
  /** The moves of those routes, to draw. Empty for a single route, and where the count stopped short, as a part would mislead. */
  readonly legs: readonly Leg[];
}

export const UNANALYSED: Analysis = {
  bestRoutes: null,
  unneeded: null,
  headingForDoorWins: null,
  forks: null,
  legs: [],
};

/** Whether a route wins under the real rules, on its last move and with no move skipped. */
export function wins(from: MazeState, route: readonly Input[]): boolean {
  let state = from;
  for (let index = 0; index < route.length; index++) state = maze.step(state, route[index]).state;
  return state.status === 'won' && state.moves - from.moves === route.length;
}
