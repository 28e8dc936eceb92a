import { EFFECTS, type Effect, ITEMS } from '../level/items';
import { type Level, type Point, withoutItems } from '../level/level';
import { isLeg, type Leg } from '../rules/maze/legs';
import { type MazeState, maze } from '../rules/maze/maze';
import { destination } from '../rules/maze/moves';
import { Allowance, type Budget } from './model/allowance';
import { knowsEveryItem, SearchGrid } from './model/search-grid';
import { countWins } from './search/count-wins';
import { WalkingDistance } from './search/guides';
import { LowerBound } from './search/lower-bound';
import { solveWithin } from './solve';
import { type Analysis, MOST_ROUTES, UNANALYSED, type Verdict, type Winnable } from './verdict';

type Routes = Pick<Analysis, 'bestRoutes' | 'forks' | 'legs'>;

const UNCOUNTED: Routes = { bestRoutes: null, forks: null, legs: [] };

/** `par` must be proved. */
function bestRoutesOf(level: Level, par: number, allowance: Allowance): Routes {
  const grid = new SearchGrid(maze.start(level), true);
  const bound = new LowerBound(grid, [grid.exit], par + 1, allowance.part(1 / 2));
  const counted = countWins(grid, MOST_ROUTES, allowance, ({ state, spot, stage }) => {
    return state.moves + bound.movesLeft(spot, state.stamina ?? 1, state.portals, stage) <= par;
  });
  if (!counted) return UNCOUNTED;
  if (counted.wins === 1) return { bestRoutes: 1, forks: [], legs: [] };
  const forks = new Map<number, Point>();
  const legs = new Map<string, Leg>();
  for (const { state, spot, winningInputs } of counted.winners.sort(
    (a, b) => a.state.moves - b.state.moves,
  )) {
    if (winningInputs.length > 1) forks.set(spot, grid.pointAt(spot));
    for (const input of winningInputs)
      for (const leg of maze.step(state, input).events.filter(isLeg))
        legs.set(`${spot}${input}${leg.to.x},${leg.to.y}`, leg);
  }
  return {
    bestRoutes: counted.wins,
    forks: [...forks.values()],
    legs: counted.wins < MOST_ROUTES ? [...legs.values()] : [],
  };
}

/** Whether par changes, or the win is lost, with floor in place of that effect. The stamina stays, and `best` must be proved. */
function matters(level: Level, best: Winnable, effect: Effect, allowance: Allowance): boolean | null {
  const bare = solveWithin(maze.start(withoutItems(level, (one) => one === effect)), allowance, best.route);
  if (bare.verdict !== 'winnable') return bare.verdict === 'unwinnable' || null;
  return bare.optimal ? bare.moves !== best.moves : bare.moves < best.moves || null;
}

function unneededOf(level: Level, best: Winnable, allowance: Allowance): Effect[] | null {
  const present = new Set(level.items.values());
  const unneeded: Effect[] = [];
  for (const effect of EFFECTS.filter((one) => present.has(one))) {
    const isNeeded = allowance.isEmpty() ? null : matters(level, best, effect, allowance);
    if (isNeeded === null) return null;
    if (!isNeeded) unneeded.push(effect);
  }
  return unneeded;
}

/**
 * Whether Doug can win with no move but those that set off, or end, nearer to the door. Nearness is as the eye counts
 * it: round walls and closed gates and over all else, or straight through where there is no such way.
 */
function headingForDoorWins(level: Level, allowance: Allowance): boolean | null {
  const grid = new SearchGrid(maze.start(level));
  const onlyGates = withoutItems(level, (effect) => ITEMS[effect].family !== 'Gates');
  const distances = new Map<number, WalkingDistance>();
  const distanceFor = (state: MazeState, stage: number): WalkingDistance => {
    const distance =
      distances.get(stage) ?? new WalkingDistance(new SearchGrid({ ...state, level: onlyGates }), allowance);
    distances.set(stage, distance);
    return distance;
  };
  const counted = countWins(grid, 1, allowance, (after, before, input) => {
    const distance = distanceFor(before.state, before.stage);
    const [from, ...to] = [before.spot, after.spot, grid.spotOf(destination(before.state, input))].map(
      (spot) => distance.movesLeft(spot, 0, 0, 0),
    );
    return Math.min(...to) < from;
  });
  return counted && counted.wins > 0;
}

/** `verdict` is the level's own, from `solve` or `diagnose`. */
export function analyse(level: Level, verdict: Verdict, budget: Budget): Analysis {
  if (verdict.verdict === 'unwinnable')
    return { bestRoutes: 0, unneeded: [], headingForDoorWins: false, forks: [], legs: [] };
  if (!knowsEveryItem(level)) return UNANALYSED;
  const allowance = Allowance.of(budget);
  const heading = { headingForDoorWins: headingForDoorWins(level, allowance.part(1 / 5)) };
  if (verdict.verdict === 'undecided' || !verdict.optimal) return { ...UNANALYSED, ...heading };
  const routes = bestRoutesOf(level, verdict.moves, allowance.part(1 / 2));
  return { ...routes, unneeded: unneededOf(level, verdict, allowance), ...heading };
}
