import type { Input } from '../rules/game';
import type { MazeState } from '../rules/maze/maze';
import type { Allowance } from './model/allowance';
import { SearchGrid } from './model/search-grid';
import { StraightDistance, WalkingDistance } from './search/guides';
import { searchLeniently } from './search/lenient-search';
import { LowerBound } from './search/lower-bound';
import { QuickTracker } from './search/quick-tracker';
import { RememberedFacts } from './search/remembered-facts';
import { type Aim, type Guide, Search } from './search/search';
import { shortestWalk } from './search/shortest-walk';
import { type Verdict, wins } from './verdict';

/**
 * What is known about one state of play: the best route so far, and the fewest moves that any route could have.
 * Each method is a stage that may narrow the gap. They are sound in any order and with any budget.
 */
export class StagedSolver {
  grid: SearchGrid;
  /** Whether `tryShortestWalk` found that there is no way on foot. */
  needsJump = false;
  /** The best so far. */
  private route: readonly Input[] | undefined;
  /** No route has fewer moves. Infinity once the state is proved unwinnable. */
  private atLeast = 1;
  private guide: Guide;
  private facts: RememberedFacts;

  constructor(private readonly state: MazeState) {
    this.grid = new SearchGrid(state);
    this.guide = new StraightDistance(this.grid);
    this.facts = new RememberedFacts(this.grid);
    if (state.status === 'won') this.route = [];
    if (state.status === 'lost') this.atLeast = Infinity;
  }

  get verdict(): Verdict {
    const { route } = this;
    if (route) return { verdict: 'winnable', moves: route.length, optimal: this.isProved, route };
    return { verdict: this.isProved ? 'unwinnable' : 'undecided' };
  }

  get isProved(): boolean {
    return this.atLeast >= this.toBeat;
  }

  get isDecided(): boolean {
    return this.isProved || this.route !== undefined;
  }

  private get toBeat(): number {
    return this.route?.length ?? Infinity;
  }

  /** The only way in for a route: it must be shorter than the best, and win under the real rules. */
  offer(route: readonly Input[]): boolean {
    const better = route.length < this.toBeat && wins(this.state, route);
    if (better) this.route = route;
    return better;
  }

  /** Moves to the fine grid. The route and the least number of moves hold there too, but no bound made so far does. */
  refine(): void {
    this.grid = new SearchGrid(this.state, true);
    this.guide = new StraightDistance(this.grid);
    this.facts = new RememberedFacts(this.grid);
  }

  /** Tries the shortest walk. Without portals no route is shorter, and without sweets or toffee none is easier. */
  tryShortestWalk(allowance: Allowance): void {
    const { grid } = this;
    const walk = shortestWalk(grid, allowance);
    if (walk === 'out of budget') return;
    if (walk === 'walled off') this.needsJump = true;
    else this.offer(walk);
    if (grid.allPortals > 0) return;
    const isBare = grid.items.length === 0 && !grid.terrain.hasToffee;
    const hopeless = walk === 'walled off' || (isBare && !this.route);
    this.raiseAtLeast(hopeless ? Infinity : walk.length);
  }

  /** Follows the shortest walk as far as stamina allows, to have some route early. */
  searchAlongWalk(allowance: Allowance): void {
    const walkingDistance = new WalkingDistance(this.grid, allowance);
    if (this.grid.allPortals === 0) this.guide = walkingDistance;
    this.searchQuickly(new QuickTracker(this.grid, false), walkingDistance, 'any', allowance);
  }

  /** Looks for any route again, keeping more ways to each spot: slower, but it misses less. */
  searchWider(allowance: Allowance): void {
    this.searchQuickly(new QuickTracker(this.grid, true), this.guide, 'any', allowance);
  }

  /** Looks for a proof that there is no route, and stops at the first route. */
  proveUnwinnable(allowance: Allowance): void {
    this.searchUntilNoCheat(this.guide, 'any', allowance);
  }

  /** Raises the least number of moves, and gives the bound that the stages below need. */
  computeBound(allowance: Allowance): LowerBound {
    const { grid } = this;
    const bound = new LowerBound(grid, [grid.exit], this.toBeat, allowance);
    this.guide = bound;
    this.raiseAtLeast(bound.movesLeft(grid.start, grid.stamina, grid.portals, 0));
    return bound;
  }

  /** Finds a good route quickly, which is most often the best. A `wide` search misses less. */
  searchShorter(bound: LowerBound, allowance: Allowance, wide: boolean = false): void {
    this.searchQuickly(new QuickTracker(this.grid, wide), bound, { shorterThan: this.toBeat }, allowance);
  }

  /** Finds the best route, or proves that nothing beats what is known. */
  proveShortest(bound: LowerBound, allowance: Allowance, levelByLevel: boolean = false): void {
    this.searchUntilNoCheat(bound, { shorterThan: this.toBeat, levelByLevel }, allowance);
  }

  private raiseAtLeast(moves: number): void {
    this.atLeast = Math.max(this.atLeast, moves);
  }

  private searchQuickly(tracker: QuickTracker, guide: Guide, aim: Aim, allowance: Allowance): void {
    const outcome = new Search(this.grid, tracker, guide, aim).run(allowance);
    if (typeof outcome === 'number') this.offer(tracker.labels.route(this.grid, outcome));
  }

  /** Searches under lenient rules. If the route found breaks the real ones, it remembers why and searches again. */
  private searchUntilNoCheat(guide: Guide, aim: Aim, allowance: Allowance): void {
    const { grid, facts } = this;
    while (!this.isProved) {
      const { labels, outcome } = searchLeniently(grid, facts, guide, aim, allowance);
      if (outcome === 'exhausted') this.raiseAtLeast(this.toBeat);
      if (typeof outcome !== 'number') return;
      const route = labels.route(grid, outcome);
      if (aim !== 'any') this.raiseAtLeast(route.length);
      if (this.offer(route) || facts.learnFromCheats(labels, outcome, 'needed', allowance) === 'passed')
        return;
    }
  }
}
