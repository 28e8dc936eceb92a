import type { Input } from '../rules/game';
import type { MazeState } from '../rules/maze/maze';
import { Board } from './board';
import type { Meter } from './meter';
import { wins } from './replay';
import { Bound } from './search/bound';
import { Beeline, Compass } from './search/compass';
import { HastyPantry } from './search/hasty-pantry';
import { searchLeniently } from './search/lenient-search';
import { type Aim, type Guide, Search } from './search/search';
import { Watchlist } from './search/watchlist';
import type { Verdict } from './verdict';
import { shortestWalk } from './walk';

/**
 * What is known about one state of play: the best route so far, and the fewest moves that any route could have.
 * Each method is a stage that may narrow the gap. They are sound in any order and with any budget.
 */
export class Inquiry {
  readonly board: Board;
  /** Whether `walk` found that there is no way on foot. */
  needsJump = false;
  private route: readonly Input[] | undefined;
  /** Infinity once the state is proved unwinnable. */
  private atLeast = 1;
  private guide: Guide;
  private readonly watchlist: Watchlist;

  constructor(private readonly state: MazeState) {
    this.board = new Board(state);
    this.guide = new Beeline(this.board);
    this.watchlist = new Watchlist(this.board);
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

  /** Tries the shortest walk. Without portals no route is shorter, and without any item none is easier. */
  walk(meter: Meter): void {
    const { board } = this;
    const walk = shortestWalk(board, meter);
    if (walk === 'out of budget') return;
    if (walk === 'walled off') this.needsJump = true;
    else this.offer(walk);
    if (board.allPortals > 0) return;
    const hopeless = walk === 'walled off' || (board.items.length === 0 && !this.route);
    this.raise(hopeless ? Infinity : walk.length);
  }

  /** Follows the shortest walk as far as stamina allows, to have some route early. */
  dash(meter: Meter): void {
    const compass = new Compass(this.board, meter);
    if (this.board.allPortals === 0) this.guide = compass;
    this.searchHastily(new HastyPantry(this.board, false), compass, 'any', meter);
  }

  /** A wider try for some route. */
  roam(meter: Meter): void {
    this.searchHastily(new HastyPantry(this.board, true), this.guide, 'any', meter);
  }

  /** Looks for a proof that there is no route, and stops at the first route. */
  refute(meter: Meter): void {
    this.settle(this.guide, 'any', meter);
  }

  /** Raises the least number of moves, and gives the bound that the stages below need. */
  estimate(meter: Meter): Bound {
    const { board } = this;
    const bound = new Bound(board, [board.exit], this.toBeat, meter);
    this.guide = bound;
    this.raise(bound.movesLeft(board.start, board.stamina, board.portals));
    return bound;
  }

  /** Finds a good route quickly, which is most often the best. */
  shorten(bound: Bound, meter: Meter): void {
    this.searchHastily(new HastyPantry(this.board, false), bound, { shorterThan: this.toBeat }, meter);
  }

  /** Finds the best route, or proves that nothing beats what is known. */
  prove(bound: Bound, meter: Meter): void {
    this.settle(bound, { shorterThan: this.toBeat }, meter);
  }

  private raise(moves: number): void {
    this.atLeast = Math.max(this.atLeast, moves);
  }

  private searchHastily(pantry: HastyPantry, guide: Guide, aim: Aim, meter: Meter): void {
    const outcome = new Search(this.board, pantry, guide, aim).run(meter);
    if (typeof outcome === 'number') this.offer(pantry.labels.route(this.board, outcome));
  }

  /** Searches under lenient rules, and tightens them wherever the route found cheats, until one doesn't. */
  private settle(guide: Guide, aim: Aim, meter: Meter): void {
    const { board, watchlist } = this;
    while (!this.isProved) {
      const { labels, outcome } = searchLeniently(board, watchlist, guide, aim, meter);
      if (outcome === 'exhausted') this.raise(this.toBeat);
      if (typeof outcome !== 'number') return;
      const route = labels.route(board, outcome);
      if (aim !== 'any') this.raise(route.length);
      if (this.offer(route) || watchlist.audit(labels, outcome, 'needed', meter)) return;
    }
  }
}
