import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { gridCsv } from '../../../fixtures/sheet-files';
import { folderWith } from '../../../fixtures/temp-files';
import { loadLevel } from './level-files';
import { findLevelsBelow } from './level-folders';

const MAZE = gridCsv('xxxxx soooe xxxxx');
const ITEMS = 'name,x,y\nTwizzler,2,1';
const folderOf = (names) =>
  folderWith(
    Object.fromEntries(
      names.map((name) => [
        name,
        /items|sweets/.test(name) ? ITEMS : /marks/.test(name) ? 'name,mark' : MAZE,
      ]),
    ),
  );

test.each([
  [['maze.csv'], ['maze (1).csv', 'items (1).csv'], 0, {}],
  [['maze.csv'], ['items (1).csv'], 0, { 'items (1).csv': 'no maze' }],
  [['maze.csv'], ['items.csv', 'items (1).csv'], 1, { 'items (1).csv': 'no maze' }],
  [['maze.csv'], ['items.csv', 'maze (2).csv'], 1, {}],
  [['maze (2).csv'], ['maze.csv', 'items.csv'], 1, { 'items.csv': 'borrowed' }],
  [['maze (2).csv'], ['maze (3).csv', 'items (3).csv'], 0, {}],
  [['maze (2).csv', 'items.csv'], [], 1, {}],
  [['items (1).csv'], ['maze.csv'], 1, { 'items (1).csv': 'borrowed' }],
  [['castle v2.csv'], ['sweets.csv', 'marks.csv', 'tower.csv'], 0, { 'sweets.csv': 'no maze' }],
  [['castle v2.csv', 'sweets.csv'], [], 1, {}],
])('%j beside %j has %i items and the warnings %j', async (given, others, items, warnings) => {
  const folder = folderOf([...given, ...others]);
  const { reading } = await loadLevel(given.map((name) => join(folder, name)));
  expect(reading.design.items).toHaveLength(items);
  expect(reading.warnings).toEqual(
    Object.entries(warnings).map(([file, words]) => ({ file, message: expect.stringContaining(words) })),
  );
});

test('marking never borrows, and lists a sheet that is left over', async () => {
  const levels = await findLevelsBelow(folderOf(['maze.csv', 'items.csv', 'maze (2).csv', 'items (1).csv']));
  expect(levels.map((paths) => paths.map((path) => basename(path))).sort()).toEqual([
    ['items (1).csv'],
    ['maze (2).csv'],
    ['maze.csv', 'items.csv'],
  ]);
});
