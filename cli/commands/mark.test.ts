import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseBatch } from '../../core/sheets/formats/csv-rows';
import { writeFiles } from '../../fixtures/class-folder';
import { realisticClass } from '../../fixtures/hand-ins';
import { corridor, snickers } from '../../fixtures/marker';
import { runCandy } from '../../fixtures/run-candy';
import { folderWith, linkOrSkip } from '../../fixtures/temp-files';

const CASES = resolve(import.meta.dirname, '../../fixtures/cases/class');

function markCase(name: string, ...flags: string[]) {
  const at = (file: string) => join(CASES, name, file);
  const out = join(folderWith(), 'filled.csv');
  const column = name === 'canvas' ? ['--column', 'Maze'] : [];
  const book = existsSync(at('gradebook.csv'))
    ? ['--gradebook', at('gradebook.csv'), '--out', out, ...column]
    : [];
  const run = runCandy(['mark', at('hand-ins.zip'), '--assignment', at('assignment.csv'), ...book, ...flags]);
  return { run, out, at };
}

describe("each platform's class", () => {
  it.each(readdirSync(CASES))('%s gives the expected rows or grades', (name) => {
    const { run, at, out } = markCase(name, '--json');
    const { pupils, column, grades } = JSON.parse(readFileSync(at('expected.json'), 'utf8'));
    expect(run.status).toBe(0);
    if (grades) {
      const [headings, ...rows] = parseBatch(readFileSync(out, 'utf8').replaceAll('\r', '').trim(), ',');
      const cells = rows.slice(-grades.length).map((row) => row[headings.indexOf(column)]);
      return expect(cells).toEqual(grades.map((grade) => `${grade ?? ''}`));
    }
    const rowOf = ({ id, pupil }, place) =>
      id || pupil ? run.json.find((one) => (id ? one.id === id : one.pupil === pupil)) : run.json[place];
    expect(run.json).toHaveLength(pupils.length);
    expect(pupils.map(rowOf)).toMatchObject(pupils);
  });
});

it("writes only the pupils' columns and this assignment's for Canvas, and gives a row to one more pupil", () => {
  const { out, at, run } = markCase('canvas', '--give', '104=pupil six', '--json');
  const marks = [12, 12, 12, 14, '', 14];
  const expected = readFileSync(at('gradebook.csv'), 'utf8')
    .replace(/Quiz \(7\),|5\.00,/g, '')
    .replace(/3\.00,/g, () => marks.shift());
  expect(readFileSync(out, 'utf8')).toBe(expected);
  expect(run.json[0]).toMatchObject({ id: '105', waitsFor: 'look', doubt: 'unusable', points: 0 });
});

it('says which part of the names it took, and takes another', () => {
  expect(markCase('dated-folders').run.stdout).toMatch(/part 2 of .*1 "10.-6203", 2 .*--name-part/);
  const { json, stderr } = markCase('dated-folders', '--name-part', '1', '--json').run;
  expect(json.map(({ pupil }) => pupil)).toEqual(['101-6203', '102-6203', '103-6203']);
  expect(stderr).toContain('None of the names');
});

it('holds the marks back where either part may be the name, until it is told which', () => {
  const folder = folderWith({ 'Twisty - Red One.csv': corridor(4), 'Loopy - Blue Two.csv': corridor(5) });
  const rows = ({ json }) => json.map(({ pupil, doubt }) => [pupil, doubt].join());
  const unsure = runCandy(['mark', folder, '--json']);
  expect([rows(unsure), unsure.stderr]).toEqual([
    ['Loopy,name', 'Twisty,name'],
    expect.stringContaining('part 1 of'),
  ]);
  expect(rows(runCandy(['mark', folder, '--json', '--name-part', '2']))).toEqual(['Blue Two,', 'Red One,']);
});

it.each([
  [['--column', 'Week 2'], null],
  [[], ['out of 2', '2 / 2']],
])("with %j, only the marks' own column can take the mark off a page", (column, onRedsPage) => {
  const cwd = schoolFolder();
  writeFiles(cwd, { 'grades.csv': 'Name,Quiz,Week 2\nRed,3,EX\nBlue,EX,\n' });
  const flags = ['--gradebook', 'grades.csv', '--out', 'filled.csv', '--feedback', 'pages'];
  runCandy([...MARK, ...flags, ...column], { cwd });
  const marksOn = (name) => readFileSync(join(cwd, `pages/${name}.html`), 'utf8').match(/out of 2|2 \/ 2/g);
  expect([marksOn('Red'), marksOn('Blue')]).toEqual([onRedsPage, ['out of 2', '2 / 2']]);
});

it.each([
  ['dated-folders', '--name-part', '4', 'the names have the parts 1 '],
  ['canvas', '--give', '104=Nobody', 'no pupil in the gradebook'],
  ['moodle', '--out-of', '5', 'leave out --out-of'],
])('refuses, for %s, %s %s', (name, flag, value, cause) => {
  const { run, out } = markCase(name, flag, value);
  expect([run.status, run.stderr, existsSync(out)]).toEqual([2, expect.stringContaining(cause), false]);
});

function schoolFolder() {
  return folderWith({
    'class/Red/maze.csv': corridor(4),
    'class/Blue/maze.csv': corridor(5),
    'class/Blue/page.html': 'mine',
    'class/task.csv': 'check,points\nwinnable,2',
    'grades.csv': 'Name\nRed\nBlue\n',
  });
}
const MARK = ['mark', 'class', '--assignment', 'class/task.csv'];

