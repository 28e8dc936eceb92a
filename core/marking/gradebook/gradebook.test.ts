import { expect, test } from 'vitest';
import type { Files } from '../../../fixtures/hand-ins';
import { corridor, marked, snickers } from '../../../fixtures/marker';
import { sheetsOf } from '../../sheets/formats/sheets-of';
import { workbookOf } from '../../sheets/write/write-workbook';
import { fillGradebook } from './fill-gradebook';
import { readGradebook } from './read-gradebook';

/** Rosé gets 5 out of 10, and the teacher gives Blue 0. */
const MOODLE = {
  'Rosé_1_assignsubmission_file/maze.csv': corridor(4),
  'Blue_2_assignsubmission_file/maze.pdf': '',
};

async function fill(
  book: string | Uint8Array,
  {
    files = MOODLE as Files,
    column = undefined as string | undefined,
    outOf = undefined as number | undefined,
    comment = '',
  } = {},
) {
  const marker = await marked(files);
  const names = marker.results().map(({ name }) => name);
  const gradebook = await readGradebook({ name: 'book', bytes: Buffer.from(book) }, names);
  marker.setGradebook(gradebook);
  for (const { key, name } of marker.results()) {
    if (name === 'Blue') marker.decide(key, { points: 0 });
    if (name === 'Rosé') marker.decide(key, { comment });
  }
  const filled = fillGradebook(gradebook, marker.results(), { column, outOf });
  return { ...filled, text: Buffer.from(filled.bytes).toString(), results: marker.results() };
}

