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
  [
    "Moodle's teams",
    [
      'Red team_12_assignsubmission_file/m.csv',
      'Default group_assignsubmission_file/m.csv',
      'Default group_assignsubmission_onlinetext/t.html',
    ],
    ['Default group: m.csv + t.html', 'Red team|12: m.csv'],
  ],
  [
    "Canvas's anonymous work, whatever the id",
    [
      'anon_zz9zz_901_m.csv',
      'LATE_anon_aB3xK_903_a_1_b.csv',
      'anon_12345_905_m.csv',
      'anon_zz9zz_902_items.csv',
    ],
    ['anon_zz9zz|zz9zz: m.csv + items.csv', 'anon_aB3xK|aB3xK|late: a_1_b.csv', 'anon_12345|12345: m.csv'],
  ],
  [
    'the name after one title',
    ['Sweet Shop - Red.csv', 'Sweet Shop - Blue.csv', 'Sweet Shop - Blue (1).csv'],
    ['Blue: Sweet Shop.csv + Sweet Shop (1).csv', 'Red: Sweet Shop.csv'],
  ],
  [
    "the name after each pupil's own title",
    [
      'Castle - Red One.xlsx',
      'Dark Cave - maze - Blue Two.csv',
      'Dark Cave - items - Blue Two.csv',
      'Book1 - Pink van Three.csv',
    ],
    [
      'Blue Two: Dark Cave - maze.csv + Dark Cave - items.csv',
      'Pink van Three: Book1.csv',
      'Red One: Castle.xlsx',
    ],
  ],
  [
    "the name before each pupil's own title",
    ['Red One - Dark Cave.csv', 'Red One - Sweet Shop.csv', 'Blue Two - Big Castle.csv'],
    ['Blue Two: Big Castle.csv', 'Red One: Dark Cave.csv + Sweet Shop.csv'],
  ],
  [
    'dated folders, with namesakes',
    [
      '7-1 - Red - 9 Sep 2026 915 AM/m.csv',
      '7-1 - Red - 10 Sep 2026 101 PM/m.csv',
      '8-1 - Red - 9 Sep 2026 915 AM/m.csv',
      '9-1 - Blue - 9 Sep 2026 915 AM/m.csv',
    ],
    [
      'Blue|9-1: 9 Sep 2026 915 AM/m.csv',
      'Red|7-1: 9 Sep 2026 915 AM/m.csv + 10 Sep 2026 101 PM/m.csv',
      'Red|8-1: 9 Sep 2026 915 AM/m.csv',
    ],
  ],
  [
    'attempts under user names',
    [
      'Maze task_red1_attempt_2026-09-14-10-15-00_Shop - maze.csv',
      'Maze task_red1_attempt_2026-09-15-09-00-00_my_maze.csv',
      'Maze task_blue2_attempt_2026-09-14-11-00-00_Shop - maze.csv',
    ],
    [
      'blue2: 2026-09-14-11-00-00/Shop - maze.csv',
      'red1: 2026-09-14-10-15-00/Shop - maze.csv + 2026-09-15-09-00-00/my_maze.csv',
    ],
  ],
  [
    "attempts under pupils' numbers",
    ['Task_s1001_attempt_2026-09-14_maze.csv', 'Task_s1002_attempt_2026-09-14_maze.csv'],
    ['s1001: 2026-09-14/maze.csv', 's1002: 2026-09-14/maze.csv'],
  ],
  [
    'attempts whose titles look like names',
    ['Task_red1_attempt_2026-09-14_Big Shop.csv', 'Task_blue2_attempt_2026-09-14_Dark Cave.csv'],
    ['blue2: 2026-09-14/Dark Cave.csv', 'red1: 2026-09-14/Big Shop.csv'],
  ],
  [
    'first and last names before a date',
    ['Red_One_2026-01-05.csv', 'Red_Two_2026-01-06.csv', 'Blue_van_Three_maze_2026-01-06.csv'],
    [
      'Blue van Three: 2026-01-06/maze.csv',
      'Red One: 2026-01-05/Red One.csv',
      'Red Two: 2026-01-06/Red Two.csv',
    ],
  ],
  [
    'first names before titles of two words',
    ['Red - Candy Shop.csv', 'Blue - Dark Cave.csv'],
    ['Blue: Dark Cave.csv', 'Red: Candy Shop.csv'],
  ],
  [
    'namesakes after their classes',
    ['8A - Red One.csv', '8A - Blue Two.csv', '8B - Red One.csv'],
    ['Blue Two: 8A.csv', 'Red One: 8A.csv', 'Red One: 8B.csv'],
  ],
  [
    'a dash or an underscore within a name',
    ['One - Red/m.csv', 'One - Blue/m.csv', 'Two - Red/m.csv'],
    ['One - Blue: m.csv', 'One - Red: m.csv', 'Two - Red: m.csv'],
  ],
  [
    'one late pupil, named last',
    ['Candy maze - Red One.csv', 'Candy items - Red One.csv'],
    ['Red One: Candy maze.csv + Candy items.csv'],
  ],
  [
    'titles of one word before whole names',
    ['Castle - Red One.csv', 'Cave - Blue Two.csv', 'Twisty - Pink Castle.csv'],
    ['Blue Two: Cave.csv', 'Pink Castle: Twisty.csv', 'Red One: Castle.csv'],
  ],
  ["one pupil's folder from Teams", ['Red/Task/Version 2/m.csv'], ['Red: Task/Version 2/m.csv']],
  ['a class of one', ['Red/maze.csv', 'Red/items.csv'], ['Red: maze.csv + items.csv']],
];

