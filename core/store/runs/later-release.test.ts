// A made-up later release, raised as docs/engineering/stored-formats.md says. Runner's rules 2 double the score.
import { cpSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { FIRST_PAGE, filesBelow, freshHome } from '../../../fixtures/stored/home';
import { tickingRun } from '../../../fixtures/stored/runs';
import { descriptorOf } from '../../games/games';
import { amountOf } from '../../runs/result';
import { playbackOf, rulesOf } from '../../runs/run-rules';
import { verifyRun } from '../../runs/verify';
import { importRuns } from './run-import';

vi.mock('../../games/runner', async (original) => {
  const { runnerDescriptor: today } = await original();
  const last = today.rules.at(-1);
  const doubled = { ...last, rulesVersion: last.rulesVersion + 1, score: (state) => 2 * last.score(state) };
  return {
    runnerDescriptor: {
      ...today,
      rules: [...today.rules, doubled],
    },
  };
});

const SAMPLES = 'fixtures/stored/v1/home';
const newRun = (seed) => tickingRun({ game: 'runner', setup: { seed } }, ['.', '.']);

function sampleHome() {
  const fresh = freshHome();
  cpSync(SAMPLES, fresh.home, { recursive: true });
  return fresh;
}

test('the version 1 samples are listed, ranked and replayed, and what is in their files stays as it is', async () => {
  const { home, store, notices } = sampleHome();
  const files = () =>
    filesBelow(home)
      .map((file) => readFileSync(file, 'utf8'))
      .sort();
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
  expect((await store.read(runs[0])).setup).toEqual({ seed: 'toffee' });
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
  expect(await store.read(saved)).toMatchObject({ score: 40 });
  const { entries } = await store.page({ ...FIRST_PAGE, board: 'runner' });
  expect(entries.map(({ score }) => score > 40)).toEqual([true, true, false]);
  const outcomes = await importRuns(store, [`${SAMPLES}/runs`]);
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(Array(7).fill('repeat'));
});
