import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../../fixtures/temp-files';
import { loadLevel } from './level-files';
import { findLevelsBelow } from './level-folders';

// Root may read any folder, so the refusal has to be injected.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const denied = Object.assign(new Error('denied'), { code: 'EACCES' });
  return {
    ...real,
    readdir: (path, options) =>
      path.endsWith('locked') ? Promise.reject(denied) : real.readdir(path, options),
  };
});

test('a subfolder that is locked is reported, not passed over', async () => {
  const folder = folderWith({ 'locked/maze.csv': 's,e', 'open/maze.csv': 's,e' });
  const levels = await findLevelsBelow(folder);
  expect(levels).toEqual([[join(folder, 'locked')], [join(folder, 'open/maze.csv')]]);
  const { reading } = await loadLevel(levels[0]);
  expect(reading.problems).toEqual([{ file: 'locked', message: expect.stringContaining('permission') }]);
});
