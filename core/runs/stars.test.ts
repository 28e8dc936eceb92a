import { expect, test } from 'vitest';
import { levelAfter, levelToContinue, movesForStars, starsFor } from './stars';

test.each([
  [40, 40, 3],
  [41, 40, 2],
  [50, 40, 2],
  [51, 40, 1],
  [10, 6, 2],
  [11, 6, 1],
  [39, 40, 3],
])('%i moves against a par of %i earn %i stars', (moves, par, stars) => {
  expect(starsFor(moves, par)).toBe(stars);
});

test('two stars allow a quarter more moves, rounded up', () => {
  expect([movesForStars(3, 41), movesForStars(2, 41)]).toEqual([41, 52]);
});

test.each([
  ['a newcomer at the first level', [0, 0, 0], [], 0],
  ['at an unwon level that lies among won ones', [3, 1, 0, 2, 0], [], 2],
  ['at the unwon level left last', [3, 0, 0, 0], [0, 3, 1], 3],
  ['at a missing star once all are won', [3, 2, 1], [], 1],
  ['nowhere once every star is won', [3, 3], [1], undefined],
])('Continue puts %s', (_, stars, unfinished, level) => {
  expect(levelToContinue(stars, unfinished)).toBe(level);
});

test.each([
  ['a first win leads past levels that are won', 1, [3, 0, 2, 1, 0], 4],
  ['a level played again leads to its neighbour', 0, [1, 2, 0], 1],
  ['the last gap leads to its neighbour', 0, [0, 3, 3], 1],
])('%s', (_, level, stars, next) => {
  expect(levelAfter(level, stars)).toBe(next);
});
