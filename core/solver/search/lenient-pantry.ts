import { type Board, FLOOR, KIND_TRAP, PORTAL, TRAP } from '../board';
import { Labels } from './labels';
import type { Pantry } from './search';
import type { Watchlist } from './watchlist';

/**
 * Rules that are never harder than the real ones. A label notes one bit for each watched handicap that it
 * is known to have; whatever it doesn't know goes Doug's way. So each real route is a route here too, and
 * finding none, or none shorter, is a proof. A route found here may cheat.
 */
export class LenientPantry implements Pantry {
  readonly labels: Labels;
  private readonly words: number;
  private readonly portalBits: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly watchlist: Watchlist,
  ) {
    this.words = Math.ceil(watchlist.handicaps.length / 32);
    this.labels = new Labels(this.words);
    this.portalBits = new Int32Array(this.words);
    for (const [spot, bit] of watchlist.eaten) {
      if (board.tiles[spot] === PORTAL) this.portalBits[bit >> 5] |= 1 << bit;
    }
  }

  open(label: number): void {
    const { notes } = this.labels;
    for (const bit of this.watchlist.armed.values()) notes[label * this.words + (bit >> 5)] |= 1 << bit;
  }

  tileFor(from: number, spot: number): number {
    if (this.has(from, this.watchlist.eaten.get(spot))) return FLOOR;
    const tile = this.board.tiles[spot];
    return tile === TRAP && !this.has(from, this.watchlist.armed.get(spot)) ? KIND_TRAP : tile;
  }

  note(label: number, from: number, tile: number): void {
    const { words, watchlist } = this;
    const { notes } = this.labels;
    const spot = this.labels.spot[label];
    const x = spot % this.board.stride;
    const y = (spot - x) / this.board.stride;
    for (let word = 0; word < words; word++) {
      let kept = notes[from * words + word];
      for (let rest = kept; rest !== 0; rest &= rest - 1) {
        const lowest = rest & -rest;
        const zone = watchlist.handicaps[32 * word + 31 - Math.clz32(lowest)];
        if (x < zone.left || x > zone.right || y < zone.top || y > zone.bottom) kept ^= lowest;
      }
      notes[label * words + word] = kept;
    }
    if (tile === FLOOR) return;
    const eaten = watchlist.eaten.get(spot);
    if (eaten !== undefined) notes[label * words + (eaten >> 5)] |= 1 << eaten;
    const armed = watchlist.armed.get(spot);
    if (armed !== undefined) notes[label * words + (armed >> 5)] &= ~(1 << armed);
  }

  /** Fewer handicaps are never worse. A portal in hand makes up for one that is no longer there to pick up. */
  covers(one: number, other: number, spare: number): boolean {
    const { words, portalBits } = this;
    const { notes } = this.labels;
    let portalsOver = spare;
    for (let word = 0; word < words; word++) {
      let extra = notes[one * words + word] & ~notes[other * words + word];
      if ((extra & ~portalBits[word]) !== 0) return false;
      for (; extra !== 0; extra &= extra - 1) if (--portalsOver < 0) return false;
    }
    return true;
  }

  private has(label: number, bit: number | undefined): boolean {
    return bit !== undefined && (this.labels.notes[label * this.words + (bit >> 5)] & (1 << bit)) !== 0;
  }
}
