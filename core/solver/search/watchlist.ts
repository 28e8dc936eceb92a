import { type Board, FLOOR, PORTAL, TRAP } from '../board';
import type { Labels } from './labels';

/** A label forgets a handicap on leaving this box of columns and rows. */
export interface Zone {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Doubles each time that the zone proves too small, so that this happens only a few times. */
  margin: number;
}

/**
 * The handicaps that a lenient search keeps track of: that an item is *eaten*, or that a trap is still *armed*.
 * A trap needs both, since at exactly its own stamina an uneaten one is a free step.
 */
export class Watchlist {
  /** By bit. */
  readonly handicaps: Zone[] = [];
  /** Bits by spot. */
  readonly eaten = new Map<number, number>();
  readonly armed = new Map<number, number>();

  constructor(private readonly board: Board) {}

  /**
   * Finds each move of a trail that gained more than the real rules give, and watches the item so that
   * the trail can't come up again. Returns whether there was none.
   */
  audit(labels: Labels, last: number): boolean {
    const { board } = this;
    const trail = labels.trail(last);
    const lastVisit = new Map<number, number>();
    let honest = true;
    for (let index = 1; index < trail.length; index++) {
      const label = trail[index];
      const from = trail[index - 1];
      const spot = labels.spot[label];
      if (board.tiles[spot] === FLOOR) continue;
      const visited = lastVisit.get(spot);
      lastVisit.set(spot, index);
      const tile = visited === undefined ? board.tiles[spot] : FLOOR;
      const jumps = labels.origin[label] < 0 ? 1 : 0;
      const stamina = board.staminaAfter(tile, labels.stamina[from], jumps ? 0 : board.stepCost);
      const portals = labels.portals[from] - jumps + (tile === PORTAL ? 1 : 0);
      if (labels.stamina[label] <= stamina && labels.portals[label] <= portals) continue;
      honest = false;
      const zone = this.zoneOf(tile === TRAP ? this.armed : this.eaten, spot);
      this.widen(zone, labels, trail.slice(visited ?? 0, index + 1));
    }
    return honest;
  }

  private zoneOf(bits: Map<number, number>, spot: number): Zone {
    const bit = bits.get(spot) ?? this.handicaps.length;
    bits.set(spot, bit);
    this.handicaps[bit] ??= { left: 2 ** 20, right: 0, top: 2 ** 20, bottom: 0, margin: 1 };
    return this.handicaps[bit];
  }

  private widen(zone: Zone, labels: Labels, stretch: readonly number[]): void {
    const { stride } = this.board;
    for (const label of stretch) {
      const x = labels.spot[label] % stride;
      const y = (labels.spot[label] - x) / stride;
      zone.left = Math.min(zone.left, x - zone.margin);
      zone.right = Math.max(zone.right, x + zone.margin);
      zone.top = Math.min(zone.top, y - zone.margin);
      zone.bottom = Math.max(zone.bottom, y + zone.margin);
    }
    zone.margin = Math.min(4096, zone.margin * 2);
  }
}
