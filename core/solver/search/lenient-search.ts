import type { Board } from '../board';
import type { Meter } from '../meter';
import type { Labels } from './labels';
import { LenientPantry } from './lenient-pantry';
import { type Aim, type Guide, type Outcome, Search } from './search';
import type { Watchlist } from './watchlist';

/** Beyond this many watched handicaps, labels are too large to be of use. */
const MAX_HANDICAPS = 4096;
const LABELS_PER_SPOT_UNCHECKED = 8;

/**
 * One search under lenient rules. A search that swells is often living off a cheat, such as circling one cane
 * for ever more stamina, so its newest trail is audited now and then, and a cheat restarts it.
 */
export function searchLeniently(
  board: Board,
  watchlist: Watchlist,
  guide: Guide,
  aim: Aim,
  meter: Meter,
): { readonly labels: Labels; readonly outcome: Outcome } {
  let pauseAt = LABELS_PER_SPOT_UNCHECKED * board.tiles.length;
  for (;;) {
    const pantry = new LenientPantry(board, watchlist);
    const { labels } = pantry;
    if (watchlist.handicaps.length > MAX_HANDICAPS) return { labels, outcome: 'out of budget' };
    const search = new Search(board, pantry, guide, aim);
    for (; ; pauseAt *= 2) {
      const outcome = search.run(meter, pauseAt);
      if (outcome !== 'paused') return { labels, outcome };
      if (!watchlist.audit(labels, labels.draft - 1, 'all', meter)) break;
    }
  }
}
