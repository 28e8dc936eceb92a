import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withShortPaths } from './records';

const HOME = join('data', 'Pupil One');

test.each([
  [
    join(
      HOME,
      'runs',
      'runner',
      'ranked',
      '16e79cb2',
      '0999996-18-79001767225960000-d1aa25d4b02a7025cf25.json',
    ),
    join('runs', '…d1aa25d4b02a7025cf25.json'),
  ],
  [join(HOME, 'runs', 'my run.json'), join('runs', 'my run.json')],
  [join(HOME, 'players.json'), join(HOME, 'players.json')],
])('a notice gives %s as %s', (path, short) => {
  expect(withShortPaths(`${path} is not shown.`, HOME)).toBe(`${short} is not shown.`);
});
