import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Files, zipOf } from '../../../fixtures/hand-ins';
import { corridor, marked, snickers } from '../../../fixtures/marker';
import { blankDesign } from '../../editing/resize';
import { toCsv } from '../../sheets/formats/csv-text';
import { sheetsOf } from '../../sheets/formats/sheets-of';
import { toCsvSheets } from '../../sheets/write/design-rows';
import { newFile } from '../../sheets/write/new-file';
import { templateDesign } from '../../sheets/write/template';
import { workbookOf } from '../../sheets/write/write-workbook';
import { openDownload } from '../hand-ins/download';
import { zipSource } from '../hand-ins/listing';
import { latestFirst } from './choose-sheets';
import { flagsOf } from './result';

/** One pupil's row, beside another's that must not suffer. */
async function rowOf(work: Files) {
  const own = Object.entries(work).map(([name, content]) => [`Red_1_assignsubmission_file/${name}`, content]);
  const marker = await marked({
    ...Object.fromEntries(own),
    'Blue_2_assignsubmission_file/maze.csv': corridor(4),
  });
  const [blue, red] = marker.results();
  expect(blue.overview?.win?.moves).toBe(4);
  return red;
}

const names = (files) => files.map(({ own }) => own);
const SETTINGS = 'setting,value\nstamina,20';

test.each<[string, Files, string[]]>([
  [
    'lists under any name',
    { 'items.csv': corridor(9), 'maze.csv': snickers(1), 'x.txt': SETTINGS },
    ['items.csv', 'maze.csv', 'x.txt'],
  ],
  [
    'a later copy of the maze',
    { 'maze.csv': corridor(8), 'maze (1).csv': corridor(9), 'items.csv': snickers(1) },
    ['maze (1).csv', 'items.csv'],
  ],
  [
    'a later copy of the list',
    { 'maze.csv': corridor(9), 'items.csv': snickers(1), 'items (1).csv': snickers(2) },
    ['maze.csv', 'items (1).csv'],
  ],
  [
    "not another maze's list",
    { 'cave.csv': corridor(8), 'cave items.csv': snickers(1), 'wood.csv': corridor(9) },
    ['wood.csv'],
  ],
  [
    'the list of the maze that it was renamed from',
    { 'cave.csv': corridor(8), 'cave items.csv': snickers(1), 'cave final.csv': corridor(9) },
    ['cave final.csv', 'cave items.csv'],
  ],
  [
    'its own list before that one',
    {
      'a.csv': corridor(8),
      'a items (1).csv': snickers(1),
      'a2.csv': corridor(9),
      'a2 items.csv': snickers(1),
    },
    ['a2.csv', 'a2 items.csv'],
  ],
  [
    "not another folder's list",
    { 'a/maze.csv': corridor(8), 'a/items.csv': snickers(1), 'b/maze.csv': corridor(9) },
    ['b/maze.csv'],
  ],
  [
    'a list beside the zip',
    { 'w.zip': zipOf({ 'in.zip': zipOf({ 'maze.csv': corridor(9) }) }), 'sweets.csv': snickers(1) },
    ['w.zip/in.zip/maze.csv', 'sweets.csv'],
  ],
  [
    'not notes or pictures',
    { 'maze.csv': corridor(9), 'notes.txt': 'I hope that you like it.\nIt took ages.', 'z.png': '' },
    ['maze.csv'],
  ],
  [
    'the highest version',
    {
      'Version 9/maze.csv': corridor(8),
      'Version 9/items.csv': snickers(1),
      'Version 10/maze.csv': corridor(9),
    },
    ['Version 10/maze.csv'],
  ],
  ['a sheet with no extension', { maze: corridor(9) }, ['maze']],
])('takes %s', async (_, work, used) => {
  const row = await rowOf(work);
  expect([row.overview?.win?.moves, names(row.files)]).toEqual([9, used]);
  expect(row.files.length + row.otherFiles.length).toBe(Object.keys(work).length);
});

