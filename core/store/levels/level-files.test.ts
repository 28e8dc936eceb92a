import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../fixtures/temp-files';
import { findLevelFiles, loadSheetFiles } from './level-files';
import { findLevelsBelow } from './level-folders';
import { readPicture } from './level-pictures';

const folderOf = (names) => folderWith(Object.fromEntries(names.map((name) => [name, ''])));
const onWindows = process.platform === 'win32';

test.each([
  [
    ['Shop - maze-layout.csv', 'Shop - items.csv', 'Shop - settings.csv'],
    ['Zoo - items.csv', 'items.csv'],
  ],
  [
    ['shop-items.csv', 'shop-maze.csv'],
    ['maze.csv', 'shop2-settings.csv'],
  ],
  [
    ['MAZE.CSV', 'Items.csv'],
    ['items.xlsx', '~$settings.xlsx'],
  ],
  [['maze.txt', 'items.csv'], ['settings.json']],
  [
    ['maze2.csv', 'items2.csv'],
    ['items.csv', 'items20.csv'],
  ],
  [['shop.csv', 'shop_items.csv'], ['items.csv']],
  [['Corn maze.csv', 'Corn maze - items.csv'], []],
  [
    ['Shop - maze-layout (2).csv', 'Shop - items (1).csv', 'Shop - settings.csv'],
    ['Shop - items.csv', 'Shop - items (3).csv'],
  ],
  [['Shop - maze-layout.csv'], ['Shop - items (1).csv']],
  [['Shop - Sheet1.csv', 'Shop - items.csv'], []],
  [['amazed.csv'], ['items.csv']],
])('opening the first of %j finds the rest', async (level, others) => {
  const folder = folderOf([...level, ...others]);
  expect(await findLevelFiles([join(folder, level[0])])).toEqual(level.map((name) => join(folder, name)));
});

test('a sheet that was given is not replaced by the one beside the maze', async () => {
  const folder = folderOf(['maze.csv', 'items.csv', 'hard-items.csv']);
  const given = ['maze.csv', 'hard-items.csv'].map((name) => join(folder, name));
  expect(await findLevelFiles([...given, given[0]])).toEqual(given);
});

test.skipIf(onWindows)('what cannot be read is a problem that says why', async () => {
  const folder = folderOf(['big.csv', 'folder/maze.csv']);
  truncateSync(join(folder, 'big.csv'), 32 * 1024 * 1024 + 1);
  execFileSync('mkfifo', [join(folder, 'pipe.csv')]);
  const causes = {
    'gone.csv': 'no such file',
    folder: 'a folder',
    'pipe.csv': 'not an ordinary file',
    'big.csv': '32 MB',
  };
  expect(await loadSheetFiles(Object.keys(causes).map((name) => join(folder, name)))).toEqual({
    files: [],
    problems: Object.entries(causes).map(([file, cause]) => ({
      file,
      message: expect.stringContaining(cause),
    })),
  });
});

test.skipIf(onWindows)('a class folder gives each level once', async () => {
  const levels = [
    ['level 2.xlsx'],
    ['level 10.xlsx'],
    ['Shop - maze-layout.csv', 'Shop - items.csv'],
    ['lonely-items.csv'],
    ['red/deep/maze.txt', 'red/deep/items.csv', 'red/deep/settings.csv'],
  ];
  const clutter = [
    '~$level 2.xlsx',
    '.~lock.maze.csv#',
    '.git/maze.csv',
    '__MACOSX/maze.csv',
    'README.txt',
    'a.png',
  ];
  const folder = join(
    folderOf(['outside.csv', ...[...levels.flat(), ...clutter].map((name) => `class/${name}`)]),
    'class',
  );
  symlinkSync(folder, join(folder, 'red/loop'));
  symlinkSync('..', join(folder, 'up'));
  symlinkSync('red', join(folder, 'alias'));
  const found = await findLevelsBelow(folder);
  expect(found.map((paths) => paths.map((path) => relative(folder, path)))).toEqual(levels);
});

describe.skipIf(onWindows)('pictures', () => {
  const PNG = Buffer.from('89504e470d0a1a0a0000', 'hex');
  const JPEG = Buffer.from('ffd8ffe00000', 'hex');

  function levelFolder() {
    const folder = join(folderWith({ 'level/text.png': 'hello', 'level/art/note.txt': '' }), 'level');
    for (const name of ['sweet.png', 'huge.png', '../secret.png']) writeFileSync(join(folder, name), PNG);
    writeFileSync(join(folder, 'art/photo.jpg'), JPEG);
    truncateSync(join(folder, 'huge.png'), 9 * 1024 * 1024);
    symlinkSync('../secret.png', join(folder, 'link.png'));
    symlinkSync('..', join(folder, 'up'));
    return folder;
  }

  test('a PNG or JPEG in the folder is read, in any case', async () => {
    const folder = levelFolder();
    expect(await readPicture(folder, 'Sweet.PNG')).toEqual(PNG);
    expect(await readPicture(folder, 'art\\photo.jpg')).toEqual(JPEG);
  });

  test('anything else gives its fault', async () => {
    const folder = levelFolder();
    const outside = [
      '../secret.png',
      '..\\secret.png',
      join(folder, '../secret.png'),
      'link.png',
      'LINK.png',
      'up/secret.png',
    ];
    const faults = {
      outside,
      damaged: ['text.png'],
      'too large': ['huge.png'],
      missing: ['art', '', 'gone.png', 'a\0b'],
    };
    for (const [fault, urls] of Object.entries(faults)) {
      for (const url of urls) expect(await readPicture(folder, url), url).toBe(fault);
    }
  });
});
