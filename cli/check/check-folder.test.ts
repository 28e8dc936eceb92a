import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { HOSTILE_TITLE, SMALL_CLASS } from '../../fixtures/class-folder';
import { runCandy } from '../../fixtures/run-candy';
import { folderWith, linkOrSkip } from '../../fixtures/temp-files';

test('each entry is what its level gives alone, with absolute paths', () => {
  const folder = folderWith(SMALL_CLASS);
  const { status, json } = runCandy(['check', '.', '--json'], { cwd: folder });
  expect(status).toBe(2);
  expect(json.map((entry) => entry.verdict)).toEqual([
    'unwinnable',
    'unwinnable',
    undefined,
    'winnable',
    'winnable',
  ]);
  expect(json[1]).toEqual(runCandy(['check', join(folder, 'Blue/maze.csv'), '--json']).json);
  expect(json[2]).toMatchObject({
    files: [join(folder, 'Green/typo.csv')],
    problems: [{ file: 'typo.csv', row: 2, cell: 'C2' }],
  });
});

test('people get a line for each level, its reasons and a summary', () => {
  expect(runCandy(['check', folderWith(SMALL_CLASS)]).stdout).toMatch(
    /Unwinnable +Blue\/maze.csv: Tired, 7 × 3.*Mend: .*cell C2.*par 2.*5 levels: 2 winnable, 2 unwinnable, 1 unreadable/s,
  );
});

test('the exit status is that of the worst level', () => {
  const folder = folderWith(SMALL_CLASS);
  const status = (name: string, ...flags: string[]) =>
    runCandy(['check', join(folder, name), ...flags]).status;
  expect([status('Red'), status('Blue'), status('Green'), status('Blue', '--budget', '0')]).toEqual([
    0, 1, 2, 3,
  ]);
});

test('an empty folder says so, and still gives an array', () => {
  const { status, json, stderr } = runCandy(['check', folderWith({ 'photo.png': '' }), '--json']);
  expect([status, json, stderr]).toEqual([2, [], expect.stringContaining('no levels')]);
});

test.each(['csv', 'html'])('a report as %s holds the analysis', (format) => {
  const folder = folderWith({ 'maze.csv': 'x,x,x,x\nx,S,o,x\nx,o,E,x\nx,x,x,x' });
  const report = join(folder, `report.${format}`);
  for (const _ of ['first', 'second'])
    expect(runCandy(['check', folder, '--analyse', '--report', report]).status).toBe(0);
  expect(readFileSync(report, 'utf8')).toContain('There are 2 best routes. They part in B2 (x 1, y 1).');
});

test('a CSV report holds no formula, and is not marked next time', () => {
  const folder = folderWith(SMALL_CLASS);
  const report = join(folder, 'marks.csv');
  for (const _ of ['first', 'second']) {
    const { json, stderr } = runCandy(['check', folder, '--report', report, '--json']);
    expect([json.length, stderr]).toEqual([5, '']);
  }
  const { data } = Papa.parse(readFileSync(report, 'utf8').trim(), { header: true });
  expect(data[0]).toMatchObject({ folder: '', file: "'@walled.csv", verdict: 'unwinnable' });
  expect(data[3]).toMatchObject({ folder: 'Red', title: `'${HOSTILE_TITLE}`, moves: '4', optimal: 'true' });
});

test("an HTML report has thumbnails, keeps pupils' text as text and fetches nothing", () => {
  const report = join(folderWith(), 'new/report.html');
  runCandy(['check', folderWith(SMALL_CLASS), '--report', report]);
  const page = readFileSync(report, 'utf8');
  expect(page).toContain('=1+1&lt;img src=x onerror=alert(1)&gt;&amp;amp;');
  expect(page.match(/class="sketch"/g)).toHaveLength(4);
  expect(page).not.toMatch(/<(img|script|link)|https?:|url\((?!data:)/);
});

test.each([
  ['Red/maze.csv', 'never replaces'],
  ['Green/typo.csv', 'never replaces'],
  ['Red/items.csv', 'part of a level'],
  ['Red/maze.csv/report.html', 'A file is in the place'],
  ['report.pdf', '.html or .csv'],
])('a report named %s is refused before any marking', (name, message) => {
  const folder = folderWith(SMALL_CLASS);
  const path = join(folder, name);
  const { status, stdout, stderr } = runCandy(['check', folder, '--report', path]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
  expect(existsSync(path) ? readFileSync(path, 'utf8') : undefined).toBe(SMALL_CLASS[name]);
});

test('a sheet is safe outside the folder and behind a link, and so is any other file', (context) => {
  const folder = folderWith({ ...SMALL_CLASS, 'old.csv': 'old' });
  linkOrSkip(context, join(folder, 'Red/maze.csv'), join(folder, 'link.html'));
  const status = (name: string) => runCandy(['check', 'Red', '--report', name], { cwd: folder }).status;
  expect(['@walled.csv', 'Green/typo.csv', 'link.html', 'old.csv'].map(status)).toEqual([2, 2, 2, 2]);
});

test('a report needs one folder', () => {
  const cwd = folderWith(SMALL_CLASS);
  expect(runCandy(['check', 'Red/maze.csv', '--report', 'a.csv'], { cwd }).stderr).toContain(
    'needs a folder',
  );
  expect(runCandy(['check', 'Red', 'Blue'], { cwd }).stderr).toContain('one folder');
});
