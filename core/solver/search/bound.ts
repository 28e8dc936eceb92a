import { type Board, HEAL, PORTAL, REFILL, TRAP, WALL } from '../board';
import type { Meter } from '../meter';
import { Labels, NONE } from './labels';
import type { Guide } from './search';

const MAX_PORTALS_COUNTED = 12;

/**
 * A lower bound on the moves to the exit, from a breadth-first search back from it under easier rules:
 * items come back as soon as they are eaten, and traps never hurt. Each label here says that so much
 * stamina and so many portals on its spot are enough to win in so many moves.
 */
export class Bound implements Guide {
  private readonly labels = new Labels(0);
  /** By spot, a list with the most moves first. */
  private readonly first: Int32Array;
  /** The bound where no label applies: the depth at which the search stopped, if it didn't finish. */
  private readonly beyond: number;
  private full = false;

  /** Bounds of `depth` and more are not told apart. */
  constructor(
    private readonly board: Board,
    depth: number,
    meter: Meter,
  ) {
    this.first = new Int32Array(board.tiles.length);
    this.beyond = this.explore(depth, meter);
  }

  movesLeft(spot: number, stamina: number, portals: number): number {
    const { labels } = this;
    let least = this.beyond;
    for (let label = this.first[spot]; label !== NONE; label = labels.next[label]) {
      if (labels.stamina[label] <= stamina && labels.portals[label] <= portals) least = labels.moves[label];
    }
    return least;
  }

  private explore(depth: number, meter: Meter): number {
    const { board, labels } = this;
    this.add(board.exit, 0, 0, 0);
    for (let label = 1; label < labels.draft; label++) {
      const moves = labels.moves[label] + 1;
      if (moves >= depth) return moves;
      const spot = labels.spot[label];
      const tile = board.tiles[spot];
      const portals = Math.max(0, labels.portals[label] - (tile === PORTAL ? 1 : 0));
      const toStep = this.staminaBefore(tile, labels.stamina[label], board.stepCost);
      for (const step of board.steps) {
        if (board.tiles[spot + step] !== WALL) this.add(spot + step, toStep, portals, moves);
      }
      let nodes = board.steps.length;
      // Doug can't hold more portals than there are. Asking for fewer than he needs only lowers the bound.
      if (portals < board.allPortals) {
        const toJump = this.staminaBefore(tile, labels.stamina[label], 0);
        const held = Math.min(MAX_PORTALS_COUNTED, portals + 1);
        for (const source of board.jumpsFrom(spot)) this.add(source, toJump, held, moves);
        nodes += board.jumpArea >> 1;
      }
      if (!meter.spend(nodes) || this.full) return moves;
    }
    return Infinity;
  }

  /** The least stamina with which entering a tile leaves `after`. */
  private staminaBefore(tile: number, after: number, cost: number): number {
    if (tile === REFILL) return 1;
    if (tile === HEAL) return Math.max(1, after - this.board.heal);
    if (tile === TRAP && after === this.board.trap) return after;
    return Math.max(1, after + cost);
  }

  private add(spot: number, stamina: number, portals: number, moves: number): void {
    const { labels, first } = this;
    if (stamina > this.board.maximum || this.full) return;
    for (let rival = first[spot]; rival !== NONE; rival = labels.next[rival]) {
      if (labels.stamina[rival] <= stamina && labels.portals[rival] <= portals) return;
    }
    const label = labels.draft;
    labels.spot[label] = spot;
    labels.stamina[label] = stamina;
    labels.portals[label] = portals;
    labels.moves[label] = moves;
    labels.next[label] = first[spot];
    first[spot] = label;
    this.full = !labels.keep();
  }
}
