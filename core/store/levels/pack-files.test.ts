import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { BLOCKED, DOUBTFUL, hall, settingsCsv, THREE_LEVELS } from '../../../fixtures/packs';
import { folderWith } from '../../../fixtures/temp-files';
import { holdsSeveralMazes } from '../../packs/maze-tabs';
import { inOrder, placeName } from '../../packs/pack';
import { readPack } from '../../packs/read-pack';
import { workbookOf } from '../../sheets/write/write-workbook';
import { loadPackFiles, openPack } from './pack-files';
import { ShelfStore } from './shelf-store';

beforeEach(() => void vi.stubEnv('CANDY_HOME', folderWith()));

const open = (path) => openPack(path, 2000);
const listed = ({ mazes }) => mazes.map(({ title, par }) => `${title} ${par.moves}`);
const told = (notes) => notes.map((note) => `${placeName(note)}: ${note.reason}`);

function saved(name, bytes) {
  const path = join(folderWith(), name);
  writeFileSync(path, bytes);
  return path;
}

const workbook = (tabs) =>
  saved(
    'Book.xlsx',
    workbookOf(
      Object.entries(tabs).map(([name, csv]) => ({
        name,
        rows: csv.split('\n').map((row) => row.split(',')),
      })),
    ),
  );

test('a folder and its zip give the same mazes in natural order, and name each bad one with its cause', async () => {
  const files = {
    ...THREE_LEVELS,
    'level 3.csv': BLOCKED,
    'level 4.csv': DOUBTFUL,
    'level 5.xlsx': 'PK\x03\x04 cut',
    'readme.txt': 'Hello',
    'notes.html': '<html>Hello',
  };
  const zipped = Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)]);
  for (const path of [folderWith(files), saved('Caves.zip', zipSync(Object.fromEntries(zipped)))]) {
    const pack = await open(path);
    expect(listed(pack)).toEqual(['Porch 5', 'level 2 3', 'level 10 4']);
    expect(pack.mazes).toMatchObject([
      { author: 'Red', tip: 'Go right.', clue: 'Keep going.' },
      {},
      { look: 'freezer' },
    ]);
    expect(told(pack.leftOut)).toEqual([
      'level 3.csv: It can’t be won.',
      expect.stringMatching(/^level 4.csv: It can be read in more than one way/),
      expect.stringMatching(/^level 5.xlsx: .*damaged/),
    ]);
    expect(listed(inOrder(pack, ['gone.csv', 'level 10.csv', 'level 1.csv']))).toEqual([
      'level 10 4',
      'Porch 5',
      'level 2 3',
    ]);
  }
});

test('a maze in doubt plays once the user has answered for it', async () => {
  const answers = { cells: { top: 0, left: 0, bottom: 2, right: 6 } };
  const files = await loadPackFiles(folderWith({ 'two.csv': DOUBTFUL }), async () => answers);
  expect(listed(await readPack(files, { ms: 2000 }))).toEqual(['two 4']);
});

test('a level in a folder of its own is named after it, and finds its picture there', async () => {
  const items = 'name,x,y,url,effect\nGem,2,1,Gem.png,heal';
  const folder = folderWith({
    '10 Cave/maze.csv': hall(3),
    '10 Cave/items.csv': items,
    '9 Hut/maze.csv': hall(4),
  });
  copyFileSync('build/icons/16x16.png', join(folder, '10 Cave/gem.png'));
  const pack = await open(folder);
  expect(listed(pack)).toEqual(['9 Hut 4', '10 Cave 3']);
  expect(pack.mazes.map(({ pictures }) => pictures.length)).toEqual([0, 1]);
});

test('a workbook’s tabs keep their order, and each takes only its own lists', async () => {
  const pack = await open(
    workbook({
      Zoo: hall(5),
      Cave: hall(3),
      'Cave items': 'name,x,y\nSnickers,2,1',
      Shut: BLOCKED,
      Hut: `${hall(4)}\n\n${settingsCsv({ title: 'The Hut', tip: 'Knock.' })}`,
      settings: settingsCsv({ title: 'Book', author: 'Blue' }),
      'Barn settings': 'setting,value\nstamina,2',
    }),
  );
  expect(listed(pack)).toEqual(['Zoo 5', 'Cave 3', 'The Hut 4']);
  expect(pack.mazes.map(({ setup, author }) => [setup.items.length, author])).toEqual([
    [0, 'Blue'],
    [1, 'Blue'],
    [0, undefined],
  ]);
  expect(told(pack.warnings)).toEqual([
    expect.stringMatching(/Barn settings: This list is named after no maze/),
  ]);
  expect(told(pack.leftOut)).toEqual(['Book.xlsx, tab Shut: It can’t be won.']);
});

