import { expect, it } from 'vitest';
import { workbookOf } from '../../../../core/sheets/write/write-workbook';
import { fakeHost, levelFiles } from '../../../../fixtures/fake-host';
import { loadLevel } from './load-level';

const HUGE = Uint8Array.from({ length: 24 }, (_, at) => (at === 0 ? 0x89 : 1));

it("warns once of each picture that can't be shown, unless it only names a built-in one", async () => {
  const found = { '../a.png': 'outside', 'torn.png': Uint8Array.of(0x89), 'huge.png': HUGE };
  const urls = ['gone.png', 'gone.png', 'Snickers.PNG', ...Object.keys(found)];
  const items = ['name,x,y,url', ...urls.map((url, at) => `Snickers,${at + 2},1,${url}`)].join('\n');
  const maze = levelFiles('maze.csv', 'xxxxxxxxxx\nxSooooooEx\nxxxxxxxxxx');
  fakeHost({
    'levels.load': () => ({ ...maze, files: [...maze.files, ...levelFiles('items.csv', items).files] }),
    'levels.picture': ({ url }) => found[url] ?? 'missing',
  });
  expect((await loadLevel('mine')).reading.warnings).toEqual(
    [
      `"gone.png" isn't in the level's folder`,
      `"../a.png" lies outside the level's folder`,
      '"torn.png" is damaged, or is no PNG or JPEG',
      '"huge.png" is larger than 8 MB or 25 million pixels',
    ].map((words) => ({ file: 'items.csv', message: `The picture ${words}, so the built-in one is shown.` })),
  );
});

const MAZE = 'xxxxxxxxx xSxooooox xoxoxxxox xoooxooEx xxxxxxxxx';
const OTHER = 'xxxxxxxxx xSooooxEx xxxxxoxox xooooooox xxxxxxxxx';
const UNMARKED = 'xoxxxxx xoxooox xoxoxox xoooxox xxxxxox';
const ITEMS = {
  name: 'items',
  rows: [
    ['name', 'x', 'y'],
    ['Snickers', '1', '2'],
  ],
};
const tab = (name, drawing) => ({ name, rows: drawing.split(' ').map((row) => [...row]) });
const book = (...tabs) => ({ name: 'Book.xlsx', bytes: workbookOf(tabs) });
const [csv] = levelFiles('Cave.csv', MAZE.replaceAll(' ', '\n')).files;

it.each([
  ['two mazes on their own tabs', [book(tab('A', MAZE), tab('B', OTHER))], 'pack'],
  [
    'a first level that is a bare corridor',
    [book(tab('A', 'xxxxxxx xSoooEx xxxxxxx'), tab('B', MAZE))],
    'pack',
  ],
  [
    'a maze beside a tab that is in doubt',
    [book(tab('A', `${MAZE}   ${OTHER}`), tab('B', UNMARKED))],
    'pack',
  ],
  ['rough work beside a maze and its items', [book(tab('Maze', MAZE), tab('Rough', OTHER), ITEMS)], 'level'],
  ['two CSV files', [csv, { ...csv, name: 'Wood.csv' }], 'several'],
  ['a CSV file and a workbook', [csv, book(tab('A', OTHER))], 'several'],
  ['a CSV file whose items are in a workbook of rough work', [csv, book(tab('A', UNMARKED), ITEMS)], 'level'],
])('knows what to open for %s', async (_, files, wanted) => {
  fakeHost({ 'levels.load': () => ({ ...levelFiles('Cave.csv', ''), files }) });
  const { isPack, isSeveral, reading } = await loadLevel('mine');
  expect(isPack ? 'pack' : isSeveral ? 'several' : reading.ok && 'level').toBe(wanted);
});