test("the latest goes by Canvas's file id, then the time, then the copy's number", () => {
  const file = (own, serial, minutes) => ({
    path: own,
    own,
    size: 1,
    version: 0,
    serial,
    modified: minutes * 60_000,
  });
  const files = [
    file('m (2).csv', 0, 0),
    file('m.csv', 0, 9.1),
    file('m (1).csv', 0, 9),
    file('a.csv', 900, 0),
  ];
  expect(names(latestFirst(files))).toEqual(['a.csv', 'm (1).csv', 'm.csv', 'm (2).csv']);
});

test.each<[string, Files]>([
  [
    'a latest maze with a mistake',
    { 'maze.csv': corridor(9), 'maze (1).csv': `${corridor(9).replace('o,o', 'S,o')}` },
  ],
  ['a latest version with no maze', { 'Version 1/maze.csv': corridor(9), 'Version 2/maze.pdf': '%PDF-' }],
  ['a damaged list', { 'maze.csv': corridor(9), 'items.xlsx': 'PK\x03\x04 cut short' }],
])('%s is not passed over', async (_, work) => {
  const row = await rowOf(work);
  expect([row.verdict, row.points]).toEqual(['unreadable', 0]);
  expect(row.mazes.at(-1)?.own).toMatch(/maze\.csv$/);
});

function claiming(size: number, zip: Uint8Array) {
  const lying = Buffer.from(zip);
  lying.writeUInt32LE(size, lying.lastIndexOf('PK\x01\x02') + 24);
  return lying;
}

const nested = (depth: number) =>
  depth === 0 ? { 'maze.csv': corridor(9) } : { 'w.zip': zipOf(nested(depth - 1)) };
const many = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`${index}.csv`, '']));

test.each<[string, Files]>([
  ['A PDF has no cells', { 'maze.pdf': '%PDF-' }],
  ['Export To, Excel', { 'maze.numbers': 'PK' }],
  ['only a link', { 'maze.gsheet': '{}' }],
  ['Only .zip', { 'maze.rar': 'Rar!' }],
  ["can't be unzipped", { 'w.zip': 'PK\x03\x04 cut short' }],
  ['is empty', { 'w.zip': zipOf({}) }],
  ['too many others', nested(4)],
  ['more than 200 files', { 'w.zip': zipOf(many) }],
  ['limit of 32 MB', { 'w.zip': claiming(2 ** 31, zipOf({ 'maze.csv': 'x' })) }],
  ['more than it says', { 'w.zip': claiming(10, zipOf({ 'maze.csv': new Uint8Array(5_000_000) })) }],
])('an unusable file is listed, with "%s"', async (advice, work) => {
  const row = await rowOf(work);
  expect(row).toMatchObject({
    verdict: 'unreadable',
    otherFiles: [{ problem: expect.stringContaining(advice) }],
  });
});

test('a list with no maze says so', async () => {
  const row = await rowOf({ 'sweets.csv': snickers(1) });
  expect(row.overview?.notes[0].text).toMatch(/no maze/);
});

test("the teacher's answers count for a lone sheet that asked nothing", async () => {
  const marker = await marked({ 'Red/maze.csv': corridor(4), 'Blue/maze.csv': corridor(4) });
  marker.decide('name:Red', { answers: { roles: [{ look: { text: 'o' }, role: 'wall' }] } });
  await marker.idle();
  expect(marker.results().map(({ overview }) => overview?.win?.moves)).toEqual([4, 6]);
});

test.each<[string, Files, string[]]>([
  ['a list that could not be used', { 'items.numbers': 'PK' }, ['waiting', 'unusable']],
  ['such a list beside one that could', { 'items.pdf': '%PDF-', 'items.csv': snickers(1) }, ['unusable']],
  ["another maze's list", { 'a/maze.csv': corridor(8), 'a/items.csv': snickers(1) }, ['mazes', 'stray']],
  ['a picture of a list', { 'items.png': '' }, []],
  ['the assignment', { 'task.csv': 'check,points\nwinnable,4' }, []],
])('the teacher is told what is needed of a maze that came with %s', async (_, work, flags) => {
  const row = await rowOf({ 'maze.csv': corridor(9), ...work });
  expect([row.overview?.win?.moves, flagsOf(row).map(({ kind }) => kind)]).toEqual([9, flags]);
});

