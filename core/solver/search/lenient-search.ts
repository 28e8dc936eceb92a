import type { Allowance } from '../model/allowance';
import type { SearchGrid } from '../model/search-grid';
import { FLOOR, HARMLESS_TRAP, PORTAL, TRAP } from '../model/tiles';
import { Labels } from './labels';
import type { RememberedFacts } from './remembered-facts';
import { type Aim, type Guide, type ItemTracker, Search, type SearchEnd } from './search';

/**
 * For a *lenient* search, whose rules are never harder than the real ones. A label has one bit for each of the
 * `RememberedFacts`, and all else goes Doug's way: sweets come back, and traps don't hurt. So each real route
 * is a route here too, and finding none, or none shorter, is a proof. A route found here may *cheat*: break the
 * real rules, as by eating one cane twice.
 */
export class LenientTracker implements ItemTracker {
  readonly labels: Labels;
  private readonly words: number;
  private readonly portalBits: Int32Array;

  constructor(
    private readonly grid: SearchGrid,
    private readonly facts: RememberedFacts,
  ) {
    this.words = Math.ceil(facts.zones.length / 32);
    this.labels = new Labels(this.words);
    this.portalBits = new Int32Array(this.words);
    for (const [spot, bit] of facts.eaten) {
      if (grid.tiles[spot] === PORTAL) this.portalBits[bit >> 5] |= 1 << bit;
    }
    // The heaps' facts come first, one for each of their Pop Rocks.
    for (let bit = 0; bit < facts.heaps.size; bit++) this.portalBits[bit >> 5] |= 1 << bit;
  }

  noteStart(label: number): void {
    const { notes } = this.labels;
    for (const bit of this.facts.armed.values()) notes[label * this.words + (bit >> 5)] |= 1 << bit;
  }

  tileFor(from: number, spot: number): number {
    if (this.has(from, this.facts.eaten.get(spot))) return FLOOR;
    const tile = this.grid.tiles[spot];
    const heap = tile === PORTAL ? this.facts.heaps.get(spot) : undefined;
    if (heap && this.has(from, heap.firstFact + heap.size - 1)) return FLOOR;
    return tile === TRAP && !this.has(from, this.facts.armed.get(spot)) ? HARMLESS_TRAP : tile;
  }

  note(label: number, from: number, tile: number): void {
    const { words, facts } = this;
    const { notes } = this.labels;
    const spot = this.labels.spot[label];
    const stage = this.labels.stage[label];
    const x = spot % this.grid.stride;
    const y = (spot - x) / this.grid.stride;
    // Copies the facts of the label before, without those whose zone Doug has now left.
    for (let word = 0; word < words; word++) {
      let kept = notes[from * words + word];
      for (let rest = kept; rest !== 0; rest &= rest - 1) {
        const lowest = rest & -rest;
        const zone = facts.zones[32 * word + 31 - Math.clz32(lowest)];
        const isOutside = x < zone.left || x > zone.right || y < zone.top || y > zone.bottom;
        if (isOutside || stage < zone.stage) kept ^= lowest;
      }
      notes[label * words + word] = kept;
    }
    if (tile === FLOOR) return;
    const eaten = facts.eaten.get(spot);
    if (eaten !== undefined) notes[label * words + (eaten >> 5)] |= 1 << eaten;
    let count = tile === PORTAL ? facts.heaps.get(spot)?.firstFact : undefined;
    if (count !== undefined) {
      while (this.has(label, count)) count++;
      notes[label * words + (count >> 5)] |= 1 << count;
    }
    const armed = facts.armed.get(spot);
    if (armed !== undefined) notes[label * words + (armed >> 5)] &= ~(1 << armed);
  }

  /** Every fact counts against Doug, so fewer are never worse. A spare portal in hand makes up for one eaten. */
  hasAsMuchLeft(one: number, other: number, spare: number): boolean {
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

/** Beyond this many remembered facts, labels are too large to be of use. */
const MAX_FACTS = 4096;
const LABELS_PER_SPOT_UNCHECKED = 8;

/**
 * One search under lenient rules. A search that grows large is often using a cheat, such as circling one cane for
 * ever more stamina. So its newest trail is checked now and then, and a cheat starts it afresh with more facts.
 */
export function searchLeniently(
  grid: SearchGrid,
  facts: RememberedFacts,
  guide: Guide,
  aim: Aim,
  allowance: Allowance,
): { readonly labels: Labels; readonly outcome: SearchEnd } {
  let pauseAt = LABELS_PER_SPOT_UNCHECKED * grid.tiles.length;
  for (;;) {
    const tracker = new LenientTracker(grid, facts);
    const { labels } = tracker;
    if (facts.zones.length > MAX_FACTS) return { labels, outcome: 'out of budget' };
    const search = new Search(grid, tracker, guide, aim);
    for (; ; pauseAt *= 2) {
      const outcome = search.run(allowance, pauseAt);
      if (outcome !== 'paused') return { labels, outcome };
      if (facts.learnFromCheats(labels, labels.draft - 1, 'endless', allowance) === 'cheated') break;
    }
  }
}