test.each<[string, (text: string) => Buffer]>([
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('every other byte stays in %s', async (_, encode) => {
  const book = (heading, rose, blue) =>
    encode(
      `sep=;\r\nYear 8\r\n\r\nName;Note;Sum${heading}\r\n"Rosé";"a;""b""\r\nc";=1+1${rose}\nBlue; 007 ;"1,50"${blue}`,
    );
  expect(Buffer.from((await fill(book('', '', ''))).bytes)).toEqual(book(';Maze', ';5', ';"0"'));
});

test.each([
  ['spaces before quotes', 'Note, Name\n "a, b", Blue\n', 'Note, Name,Maze\n "a, b", Blue,0\n'],
  ['a stray quote', 'Note,Name\n"a,Green\n"b",Blue\n', 'Note,Name,Maze\n"a,Green,\n"b",Blue,0\n'],
])('the mark goes in the right cell after %s', async (_, book, expected) => {
  expect((await fill(book)).text).toBe(expected);
});

test("Moodle's grade is scaled, and a comment already there stays", async () => {
  const book =
    'Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 1,,"15,00",=Good\nParticipant 2,3,15,\nParticipant 3,,15,\n';
  const { text, notices, results } = await fill(book, { comment: '<b>Try</b>' });
  expect(text.split('\n').slice(1)).toEqual([
    expect.stringMatching(
      /^Participant 1,"7,5","15,00","'=Good Your maze: 5 out of 10\. Still to do: .* Your teacher adds: ""&lt;b&gt;Try&lt;\/b&gt;"""$/,
    ),
    'Participant 2,0,15,Your maze: 0 out of 10.',
    'Participant 3,,15,',
    '',
  ]);
  expect(results[2]).toMatchObject({ id: '3', verdict: 'missing' });
  expect(notices).toEqual([
    expect.stringMatching(/nothing was handed in: Participant 3/),
    'Replaced 1 earlier mark: Participant 2.',
    expect.stringContaining('Fill a fresh one'),
  ]);
  expect((await fill(text, { comment: '<b>Try</b>' })).text).toBe(text);
});

test("Canvas's column is the teacher's to choose", async () => {
  const book = (mark) =>
    `Student,ID,Quiz (7),Maze (8),Final Score\n,,,Manual Posting,\n Points Possible,,5,30,(read only)\n"One, Pupil",1,3,${mark},9\n"Two, Pupil",2,3,,9\n`;
  const asking = {
    'twopupil_2_902_maze.csv': corridor(4),
    'twopupil_2_903_items.csv': 'name,x,y\nGumdrop,2,1',
  };
  const files = { 'onepupil_1_901_maze.csv': corridor(4), ...asking };
  await expect(fill(book(''), { files })).rejects.toThrow('"Quiz (7)" or "Maze (8)"');
  await expect(fill(book(''), { files, column: 'Final Score' })).rejects.toThrow('no column "Final Score"');
  const { text, results } = await fill(book(''), { files, column: 'maze' });
  expect([text, results[0].name]).toEqual([
    'Student,ID,Maze (8)\n,,Manual Posting\n Points Possible,,30\n"One, Pupil",1,15\n"Two, Pupil",2,\n',
    'One, Pupil',
  ]);
});

test.each([
  ['a likeness', 'Name\nRosie\nBlue\n', 'Name,Maze\nRosie,\nBlue,0\n'],
  ['an accent that tells two apart', 'Name\nRose\nRosé\n', 'Name,Maze\nRose,\nRosé,5\n'],
  ['two that fit alike', 'Name\nRose\nROSÈ\n', 'Name,Maze\nRose,\nROSÈ,\n'],
  ['namesakes', 'Name\nRosé\nRosé\nBlue\n', 'Name,Maze\nRosé,\nRosé,\nBlue,0\n'],
  ['namesakes with ids', 'ID,Name\n7,Rosé\n1,Rosé\n', 'ID,Name,Maze\n7,Rosé,\n1,Rosé,5\n'],
  ["the school's own ids", 'ID,Name\n1,Blue\n2,Green\n', 'ID,Name,Maze\n1,Blue,0\n2,Green,\n'],
  ['a decomposed accent, under any heading', 'Élève\nRose\u0301\n', 'Élève,Maze\nRose\u0301,5\n'],
])('no mark goes to the wrong pupil: %s', async (_, book, expected) => {
  expect((await fill(book)).text).toBe(expected);
});

test("Canvas's marks are scaled whatever the order of its columns, or not given at all", async () => {
  const files = { 'one_1_901_maze.csv': corridor(4), 'two_2_902_maze.pdf': '' };
  const book = 'Maze (8),SIS User ID,ID,Student\n30,,,Points Possible\n,,1,One\n';
  expect((await fill(book, { files })).text).toContain('\n15,,1,One');
  await expect(fill(book.replace(/30.*\n/, ''), { files })).rejects.toThrow('Points Possible');
});

test('a column of marks is replaced only when it is named', async () => {
  await expect(fill('Name,Maze\nBlue,9\n')).rejects.toThrow('has marks in it');
  await expect(fill('Name,Maze\nBlue,9\n', { column: 'Name' })).rejects.toThrow('no column "Name" for marks');
  expect((await fill('Name,Maze\nBlue,9\n', { column: 'Maze' })).text).toBe('Name,Maze\nBlue,0\n');
});

test("a workbook's marks go in a new one, in the same rows", async () => {
  const rows = [['Year 8'], ['Surname', 'First name'], ['=Two', 'Pupil'], ['', 'Rosé']];
  const { bytes, notices } = await fill(workbookOf([{ name: '8B', rows }]));
  const [sheet] = await sheetsOf({ name: 'marks.xlsx', bytes });
  expect(sheet.rows.map((row) => row.filter(Boolean))).toEqual([
    [],
    ['Name', 'Maze'],
    ['Pupil =Two'],
    ['Rosé', '5'],
  ]);
  expect(notices.at(-1)).toMatch(/is a workbook/);
});

test("Canvas's only column is not filled unasked if it holds marks", async () => {
  const files = { 'one_1_901_maze.csv': corridor(4), 'two_2_902_maze.pdf': '' };
  const book = 'Student,ID,Quiz (7)\nPoints Possible,,10\nOne,1,9\n';
  await expect(fill(book, { files })).rejects.toThrow('"Quiz (7)" has marks in it');
  expect((await fill(book, { files, column: 'Quiz' })).text).toBe(book.replace('9', '5'));
});

test("a school's own id that is a Canvas id by chance gets no mark", async () => {
  const files = { 'red_7_901_maze.csv': corridor(4), 'blue_58_902_maze.pdf': '', 'pink_93_903_maze.pdf': '' };
  expect((await fill('ID,Name\n6,Teal\n7,Grey\n8,Gold\n', { files })).holds).toBe('0 marks in "Maze"');
  expect((await fill('ID,Name\n7,Red\n58,Blue\n8,Grey\n', { files })).text).toBe(
    'ID,Name,Maze\n7,Red,5\n58,Blue,0\n8,Grey,\n',
  );
});

test("Moodle's comment doesn't call an open check failed", async () => {
  const marker = await marked(
    { ...MOODLE, 'Rosé_1_assignsubmission_file/items.csv': snickers(1) },
    { budgetMs: 0, assignment: [{ check: 'par', least: 3, points: 2 }] },
  );
  marker.decide('moodle:1', { points: 2 });
  expect(marker.result('moodle:1').ticks[0].met).toBeNull();
  const book = 'Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 1,,10,\n';
  const gradebook = await readGradebook({ name: 'book', bytes: Buffer.from(book) });
  marker.setGradebook(gradebook);
  expect(`${Buffer.from(fillGradebook(gradebook, marker.results()).bytes)}`).toMatch(/2 out of 2\.\n$/);
});

const WORKSHEET = 'Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 2,,10,';

test.each([
  ['Your maze: 3 out of 7.5. Still to do: It can be won. See me.', 'SUMMARY See me.'],
  ['Your maze: what a treat', 'Your maze: what a treat SUMMARY'],
  ['\x93Tr\xe8s bien\x94 \x96 5\x80', '\x93Tr\xe8s bien\x94 \x96 5\x80 SUMMARY'],
])('what the teacher wrote in Moodle stays: %j', async (before, after) => {
  const { bytes } = await fill(Buffer.from(WORKSHEET + before, 'latin1'));
  expect(Buffer.from(bytes).toString('latin1').split(',').at(-1)).toBe(
    after.replace('SUMMARY', 'Your maze: 0 out of 10.'),
  );
});

test.each([
  ['Name;Quiz\nRosé;3', 'Rosé;3;7,5'],
  ['Name;Quiz\nRosé;3.5', 'Rosé;3.5;7.5'],
  ['Name\tQuiz\nRosé\t3,5', 'Rosé\t3,5\t7,5'],
  ['Name,Quiz\nRosé,"1,000"', 'Rosé,"1,000","7.5"'],
])('half a point is written as the gradebook would: %j', async (book, row) => {
  const marker = await marked(MOODLE);
  marker.decide('moodle:1', { points: 7.5 });
  const gradebook = await readGradebook({ name: 'book', bytes: Buffer.from(book) });
  marker.setGradebook(gradebook);
  expect(`${Buffer.from(fillGradebook(gradebook, marker.results()).bytes)}`.split('\n')[1]).toBe(row);
});
