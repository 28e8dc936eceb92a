import { expect, test } from 'vitest';
import { PLATFORMS, realisticClass } from '../../../fixtures/hand-ins';
import { corridor, marked, markerOf, SAME_THREAD, snickers } from '../../../fixtures/marker';
import { textFile } from '../../../fixtures/sheet-files';
import { readGradebook } from '../gradebook/read-gradebook';
import { flagsOf } from '../pupils/result';
import { feedbackPage } from '../reports/feedback';

const RED = 'name:Red';
const PAIR = { 'Blue/maze.csv': corridor(4), 'Red/maze.csv': corridor(5) };

test.each(PLATFORMS)('a class from %s shows what each pupil did', async (platform) => {
  const { files, gradebook } = realisticClass(20, platform);
  const marker = await marked(files);
  marker.setGradebook(await readGradebook(textFile('grades.csv', gradebook)));
  const rows = marker
    .results()
    .map((row) => [row.name.slice(6), row.verdict, ...flagsOf(row).map(({ kind }) => kind)].join(' '));
  expect(rows).toHaveLength(20);
  expect(rows).toEqual(
    expect.arrayContaining([
      ...['1 winnable copy', '2 winnable copy', '3 winnable', '4 unwinnable', '5 unreadable waiting'],
      ...['6 unreadable waiting unusable', `7 winnable${platform === 'canvas' ? ' late' : ''}`, '8 winnable'],
      ...['9 winnable mazes', '10 missing', '14 unreadable waiting', '20 winnable waiting original'],
    ]),
  );
});

test('rows arrive one by one, and marking goes on from a stop', async () => {
  const seen: number[] = [];
  const marker = await markerOf(
    { ...PAIR, 'Green/maze.csv': corridor(6) },
    {
      pool: { ...SAME_THREAD, lanes: 1 },
      onChange() {
        if (seen.includes(marker.progress.marked)) return;
        seen.push(marker.progress.marked);
        if (marker.progress.marked === 1) marker.stop();
      },
    },
  );
  await marker.mark();
  expect(marker.results().map(({ verdict }) => verdict)).toEqual(['winnable', 'unmarked', 'unmarked']);
  await marker.mark();
  expect([seen, marker.progress]).toEqual([[0, 1, 2, 3], { pupils: 3, marked: 3, running: false }]);
});

test('a worker that dies costs one row, which waits for the teacher', async () => {
  const run = (job, signal) =>
    job.files[0].path.startsWith('Blue')
      ? Promise.reject(new Error('out of memory'))
      : SAME_THREAD.run(job, signal);
  const results = (await marked(PAIR, { pool: { lanes: 1, run } })).results();
  expect(new Set(results[0].ticks.map(({ met }) => met))).toEqual(new Set([null]));
  expect(feedbackPage(results[0])).not.toContain('0 points');
  expect(results).toMatchObject([
    { verdict: 'unreadable', waitsFor: 'look', otherFiles: [{ own: 'maze.csv' }] },
    { verdict: 'winnable', points: 5 },
  ]);
});

test('an answer and a chosen maze have the pupil marked again, and are kept', async () => {
  const files = {
    ...PAIR,
    'Red/maze (1).csv': corridor(7),
    'Red/items.csv': snickers(1).replace('Snickers', 'Gumdrop'),
  };
  const marker = await marked(files);
  expect(marker.result(RED).waitsFor).toBe('answer');
  for (const [maze, moves] of [
    [null, 7],
    ['maze.csv', 5],
  ] as const) {
    marker.decide(RED, { maze });
    await marker.idle();
    const decisions = { [RED]: marker.decide(RED, { answers: { effects: { Gumdrop: 'refill' } } }) };
    await marker.idle();
    expect(marker.result(RED).overview?.win?.moves).toBe(moves);
    expect((await marked(files, { decisions })).result(RED)).toEqual(marker.result(RED));
  }
});

