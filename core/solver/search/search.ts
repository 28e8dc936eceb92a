import type { Allowance } from '../model/allowance';
import type { SearchGrid } from '../model/search-grid';
import { BLOCKED } from '../model/terrain';
import { FLOOR, PORTAL } from '../model/tiles';
import { type Labels, NONE, PriorityQueue } from './labels';

/** What a search knows of the items eaten on the way to each label. */
export interface ItemTracker {
  readonly labels: Labels;
  /** Writes the notes of the first label. */
  noteStart(label: number): void;
  /** What the item on a spot acts as, for Doug coming from a label. */
  tileFor(from: number, spot: number): number;
  /** Writes the notes of a label that follows `from`. */
  note(label: number, from: number, tile: number): void;
  /** Whether one label has as much left to eat as another, given that it holds `spare` more portals. */
  hasAsMuchLeft(one: number, other: number, spare: number): boolean;
}

/** Steers a search towards its goal. */
export interface Guide {
  /** A guess at the moves still needed. Infinity only where the goal is surely out of reach. */
  movesLeft(spot: number, stamina: number, portals: number, stage: number): number;
}

type MoveTest = (from: number, to: number, jumped: boolean) => boolean;

/**
 * - `any`: the first route found, heading where the guide points.
 * - `shorterThan`: A* for the shortest route below a length. The guide must never guess too high.
 *   `levelByLevel` is slower to find a route and faster to rule one out, as few labels are expanded and then beaten.
 * - `enters`: the first route that ends in a wanted move, even if Doug drops there.
 */
export type Aim =
  'any' | { readonly shorterThan: number; readonly levelByLevel?: boolean } | { readonly enters: MoveTest };

/** The last label of the route, or why there is none. */
export type SearchEnd = number | 'exhausted' | 'out of budget';

/** In `next`: the label has left its list, because a later one is at least as good. */
const BEATEN = -1;
/** Among equal totals, A* takes the label nearest the exit, unless it goes `levelByLevel`. */
const TIE_BREAK = 2 ** -24;
/** Work is counted in comparisons of two labels. */
const WORK_PER_NODE = 8;
const WORK_PER_BUDGET_CHECK = 4096;

/** Lowest first: near the exit, with stamina and portals to spare. The weights affect only the speed. */
function rankForAnyRoute(left: number, moves: number, stamina: number, portals: number): number {
  return left + 0.3 * (moves - stamina) - 5 * portals;
}

/** Best-first search over labels, which drops each label that another in its place is at least as good as. */
export class Search {
  /** The first label of each place's list. */
  private readonly first: Int32Array;
  private readonly labels: Labels;
  private readonly queue = new PriorityQueue();
  private readonly countsMoves: boolean;
  private readonly wanted: MoveTest | undefined;
  private readonly weight: number;
  private limit: number;
  private best = NONE;
  private full = false;
  private work = 0;

  constructor(
    private readonly grid: SearchGrid,
    private readonly tracker: ItemTracker,
    private readonly guide: Guide,
    aim: Aim,
  ) {
    this.first = new Int32Array(grid.stages.places);
    this.labels = tracker.labels;
    this.countsMoves = aim !== 'any' && 'shorterThan' in aim;
    this.limit = aim !== 'any' && 'shorterThan' in aim ? aim.shorterThan : Infinity;
    this.wanted = aim !== 'any' && 'enters' in aim ? aim.enters : undefined;
    this.weight = aim !== 'any' && 'levelByLevel' in aim && aim.levelByLevel ? 1 - TIE_BREAK : 1 + TIE_BREAK;
    this.addStart();
    this.work = grid.tiles.length >> 3;
  }

  /** Pauses once there are `pauseAt` labels, and goes on when run again. */
  run(allowance: Allowance, pauseAt: number = Infinity): SearchEnd | 'paused' {
    const { grid, labels, queue } = this;
    if (!this.pay(allowance)) return 'out of budget';
    while (queue.size > 0) {
      if (labels.draft >= pauseAt) return 'paused';
      const label = queue.pop();
      if (labels.next[label] === BEATEN) continue;
      const spot = labels.spot[label];
      if (spot === grid.exit) return label;
      // No move beats one that wins.
      if (labels.portals[label] > 0 && !this.wanted && grid.isExitInRange(spot))
        this.move(label, grid.exit, 1);
      else if (!this.expand(label, allowance)) return 'out of budget';
      if (!this.pay(allowance)) return 'out of budget';
      if (!this.countsMoves && this.best !== NONE) return this.best;
    }
    return 'exhausted';
  }

