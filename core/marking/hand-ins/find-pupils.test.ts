import fc from 'fast-check';
import { expect, test } from 'vitest';
import { downloadOf, zipOf } from '../../../fixtures/hand-ins';
import { decodeNames } from '../../sheets/formats/parsing/name-encodings';
import { findPupils } from './find-pupils';

const pupilsIn = (paths: string[]) =>
  findPupils(paths.map((path) => ({ path, size: 1, modified: 0 }))).pupils;
const rows = (pupils) =>
  pupils.map(
    ({ name, id, late, files }) =>
      `${[name, id, late && 'late'].filter(Boolean).join('|')}: ${files.map(({ own }) => own).join(' + ')}`,
  );

const CLASSES: [string, string[], string[]][] = [
  [
    "Moodle's three forms, with underscores, dashes and namesakes",
    [
      'Red_Two-Three_7_assignsubmission_file_/a_1_b.csv',
      'Red_Two-Three_7_assignsubmission_onlinetext/onlinetext.html',
      'Красный_8_assignsubmission_file_maze_2.csv',
      'Красный_9_assignsubmission_file/Blue_7_assignsubmission_file/maze.csv',
    ],
    [
      'Red_Two-Three|7: a_1_b.csv + onlinetext.html',
      'Красный|8: maze_2.csv',
      'Красный|9: Blue_7_assignsubmission_file/maze.csv',
    ],
  ],
  [
    'Canvas',
    [
      'red_LATE_1_900_my_2_300_maze-1.csv',
      'red_1_901_items.csv',
      'blue-green_2_902_Shop - maze.csv',
      '红_3_link.html',
      '_4_903_m.csv',
    ],
    [
      '4|4: m.csv',
      'blue-green|2: Shop - maze.csv',
      'red|1|late: my_2_300_maze-1.csv + items.csv',
      '红|3: link.html',
    ],
  ],
  [
    'Teams, with drafts',
    [
      'Submitted files/Red/Task/Version 2/maze.csv',
      'Working files/Red/Task/maze.csv',
      'Submitted files/Blue/',
    ],
    ['Blue: ', 'Red: Task/Version 2/maze.csv + Task/maze.csv'],
  ],
  [
    'Classroom, with composed and decomposed accents',
    ['Rosé-Red - Shop - maze.csv', 'Rose\u0301-Red - items.csv', 'Blue - Shop.xlsx', 'Blue.pdf'],
    ['Blue: Shop.xlsx + Blue.pdf', 'Rosé-Red: Shop - maze.csv + items.csv'],
  ],
  [
    'uploads with no name',
    [
      'maze.csv',
      'maze (1).csv',
      'items.csv',
      'Untitled spreadsheet - Sheet1.csv',
      'Red_maze.csv',
      'Red_items.csv',
    ],
    [
      'items.csv: items.csv',
      'maze (1).csv: maze (1).csv',
      'maze.csv: maze.csv',
      'Red: Red_maze.csv + Red_items.csv',
      'Untitled spreadsheet - Sheet1.csv: Untitled spreadsheet - Sheet1.csv',
    ],
  ],
  [
    'folders, whatever the files in them are called',
    [
      'Red/photo_2026_0115_a.csv',
      'Red/old/maze.csv',
      'Blue/Shop - maze.csv',
      'Blue/Cave - maze.csv',
      'Green/',
      'Pink.zip',
    ],
    [
      'Blue: Shop - maze.csv + Cave - maze.csv',
      'Green: ',
      'Pink: Pink.zip',
      'Red: photo_2026_0115_a.csv + old/maze.csv',
    ],
  ],
  [
    'dates in names',
    ['red_2026_01_15.csv', 'blue_2026_01_15.csv'],
    ['blue_2026_01_15: blue_2026_01_15.csv', 'red_2026_01_15: red_2026_01_15.csv'],
  ],
  [
    'two classes by hand, beside a pupil with a class in their name',
    [
      '8A/Red/m.csv',
      '8A/Blue/m.csv',
      'Year 9/Red/m.csv',
      'Year 9/Teal.csv',
      '8B Pink/Shop.csv',
      '8B Pink/Cave.csv',
    ],
    ['8B Pink: Shop.csv + Cave.csv', 'Blue: m.csv', 'Red: m.csv', 'Red: m.csv', 'Teal: Teal.csv'],
  ],
  [
    "Classroom's namesakes, and one pupil's second try",
    [
      ...['Red - Maze.xlsx', 'Red - Maze(1).xlsx', 'Blue - Maze.xlsx', 'Blue - Maze (1).xlsx'],
      ...[
        'Shop - Sheet1.csv',
        'Shop - Sheet1 (1).csv',
        'Cave - maze.csv',
        'Cave - maze(1).csv',
        'Cave - items.csv',
      ],
    ],
    [
      'Blue: Maze.xlsx + Maze (1).xlsx',
      'Cave - items.csv: items.csv',
      'Cave - maze.csv: maze.csv',
      'Cave - maze(1).csv: maze(1).csv',
      'Red: Maze.xlsx',
      'Red: Maze(1).xlsx',
      'Shop: Sheet1.csv',
      'Shop: Sheet1 (1).csv',
    ],
  ],
  ['a class of one', ['Red/maze.csv', 'Red/items.csv'], ['Red: maze.csv + items.csv']],
];

