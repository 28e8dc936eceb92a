import { type Board, HEAL, PORTAL, REFILL, TRAP, WALL } from '../board';
import type { Meter } from '../meter';
import { Labels, NONE } from './labels';
import type { Guide } from './search';

const MAX_PORTALS_COUNTED = 12;
const JUMPS_ON_CREDIT = 4096;
const MAX_LISTS = 2 ** 23;

/**
 * A lower bound on the moves to a goal, from a breadth-first search back from the goals under easier rules:
 * items come back as soon as they are eaten, and traps never hurt. Each label here says that so much
 * stamina and so many portals on its spot are enough to arrive in so many moves.
 */
export class Bound implements Guide {
  private readonly labels = new Labels(0);
  /** A list for each number of portals and each spot. Along it the stamina rises and the moves fall. */
  private readonly first: Int32Array;
  /** This many portals count as an endless supply, which only lowers the bound. */
  private readonly plenty: number;
  /** The bound where no label applies: the depth at which the search stopped, if it didn't finish. */
  private readonly beyond: number;
  private frontier: number[] = [];
  private full = false;

  /** Bounds of `depth` and more are not told apart. */
  constructor(
    private readonly board: Board,
    goals: readonly number[],
    depth: number,
    meter: Meter,
  ) {
    const spots = board.tiles.length;
    this.plenty = Math.min(board.allPortals, MAX_PORTALS_COUNTED, Math.floor(MAX_LISTS / spots) - 1);
    this.first = new Int32Array(spots * (this.plenty + 1));
    this.labels.stamina[NONE] = Infinity;
    for (const goal of goals) this.add(goal, 0, 0, 0);
    this.beyond = this.full ? 0 : this.explore(depth, meter);
  }

  movesLeft(spot: number, stamina: number, portals: number): number {
    const { labels } = this;
    let least = this.beyond;
    let label = this.first[this.listOf(spot, Math.min(portals, this.plenty))];
    for (; labels.stamina[label] <= stamina; label = labels.next[label]) least = labels.moves[label];
    return least;
  }

  private listOf(spot: number, portals: number): number {
    return portals * this.board.tiles.length + spot;
  }

  private explore(depth: number, meter: Meter): number {
    for (let moves = 1; this.frontier.length > 0; moves++) {
      if (moves >= depth) return moves;
      const ring = this.frontier.filter((label) => this.isUnbeaten(label));
      this.frontier = [];
      for (const label of ring) if (!this.expand(label, moves, meter)) return moves;
    }
    return Infinity;
  }

  /** Whether no label with as few moves has since asked for less. */
  private isUnbeaten(label: number): boolean {
    const { spot, portals, stamina } = this.labels;
    const list = this.listOf(spot[label], portals[label]);
    if (this.first[list] !== label) return false;
    return portals[label] === 0 || stamina[this.first[list - this.board.tiles.length]] > stamina[label];
  }

  private expand(label: number, moves: number, meter: Meter): boolean {
    const { board, labels, first } = this;
    const spot = labels.spot[label];
    const tile = board.tiles[spot];
    const portals = Math.max(0, labels.portals[label] - (tile === PORTAL ? 1 : 0));
    const toStep = this.staminaBefore(tile, labels.stamina[label], board.stepCost);
    for (const step of board.steps) {
      if (toStep <= board.maximum && board.tiles[spot + step] !== WALL)
        this.add(spot + step, toStep, portals, moves);
    }
    // Doug can't hold more portals than there are.
    if (portals < board.allPortals) {
      const toJump = this.staminaBefore(tile, labels.stamina[label], 0);
      const held = Math.min(this.plenty, portals + 1);
      const lists = this.listOf(0, held);
      const sources = board.jumpsFrom(spot, meter);
      for (let index = 0; index < sources.length; index++) {
        if (index % JUMPS_ON_CREDIT === JUMPS_ON_CREDIT - 1 && meter.isEmpty()) return false;
        const source = sources[index];
        if (labels.stamina[first[lists + source]] > toJump) this.add(source, toJump, held, moves);
      }
      meter.spend(sources.length >> 2);
    }
    return meter.spend(board.steps.length) && !this.full;
  }

  /** The least stamina with which entering a tile leaves `after`. */
  private staminaBefore(tile: number, after: number, cost: number): number {
    if (tile === REFILL) return 1;
    if (tile === HEAL) return Math.max(1, after - this.board.heal);
    if (tile === TRAP && after === this.board.trap) return after;
    return Math.max(1, after + cost);
  }

  /** What is enough with some portals is enough with more, so it goes on each of those lists that it improves. */
  private add(spot: number, stamina: number, portals: number, moves: number): void {
    const { labels, first } = this;
    for (let held = portals; held <= this.plenty && !this.full; held++) {
      const list = this.listOf(spot, held);
      if (labels.stamina[first[list]] <= stamina) return;
      const label = labels.draft;
      labels.spot[label] = spot;
      labels.stamina[label] = stamina;
      labels.portals[label] = held;
      labels.moves[label] = moves;
      labels.next[label] = first[list];
      first[list] = label;
      if (held === portals) this.frontier.push(label);
      this.full = !labels.keep();
    }
  }
}
