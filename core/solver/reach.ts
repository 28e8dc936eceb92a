import { type Board, WALL } from './board';
import type { Meter } from './meter';
import { Bound } from './search/bound';
import { HastyPantry } from './search/hasty-pantry';
import { searchLeniently } from './search/lenient-search';
import { type Guide, Search } from './search/search';
import { Watchlist } from './search/watchlist';

export interface Reach {
  /** By cell number: 1 where Doug can get to, if only to drop there. */
  readonly reach: Uint8Array;
  /** If false, the budget ran out: he can get to every marked cell, and perhaps to more. */
  readonly reachExact: boolean;
}

const NO_GUIDE: Guide = { movesLeft: () => 0 };
/** A small reach is settled sooner than a bound over the whole maze is made. */
const UNGUIDED_NODES_PER_SPOT = 20;

/** Marks only what real routes enter. That is all of it once a lenient search gets no further. */
export function findReach(board: Board, meter: Meter): Reach {
  const reach = new Uint8Array(board.state.level.walls.length);
  const hasty = new HastyPantry(board, false);
  new Search(board, hasty, NO_GUIDE, { enters: () => false }).run(meter.part(1 / 2));
  for (let label = 1; label < hasty.labels.draft; label++) reach[board.cellAt(hasty.labels.spot[label])] = 1;

  const watchlist = new Watchlist(board);
  const unmarked = (spot: number): boolean => reach[board.cellAt(spot)] === 0;
  const markTheRest = (guide: Guide, within: Meter): boolean => {
    for (;;) {
      const { labels, outcome } = searchLeniently(board, watchlist, guide, { enters: unmarked }, within);
      if (typeof outcome !== 'number') return outcome === 'exhausted';
      if (watchlist.audit(labels, outcome, 'needed', within)) reach[board.cellAt(labels.spot[outcome])] = 1;
    }
  };
  const reachExact = markTheRest(NO_GUIDE, meter.part(1 / 2, UNGUIDED_NODES_PER_SPOT * board.tiles.length));
  if (reachExact || meter.isEmpty()) return { reach, reachExact };

  const goals: number[] = [];
  for (let spot = 0; spot < board.tiles.length; spot++) {
    if (board.tiles[spot] !== WALL && unmarked(spot)) goals.push(spot);
  }
  return { reach, reachExact: markTheRest(new Bound(board, goals, Infinity, meter.part(1 / 2)), meter) };
}