test.each([
  ['disk', () => Promise.reject(new Error('The drive has gone.'))],
  ['download', async (file) => ({ ...(await file.read()), checksum: 1 })],
])("a fault in the teacher's %s gives no pupil a mark", async (_, read) => {
  const work = { 'Blue/maze.csv': corridor(4), 'Pink/a.csv': corridor(4), 'Pink/lost.csv': snickers(1) };
  const files = zipSource(zipOf({ ...work, 'Red/lost.csv': corridor(4) })).map((file) =>
    file.path.includes('lost') ? { ...file, read: () => read(file) } : file,
  );
  const marker = await marked(work, { download: await openDownload('8B', files) });
  expect(marker.results().map(({ waitsFor }) => waitsFor)).toEqual([undefined, 'look', 'look']);
});

const tab = (name, moves) => ({
  name,
  rows: corridor(moves)
    .split('\n')
    .map((row) => row.split(',')),
});
/** A maze of painted walls, with one odd cell on its way. */
function painted(odd: string) {
  const cells = { x: '<td bgcolor="#000000">', o: '<td>', S: '<td>S', E: '<td>E', '?': odd };
  const rows = ['xxxxxxx', 'xSoooox', 'xxxxxox', 'xo?ooox', 'xoxxxxx', 'xooooEx', 'xxxxxxx'];
  return `<table>${rows.map((row) => `<tr>${[...row].map((tile) => cells[tile]).join('')}`).join('')}</table>`;
}
const [TEMPLATE] = await sheetsOf({ name: 'm.xlsx', bytes: newFile(templateDesign(), 'workbook') });
const ROOM = blankDesign({ width: 21, height: 9 });

test.each<[string, string | undefined, Files]>([
  ['a photo', 'unusable', { 'maze.jpg': '' }],
  ['a damaged workbook', 'unusable', { 'maze.xlsx': 'PK\x03\x04 cut short' }],
  ['a word that was left out', 'leftOut', { 'maze.xls': painted('<td>wibble') }],
  ['a colour that was left out', 'leftOut', { 'maze.xls': painted('<td bgcolor="#ff99cc">') }],
  ['a setting that is not used', 'guess', { 'maze.csv': `${corridor(4)}\n\n\nStamina: 200` }],
  ['a maze whose cells are a guess', 'guess', { 'maze.txt': 'x xx \nS x  \nx    \nx  x \n  xF' }],
  ['two mazes', 'mazes', { 'castle.csv': corridor(4), 'cave.csv': corridor(5) }],
  ['two numbered mazes', 'mazes', { 'level-1.csv': corridor(4), 'level-2.csv': corridor(5) }],
  ["another maze's copy", 'mazes', { 'castle (1).csv': corridor(4), 'cave.csv': corridor(5) }],
  ['two tabs', 'answer', { 'm.xlsx': workbookOf([tab('castle', 4), tab('cave', 5)]) }],
  ['one maze twice', undefined, { 'a.csv': corridor(4), 'b.xlsx': workbookOf([tab('b', 4)]) }],
  ['a second try', undefined, { 'maze.csv': corridor(4), 'maze (1).csv': corridor(5) }],
  ['the template', 'untouched', { 'm.xlsx': newFile(templateDesign(), 'workbook') }],
  ["the template's maze alone", 'untouched', { 'm.csv': toCsv(TEMPLATE.rows) }],
  ['an empty room', 'untouched', { 'm.xlsx': newFile(ROOM, 'workbook') }],
  [
    'a room with its start moved',
    'untouched',
    { 'm.xlsx': newFile({ ...ROOM, start: { x: 3, y: 3 } }, 'workbook') },
  ],
  [
    'a room with a wall',
    undefined,
    { 'm.xlsx': newFile({ ...ROOM, walls: ROOM.walls.with(50, 1) }, 'workbook') },
  ],
  ['a room with a sweet', undefined, { 'm.csv': toCsvSheets(ROOM)['maze-layout'], 'items.csv': snickers(1) }],
])('%s waits for: %s', async (_, why, work) => {
  const { doubt, waitsFor } = await rowOf(work);
  expect(doubt ?? waitsFor).toBe(why);
});

