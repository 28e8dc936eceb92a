import { expect, test } from 'vitest';
import { diceFor, randomGrid, randomLevel } from '../../fixtures/random-levels';
import { scene } from '../../fixtures/scene';
import { type Level, MAX_ITEMS, MAX_SIDE } from '../level/level';
import type { Settings } from '../level/settings';
import { maze } from '../rules/maze/maze';
import { diagnose } from './diagnose';
import { solve } from './solve';
import { wins } from './verdict';

const EVEN = { refill: 1, heal: 1, trap: 1, portal: 1 };
const dice = diceFor('limits');
const withSettings = (level: Level, settings: Partial<Settings>) => ({
  ...level,
  settings: { ...level.settings, ...settings },
});

test('the largest level gets a route, and the same one each time', () => {
  const level = randomLevel(dice, randomGrid(dice, MAX_SIDE, MAX_SIDE, 40), MAX_ITEMS, EVEN);
  const start = maze.start(withSettings(level, { stamina: 200 }));
  const verdict = solve(start, { nodes: 8_000_000 });
  expect(verdict).toMatchObject({ verdict: 'winnable', optimal: false });
  expect(verdict.verdict === 'winnable' && wins(start, verdict.route)).toBe(true);
  expect(solve(start, { nodes: 8_000_000 })).toEqual(verdict);
  expect(solve(start, { ms: 0 })).toEqual({ verdict: 'undecided' });
});

test('a range wider than the maze takes one jump', () => {
  const level = withSettings(randomLevel(dice, randomGrid(dice, 301, 301, 0), 0, EVEN), { range: 1_000_000 });
  const beside = level.walls[level.width + 2] ? 2 * level.width + 1 : level.width + 2;
  const verdict = solve(maze.start({ ...level, items: new Map([[beside, 'portal']]) }), { nodes: 500_000 });
  expect(verdict).toMatchObject({ verdict: 'winnable', moves: 2, optimal: true });
});

test('one cane is not circled up to a huge maximum', () => {
  const level = scene('ST.H..T..T.E', { stamina: 1_000_000, heal: 3, trap: 4 });
  const roomy = scene(`ST.H${'.'.repeat(300)}E`, level.settings);
  for (const hopeless of [level, roomy]) {
    expect(diagnose(hopeless, { nodes: 500_000 })).toMatchObject({ verdict: 'unwinnable', reachExact: true });
  }
});

test('a wall too thick to jump is seen without trying every order of the sweets', () => {
  const grid = randomGrid(dice, 35, 19, 10);
  for (let y = 0; y < 19; y++) grid.walls.fill(1, y * 35 + 26, y * 35 + 32);
  const level = randomLevel(dice, grid, 60, EVEN);
  expect(solve(maze.start(level), { nodes: 200_000 })).toEqual({ verdict: 'unwinnable' });
  const diagnosis = diagnose(level, { nodes: 2_000_000 });
  expect(diagnosis).toMatchObject({ cause: 'walls', reachExact: true, mends: [] });
  expect(structuredClone(diagnosis)).toEqual(diagnosis);
});

test('an uneaten trap is a free step at exactly its own stamina', () => {
  expect(solve(maze.start(scene('S.T..E', { stamina: 4, trap: 3 })), {})).toMatchObject({ moves: 5 });
  expect(solve(maze.start(scene('S....E', { stamina: 4, trap: 3 })), {})).toEqual({ verdict: 'unwinnable' });
});
