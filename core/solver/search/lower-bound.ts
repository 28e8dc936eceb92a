import type { Allowance } from '../model/allowance';
import type { SearchGrid } from '../model/search-grid';
import { HARMLESS_TRAP, HEAL, PORTAL, REFILL, TRAP } from '../model/tiles';
import { Labels, NONE } from './labels';
import type { Guide } from './search';

const MAX_PORTALS_COUNTED = 12;
/** Enough to jump across a room. */
const MAX_PORTALS_COUNTED_FINELY = 32;
const JUMPS_PER_BUDGET_CHECK = 4096;
const MAX_LISTS = 2 ** 23;

/**
 * A lower bound on the moves to a goal, from a breadth-first search back from the goals under easier rules:
 * items come back as soon as they are eaten, and a trap hurts only where it is surely armed. Each label here says that so much
 * stamina and so many portals in its place are enough to arrive in so many moves.
 */
export class LowerBound implements Guide {
  private readonly labels = new Labels(0);
  /** A list for each number of portals and each place. Along it the stamina rises and the moves fall. */
  private readonly first: Int32Array;
  /** This many portals count as an endless supply, which only lowers the bound. */
  private readonly portalsCounted: number;
  /** The bound where no label applies: the depth at which the search stopped, if it didn't finish. */
  private readonly beyond: number;
  /** The labels to expand next. */
  private frontier: number[] = [];
  private readonly places: number;
  private readonly sources: number[] = [];
  private full = false;

  /** Bounds of `depth` and more are not told apart. */
  constructor(
    private readonly grid: SearchGrid,
    goals: readonly number[],
    depth: number,
    allowance: Allowance,
  ) {
    this.places = grid.stages.places;
    const room = Math.max(0, Math.floor(MAX_LISTS / this.places) - 1);
    const most = grid.isFine ? MAX_PORTALS_COUNTED_FINELY : MAX_PORTALS_COUNTED;
    this.portalsCounted = Math.min(grid.allPortals, most, room);
    this.first = new Int32Array(this.places * (this.portalsCounted + 1));
    this.labels.stamina[NONE] = Infinity;
    for (let stage = 0; stage < grid.stages.count; stage++) {
      for (const goal of goals) this.add(goal, stage, 0, 0, 0);
    }
    this.beyond = this.full ? 0 : this.explore(depth, allowance);
  }

  movesLeft(spot: number, stamina: number, portals: number, stage: number): number {
    const { labels } = this;
    let least = this.beyond;
    let label = this.first[this.listOf(spot, stage, Math.min(portals, this.portalsCounted))];
    for (; labels.stamina[label] <= stamina; label = labels.next[label]) least = labels.moves[label];
    return least;
  }

  private listOf(spot: number, stage: number, portals: number): number {
    return portals * this.places + this.grid.stages.placeOf(spot, stage);
  }

  private explore(depth: number, allowance: Allowance): number {
    for (let moves = 1; this.frontier.length > 0; moves++) {
      if (moves >= depth) return moves;
      const ring = this.frontier.filter((label) => this.isUnbeaten(label));
      this.frontier = [];
      for (const label of ring) {
        for (const stage of this.grid.stages.before(this.labels.stage[label], this.labels.spot[label]))
          if (!this.expand(label, stage, moves, allowance)) return moves;
      }
    }
    return Infinity;
  }

  /** Whether no label with as few moves has since asked for less. */
  private isUnbeaten(label: number): boolean {
    const { spot, stage, portals, stamina } = this.labels;
    const list = this.listOf(spot[label], stage[label], portals[label]);
    if (this.first[list] !== label) return false;
    return portals[label] === 0 || stamina[this.first[list - this.places]] > stamina[label];
  }

  private expand(label: number, stage: number, moves: number, allowance: Allowance): boolean {
    const { grid, labels, first } = this;
    const { terrain } = grid;
    const spot = labels.spot[label];
    const isHarmless = grid.tiles[spot] === TRAP && !grid.stages.isSurelyArmed(spot, stage);
    const tile = isHarmless ? HARMLESS_TRAP : grid.tiles[spot];
    const portals = Math.max(0, labels.portals[label] - (tile === PORTAL ? 1 : 0));
    const toStep = this.staminaBefore(tile, labels.stamina[label], terrain.costOfStepOnto(spot));
    const steps = toStep <= grid.maximum ? terrain.stepsOnto(spot, stage, this.sources) : 0;
    for (let index = 0; index < steps; index++) this.add(this.sources[index], stage, toStep, portals, moves);
    // Doug can't hold more portals than there are.
    if (portals < grid.allPortals) {
      const toJump = this.staminaBefore(tile, labels.stamina[label], 0);
      const held = Math.min(this.portalsCounted, portals + 1);
      const lists = this.listOf(0, stage, held);
      const sources = grid.jumpsFrom(spot, allowance);
      for (let index = 0; index < sources.length; index++) {
        if (index % JUMPS_PER_BUDGET_CHECK === JUMPS_PER_BUDGET_CHECK - 1 && allowance.isEmpty())
          return false;
        const source = sources[index];
        if (labels.stamina[first[lists + source]] > toJump) this.add(source, stage, toJump, held, moves);
      }
      allowance.spend(sources.length >> 2);
    }
    return allowance.spend(Math.max(grid.steps.length, steps)) && !this.full;
  }

  /** The least stamina with which entering a tile leaves `after`. */
  private staminaBefore(tile: number, after: number, cost: number): number {
    if (tile === REFILL) return 1;
    if (tile === HEAL) return Math.max(1, after - this.grid.heal);
    if (tile === TRAP) return after === 0 ? 1 : after <= this.grid.trap ? this.grid.trap : Infinity;
    if (tile === HARMLESS_TRAP && after === this.grid.trap) return after;
    return Math.max(1, after + cost);
  }

  /** What is enough with some portals is enough with more, so it goes on each of those lists that it improves. */
  private add(spot: number, stage: number, stamina: number, portals: number, moves: number): void {
    const { labels, first } = this;
    if (!this.grid.stages.canStand(spot, stage)) return;
    for (let held = portals; held <= this.portalsCounted && !this.full; held++) {
      const list = this.listOf(spot, stage, held);
      if (labels.stamina[first[list]] <= stamina) return;
      const label = labels.draft;
      labels.spot[label] = spot;
      labels.stage[label] = stage;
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
