import type { Input } from '../rules/game';
import type { MazeState } from '../rules/maze/maze';
import { Allowance, type Budget } from './model/allowance';
import { knowsEveryItem, type SearchGrid } from './model/search-grid';
import { StagedSolver } from './staged-solver';
import type { Verdict } from './verdict';

/** How long to try proving "unwinnable" without the bound: longer with portals, which make it slow and weak. */
function nodesBeforeBound({ tiles, allPortals }: SearchGrid): number {
  return tiles.length * (allPortals > 0 ? 500 : 20);
}

type Enough = 'isDecided' | 'isProved';

/** Nearly every maze of corridors is settled within this on the coarse grid, where each search costs the least. */
const COARSE_NODES_PER_SPOT = 200;
const FIRST_TURN_NODES_PER_SPOT = 20;
/** Ends a search that has no budget, and keeps running out of memory. */
const LONGEST_TURN = 2 ** 31;

/** Runs each stage once, cheapest first, until enough is known. */
function runCoarsely(solver: StagedSolver, allowance: Allowance, enough: Enough): void {
  const goOn = (): boolean => !solver[enough] && !allowance.isEmpty();
  const undecided = (): boolean => !solver.isDecided && !allowance.isEmpty();
  if (goOn()) solver.tryShortestWalk(allowance);
  if (goOn()) solver.searchAlongWalk(allowance.part(1 / 2));
  // The bound sees at once that a wall is too thick to jump, where a search would first try everything else.
  const earlyBound = solver.needsJump && undecided() ? solver.computeBound(allowance.part(1 / 2)) : undefined;
  if (undecided()) solver.searchWider(allowance.part(1 / 2));
  if (undecided()) solver.proveUnwinnable(allowance.part(2 / 3, nodesBeforeBound(solver.grid)));
  if (!goOn()) return;
  const bound = earlyBound ?? solver.computeBound(allowance.part(1 / 2));
  if (goOn()) solver.searchShorter(bound, allowance.part(1 / 2));
  if (undecided()) solver.proveUnwinnable(allowance);
  if (goOn()) solver.proveShortest(bound, allowance);
}

/** Any one search can drown in a room that another settles at once, so they take ever longer turns. */
function runFinely(solver: StagedSolver, allowance: Allowance, enough: Enough): void {
  const goOn = (): boolean => !solver[enough] && !allowance.isEmpty();
  const undecided = (): boolean => !solver.isDecided && !allowance.isEmpty();
  if (!goOn()) return;
  solver.refine();
  const bound = solver.computeBound(allowance.part(1 / 2));
  if (goOn()) solver.searchShorter(bound, allowance.part(1 / 2));
  let nodes = FIRST_TURN_NODES_PER_SPOT * solver.grid.tiles.length;
  for (; undecided() && nodes < LONGEST_TURN; nodes *= 3) {
    solver.searchWider(allowance.part(1, nodes));
    if (undecided()) solver.proveUnwinnable(allowance.part(1, 2 * nodes));
    if (undecided()) solver.searchShorter(bound, allowance.part(1, nodes), true);
  }
  if (goOn()) solver.searchShorter(bound, allowance.part(1 / 4, 10 * nodes), true);
  if (goOn()) solver.proveShortest(bound, allowance.part(1 / 4, 3 * nodes));
  if (goOn()) solver.proveShortest(bound, allowance, true);
}

function runStages(solver: StagedSolver, allowance: Allowance, enough: Enough): Verdict {
  runCoarsely(solver, allowance.part(1, COARSE_NODES_PER_SPOT * solver.grid.tiles.length), enough);
  runFinely(solver, allowance, enough);
  return solver.verdict;
}

/** Shortens a route that wins, on the coarse grid alone. In a large maze of corridors, that proves more than `solve`. */
export function shorten(state: MazeState, budget: Budget, route: readonly Input[]): Verdict {
  const solver = new StagedSolver(state);
  solver.offer(route);
  runCoarsely(solver, Allowance.of(budget), 'isProved');
  return solver.verdict;
}

/** Can this state be won, and in how few moves? If the `known` route wins, the answer is no longer than it. */
export function solve(state: MazeState, budget: Budget, known?: readonly Input[]): Verdict {
  return solveWithin(state, Allowance.of(budget), known);
}

/** `solve`, as one part of a larger job. */
export function solveWithin(state: MazeState, allowance: Allowance, known?: readonly Input[]): Verdict {
  if (!knowsEveryItem(state.level)) return { verdict: 'undecided' };
  const solver = new StagedSolver(state);
  if (known) solver.offer(known);
  return runStages(solver, allowance, 'isProved');
}

/** Can this state be won? It stops at the first route, however long. */
export function decide(state: MazeState, allowance: Allowance): Verdict {
  if (!knowsEveryItem(state.level)) return { verdict: 'undecided' };
  const solver = new StagedSolver(state);
  // Laying out the grid is work too, and callers ask many times over.
  allowance.spend(solver.grid.items.length + (solver.grid.tiles.length >> 6));
  return runStages(solver, allowance, 'isDecided');
}
