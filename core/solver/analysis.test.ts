import { expect, test } from 'vitest';
import { bruteForce, legalInputs, TIMES } from '../../fixtures/brute-force';
import { headingForTheDoor } from '../../fixtures/limited-players';
import { diceFor, smallLevels } from '../../fixtures/random-levels';
import { scene } from '../../fixtures/scene';
import { EFFECTS } from '../level/items';
import { cellOf, type Level } from '../level/level';
import { itemAt, type MazeState, maze } from '../rules/maze/maze';
import { analyse } from './analysis';
import { solve } from './solve';
import { MOST_ROUTES, UNANALYSED } from './verdict';
import { adviceOf } from './wording';

const analysed = (level: Level, budget = {}) => analyse(level, solve(maze.start(level), {}), budget);

const keyOf = (state: MazeState) =>
  [
    state.x,
    state.y,
    state.stamina,
    state.portals,
    [...state.level.items.keys()].map((cell) => +!itemAt(state, cell)),
  ].join();

/** Every state, a move at a time, with the number of ways to it. */
function everyBestRoute(level: Level) {
  const layers = [[{ state: maze.start(level), ways: 1, next: [] }]];
  const seen = new Set([keyOf(maze.start(level))]);
  while (!layers.at(-1).some(({ state }) => state.status === 'won')) {
    const layer = new Map();
    for (const node of layers.at(-1)) {
      for (const input of legalInputs(node.state)) {
        const { state } = maze.step(node.state, input);
        const key = keyOf(state);
        if (!seen.has(key)) layer.set(key, { state, ways: 0, next: [] });
        seen.add(key);
        if (!layer.has(key)) continue;
        layer.get(key).ways += node.ways;
        node.next.push(layer.get(key));
      }
    }
    layers.push([...layer.values()]);
  }
  const winners = new Set(layers.at(-1).filter(({ state }) => state.status === 'won'));
  const routes = [...winners].reduce((sum, { ways }) => sum + ways, 0);
  const forks = new Set<number>();
  for (const node of layers.flat().reverse()) {
    const onward = node.next.filter((next) => winners.has(next));
    if (onward.length > 0) winners.add(node);
    if (onward.length > 1) forks.add(cellOf(level, node.state));
  }
  return { routes, forks };
}

const LEVELS = smallLevels(diceFor('analysis'), 250 * TIMES)
  .map((level) => ({ level, par: bruteForce(maze.start(level)).moves }))
  .filter(({ par }) => par !== null);

test('the best routes, and where they part, are those that brute force finds', () => {
  const counts = LEVELS.map(({ level }) => {
    const { bestRoutes, forks } = analysed(level);
    const truth = everyBestRoute(level);
    const cells = new Set(forks.map((fork) => cellOf(level, fork)));
    expect(bestRoutes).toBe(Math.min(truth.routes, MOST_ROUTES));
    if (bestRoutes < MOST_ROUTES) expect(cells).toEqual(truth.forks);
    else expect([...truth.forks]).toEqual(expect.arrayContaining([...cells]));
    return bestRoutes;
  });
  expect(new Set(counts).size).toBeGreaterThan(15);
});

test('the unneeded items, and the win by heading for the door, are those that brute force finds', () => {
  const outcomes = LEVELS.map(({ level, par }) => {
    const unneeded = EFFECTS.filter((effect) => {
      const items = new Map([...level.items].filter((item) => item[1] !== effect));
      return items.size < level.items.size && bruteForce(maze.start({ ...level, items })).moves === par;
    });
    const headingForDoorWins = headingForTheDoor(level) !== null;
    expect(analysed(level)).toMatchObject({ unneeded, headingForDoorWins });
    return `${unneeded.length > 0} ${headingForDoorWins}`;
  });
  expect(new Set(outcomes).size).toBe(4);
});

test('with any budget, each field is right or null', () => {
  const nulls = { bestRoutes: 0, unneeded: 0, headingForDoorWins: 0, forks: 0 };
  for (const { level } of LEVELS.slice(0, 60 * TIMES)) {
    const truth = analysed(level);
    for (const nodes of [0, 30, 100, 300, 1000, 3000]) {
      const hurried = analyse(level, solve(maze.start(level), { nodes: 2 * nodes }), { nodes });
      for (const field of Object.keys(nulls)) {
        if (hurried[field] === null) nulls[field]++;
        else expect(hurried[field]).toEqual(truth[field]);
      }
    }
  }
  for (const count of Object.values(nulls)) expect(count).toBeGreaterThan(60 * TIMES);
});

test('a par that is not proved is not analysed', () => {
  const verdict = { verdict: 'winnable', moves: 2, optimal: false, route: ['d', 'd'] } as const;
  expect(analyse(scene('SHE'), verdict, {})).toEqual({ ...UNANALYSED, headingForDoorWins: true });
});

test('an open room stops the count at a thousand, and a very long corridor has one route', () => {
  const room = scene(`S${'.'.repeat(199)} ${`${'.'.repeat(200)} `.repeat(198)}${'.'.repeat(199)}E`, {
    stamina: null,
  });
  expect(analysed(room, { nodes: 1_000_000 })).toMatchObject({ bestRoutes: MOST_ROUTES, legs: [] });
  expect(analysed(scene(`S${'.'.repeat(20_000)}E`, { stamina: null })).bestRoutes).toBe(1);
});

test("a level that can't be won has no route, and no par to compare", () => {
  expect(analysed(scene('SH#E'))).toMatchObject({ bestRoutes: 0, unneeded: [], headingForDoorWins: false });
});

test('the advice in words', () => {
  const texts = (level: Level, budget = {}) => adviceOf(analysed(level, budget)).map(({ text }) => text);
  expect(texts(scene('S.H ~.E'))).toEqual([
    'There are 3 best routes. They part at x 0, y 0, and in 1 other place.',
    'Par is the same with no Candy Cane or no Toffee.',
    'Simply heading for the door wins.',
  ]);
  expect(texts(scene('S.E'))[1]).toBe('It has no unneeded kind of item.');
  expect(texts(scene('S.H..E', { stamina: 3 }), { nodes: 0 }).join()).toMatch(/(time.*){3}/);
});
