import type { Effect } from '../level/items';
import { type Level, type Point, pointOf, withStamina } from '../level/level';
import { LARGEST_SETTING } from '../level/settings';
import { maze } from '../rules/maze/maze';
import { type Drawn, isCellTile } from '../sheets/placement';
import type { Allowance } from './model/allowance';
import { SearchGrid } from './model/search-grid';
import { LowerBound } from './search/lower-bound';
import { decide } from './solve';
import type { Verdict } from './verdict';

export interface StaminaMend {
  readonly kind: 'stamina';
  readonly stamina: number;
  /** Whether it is proved that no less would do. */
  readonly least: boolean;
}

export interface SweetMend extends Point {
  readonly kind: 'sweet';
  readonly effect: Effect;
}

/** One change that makes a level winnable. A winning route was replayed on the changed level. */
export type Mend = StaminaMend | SweetMend;

function verdictOf(level: Level, allowance: Allowance): Verdict['verdict'] {
  return decide(maze.start(level), allowance).verdict;
}

/**
 * A route that wins still wins with a higher setting: every cell, a trap included, leaves at least as much
 * stamina when entered with more. So doubling and then halving finds the least. Often no amount is enough,
 * since a trap takes all that is above its own number, and one search with the most shows that.
 */
export function staminaMend(level: Level, tooLittle: number, allowance: Allowance): StaminaMend | undefined {
  if (verdictOf(withStamina(level, LARGEST_SETTING), allowance.part(1 / 5)) === 'unwinnable')
    return undefined;
  let low = tooLittle;
  let lowIsProved = true;
  let enough = Infinity;
  while (enough - low > 1 && low < LARGEST_SETTING && !allowance.isEmpty()) {
    const stamina =
      enough === Infinity ? Math.min(LARGEST_SETTING, 2 * low + 1) : Math.floor((low + enough) / 2);
    const verdict = verdictOf(withStamina(level, stamina), allowance.part(1 / 3));
    if (verdict === 'winnable') enough = stamina;
    else [low, lowIsProved] = [stamina, verdict === 'unwinnable'];
  }
  if (enough === Infinity) return undefined;
  return { kind: 'stamina', stamina: enough, least: lowIsProved && enough - low === 1 };
}

/** The cells where a refill might help, those nearest the exit first. */
function cellsForSweet(level: Level, reach: Uint8Array, allowance: Allowance, drawn: Drawn): Float64Array {
  const grid = new SearchGrid(maze.start(level));
  const bound = new LowerBound(grid, [grid.exit], Infinity, allowance.part(1 / 3));
  // Moves left and the cell in one number, since millions of them may need sorting.
  const candidates: number[] = [];
  const stages = Array.from({ length: grid.stages.count }, (_, stage) => stage);
  const movesLeft = (spot: number, portals: number): number =>
    Math.min(...stages.map((stage) => bound.movesLeft(spot, grid.maximum, portals, stage)));
  const listing = allowance.part(1 / 3);
  for (let cell = reach.indexOf(1); cell >= 0 && listing.spend(1); cell = reach.indexOf(1, cell + 1)) {
    const point = pointOf(level, cell);
    const spot = grid.spotOf(point);
    if (!isCellTile(drawn, point) || spot === grid.start || level.items.has(cell)) continue;
    // Once the new sweet is eaten, the level is the old one again, and its bound holds.
    if (movesLeft(spot, grid.allPortals) === Infinity) continue;
    candidates.push(Math.min(reach.length, movesLeft(spot, 0)) * reach.length + cell);
  }
  return Float64Array.from(candidates)
    .sort()
    .map((candidate) => candidate % reach.length);
}

/** With many more refills, a level is too often won, and slow to search. */
const MOST_REFILLS_AT_ONCE = 4;

/**
 * A cell for one more refill, which does all that a heal could. A refill never hurts, so a level that can't be won
 * with several rules out each of them in one search.
 */
export function sweetMend(
  level: Level,
  reach: Uint8Array,
  allowance: Allowance,
  drawn: Drawn,
): SweetMend | undefined {
  const cells = cellsForSweet(level, reach, allowance, drawn);
  for (let next = 0, atOnce = 1; next < cells.length && !allowance.isEmpty(); ) {
    const tried = cells.subarray(next, next + atOnce);
    const items = new Map(level.items);
    for (const cell of tried) items.set(cell, 'refill');
    const verdict = verdictOf({ ...level, items }, allowance.part(1 / 4));
    if (verdict === 'winnable' && tried.length === 1)
      return { kind: 'sweet', effect: 'refill', ...pointOf(level, tried[0]) };
    if (verdict === 'unwinnable' || tried.length === 1) next += tried.length;
    atOnce = verdict === 'unwinnable' ? Math.min(MOST_REFILLS_AT_ONCE, 2 * atOnce) : 1;
  }
  return undefined;
}