test("the teacher's choice, answer or mark ends a wait", async () => {
  const marker = await marked({
    'Blue/castle.csv': corridor(4),
    'Blue/cave.csv': corridor(5),
    'Pink/maze.pdf': '',
    'Red/maze.xls': painted('<td>wibble'),
  });
  marker.decide('name:Blue', { maze: 'cave.csv' });
  marker.decide('name:Pink', { points: 0 });
  marker.decide('name:Red', { answers: { roles: [{ look: { text: 'wibble' }, role: 'floor' }] } });
  await marker.idle();
  expect(marker.results().map(({ waitsFor }) => waitsFor)).toEqual([undefined, undefined, undefined]);
});

test("of several attempts, the one with the latest date counts, and the platform's receipt is no maze", async () => {
  const receipt =
    'Name: Red One (red)\nAssignment: Task\nDate Submitted: Monday\nCurrent Grade: Needs Grading\n\nSubmission Field:\nThere is no student submission text data for this assignment.\n\nFiles:\n\tOriginal filename: maze.csv\n';
  const marker = await marked({
    'Task_red_attempt_2026-09-15-09-00-00_a.csv': corridor(9),
    'Task_red_attempt_2026-09-15-09-00-00.txt': receipt,
    'Task_red_attempt_2026-09-14-10-15-00_z.csv': corridor(4),
    'Task_blue_attempt_2026-09-14-10-15-00_z.csv': corridor(4),
  });
  expect(marker.result('name:red')).toMatchObject({ overview: { win: { moves: 9 } }, waitsFor: undefined });
});

test('a pupil who handed in only a lock file has a row', async () => {
  expect(await rowOf({ '~$maze.xlsx': '' })).toMatchObject({ name: 'Red', verdict: 'missing' });
});

const PAGE = readFileSync('fixtures/stored/page-v1/maze.html', 'utf8');

test.each<[string, Files, string[], string, string[]]>([
  ['counts, with its own items', { 'my.html': PAGE, 'items.csv': snickers(1) }, ['my.html'], 'winnable', []],
  ['counts from a zip', { 'a.zip': zipOf({ 'my.HTM': PAGE }) }, ['a.zip/my.HTM'], 'winnable', []],
  [
    'gives way to a sheet, and claims none of its lists',
    { 'wood.html': PAGE, 'cave.csv': corridor(9), 'wood items.csv': snickers(1) },
    ['cave.csv', 'wood items.csv'],
    'winnable',
    ['mazes'],
  ],
  [
    'says that it is cut short',
    { 'my.html': PAGE.slice(0, PAGE.indexOf('"items"')) },
    ['my.html'],
    'unreadable',
    ['waiting'],
  ],
  [
    'is the only web page that is read',
    { 'text.html': '<table><tr><td>S<td>E' },
    [],
    'unreadable',
    ['waiting', 'unusable'],
  ],
])('a shared page %s', async (_, work, files, verdict, flags) => {
  const row = await rowOf(work);
  expect([names(row.files), row.verdict, flagsOf(row).map(({ kind }) => kind)]).toEqual([
    files,
    verdict,
    flags,
  ]);
});

test("a tab named Maze is read with no question, but its mark waits beside another tab's maze", async () => {
  const tab = (name, drawing) => ({ name, rows: drawing.split(' ').map((row) => [...row]) });
  const rough = tab('Rough', 'xxxxxxxxx xSxooooox xoxoxxxox xoooxooEx xxxxxxxxx');
  const fair = tab('Maze', 'xxxxxxx xSxooox xoxoxox xoooxEx xxxxxxx');
  expect(await rowOf({ 'work.xlsx': workbookOf([rough, fair]) })).toMatchObject({
    overview: { win: { moves: 10 } },
    waitsFor: 'look',
    doubt: 'mazes',
  });
});
