import { expect, test } from 'vitest';
import { movesForStars, starsFor } from './stars';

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