test.each(CLASSES)('%s', (_, paths, expected) => {
  expect(rows(pupilsIn(paths))).toEqual(expected);
  const wrapped = pupilsIn(paths.map((path) => `Downloads/Year 8 - mazes/${path}`));
  expect(rows(wrapped)).toEqual(expected);
  expect(wrapped.map(({ key }) => key)).toEqual(pupilsIn(paths).map(({ key }) => key));
});

test('namesakes in two classes stay apart', () => {
  const pupils = pupilsIn(['8A/Submitted files/Red/T/maze.csv', '8B/Submitted files/Red/T/maze.csv']);
  expect(pupils.map(({ key }) => key)).toEqual(['name:Red', 'name:Red/2']);
});

test("the versions of a pupil's other Teams task don't outrank their maze", () => {
  const paths = ['Maze/Version 1/a.csv', 'Maze/Version 2/a.csv', 'Budget/Version 3/b.csv', 'Poem/c.txt'];
  const [{ files }] = pupilsIn(paths.map((path) => `Submitted files/Red/${path}`));
  expect(files.map(({ version }) => version)).toEqual([1, 3, 3, 3]);
});

test('a maze is told of a list that may be its own', () => {
  const pupils = pupilsIn(['maze.csv', 'maze (1).csv', 'items.csv', 'Book1.xlsx']);
  expect(pupils.map(({ strayList }) => strayList)).toEqual([undefined, undefined, 'items.csv', 'items.csv']);
});

test('every file goes to exactly one pupil, and every pupil has a key of their own', () => {
  const part = fc.constantFrom(
    ...[
      'Red',
      'Blue',
      'Submitted files',
      'Working files',
      'Version 2',
      'Red_1_assignsubmission_file',
      '__proto__',
    ],
    ...[
      'maze.csv',
      'items.csv',
      'maze (1).csv',
      'red_1_900_a.csv',
      'blue_1_901_a.csv',
      'Red - a.csv',
      'Red.zip',
    ],
  );
  const path = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('/'));
  fc.assert(
    fc.property(fc.uniqueArray(path, { maxLength: 12 }), (paths) => {
      const pupils = pupilsIn(paths);
      expect(pupils.flatMap(({ files }) => files.map((file) => file.path)).sort()).toEqual(paths.toSorted());
      expect(new Set(pupils.map(({ key }) => key)).size).toBe(pupils.length);
    }),
    { numRuns: 1000 },
  );
});

test("zips around a class are opened, and a pupil's own is not", async () => {
  const inner = (id: number) =>
    zipOf({
      [`Red_${id}_assignsubmission_file/a.csv`]: '',
      [`Blue_${id + 1}_assignsubmission_file/a.csv`]: '',
    });
  const ids = async (files) => (await downloadOf(files)).handIns.map(({ id }) => id);
  expect(await ids({ 'outer/once.zip': zipOf({ 'twice.zip': inner(1) }) })).toEqual(['2', '1']);
  expect(await ids({ '8A.zip': inner(1), '8B.zip': inner(3) })).toEqual(['2', '4', '1', '3']);
  const byHand = zipOf({ 'Red/a.csv': '', 'Blue/a.csv': '' });
  expect(await ids({ '8A.zip': byHand, '8B.zip': byHand, 'Pink.zip': byHand })).toHaveLength(5);
  expect(await ids({ 'Green_9_assignsubmission_file/work.zip': inner(1) })).toEqual(['9']);
});

test('clutter is passed over, a package is one file, and no path leads outside', async () => {
  const { handIns } = await downloadOf({
    '__MACOSX/Red/._a.csv': '',
    'Red/~$a.xlsx': '',
    'Red/.~lock.a.ods#': '',
    'Red/a.numbers/Index.zip': '',
    'Red/a.numbers/preview.jpg': '',
    '../../Blue\\a.csv': '',
  });
  expect(rows(handIns)).toEqual(['Blue: a.csv', 'Red: a.numbers']);
  await expect(downloadOf({ 'Red/': '', '.DS_Store': '' })).rejects.toThrow('no hand-ins');
});

test.each([
  ['José Müller', '4a6f73e9204dfc6c6c6572'],
  ['José Müller', '4a6f7382204d816c6c6572'],
  ['Красный', 'caf0e0f1edfbe9'],
  ['Красный', '8ae0a0e1adeba9'],
  ['빨강', 'bba1b0ad'],
  ['あか表', '82a082a9955c'],
  ['红色迷宫', 'baecc9abc3d4b9ac'],
])('a name that is not UTF-8 reads as %s', (name, hex) => {
  expect(decodeNames([Buffer.from(hex, 'hex'), Buffer.from('Crème')])).toEqual([name, 'Crème']);
});

test('a UTF-8 name that has lost a letter already is kept, and has no say in the encoding of the others', () => {
  const lost = ['Zo\uFFFD', 'Ren\uFFFD'];
  const names = [...lost.map((name) => Buffer.from(name)), Buffer.from('caf0e0f1edfbe9', 'hex')];
  expect(decodeNames(names)).toEqual([...lost, 'Красный']);
});
