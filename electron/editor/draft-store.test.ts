import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { annotatedDesign } from '../../fixtures/edits';
import { folderWith } from '../../fixtures/temp-files';
import { pathsOf, tokenFor } from '../page/tokens';
import { DraftStore } from './draft-store';

const draftOf = (title) => ({
  id: crypto.randomUUID(),
  title,
  design: annotatedDesign(),
  file: { token: tokenFor(['Shop.xlsx']), name: 'Shop.xlsx', format: 'workbook', stamp: 'seen' },
});

test('each draft comes back whole, whatever happens to the others', async () => {
  const home = folderWith();
  const onNotice = vi.fn();
  const [kept, dropped, damaged] = ['Kept', 'Dropped', 'Damaged'].map(draftOf);
  const store = new DraftStore(home, onNotice);
  await Promise.all([store.keep(kept), store.keep(damaged), store.keep(dropped), store.drop(dropped.id)]);
  writeFileSync(join(home, 'drafts', `${damaged.id}.json`), '{"format":');

  const later = new DraftStore(home, onNotice);
  expect((await later.list()).map(({ title }) => title)).toEqual(['Kept']);
  expect(await later.read(kept.id)).toEqual(kept);
  expect(onNotice).toHaveBeenCalledWith(expect.stringContaining('set aside'));
  expect(readdirSync(join(home, 'drafts'))).toHaveLength(2);
});

test('a draft of version 1 opens', async () => {
  const home = folderWith();
  cpSync('fixtures/stored/v1/drafts', join(home, 'drafts'), { recursive: true });
  const store = new DraftStore(home, vi.fn());
  const [{ id }] = await store.list();
  const { design, file } = await store.read(id);
  expect(design).toEqual(annotatedDesign());
  expect(pathsOf(file.token)).toEqual(['Shop.xlsx']);
});

test('a draft of version 2 opens, with its tiles', async () => {
  const home = folderWith();
  cpSync('fixtures/stored/drafts-v2', join(home, 'drafts'), { recursive: true });
  const store = new DraftStore(home, vi.fn());
  const [{ id }] = await store.list();
  expect((await store.read(id)).design.items.map(({ effect }) => effect)).toEqual(['ice', 'red-key']);
});

test('a draft of version 3 opens, with its tip and look', async () => {
  const home = folderWith();
  cpSync('fixtures/stored/drafts-v3', join(home, 'drafts'), { recursive: true });
  const store = new DraftStore(home, vi.fn());
  const [{ id }] = await store.list();
  const presented = { author: 'Red', tip: 'Mind the ice.', clue: 'Go left.', look: 'freezer' };
  expect((await store.read(id)).design).toMatchObject(presented);
});
