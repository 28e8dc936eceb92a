import { expect, it } from 'vitest';
import { STOPS, stopTowards } from './map';

it('keeps the stops far enough apart to tell and to click', () => {
  const gaps = STOPS.flatMap((one, index) =>
    STOPS.slice(0, index).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(46);
});

it('leads onward through every level of the main way, and of the side path', () => {
  const stuck = [...STOPS.keys()].filter((index) => stopTowards(index, STOPS[index].heading) !== index + 1);
  expect(stuck.map((index) => index + 1)).toEqual([60, 76]);
});

it.each([
  [1, 'left', 1],
  [7, 'left', 6],
  [19, 'right', 19],
  [20, 'right', 19],
  [55, 'left', 54],
  [61, 'left', 61],
  [1, 'down', 61],
  [2, 'up', 35],
  [18, 'up', 19],
  [19, 'down', 18],
  [36, 'up', 37],
] as const)('goes from level %i by %s to level %i', (from, direction, to) => {
  expect(stopTowards(from - 1, direction) + 1).toBe(to);
});

it('lets the focus leave by the roofs, for the buttons above', () => {
  expect([stopTowards(36, 'up'), stopTowards(54, 'up')]).toEqual([undefined, undefined]);
});
