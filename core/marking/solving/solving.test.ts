import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { marked } from '../../../fixtures/marker';
import { corridorRun, setCorridor } from '../../../fixtures/solving';
import { encodeRuns, runFileName } from '../../runs/run-file';
import { notesOf } from '../pupils/result';
import { classReport } from '../reports/class-report';
import { feedbackPage } from '../reports/feedback';
import { withRanks } from './solving';

const mazes = [setCorridor(3), setCorridor(8)];
const file = (...runs) => encodeRuns(runs);
const resultsOf = async (files) => withRanks((await marked(files, { mazes })).results());
const redWith = async (files) => {
  const own = Object.entries(files).map(([name, content]) => [
    `Red_1_assignsubmission_file/${name}`,
    content,
  ]);
  return (
    await resultsOf({ ...Object.fromEntries(own), 'Teal/a.json': file(corridorRun(8, { assisted: true })) })
  )[0];
};

test("a maze earns its best run's stars, wherever that run lies and whatever name it bears", async () => {
  const result = await redWith({
    'all.json': file(corridorRun(3, { detours: 5 }), corridorRun(8, { detours: 3, player: 'Blue' })),
    'more.zip': zipSync({ 'run.json.txt': strToU8(`\uFEFF${file(corridorRun(3, { detours: 2 }))}`) }),
    'shot.png': '',
  });
  expect(result).toMatchObject({
    name: 'Red',
    points: 3,
    outOf: 6,
    waitsFor: undefined,
    solving: { won: 2 },
  });
  expect(result.solving.mazes.map(({ stars }) => stars)).toEqual([2, 1]);
});

test.each([
  ['of another maze', corridorRun(2, { title: 'Hall 3' }), 'No points for 1 run of a maze that was not set'],
  [
    'with more stamina',
    {
      ...corridorRun(3),
      setup: { ...mazes[0].setup, settings: { ...mazes[0].setup.settings, stamina: 99 } },
    },
    'not set',
  ],
  ['with a false count', { ...corridorRun(3, { detours: 1 }), moves: 3 }, 'It claims "won in 3 moves"'],
])('a run %s earns nothing, and is noted', async (_, run, note) => {
  const result = await redWith({ 'a.json': file(run) });
  expect(result).toMatchObject({ points: 0, waitsFor: undefined, rank: undefined, solving: { won: 0 } });
  expect(notesOf(result).join()).toContain(note);
});

test.each([
  ['no run', { 'shot.png': '' }, 0],
  ['a file cut short', { 'a.json': file(corridorRun(3)), 'b.json': file(corridorRun(8)).slice(0, 99) }, 3],
  ['a newer run', { 'a.json': file(corridorRun(3), { ...corridorRun(8), version: 99 }) }, 3],
  ['a damaged zip', { 'a.json': file(corridorRun(3)), 'b.zip': 'PK' }, 3],
])('with %s, the mark waits, and the pupil is shown none', async (_, files, points) => {
  const result = await redWith(files);
  expect(result).toMatchObject({ points, waitsFor: 'look' });
  expect(feedbackPage(result).split('<body>')[1]).not.toMatch(/out of|★|You won/);
});

test('the wrong pack gives a class no final marks', async () => {
  const results = await resultsOf({
    'Blue/a.json': file(corridorRun(2)),
    'Red/a.json': file(corridorRun(4)),
  });
  expect(results).toMatchObject([{ waitsFor: 'look', doubt: 'pack' }, { waitsFor: 'look' }]);
});

test('an assisted run earns stars but no rank, which goes by wins, then moves, then time', async () => {
  const results = await resultsOf({
    'A/a.json': file(corridorRun(3, { assisted: true }), corridorRun(8, { assisted: true })),
    'B/a.json': file(corridorRun(3, { msPerMove: 90 })),
    'C/a.json': file(corridorRun(3, { msPerMove: 80 })),
    'D/a.json': file(
      corridorRun(3, { msPerMove: 1, detours: 1 }),
      corridorRun(3, { assisted: true, msPerMove: 2 }),
    ),
    'E/a.json': file(corridorRun(3, { detours: 9 }), corridorRun(8, { detours: 9 })),
    'F/a.json': file(corridorRun(3, { msPerMove: 90, player: 'F', title: 'Mine' })),
  });
  expect(results.map(({ points }) => points)).toEqual([6, 3, 3, 3, 2, 3]);
  expect(results.map(({ rank }) => rank)).toEqual([undefined, 3, 2, 5, 1, 3]);
  expect(results.map(({ sameAs }) => sameAs.join())).toEqual(['', 'F', '', '', '', 'B']);
  expect(notesOf(results[0])).toEqual(['Assisted in Hall 3 and Hall 8']);
  expect(feedbackPage(results[0])).toContain('3 moves, par 3, assisted');
  expect(classReport('html', '8B', results)).toMatch(/Hall 3<small>Won by 6 of 6.*Same run as F/s);
});

test('loose files, named as a page names them, go to their players', async () => {
  const runs = ['Red', 'Blue'].flatMap((player) =>
    [3, 8].map((moves) => corridorRun(moves, { player, title: moves > 3 ? 'Long Hall' : 'Short Hall' })),
  );
  expect(await resultsOf(Object.fromEntries(runs.map((run) => [runFileName(run), file(run)])))).toMatchObject(
    [
      { name: 'Blue', points: 6 },
      { name: 'Red', points: 6 },
    ],
  );
});
