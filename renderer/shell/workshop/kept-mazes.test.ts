import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { blankDesign } from '../../../core/editing/resize';

afterEach(() => vi.unstubAllGlobals());

/** A tab that has just loaded the page, in a browser that holds `stored`. */
async function tab(stored, isFull = () => false) {
  const methods = {
    getItem: (key) => stored[key] ?? null,
    removeItem: (key) => delete stored[key],
    setItem(key, text) {
      if (isFull()) throw new Error('The quota is exceeded.');
      stored[key] = text;
    },
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(stored, methods));
  vi.resetModules();
  return import('./kept-mazes');
}

const room = (width) => ({ id: 'one', title: `Room ${width}`, design: blankDesign({ width, height: 5 }) });
const titles = ({ keptMazes }) =>
  keptMazes()
    .map(({ title }) => title)
    .sort();

test('a maze comes back whole after a reload, and goes on in its place', async () => {
  const stored = {};
  (await tab(stored)).keepMaze(room(7));
  const reloaded = await tab(stored);
  expect(reloaded.resumeMaze('one')).toMatchObject(room(7));
  reloaded.keepMaze(room(8));
  reloaded.keepMaze(room(9));
  expect(titles(reloaded)).toEqual(['Room 9']);
});

test('a reload before the first edit finds the maze that was opened, and edits leave that one as it is', async () => {
  const stored = {};
  (await tab(stored)).keepMaze(room(7));
  const reloaded = await tab(stored);
  expect(reloaded.resumeMaze('two', 'one')).toMatchObject({ ...room(7), id: 'two' });
  reloaded.keepMaze({ ...room(8), id: 'two' });
  expect((await tab(stored)).resumeMaze('two', 'one').title).toBe('Room 8');
  expect(titles(reloaded)).toEqual(['Room 7', 'Room 8']);
});

test('two tabs on one maze lose nothing of each other', async () => {
  const stored = {};
  const first = await tab(stored);
  first.keepMaze(room(7));
  const second = await tab(stored);
  second.resumeMaze('one');
  second.keepMaze(room(8));
  first.keepMaze(room(9));
  expect(titles(first)).toEqual(['Room 8', 'Room 9']);
});

test('a full browser says so, keeps what it had, and lists the new until the page closes', async () => {
  const stored = {};
  let isFull = false;
  const page = await tab(stored, () => isFull);
  expect(page.keepMaze(room(7))).toBe(true);
  expect(page.hasUnkeptMaze()).toBe(false);
  isFull = true;
  expect(page.keepMaze(room(8))).toBe(false);
  expect(titles(page)).toEqual(['Room 8']);
  expect(page.hasUnkeptMaze()).toBe(true);
  expect(titles(await tab(stored))).toEqual(['Room 7']);
});

test('the stored sample opens, and a damaged maze beside it is left alone', async () => {
  const sample = JSON.parse(readFileSync('fixtures/stored/workshop-v1/local-storage.json', 'utf8'));
  const stored = { ...sample, 'captured-by-candy/1/maze/torn': '{"title":' };
  const [maze, ...others] = (await tab(stored)).keptMazes();
  expect(maze).toMatchObject({
    title: 'Pantry',
    design: { width: 5, items: [{ effect: 'refill', x: 2, y: 1 }] },
  });
  expect(maze.design.walls.join('')).toBe('111111000111111');
  expect(others).toEqual([]);
  expect(Object.keys(stored)).toHaveLength(2);
});
