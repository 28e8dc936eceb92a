// A made-up later release, raised as docs/engineering/stored-formats.md says. Runner's rules 2 double the score.
// Format 2 gives a Runner's setup a field that it must have, and format 3 allows a new kind of seed.
import { cpSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { FIRST_PAGE, filesBelow, freshHome } from '../../../fixtures/stored/home';
import { mazeRun, tickingRun } from '../../../fixtures/stored/runs';
import { descriptorOf } from '../../games/games';
import { amountOf } from '../../runs/result';
import { parseRun } from '../../runs/run-file';
import { playbackOf, rulesOf } from '../../runs/run-rules';
import { RUN_VERSION } from '../../runs/run-versions';
import { verifyRun } from '../../runs/verify';
import { importRuns } from './run-import';

vi.mock('../../runs/format-changes', async (original) => ({
  FORMAT_CHANGES: [
    ...(await original()).FORMAT_CHANGES,
    (run) => (run.game === 'runner' ? { ...run, setup: { ...run.setup, lanes: 1 } } : run),
    'additions',
  ],
}));

vi.mock('../../games/runner', async (original) => {
  const z = await import('zod/mini');
  const { FORMAT_CHANGES } = await import('../../runs/format-changes');
  const { runnerDescriptor: today } = await original();
  const last = today.rules.at(-1);
  const doubled = { ...last, rulesVersion: last.rulesVersion + 1, score: (state) => 2 * last.score(state) };
  return {
    runnerDescriptor: {
      ...today,
      rules: [...today.rules, doubled],
      setupSchema: z.extend(today.setupSchema, { lanes: z.int() }),
      firstFormat: ({ seed }) => (seed.startsWith('#') ? FORMAT_CHANGES.length + 1 : 1),
    },
  };
});

const SAMPLES = 'fixtures/stored/v1/home';
const newRun = (seed) => tickingRun({ game: 'runner', setup: { seed, lanes: 2 } }, ['.', '.']);

function sampleHome() {
  const fresh = freshHome();
  cpSync(SAMPLES, fresh.home, { recursive: true });
  return fresh;
}

test('the version 1 samples are listed, ranked and replayed, and their files stay as they are', async () => {
  const { home, store, notices } = sampleHome();
  const files = () => filesBelow(home).map((file) => [file, readFileSync(file, 'utf8')]);
  const before = files();
  const runs = await store.all();
  expect(runs.map(({ game, rank, player }) => `${game} ${rank} ${player}`)).toEqual([
    'runner 1 Red',
    'runner 2 Blue',
    'chase 1 Blue',
    'chase 1 Red',
    'maze 1 Red',
    'maze 2 Blue',
    'maze 1 Crème',
  ]);
  for (const entry of runs) {
    const run = await store.read(entry);
    expect(await verifyRun(run)).toMatchObject({ verdict: 'verified', run: { rulesVersion: 1 } });
    const playback = playbackOf(run);
    playback.seek(Infinity);
    expect(rulesOf(run).game.score(playback.state)).toBe(amountOf(entry));
  }
  expect((await store.read(runs[0])).setup).toEqual({ seed: 'toffee', lanes: 1 });
  expect([files(), notices]).toEqual([before, []]);
});

test('a replay steps under its own rules', async () => {
  const { store } = sampleHome();
  const old = await store.read((await store.all())[0]);
  const { rules } = descriptorOf('runner');
  const [first, newest] = [rules[0], rules.at(-1)].map((game) => vi.spyOn(game, 'step'));
  playbackOf(old);
  expect([first.mock.calls.length > 0, newest.mock.calls.length]).toEqual([true, 0]);
  const relabelled = { ...old, rulesVersion: rules.at(-1).rulesVersion };
  expect(await verifyRun(relabelled)).toMatchObject({ verdict: 'refuted' });
});

test('a new run ranks among the old ones, and an old file is still a repeat', async () => {
  const { store } = sampleHome();
  const saved = await store.save(newRun('toffee'));
  expect(await store.read(saved)).toMatchObject({ score: 40, setup: { lanes: 2 } });
  const { entries } = await store.page({ ...FIRST_PAGE, board: 'runner' });
  expect(entries.map(({ score }) => score > 40)).toEqual([true, true, false]);
  const outcomes = await importRuns(store, [`${SAMPLES}/runs`]);
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(Array(7).fill('repeat'));
});

test('a run takes the lowest version that can hold it', () => {
  const versions = [mazeRun(), newRun('toffee'), newRun('#new')].map((run) => parseRun(run).version);
  expect(versions).toEqual([RUN_VERSION - 1, RUN_VERSION - 1, RUN_VERSION]);
  expect(parseRun({ ...mazeRun(), version: RUN_VERSION + 1 }).fault).toBe('newer');
});
