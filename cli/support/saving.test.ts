import { appendFileSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workbookOf } from '../../core/sheets/write/write-workbook';
import { writeFiles } from '../../fixtures/class-folder';
import { corridor } from '../../fixtures/marker';
import { runCandy } from '../../fixtures/run-candy';
import { folderWith } from '../../fixtures/temp-files';

const MARK = 'mark class --assignment task.csv';

function school(more = {}) {
  const home = folderWith();
  const cwd = folderWith({
    'class/Red/maze.csv': corridor(4),
    'class/Blue/maze.csv': corridor(5),
    'task.csv': 'check,at least,points\npar,5,2',
    'grades.csv': 'Name\nRed\nBlue\n',
    ...more,
  });
  writeFiles(cwd, { 'grades.xlsx': workbookOf([{ name: '8B', rows: [['Name'], ['Red'], ['Blue']] }]) });
  return {
    cwd,
    run: (line: string, options = {}) => runCandy(line.split(' '), { cwd, home, ...options }),
    files: () =>
      Object.fromEntries(
        readdirSync(cwd, { recursive: true }).map((name) => [
          name.replaceAll('\\', '/'),
          statSync(join(cwd, name)).isFile() && readFileSync(join(cwd, name), 'latin1'),
        ]),
      ),
  };
}

test.each([
  ['check class --report out.csv', 'out.csv'],
  ['check class --report class/out.html', 'class/out.html'],
  [`${MARK} --report class/out.csv --feedback pages`, 'class/out.csv'],
  [`${MARK} --report out.html --feedback pages`, 'pages/Red.html'],
  [`${MARK} --gradebook grades.csv --out out.csv --report out.html`, 'out.csv'],
  [`${MARK} --gradebook grades.xlsx --out out.xlsx`, 'out.xlsx'],
  ['share class --out class/out.html', 'class/out.html'],
  ['share class/Red/maze.csv --out out.html', 'out.html'],
])('%s replaces its own %s until someone changes it', (line, output) => {
  const { cwd, run, files } = school();
  expect(run(line).status).toBe(0);
  const first = files()[output];
  utimesSync(join(cwd, output), 1e9, 1e9);
  expect(run(line, { home: folderWith() }).status, 'the same bytes from another computer').toBe(0);

  writeFiles(cwd, { 'class/Red/maze.csv': corridor(6) });
  expect([run(line, { home: folderWith() }).status, files()[output] === first]).toEqual([0, false]);

  appendFileSync(join(cwd, output), 'Well done');
  writeFiles(cwd, { 'class/Red/maze.csv': corridor(4) });
  const edited = files();
  const { status, stderr } = run(line);
  expect([status, files()]).toEqual([2, edited]);
  expect(stderr.replaceAll('\\', '/')).toMatch(new RegExp(`^${output} can't be saved.*--force`));

  expect([run(`${line} --force`).status, files()[output] === first]).toEqual([0, true]);
});

test.each([
  ['check class --report notes.html', 'notes.html'],
  [`${MARK} --report notes.csv`, 'notes.csv'],
  [`${MARK} --report new.html --gradebook grades.xlsx --out budget.xlsx`, 'budget.xlsx'],
])("%s leaves someone's %s alone, and saves nothing", (line, name) => {
  const { run, files } = school({ [name]: 'Mine' });
  const before = files();
  const { status, stdout, stderr } = run(line);
  expect([status, stdout, stderr, files()]).toEqual([2, '', expect.stringContaining(name), before]);
});

test.each([
  'check class --report class/Red/maze.csv',
  `${MARK} --report task.csv`,
  `${MARK} --report class/Red/maze.csv`,
  `${MARK} --gradebook grades.csv --out grades.csv`,
  'share page.html --out page.html',
])('%s never replaces its input, even with --force', (line) => {
  const { run, files } = school();
  run('share class/Red/maze.csv --out page.html');
  const before = files();
  const { status, stderr } = run(`${line} --force`);
  expect([status, stderr, files()]).toEqual([2, expect.stringContaining('never replaces'), before]);
});