test.each(CLASSES)('%s', (_, paths, expected) => {
  expect(rows(pupilsIn(paths))).toEqual(expected);
  const wrapped = pupilsIn(paths.map((path) => `Downloads/Year 8 - mazes/${path}`));
  expect(rows(wrapped)).toEqual(expected);
  expect(wrapped.map(({ key }) => key)).toEqual(pupilsIn(paths).map(({ key }) => key));
});

test.each([
  ['Red - Candy Shop.csv', 'Red'],
  ['Castle - Red One.csv', 'Red One'],
])('the lone file %s is by %s', (path, name) => {
  expect(pupilsIn([path])).toMatchObject([{ name }]);
});

test('the gradebook shows which part is the pupil, and the teacher has the last word', () => {
  const files = ['Shop_red_v1.csv', 'Cave_blue_v1.csv'].map((path) => ({ path, size: 1, modified: 0 }));
  const roster = { entries: [{ name: 'Red' }, { name: 'Blue One', logins: ['blue'] }] };
  const names = (hints) => findPupils(files, hints).pupils.map(({ name }) => name);
  expect([names({}), names({ roster }), names({ roster, namePart: 1 })]).toEqual([
    ['Cave_blue_v1', 'Shop_red_v1'],
    ['blue', 'red'],
    ['Cave', 'Shop'],
  ]);
});

test.each([
  ['alone', {}],
  ['beside another class', { '8B.zip': zipOf({ 'Red/a.csv': '', 'Blue/a.csv': '' }) }],
])('a class within too many zips is refused, %s', async (_, beside) => {
  const moodle = { 'Red_1_assignsubmission_file/a.csv': '', 'Blue_2_assignsubmission_file/a.csv': '' };
  const within = (zips) => (zips === 0 ? moodle : { [`w${zips}.zip`]: zipOf(within(zips - 1)) });
  expect((await downloadOf({ ...within(3), ...beside })).handIns.filter(({ id }) => id)).toHaveLength(2);
  for (const zips of [4, 6])
    await expect(downloadOf({ ...within(zips), ...beside })).rejects.toThrow('more than 3 zips');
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
      'a - Blue.csv',
      '1 - Red - 2026-01-01',
      'anon_a_1_b.csv',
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