test('items that could be any tab’s are given to none, and those mazes wait', async () => {
  const pack = await open(workbook({ One: hall(5), Two: hall(3), items: 'name,x,y\nSnickers,2,1' }));
  expect(pack.mazes).toEqual([]);
  expect(pack.leftOut[1].reason).toContain('such as "Two items"');
});

test('settings on an unnamed tab count for every maze, and a level with rough work is no pack', async () => {
  const tabs = { Maze: hall(5), Rough: hall(3) };
  const pack = await open(workbook({ ...tabs, Sheet3: settingsCsv({ title: 'Book', stamina: 4 }) }));
  expect([listed(pack), told(pack.leftOut)]).toEqual([
    ['Rough 3'],
    ['Book.xlsx, tab Maze: It can’t be won.'],
  ]);
  const isPack = (path) => holdsSeveralMazes([{ name: 'Book.xlsx', bytes: readFileSync(path) }]);
  expect(await isPack(workbook(tabs))).toBe(true);
  expect(await isPack(workbook({ ...tabs, Sheet3: 'name,x,y\nSnickers,2,1' }))).toBe(false);
});

test('a zipped page is a pack, but adds nothing to the sheets beside it', async () => {
  const page = { 'menu.html': readFileSync('fixtures/stored/page-v1/menu.html') };
  expect((await open(saved('a.zip', zipSync(page)))).mazes).toHaveLength(2);
  const mixed = zipSync({ ...page, 'a.csv': new TextEncoder().encode(hall(3)) });
  expect(listed(await open(saved('a.zip', mixed)))).toEqual(['a 3']);
});

test('a hand-in is left out, as its title would be its pupil’s name', async () => {
  const pack = await open(
    folderWith({
      'Red Fox_101_assignsubmission_file/maze.csv': hall(3),
      'foxblue_1201_530012_cave.csv': hall(4),
      'level_1_2_cave.csv': hall(5),
    }),
  );
  expect(pack.mazes.map(({ file }) => file)).toEqual(['level_1_2_cave.csv']);
  expect(pack.leftOut.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining('hand-in')));
});

test('a picture that is missing, or lies outside the folder, is warned of', async () => {
  const items =
    'name,x,y,url,effect\nGem,2,1,gone.png,heal\nOrb,3,1,link.png,heal\nSnickers,4,1,snickers.png,';
  const folder = folderWith({ 'a.csv': `${hall(5)}\n\n${items}` });
  symlinkSync(resolve('build/icons/16x16.png'), join(folder, 'link.png'));
  const { mazes, warnings } = await open(folder);
  expect(mazes[0].pictures).toEqual([]);
  expect(told(warnings)).toEqual([
    expect.stringContaining('"gone.png"'),
    expect.stringContaining('"link.png"'),
  ]);
});

test('a released page is a pack', async () => {
  const pack = await open('fixtures/stored/page-v1/menu.html');
  expect(listed(pack)).toEqual([expect.stringMatching(/^Crème.* 10$/), 'b 2']);
});

test('what can’t be a pack says why', async () => {
  await expect(open(saved('cut.zip', 'PK\x03\x04'))).rejects.toThrow('The zip is damaged');
  const many = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`${at}.csv`, '']));
  await expect(open(folderWith(many))).rejects.toThrow('500 mazes');
});

test('the answers that were given in a pack hold for the command', async () => {
  const path = workbook({ A: hall(3), B: DOUBTFUL });
  const answers = { 'Book.xlsx, tab B': { tab: 'B', cells: { top: 0, left: 0, bottom: 2, right: 6 } } };
  await new ShelfStore(process.env.CANDY_HOME).change({ kind: 'pack', paths: [path] }, { answers }, 1);
  expect(listed(await open(path))).toEqual(['A 3', 'B 4']);
});
