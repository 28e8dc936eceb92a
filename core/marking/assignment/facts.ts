import { countItems, type Design, type ItemCounts, toLevel } from '../../level/design';
import { ITEMS } from '../../level/items';
import { isOnEdge, type Level, type Point, withoutItems } from '../../level/level';
import { maze } from '../../rules/maze/maze';
import type { Placement } from '../../sheets/placement';
import { analyse } from '../../solver/analysis';
import { Allowance, type Budget } from '../../solver/model/allowance';
import { decide } from '../../solver/solve';
import type { Analysis, Verdict } from '../../solver/verdict';

/** All that any assignment can ask about a level, so that changing the assignment seldom needs a new search. */
export interface Facts {
  readonly width: number;
  readonly height: number;
  readonly items: ItemCounts;
  /** The first floor tile in the outer ring that is no end. */
  readonly gap?: Point;
  readonly verdict: Verdict['verdict'];
  readonly win?: { readonly moves: number; readonly optimal: boolean };
  /** With the same stamina. It is only asked of a winnable level. */
  readonly withoutSweets?: Verdict['verdict'];
  /** Only of a winnable level, and only if it was asked for. */
  readonly analysis?: Pick<Analysis, 'bestRoutes' | 'forks' | 'unneeded'>;
  /** So that a remark can name the pupil's own cell. */
  readonly placement?: Placement;
}

function firstGap(level: Level): Point | undefined {
  const { width, walls, start, exit } = level;
  const ends = [start, exit].map(({ x, y }) => y * width + x);
  const gap = walls.findIndex((isWall, cell) => !isWall && isOnEdge(level, cell) && !ends.includes(cell));
  return gap < 0 ? undefined : { x: gap % width, y: Math.floor(gap / width) };
}

function withoutSweets(level: Level, budget: Budget): Verdict['verdict'] {
  const bare = withoutItems(level, (effect) => ITEMS[effect].isSweet);
  if (bare.items.size === level.items.size) return 'winnable';
  return decide(maze.start(bare), Allowance.of(budget)).verdict;
}

/** `verdict` is the level's own, from `solve` or `diagnose`. This may search too, so call it in a worker. */
export function factsOf(design: Design, verdict: Verdict, budget: Budget, withAnalysis = false): Facts {
  const level = toLevel(design);
  const { width, height } = level;
  const facts = { width, height, items: countItems(design), gap: firstGap(level), verdict: verdict.verdict };
  if (verdict.verdict !== 'winnable') return facts;
  const win = { moves: verdict.moves, optimal: verdict.optimal };
  const won = { ...facts, win, withoutSweets: withoutSweets(level, budget) };
  if (!withAnalysis) return won;
  const { bestRoutes, forks, unneeded } = analyse(level, verdict, budget);
  return { ...won, analysis: { bestRoutes, forks, unneeded } };
}

/** Whether more time could tell no more of a level that is won. */
export function isWinSettled({ win, withoutSweets, analysis }: Facts): boolean {
  return !!win?.optimal && withoutSweets !== 'undecided' && !Object.values(analysis ?? {}).includes(null);
}
