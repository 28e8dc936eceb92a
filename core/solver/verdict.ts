import type { Input } from '../rules/game';

/** `moves` and `route` count from the state that was solved. */
export interface Winnable {
  readonly verdict: 'winnable';
  readonly moves: number;
  /** False where the route is only the best found. */
  readonly optimal: boolean;
  readonly route: readonly Input[];
}

/** Unwinnable is a proof. Undecided means that the budget or the memory allowance ran out. */
export type Verdict = Winnable | { readonly verdict: 'unwinnable' } | { readonly verdict: 'undecided' };

/** Whichever limit comes first ends the search. Without `ms`, the same question always gets the same answer. */
export interface Budget {
  readonly ms?: number;
  /** Positions looked at. */
  readonly nodes?: number;
}
