import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainItem, toLevel } from '../../core/level/design';
import { isSameLevel } from '../../core/sheets/write/design-rows';
import { savedLevel } from '../../core/sheets/write/saved-level';
import { templateDesign } from '../../core/sheets/write/template';
import { loadLevel } from '../../core/store/levels/level-files';
import { annotatedDesign, edits } from '../../fixtures/edits';
import { editedWorkbook, gridCsv } from '../../fixtures/sheet-files';
import { folderWith } from '../../fixtures/temp-files';
import { DraftStore } from './draft-store';
import { look, saveFiles, stampOf } from './save-files';
import { copyPath, mazePath } from './sheet-names';

const MAZE = gridCsv('xxxxx soooe xxxxx');
const ITEMS = 'name,x,y\nApple,1,1\n';
const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
const designIn = async (...paths) => (await loadLevel(paths)).reading.design;

/** Saves as the page does. `meanwhile` happens after the new files are made, and before they are written. */
async function save(paths, design, { answers = {}, meanwhile } = {}) {
  const disk = await look(paths);
  const files = [...disk.contents].map(([path, bytes]) => ({ name: basename(path), bytes }));
  const saved = await savedLevel(design, { maze: basename(paths[0]), files, answers });
  if (saved.reason) throw new Error(saved.reason);
  meanwhile?.();
  return saveFiles(paths, { saved, stamp: stampOf(disk) });
}

async function addSweet(folder, names, options) {
  const paths = names.map((name) => join(folder, name));
  const design = await designIn(...paths);
  return save(paths, { ...design, items: [...design.items, plainItem('trap', { x: 2, y: 1 })] }, options);
}

test.each(['Shop.csv', 'Shop.xlsx'])(
  'any level is saved as %s, again and again, and stays one file',
  async (name) => {
    const folder = folderWith();
    const path = join(folder, name);
    const property = fc.asyncProperty(
      fc.constantFrom(templateDesign, annotatedDesign),
      edits,
      async (first, steps) => {
        const design = steps.reduce((now, step) => step(now), first());
        await save([path], design);
        const { reading } = await loadLevel([path]);
        expect(toLevel(reading.design)).toEqual(toLevel(design));
        expect(isSameLevel(reading.design, design)).toBe(true);
        expect(reading.warnings).toEqual([]);
        expect(readdirSync(folder)).toEqual([name]);
      },
    );
    await fc.assert(property, { numRuns: 30 });
  },
);

test.each([
  ['Corn maze.CSV', 'Corn maze.CSV'],
  ['Lost items.xlsx', 'Lost items - maze.xlsx'],
  ['v1.2', 'v1.2.csv'],
])('the name %s stands for %s', (chosen, name) => {
  expect(mazePath(chosen, 'csv')).toBe(name);
});

test.each([
  [
    'its own items',
    { 'maze.csv': MAZE, 'items.csv': ITEMS, 'maze (2).csv': MAZE },
    ['maze.csv'],
    'items.csv',
  ],
  [
    'borrowed items',
    { 'maze.csv': MAZE, 'items.csv': ITEMS, 'maze (2).csv': MAZE },
    ['maze (2).csv'],
    'items (2).csv',
  ],
  ["a deleted copy's items", { 'items.csv': ITEMS, 'maze (2).csv': MAZE }, ['maze (2).csv'], 'items (2).csv'],
  [
    "another maze's items",
    { 'maze.csv': MAZE, 'items.csv': ITEMS, 'hall.csv': MAZE },
    ['hall.csv', 'items.csv'],
    'hall - items.csv',
  ],
  [
    'items by another name',
    { 'a-list.csv': ITEMS, 'hall.csv': MAZE },
    ['hall.csv', 'a-list.csv'],
    'a-list.csv',
  ],
])('a maze with %s writes one file', async (_, files, opened, written) => {
  const folder = folderWith(files);
  const saved = await addSweet(folder, opened);
  expect(saved.written).toEqual([join(folder, written)]);
  expect(contentsOf(folder)).toEqual({ ...files, [written]: `${ITEMS}Twizzler,2,1\n` });
  expect((await designIn(...saved.paths)).items).toHaveLength(2);
  expect(stampOf(await look(saved.paths))).toBe(saved.stamp);
});

test('items that two mazes share are not changed', async () => {
  const files = { 'shop.csv': MAZE, 'shop-maze.csv': MAZE, 'shop-items.csv': ITEMS };
  const folder = folderWith(files);
  await expect(addSweet(folder, ['shop.csv'])).rejects.toThrow('belongs to shop-maze.csv too');
  expect(contentsOf(folder)).toEqual(files);
});