it.for(
  [
    ['--report', 'class/Red/maze.csv'],
    ['--report', 'class/Blue/page.html'],
    ['--report', 'class/task.csv'],
    ['--report', 'grades.csv'],
    ['--report', 'hard.csv'],
    ['--feedback', 'pages'],
    ['--feedback', 'class/Red/pages'],
    ['--feedback', 'grades.csv'],
    ...['grades.csv', 'soft.csv', 'hard.csv', 'class/task.csv', 'class/Red/items.csv', 'a.xlsx'].map(
      (out) => ['--gradebook', 'grades.csv', '--out', out],
    ),
    ['--gradebook', 'grades.csv', '--out', 'a.csv', '--report', './a.csv'],
    ['--gradebook', 'grades.csv'],
  ].map((flags) => [flags.join(' ')]),
)('refuses %s, and changes nothing', ([flags], context) => {
  const cwd = schoolFolder();
  linkSync(join(cwd, 'class/Red/maze.csv'), join(cwd, 'hard.csv'));
  if (flags.includes('soft.csv')) linkOrSkip(context, join(cwd, 'grades.csv'), join(cwd, 'soft.csv'));
  writeFiles(cwd, { 'pages/Red.html': 'My own notes' });
  const contents = () =>
    readdirSync(cwd, { recursive: true }).map((path) => [
      path,
      /\./.test(path) && readFileSync(join(cwd, path), 'utf8'),
    ]);
  const before = contents();
  const { status, stdout, stderr } = runCandy([...MARK, ...flags.split(' ')], { cwd });
  expect([status, stdout, contents()]).toEqual([2, '', before]);
  expect(stderr).toMatch(/can't be|Two of the outputs|needs --out/);
});

it('marks a folder again with its own report and feedback in it', () => {
  const cwd = schoolFolder();
  const run = () =>
    runCandy([...MARK, '--report', 'class/report.csv', '--feedback', 'class/feedback', '--json'], { cwd });
  const [first, second] = [run(), run()];
  expect([first.json.length, second.status, second.json]).toEqual([2, 0, first.json]);
  expect(readdirSync(join(cwd, 'class/feedback'))).toEqual(['Blue.html', 'Red.html']);
});

it('gives the same rows for a folder and its zip, on one thread or several', () => {
  const { files, zip } = realisticClass(9, 'teams');
  const cwd = folderWith();
  writeFiles(join(cwd, 'class'), files);
  writeFiles(cwd, { 'class.zip': zip });
  const { json } = runCandy(['mark', 'class', '--json', '--jobs', '1'], { cwd });
  expect([json.length, runCandy(['mark', 'class.zip', '--json', '--jobs', '3'], { cwd }).json]).toEqual([
    9,
    json,
  ]);
});

// Windows refuses a name with a control character.
it.skipIf(process.platform === 'win32')(
  'lets a huge file, a broken link and an empty folder cost one row each',
  (context) => {
    const cwd = folderWith({ 'Blue/maze.csv': '', 'Red\x1b[2J/maze.csv': corridor(4) });
    truncateSync(join(cwd, 'Blue/maze.csv'), 2 ** 26);
    for (const name of ['Green', 'Pink']) mkdirSync(join(cwd, name));
    linkOrSkip(context, 'gone', join(cwd, 'Green/maze.csv'));
    const { status, stdout } = runCandy(['mark', cwd]);
    expect(stdout).toMatch(
      /Unreadable +Blue\n.*Waits.*\n.*32 MB.*\nUnreadable +Green\n.*Waits.*\n.*missing.*\nMissing +Pink\nWinnable +Red\uFFFD/,
    );
    expect(status).toBe(0);
  },
);

it.each([
  ['empty', 'no hand-ins'],
  ['gone', 'missing'],
  ['cut.zip', 'damaged'],
  ['maze.csv', 'neither a folder nor a zip'],
])("says why %s can't be marked", (path, cause) => {
  const cwd = folderWith({ 'empty/.DS_Store': '', 'cut.zip': 'PK\x03\x04', 'maze.csv': corridor(4) });
  expect(runCandy(['mark', path], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

// Other systems refuse such names.
it.runIf(process.platform === 'linux')('reads Latin-1 names, as does check', () => {
  const cwd = folderWith({ 'Red/maze.csv': corridor(4) });
  const latin = (path: string) => Buffer.concat([Buffer.from(`${cwd}/`), Buffer.from(path, 'latin1')]);
  mkdirSync(latin('Rosé'));
  writeFileSync(latin('Rosé/Crème.csv'), corridor(7));
  writeFileSync(latin('Rosé/Crème items.csv'), snickers(2));
  expect(runCandy(['mark', cwd, '--json']).json[1]).toMatchObject({
    pupil: 'Rosé',
    files: ['Rosé/Crème.csv', 'Rosé/Crème items.csv'],
    moves: 7,
  });
  const level = { level: { items: 2 }, moves: 7 };
  expect(runCandy(['check', cwd, '--json']).json[1]).toMatchObject(level);
  // This is how Node hears such a name on the command line.
  expect(runCandy(['check', 'Ros\uFFFD/Cr\uFFFDme.csv', '--json'], { cwd }).json).toMatchObject(level);
});

it("feedback names places by the cells of the pupil's own sheet", () => {
  const cwd = folderWith({
    'class/Red/maze.csv': ',,,,\n,x,x,x,x\n,x,S,o,x\n,x,o,E,x\n,x,o,x,x',
    'task.csv': 'check\none best route\nwalled in',
  });
  runCandy('mark class --assignment task.csv --feedback pages'.split(' '), { cwd });
  const page = readFileSync(join(cwd, 'pages/Red.html'), 'utf8');
  expect(page).toContain('They part in C3 (x 1, y 1).');
  expect(page).toContain('Close the gap in C5 (x 1, y 3).');
});