test('a changed mark stands, and the teacher is told when the work or the total changes', async () => {
  const first = await marked(PAIR);
  const decisions = { [RED]: first.decide(RED, { points: 8 }) };
  const same = await marked({ ...PAIR, 'Blue/maze.csv': corridor(9) }, { decisions });
  expect(same.result(RED)).toMatchObject({ points: 8, changedFrom: 5, outdated: undefined });
  same.setAssignment([{ check: 'winnable', points: 5 }]);
  expect(same.result(RED)).toMatchObject({ points: 4, outOf: 5, outdated: 'assignment' });

  const newer = await marked({ ...PAIR, 'Red/maze.csv': corridor(6) }, { decisions });
  expect(newer.result(RED)).toMatchObject({ points: 8, outdated: 'work', waitsFor: 'look' });
  newer.decide(RED, { confirm: true });
  expect(newer.result(RED)).toMatchObject({ points: 8, outdated: undefined, waitsFor: undefined });
  newer.decide(RED, { points: null });
  expect(newer.result(RED)).toMatchObject({ points: 5, changedFrom: undefined });
});

test('a check that is left open is settled by the teacher, for that demand only', async () => {
  const marker = await marked(
    { ...PAIR, 'Red/items.csv': snickers(1) },
    { budgetMs: 0, assignment: [{ check: 'par', least: 3, points: 2 }] },
  );
  const { ticks, waitsFor } = marker.result(RED);
  expect([ticks[0].met, waitsFor]).toEqual([null, 'check']);
  marker.decide(RED, { check: ticks[0].key, met: true });
  expect(marker.result(RED)).toMatchObject({ points: 2, waitsFor: undefined });
  marker.setAssignment([{ check: 'par', least: 4, points: 2 }]);
  expect(marker.result(RED)).toMatchObject({ points: 0, waitsFor: 'check' });
});

test('results that were asked for along the way end the same as those asked for once', async () => {
  const { files } = realisticClass(4, 'folders');
  const watched = await markerOf(files, { onChange: () => watched.results() });
  await watched.mark();
  expect(watched.results()[0].sameAs).toEqual(['Pupil 2']);
  expect(watched.results()).toEqual((await marked(files)).results());
  watched.decide('name:Pupil 2', { answers: null });
  expect(watched.results()[0].sameAs).toEqual([]);
  await watched.idle();
});

test('the teacher is told when a maze that they chose hides newer work', async () => {
  const files = { ...PAIR, 'Red/maze (1).csv': corridor(7) };
  const first = await marked(files);
  first.decide(RED, { maze: 'maze (1).csv' });
  const decisions = { [RED]: first.decide(RED, { maze: 'maze.csv' }) };
  await first.idle();
  expect(first.result(RED).outdated).toBeUndefined();
  const newer = await marked({ ...files, 'Red/maze (2).csv': corridor(9) }, { decisions });
  expect(newer.result(RED)).toMatchObject({ overview: { win: { moves: 5 } }, outdated: 'choice' });
  newer.decide(RED, { confirm: true });
  expect(newer.result(RED).outdated).toBeUndefined();
});

const THOUGHTFUL = [
  { check: 'one best route', points: 1 },
  { check: 'no unneeded item', points: 2 },
] as const;
const SNACKING = { 'Red/maze.csv': corridor(3), 'Red/items.csv': snickers(1) };

test('mazes are analysed only once an assignment asks, and wait meanwhile', async () => {
  const jobs = [];
  const pool = { ...SAME_THREAD, run: (job, signal) => jobs.push(job) && SAME_THREAD.run(job, signal) };
  const marker = await marked(SNACKING, { pool });
  marker.setAssignment(THOUGHTFUL);
  expect(marker.result(RED).waitsFor).toBe('marking');
  await marker.idle();
  expect(marker.result(RED).ticks.map(({ met, remark }) => [met, remark])).toEqual([
    [true, 'There is one best route.'],
    [false, 'Par is the same with no Snickers. Make it matter, or take it away.'],
  ]);
  marker.setAssignment([]);
  marker.setAssignment(THOUGHTFUL);
  expect(marker.result(RED)).toMatchObject({ points: 1, waitsFor: undefined });
  expect(jobs.map(({ withAnalysis }) => withAnalysis)).toEqual([false, true]);
});

test('a maze that is being marked when the assignment asks for the analysis gets it too', async () => {
  const marker = await markerOf(SNACKING, {
    pool: {
      ...SAME_THREAD,
      run: (job, signal) => {
        marker.setAssignment(THOUGHTFUL);
        return SAME_THREAD.run(job, signal);
      },
    },
  });
  await marker.mark();
  expect(marker.result(RED).ticks.map(({ met }) => met)).toEqual([true, false]);
});
