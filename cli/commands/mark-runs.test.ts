import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { encodeRun, encodeRuns } from '../../core/runs/run-file';
import { corridor } from '../../fixtures/marker';
import { runCandy } from '../../fixtures/run-candy';
import { corridorRun } from '../../fixtures/solving';
import { folderWith } from '../../fixtures/temp-files';

const school = () =>
  folderWith({
    'pack/Hall 10.csv': corridor(6),
    'pack/Hall 2.csv': corridor(3),
    'pack/Shut.csv': 'x,x,x,x,x\nx,S,x,E,x\nx,x,x,x,x',
    'class/Blue_2_assignsubmission_file/a.json': encodeRun(corridorRun(3, { detours: 1, player: 'Red' })),
    'class/Gold_3_assignsubmission_file/a.pdf': '',
    'class/Red_1_assignsubmission_file/a.json': encodeRuns([corridorRun(3), corridorRun(6)]),
    'grades.csv': `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\n${['Red', 'Blue', 'Gold'].map((name, at) => `Participant ${at + 1},${name},Submitted,,12.00,Yes,-,`).join('\n')}`,
  });

it('marks runs of a pack, with a gradebook, a report and one upload', () => {
  const cwd = school();
  const outputs = '--gradebook grades.csv --out filled.csv --report report.csv --hand-back back.zip --json';
  const { status, json, stderr } = runCandy(`mark class --mazes pack ${outputs}`.split(' '), { cwd });
  expect([status, stderr]).toEqual([0, expect.stringContaining('Shut.csv is left out')]);
  expect(json).toMatchObject([
    { pupil: 'Blue', verdict: 'played', won: 1, points: 2, outOf: 6, rank: 2 },
    { pupil: 'Gold', verdict: 'unreadable', won: 0, waitsFor: 'look' },
    {
      pupil: 'Red',
      won: 2,
      points: 6,
      rank: 1,
      mazes: [{ title: 'Hall 2', stars: 3 }, { title: 'Hall 10' }],
    },
  ]);
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  expect(read('filled.csv')).toMatch(
    /Red,Submitted,12,.*Your runs: 6 out of 6\.\n.*Blue,Submitted,4,.*\n.*Gold,Submitted,,/,
  );
  expect(read('report.csv')).toMatch(/out of,Hall 2,Hall 10,won,rank.*\nBlue,2,false,played,,2,6,2,0,1,2,/);
  const pages = unzipSync(readFileSync(join(cwd, 'back.zip')));
  expect(strFromU8(pages['Blue_2_assignsubmission_file/feedback.html'])).toMatch(
    /You won 1 of 2 mazes.*5 moves, par 3\. 3 moves would earn another star/s,
  );
});

it('takes the shared page as the pack, and lists a contest by rank', () => {
  const cwd = school();
  runCandy(['share', 'pack', '--out', 'page.html', '--contest'], { cwd });
  rmSync(join(cwd, 'class/Gold_3_assignsubmission_file/a.pdf'));
  copyFileSync(join(cwd, 'page.html'), join(cwd, 'class/Gold_3_assignsubmission_file/page.html'));
  expect(runCandy(['mark', 'class', '--mazes', 'page.html', '--contest'], { cwd }).stdout).toMatch(
    /^Won 2 of 2 +6\/6 +Red\n +Rank 1: 2 unassisted wins, in 9 moves and 0\.70 s\nWon 1 of 2 +2\/6 +Blue\n.*\nUnreadable +-\/6 +Gold/,
  );
});

it.each([
  ['class --mazes pack/Shut.csv', 'no maze that can be won'],
  ['class --mazes nowhere', "The mazes in nowhere can't be used"],
  ['class --mazes pack --assignment grades.csv', 'Give --assignment to mark mazes'],
  ['class --mazes pack --hand-back class/back.zip', 'Among the hand-ins'],
  ['pack --hand-back back.zip', 'Only a download from Moodle or Canvas'],
])('refuses %s', (flags, message) => {
  const cwd = school();
  const { status, stderr } = runCandy(['mark', ...flags.split(' '), '--report', 'a.html'], { cwd });
  expect([status, stderr, existsSync(join(cwd, 'a.html'))]).toEqual([
    2,
    expect.stringContaining(message),
    false,
  ]);
});
