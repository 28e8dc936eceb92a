import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCandy } from '../../fixtures/run-candy';
import { scene } from '../../fixtures/scene';
import { freshHome } from '../../fixtures/stored/home';
import { mazeRun, minutesLater, placeRun, tickingRun } from '../../fixtures/stored/runs';

test('with nothing saved, the list is empty', () => {
  expect(runCandy(['scores', '--json'])).toMatchObject({ status: 0, stdout: '[]\n' });
  expect(runCandy(['scores']).stdout).toContain('No runs are saved yet');
});

test('a lost maze is listed, though it is on no board in the app', () => {
  const { home } = freshHome();
  cpSync('fixtures/stored/v1/home', home, { recursive: true });
  expect(runCandy(['scores'], { home }).stdout).toMatch(/2\. +Blue +lost after/);
});

test('each run is listed with a replay that verifies', async () => {
  const { home, store } = freshHome();
  await store.save(tickingRun({ game: 'runner', setup: { seed: 'toffee' } }, ['.', '.']));
  await store.save(mazeRun({ title: 'Shop\u001B[2J', date: minutesLater(1) }));
  const { json } = runCandy(['scores', '--json'], { home });
  expect(json).toMatchObject([
    { game: 'maze', mode: 'classic', player: 'Red', status: 'won', moves: 3 },
    { game: 'runner', mode: 'classic', player: 'Red', status: 'playing', score: 20 },
  ]);
  for (const { replay } of json) expect(runCandy(['verify', replay]).status).toBe(0);
  expect(runCandy(['scores'], { home }).stdout).toMatch(
    /^Shop\uFFFD\[2J\n +1\. +Red +won in 3 moves +0\.20 s .*\n\nRunner\n.*20 points.*seed toffee\n$/,
  );
});

test('a mode is listed under its game, and each game of the day has a board', async () => {
  const { home, store } = freshHome();
  for (const [index, seed] of ['2026-03-14', '2026-03-15', 'toffee'].entries()) {
    const contest = { game: 'rush', setup: { seed, difficulty: 'normal' } } as const;
    await store.save(tickingRun(contest, [...'......'], { date: minutesLater(-index) }));
  }
  const { json } = runCandy(['scores', '--json'], { home });
  const named = { game: 'runner', mode: 'rush' };
  expect(json).toMatchObject(
    ['rush-v2-normal-2026-03-14', 'rush-v2-normal-2026-03-15', 'rush-v2-normal'].map((board) => ({
      ...named,
      board,
      rank: 1,
    })),
  );
  expect(runCandy(['verify', json[0].replay, '--json']).json).toMatchObject({ ...named, valid: true });
});

test('a damaged run is reported apart from the JSON', async () => {
  const { home, store } = freshHome();
  await store.save(mazeRun());
  writeFileSync((await store.all())[0].replay, '{');
  expect(runCandy(['scores', '--json'], { home })).toMatchObject({
    status: 0,
    stdout: '[]\n',
    stderr: expect.stringContaining('set aside'),
  });
});

test.skipIf(process.platform === 'win32')(
  '1,500 boards are listed with few files open at once',
  () => {
    const { home } = freshHome();
    for (let index = 0; index < 1500; index++) {
      placeRun(home, mazeRun({ level: scene('S..E', { stamina: 10 + index }) }));
    }
    const { status, stdout, stderr } = spawnSync(
      'sh',
      ['-c', 'ulimit -n 128; exec "$@"', 'sh', process.execPath, 'out/cli/candy.js', 'scores', '--json'],
      { env: { ...process.env, CANDY_HOME: home }, encoding: 'utf8', maxBuffer: 2 ** 24 },
    );
    expect([status, stderr, JSON.parse(stdout).length]).toEqual([0, '', 1500]);
  },
  120_000,
);
