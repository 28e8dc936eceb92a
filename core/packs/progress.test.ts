import { expect, test } from 'vitest';
import { mazeAfter, progressOf } from './progress';

const stages = [undefined, true, true, undefined].map((optional, at) => ({
  board: `maze-${at}`,
  par: { moves: 10, optimal: true },
  optional,
}));
const bests = (...moves) => moves.map((unassisted) => ({ unassisted, assisted: null }));

test('Next and Continue pass a side path by, whose stars still count', () => {
  expect([0, 1, 2, 3].map((at) => mazeAfter(stages, at, [0, 0, 0, 0]))).toEqual([3, 2, undefined, undefined]);
  expect(progressOf(stages, bests(10, 11, null, null), ['maze-2'])).toMatchObject({
    stars: 5,
    mostStars: 12,
    next: 3,
  });
  expect(progressOf(stages, bests(10, null, null, 10)).next).toBeUndefined();
});

test('a win with help counts where it earns more, and a maze with no par gives one star', () => {
  const { mazes } = progressOf(
    [stages[0], { board: 'maze-9', par: null }],
    [{ unassisted: 30, assisted: 10 }, ...bests(7)],
  );
  expect(mazes).toMatchObject([
    { stars: 3, moves: 10, assisted: true },
    { stars: 1, assisted: false },
  ]);
});