test.each([
  [{ 'maze.csv': 'Dear diary' }, "doesn't read as a level"],
  [{ 'items.csv': ITEMS }, 'items.csv, in the same folder, would be read as part of maze.csv'],
])('a new level is not saved as maze.csv among %j', async (files, reason) => {
  const folder = folderWith(files);
  await expect(save([join(folder, 'maze.csv')], templateDesign())).rejects.toThrow(reason);
  expect(contentsOf(folder)).toEqual(files);
});

test('a level that reads only with its remembered answers is saved', async () => {
  const paths = [join(folderWith({ 'maze.csv': gridCsv('xxxxx xooox xooox xxxxx') }), 'maze.csv')];
  const answers = { start: { x: 1, y: 1 }, exit: { x: 3, y: 1 } };
  const { design } = (await loadLevel(paths, answers)).reading;
  await save(paths, { ...design, exit: { x: 3, y: 2 } }, { answers });
  expect(await designIn(...paths)).toEqual({ ...design, exit: { x: 3, y: 2 } });
});

test('what another program saves meanwhile is not overwritten', async () => {
  const folder = folderWith({ 'maze.csv': MAZE });
  const meanwhile = () => writeFileSync(join(folder, 'maze.csv'), 'theirs');
  await expect(addSweet(folder, ['maze.csv'], { meanwhile })).rejects.toThrow('Another program');
  expect(contentsOf(folder)).toEqual({ 'maze.csv': 'theirs' });
});

test.each(['.~lock.items.csv#', '~$items.csv'])(
  'the lock file %s is named, and stops saving until it goes',
  async (lock) => {
    const files = { 'maze.csv': MAZE, 'items.csv': ITEMS, [lock]: 'open' };
    const folder = folderWith(files);
    await expect(addSweet(folder, ['maze.csv'])).rejects.toThrow(`hidden file "${lock}"`);
    expect(contentsOf(folder)).toEqual(files);
    rmSync(join(folder, lock));
    chmodSync(join(folder, 'items.csv'), 0o444);
    await expect(addSweet(folder, ['maze.csv'])).rejects.toThrow(
      "items.csv can't be written. It is read-only.",
    );
    chmodSync(join(folder, 'items.csv'), 0o644);
    expect((await addSweet(folder, ['maze.csv'])).written).toHaveLength(1);
  },
);

test('a copy gets a name that no file has, and no sheet goes with', async () => {
  const folder = folderWith({ 'Shop.ods': '', 'shop COPY.xlsx': '', 'Shop copy 2 - items.csv': '' });
  expect(await copyPath(join(folder, 'Shop.ods'), 'workbook')).toBe(join(folder, 'Shop copy 3.xlsx'));
});

test('a draft of version 1 is saved, whether its workbook of three tabs is there or gone', async () => {
  const home = folderWith();
  cpSync('fixtures/stored/v1/drafts', join(home, 'drafts'), { recursive: true });
  const store = new DraftStore(home, () => {});
  const { design, file } = await store.read((await store.list())[0].id);
  const path = join(home, file.name);
  for (const prepare of [() => {}, async () => writeFileSync(path, (await editedWorkbook({})).bytes)]) {
    await prepare();
    await save([path], design);
    expect(isSameLevel(await designIn(path), design)).toBe(true);
  }
});

test('a list that is opened alone saves over its own maze, but not over a borrowed one', async () => {
  const files = { 'maze.csv': MAZE, 'items.csv': ITEMS, 'items (2).csv': ITEMS };
  const folder = folderWith(files);
  const openWall = async (list) => {
    const given = [join(folder, list)];
    const { paths, reading } = await loadLevel(given);
    const sheets = paths.map((path) => ({ name: basename(path), bytes: readFileSync(path) }));
    const design = { ...reading.design, walls: reading.design.walls.with(2, 0) };
    const saved = await savedLevel(design, { maze: 'maze.csv', files: sheets, answers: {} });
    return saveFiles(given, { saved, stamp: stampOf(await look(given)) });
  };
  await expect(openWall('items (2).csv')).rejects.toThrow('maze.csv is borrowed');
  expect(contentsOf(folder)).toEqual(files);
  expect((await openWall('items.csv')).written).toEqual([join(folder, 'maze.csv')]);
});