  private expand(label: number, allowance: Allowance): boolean {
    const { grid, labels } = this;
    const spot = labels.spot[label];
    const stage = labels.stage[label];
    for (let way = 0; way < grid.steps.length; way++) {
      const to = grid.terrain.stepFrom(spot, way, stage);
      if (to !== BLOCKED) this.move(label, to, 0);
    }
    if (labels.portals[label] === 0) return true;
    for (const target of grid.jumpsFrom(spot, allowance)) {
      if (!grid.terrain.isLocked(target, stage)) this.move(label, target, 1);
      if (this.work > WORK_PER_BUDGET_CHECK && !this.pay(allowance)) return false;
    }
    return true;
  }

  private pay(allowance: Allowance): boolean {
    const nodes = Math.floor(this.work / WORK_PER_NODE);
    this.work -= nodes * WORK_PER_NODE;
    return allowance.spend(nodes) && !this.full;
  }

  private addStart(): void {
    const { grid, labels } = this;
    const label = labels.draft;
    labels.spot[label] = grid.start;
    labels.stamina[label] = grid.stamina;
    labels.portals[label] = grid.portals;
    labels.moves[label] = 0;
    labels.origin[label] = NONE;
    this.tracker.noteStart(label);
    this.keepIfUnbeaten(label);
    this.queue.push(label, 0);
  }

  private move(from: number, spot: number, jumps: number): void {
    const { grid, labels, tracker } = this;
    if (this.full) return;
    this.work += WORK_PER_NODE;
    const isCertain = grid.tiles[spot] === FLOOR || grid.stages.isSurelyArmed(spot, labels.stage[from]);
    const tile = isCertain ? grid.tiles[spot] : tracker.tileFor(from, spot);
    const cost = jumps ? 0 : grid.terrain.costOfStepOnto(spot);
    const stamina = grid.staminaAfter(tile, labels.stamina[from], cost);
    const stage = grid.stages.after(labels.stage[from], spot);
    const portals = Math.min(grid.allPortals, labels.portals[from] - jumps + (tile === PORTAL ? 1 : 0));
    const moves = labels.moves[from] + 1;
    const won = spot === grid.exit;
    const lost = stamina === 0 && !won;
    const arrived = this.wanted ? this.wanted(labels.spot[from], spot, jumps === 1) : won;
    if (!arrived && (lost || won)) return;
    const left = arrived ? 0 : this.guide.movesLeft(spot, stamina, portals, stage);
    if (moves + left >= this.limit) return;

    const label = labels.draft;
    labels.spot[label] = spot;
    labels.stamina[label] = stamina;
    labels.portals[label] = portals;
    labels.stage[label] = stage;
    labels.moves[label] = moves;
    labels.origin[label] = jumps ? -from : from;
    tracker.note(label, from, tile);
    // A slide can be wanted for the ice that it crosses, though a better label lies where it ends.
    if (arrived && this.wanted) this.full = !labels.keep();
    else if (!this.keepIfUnbeaten(label)) return;
    if (arrived) this.best = label;
    if (won && this.countsMoves) this.limit = moves;
    const rank = this.countsMoves
      ? moves + left * this.weight
      : rankForAnyRoute(left, moves, stamina, portals);
    this.queue.push(label, rank);
  }

  /**
   * Keeps the new label unless a label in its place is at least as good, and drops those that it beats.
   * This is sound because more stamina and more portals never spoil a route: the better label can copy
   * every move of the worse one. More keys can spoil one, as an open gate no longer stops a slide.
   */
  private keepIfUnbeaten(label: number): boolean {
    const { labels, tracker, first, countsMoves } = this;
    const { stamina, portals, moves, next } = labels;
    const place = this.grid.stages.placeOf(labels.spot[label], labels.stage[label]);
    let before = NONE;
    for (let rival = first[place]; rival !== NONE; ) {
      this.work++;
      const after = next[rival];
      const moreStamina = stamina[rival] - stamina[label];
      const morePortals = portals[rival] - portals[label];
      const fewerMoves = countsMoves ? moves[label] - moves[rival] : 0;
      if (
        moreStamina >= 0 &&
        morePortals >= 0 &&
        fewerMoves >= 0 &&
        tracker.hasAsMuchLeft(rival, label, morePortals)
      ) {
        return false;
      }
      if (
        moreStamina <= 0 &&
        morePortals <= 0 &&
        fewerMoves <= 0 &&
        tracker.hasAsMuchLeft(label, rival, -morePortals)
      ) {
        if (before === NONE) first[place] = after;
        else next[before] = after;
        next[rival] = BEATEN;
      } else before = rival;
      rival = after;
    }
    next[label] = first[place];
    first[place] = label;
    this.full = !labels.keep();
    return true;
  }
}
