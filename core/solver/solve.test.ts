import { describe, expect, test } from 'vitest';
import { bruteForce, legalInputs, TIMES } from '../../fixtures/brute-force';
import { blockLevel, corridorLevel, diceFor, smallLevels, withTiles } from '../../fixtures/random-levels';
import { EFFECTS } from '../level/items';
import type { Level } from '../level/level';
import { type MazeState, maze } from '../rules/maze/maze';
import { Allowance } from './model/allowance';
import { SearchGrid } from './model/search-grid';
import { TILE_OF } from './model/tiles';
import { RememberedFacts } from './search/remembered-facts';
import { solve } from './solve';
import { StagedSolver } from './staged-solver';
import { type Verdict, wins } from './verdict';

const dice = diceFor('tight levels');
const several = (count: number, make: () => Level) => Array.from({ length: count * TIMES }, make);
const samples = [
  ...smallLevels(dice, 3000 * TIMES),
  ...several(200, () => withTiles(dice, blockLevel(dice))),
  ...several(100, () => corridorLevel(dice)),
  ...several(100, () => withTiles(dice, corridorLevel(dice))),
]
  .map(maze.start)
  .flatMap((start, index) => {
    if (index % 2) return [start];
    let state = start;
    for (let moves = dice.between(1, 6); moves > 0 && legalInputs(state).length > 0; moves--) {
      state = maze.step(state, dice.pick(legalInputs(state))).state;
    }
    return [start, state];
  })
  .map((state) => ({ state, fewest: bruteForce(state).moves }));

/** Whatever a verdict claims must be true, even where it claims little. */
function isTrue(verdict: Verdict, state: MazeState, fewest: number | null) {
  if (verdict.verdict === 'undecided') return true;
  if (verdict.verdict === 'unwinnable') return fewest === null;
  const { route, moves, optimal } = verdict;
  return wins(state, route) && moves === route.length && (!optimal || moves === fewest);
}

function tally(solver: (state: MazeState) => Verdict) {
  const counts = { wrong: 0, undecided: 0, unwinnable: 0, optimal: 0, found: 0 };
  for (const { state, fewest } of samples) {
    const verdict = solver(state);
    if (!isTrue(verdict, state, fewest)) counts.wrong++;
    else if (verdict.verdict === 'winnable') counts[verdict.optimal ? 'optimal' : 'found']++;
    else counts[verdict.verdict]++;
  }
  return counts;
}

function stagesOn(grid: string, run: (solver: StagedSolver, allowance: Allowance) => void) {
  return tally((state) => {
    const solver = new StagedSolver(state);
    if (grid === 'fine') solver.refine();
    if (!solver.isProved) run(solver, Allowance.of({}));
    return solver.verdict;
  });
}

describe('against brute force', () => {
  const winnable = samples.filter(({ fewest }) => fewest !== null).length;
  const unwinnable = samples.length - winnable;
  const allProved = { wrong: 0, undecided: 0, found: 0, optimal: winnable, unwinnable };

  test('the samples are a real mix', () => {
    expect(Math.min(winnable, unwinnable)).toBeGreaterThan(samples.length / 3);
  });

  test('the samples hold every item that the solver has been taught', () => {
    const held = new Set(samples.flatMap(({ state }) => [...state.level.items.values()]));
    expect(held).toEqual(new Set(EFFECTS.filter((effect) => effect in TILE_OF)));
  });

  test('the samples hold layers of traps and heaps of portals, with tiles and without', () => {
    const grids = samples.map(({ state }) => new SearchGrid(state, true));
    for (const isPlain of [true, false]) {
      const some = grids.filter(({ terrain }) => terrain.isPlain === isPlain);
      const layers = some.map(({ stages, terrain }) => stages.count / terrain.keySets - 1);
      const heaps = some.map((grid) => [...new Set(new RememberedFacts(grid).heaps.values())]);
      expect(layers.filter((count) => count === 8).length).toBeGreaterThan(20);
      expect(heaps.filter((all) => all.length > 4).length).toBeGreaterThan(10);
      expect(heaps.filter((all) => all.some(({ size }) => size > 2)).length).toBeGreaterThan(20);
    }
  });

  test('every state gets its verdict and its fewest moves', () => {
    expect(tally((state) => solve(state, {}))).toEqual(allProved);
  });

  test('a budget that ends at any point gives no false claim', () => {
    const counts = tally((state) => solve(state, { nodes: dice.between(0, 2 ** dice.between(4, 11)) }));
    expect(counts.wrong).toBe(0);
    expect(Math.min(counts.undecided, counts.found, counts.optimal, counts.unwinnable)).toBeGreaterThan(100);
  });

  describe.each(['coarse', 'fine'])('on the %s grid', (grid) => {
    const stages = (run: Parameters<typeof stagesOn>[1]) => stagesOn(grid, run);

    test('the proof alone settles every state', () => {
      expect(
        stages((solver, allowance) =>
          solver.proveShortest(solver.computeBound(allowance), allowance, grid === 'fine'),
        ),
      ).toEqual(allProved);
    });

    test('so it does on a bound that was cut short', () => {
      const cutShort = () => Allowance.of({ nodes: dice.between(0, 200) });
      expect(
        stages((solver, allowance) => solver.proveShortest(solver.computeBound(cutShort()), allowance)),
      ).toEqual(allProved);
    });

    test('the search for a proof of unwinnable alone decides every state', () => {
      expect(stages((solver, allowance) => solver.proveUnwinnable(allowance))).toMatchObject({
        wrong: 0,
        undecided: 0,
        unwinnable,
      });
    });

    test.each<[string, (solver: StagedSolver, allowance: Allowance) => void]>([
      ['tryShortestWalk', (solver, allowance) => solver.tryShortestWalk(allowance)],
      ['searchAlongWalk', (solver, allowance) => solver.searchAlongWalk(allowance)],
      ['searchWider', (solver, allowance) => solver.searchWider(allowance)],
      [
        'searchShorter',
        (solver, allowance) => solver.searchShorter(solver.computeBound(allowance), allowance),
      ],
    ])('%s alone finds many routes, and claims nothing false', (_, run) => {
      const counts = stages(run);
      expect(counts.wrong).toBe(0);
      expect(counts.optimal + counts.found).toBeGreaterThan(winnable / 3);
      expect(counts.undecided).toBeGreaterThan(0);
    });
  });
});
