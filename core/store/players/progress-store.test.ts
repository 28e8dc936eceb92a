import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../fixtures/temp-files';
import { ProgressStore } from './progress-store';

const BEGUN = {
  earlier: [],
  current: { inputs: 'd', times: [0], turnStarts: [0], timeMs: 5, assisted: false },
  undone: [],
};

it('names the level that was left last, until another is finished', async () => {
  const home = folderWith();
  const store = new ProgressStore(home);
  const [cave, porch] = ['a', 'b'].map((digit) => ({ player: 'Red', board: `maze-${digit.repeat(20)}` }));
  expect(await store.leftLast('Red')).toBeNull();
  await store.save(cave, BEGUN);
  const yesterday = new Date(Date.now() - 86_400_000);
  for (const name of readdirSync(home, { recursive: true }))
    utimesSync(join(home, name), yesterday, yesterday);
  expect(await store.leftLast('Red')).toBe(cave.board);
  await store.save(porch, BEGUN);
  expect(await store.leftLast('Red')).toBe(porch.board);
  await store.save(porch, null);
  expect(await store.leftLast('Red')).toBeNull();
});
