import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folderWith } from '../../../fixtures/temp-files';
import { toDesign, toLevel } from '../../level/design';
import { EFFECTS } from '../../level/items';
import { DEFAULT_SETTINGS } from '../../level/settings';
import { pageOf, sharedMaze } from '../../sharing/shared-maze';
import { loadLevel } from '../../store/levels/level-files';
import { levelPicture } from '../../store/levels/level-pictures';
import { readLevel } from '../read/read-level';

const SAMPLE = 'fixtures/stored/page-v1/maze.html';
const text = readFileSync(SAMPLE, 'utf8');
const read = (page: string | Uint8Array, answers = {}) =>
  readLevel([{ name: 'page.html', bytes: Buffer.from(page) }], answers);

it.each([
  ['as it was written', text],
  ['with Windows line ends and a byte order mark', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['as a browser saves it again', text.replace('\n', '\n<!-- saved from url=(0014)about:internet -->\n')],
])('opens a page of version 1 %s', async (_, page) => {
  expect(await read(page)).toMatchObject({
    title: 'Crème </script> & "co"',
    warnings: [],
    design: {
      width: 7,
      height: 5,
      start: { x: 1, y: 1 },
      exit: { x: 1, y: 3 },
      settings: { stamina: 6, heal: 7, trap: 2, range: 3 },
      items: [
        { x: 3, y: 1, effect: 'heal', name: 'Gem <b>', url: '#picture-0' },
        { x: 5, y: 2, effect: 'refill', name: 'Snickers', url: '' },
      ],
    },
  });
});

it.each([
  '<script id=candy-page>',
  '<table><tr><td>x',
  'Sweet, sour; salt',
  '"format": "candy-run"',
  '=1+1',
  '007',
  'off',
  'Exit',
  'name',
  'Twizzler',
])('keeps %s as a title and as a name, in a page and in a sheet', async (words) => {
  const spelt = JSON.stringify(words).replaceAll('<', '\\u003c');
  const page = text.replace(/("title"|"name"):"(\\.|[^"])*"/g, `$1:${spelt}`);
  expect(await read(page)).toMatchObject({
    title: words,
    warnings: [],
    design: { items: [{ effect: 'heal', name: words }, { effect: 'refill' }] },
  });
  const sheets = {
    'maze.csv': 'x,x,x,x\nx,S,E,x\nx,x,x,x',
    'settings.csv': `title,"${words.replaceAll('"', '""')}"`,
  };
  const files = Object.entries(sheets).map(([name, cells]) => ({ name, bytes: Buffer.from(cells) }));
  expect(await readLevel(files)).toMatchObject({ ok: true, title: words });
});

it('gives a table in a web page the list and the picture beside it, and a shared page neither', async () => {
  const rows = ['xxxxx', 'xSoEx', 'xxxxx'].map((row) => `<tr>${row.replace(/./g, '<td>$&')}`);
  const folder = folderWith({
    'maze.html': `<table>${rows.join('')}</table>`,
    'items.csv': 'name,x,y\nSnickers,2,1',
  });
  const path = join(folder, 'maze.html');
  copyFileSync('build/icons/16x16.png', join(folder, 'gem.png'));
  expect((await loadLevel([path])).reading).toMatchObject({ design: { items: { length: 1 } } });
  expect(await levelPicture(path, 'gem.png')).not.toBeNull();
  copyFileSync(SAMPLE, path);
  expect(await loadLevel([path])).toMatchObject({ paths: [path], reading: { warnings: [] } });
});

it('finds a picture inside the page', async () => {
  expect(Buffer.from((await levelPicture(SAMPLE, '#picture-0')) ?? []).toString('latin1')).toMatch(
    /^\x89PNG.*IEND/s,
  );
  expect(await levelPicture(SAMPLE, '#picture-1')).toBeNull();
});

it('asks which maze of a menu is meant, and gives each its own items and settings', async () => {
  const menu = readFileSync('fixtures/stored/page-v1/menu.html');
  expect(await read(menu)).toMatchObject({ ok: false, questions: [{ about: 'drawing' }] });
  expect(await read(menu, { tab: 'Maze 1' })).toMatchObject({
    warnings: [],
    design: { items: { length: 2 }, settings: { stamina: 6 } },
  });
  expect(await read(menu, { tab: 'Maze 2' })).toMatchObject({
    warnings: [],
    design: { width: 5, items: [], settings: { stamina: 'off' } },
  });
});

it.each([
  ['a later version', text.replace('"version":1', '"version":2'), 'newer version'],
  ['an item that is not known', text.replace('"refill"', '"fudge"'), 'newer version'],
  [
    'a start in a wall',
    text.replace('"start":{"x":1', '"start":{"x":0'),
    '"mazes.0.setup" is missing or not valid',
  ],
  ['half its data', text.slice(0, text.indexOf('"items"')), 'cut short'],
])('refuses a page with %s', async (_, page, cause) => {
  expect(await read(page)).toMatchObject({
    ok: false,
    problems: [{ message: expect.stringContaining(cause) }],
  });
});

it('reads back any maze as the very level that was shared', () => {
  const mazes = fc.integer({ min: 1, max: 9 }).chain((width) =>
    fc.record({
      width: fc.constant(width),
      cells: fc.array(fc.constantFrom('wall', 'wall', 'floor', 'item'), {
        minLength: 2 * width,
        maxLength: 9 * width,
      }),
      effect: fc.constantFrom(...EFFECTS),
      ends: fc.tuple(fc.nat(), fc.nat()),
    }),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(mazes, { minLength: 1, maxLength: 3 }), async (drawn) => {
      const levels = drawn.map(({ width, cells, effect, ends }) => {
        const height = Math.floor(cells.length / width);
        const start = ends[0] % (width * height);
        const exit = (start + 1 + (ends[1] % (width * height - 1))) % (width * height);
        const tiles = cells
          .slice(0, width * height)
          .with(start, 'floor')
          .with(exit, 'floor');
        const at = (cell) => ({ x: cell % width, y: Math.floor(cell / width) });
        const items = new Map(tiles.flatMap((tile, cell) => (tile === 'item' ? [[cell, effect]] : [])));
        const walls = Uint8Array.from(tiles, (tile) => Number(tile === 'wall'));
        return { width, height, walls, start: at(start), exit: at(exit), items, settings: DEFAULT_SETTINGS };
      });
      const shared = levels.map((level) =>
        sharedMaze({ design: toDesign(level, ''), title: 'Any' }, { verdict: 'undecided' }, async () => null),
      );
      const page = `<html><script id="candy-page">${JSON.stringify(pageOf('Any', await Promise.all(shared), false))}</script>`;
      for (const [index, level] of levels.entries()) {
        const reading = await read(page, levels.length > 1 ? { tab: `Maze ${index + 1}` } : {});
        expect(reading.ok ? toLevel(reading.design) : reading.problems).toEqual(level);
      }
    }),
    { numRuns: 60 },
  );
});
