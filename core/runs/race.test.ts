import { expect, it } from 'vitest';
import { recordGap } from './race';

const maze = (moves, timeMs, status = 'won') => ({ game: 'maze', status, moves, timeMs });
const arcade = (status, score, timeMs = 5000) => ({ game: 'chase', status, score, timeMs });

it.each([
  [maze(10, 900), null, 'Your first record here!'],
  [maze(10, 900), maze(12, 100), 'New record, by 2 moves!'],
  [maze(13, 100), maze(12, 900), '1 move off your record'],
  [maze(12, 2150), maze(12, 900), '1.25 s off your record'],
  [maze(12, 900), maze(12, 900), 'Level with your record'],
  [maze(3, 100, 'lost'), maze(12, 900), undefined],
  [arcade('lost', 1500), arcade('lost', 400), 'New record, by 1,100 points!'],
  [arcade('won', 8, 4000), arcade('won', 8, 4500), 'New record, by 0.50 s!'],
  [arcade('won', 8), arcade('lost', 7), 'New record: your first win!'],
  [arcade('lost', 7), arcade('won', 8), 'Your record is a win'],
])('%o against %o: %s', (run, best, text) => {
  expect(recordGap(run, best)?.text).toBe(text);
});
