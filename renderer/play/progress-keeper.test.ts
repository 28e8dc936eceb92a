import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { scene } from '../../fixtures/scene';
import { mazeRun } from '../../fixtures/stored/runs';
import { mazeKit } from '../games/maze/maze-kit';
import { toasts } from '../platform/toasts';
import { Match } from './match';
import { keepProgress } from './progress-keeper';

beforeEach(() => void vi.useFakeTimers({ now: new Date(2026, 0, 1, 23, 0) }));
afterEach(() => vi.useRealTimers());

function keptLevel() {
  const kept = {
    progress: null,
    helpedOn: signal(null),
    markHelped: vi.fn(),
    save: vi.fn(async (progress) => {
      kept.progress = progress;
    }),
  };
  return kept;
}

async function open(kept, ghost?) {
  const view = { react() {}, reset() {}, draw: () => false };
  const match = new Match({ kit: mazeKit, setup: scene('S.....E'), view, title: 'Test', ghost });
  const close = keepProgress(match, 'Red', async () => kept);
  await vi.advanceTimersByTimeAsync(0);
  return { match, close };
}

it('saves steps together and afterwards, and goes on with the clock as it was left', async () => {
  const kept = keptLevel();
  const { match, close } = await open(kept);
  for (const input of 'ddd') match.send(input);
  expect(kept.save).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(3000);
  expect(kept.save.mock.calls).toMatchObject([[{ current: { inputs: 'd*3' } }, undefined]]);
  close();
  const again = await open(kept);
  await vi.advanceTimersByTimeAsync(9000);
  for (const input of 'ddd') again.match.send(input);
  expect([again.match.finished.value.timeMs, kept.progress]).toEqual([3000, null]);
});

it('says that a run goes on only while its level is open', async () => {
  const kept = keptLevel();
  const first = await open(kept);
  first.match.send('d');
  first.close();
  toasts.value = [];
  const { close } = await open(kept);
  expect(toasts.value).toMatchObject([{ message: 'Back where you left off, after 1 move.' }]);
  close();
  expect(toasts.value).toEqual([]);
});

it('gives up an unfinished run only together with its win, until the disk takes both', async () => {
  const kept = keptLevel();
  const { match } = await open(kept);
  match.sendTurn([...'ddddd']);
  await vi.advanceTimersByTimeAsync(1000);
  kept.save.mockClear().mockRejectedValueOnce(new Error('The disk is full.'));
  match.send('d');
  const win = match.finished.value;
  for (const next of [() => match.restart(), () => match.send('d'), () => {}]) {
    await vi.advanceTimersByTimeAsync(1000);
    next();
  }
  expect(kept.save.mock.calls).toMatchObject([
    [null, win],
    [null, win],
    [{ current: { inputs: 'd' } }, undefined],
  ]);
});

it.each([0, 1, 9])(
  'keeps an unfinished run through a race that is won after %i restarts',
  async (restarts) => {
    const kept = keptLevel();
    const first = await open(kept);
    first.match.sendTurn([...'ddda']);
    first.close();
    const { match, close } = await open(kept, mazeRun());
    for (let restart = 0; restart < restarts; restart++) {
      match.sendTurn([...'da'.repeat(restart + 1)]);
      match.restart();
    }
    match.send('d');
    await vi.advanceTimersByTimeAsync(1000);
    expect(kept.progress.earlier.map(({ inputs }) => inputs)).toContain('d*3 a');
    match.sendTurn([...'ddddd']);
    expect(match.finished.value.status).toBe('won');
    match.restart();
    close();
    expect((await open(kept)).match.session.inputs).toEqual([...'ddda']);
  },
);

it('starts a race afresh and assisted, with the unfinished run behind it', async () => {
  const kept = keptLevel();
  const first = await open(kept);
  first.match.send('d');
  first.close();
  const { match } = await open(kept, mazeRun({ player: 'Blue' }));
  expect([match.state.value.x, match.assisted.value, kept.markHelped.mock.calls.length]).toEqual([
    0,
    true,
    1,
  ]);
  match.undo();
  expect(match.state.value.x).toBe(1);
});

it('keeps a run’s mark past midnight, but gives none to the next day’s restart', async () => {
  const { match } = await open(keptLevel());
  match.markAssisted();
  match.restart();
  match.send('d');
  await vi.advanceTimersByTimeAsync(2 * 3600_000);
  match.send('d');
  expect(match.assisted.value).toBe(true);
  match.restart();
  expect(match.assisted.value).toBe(false);
});

it('says when the disk refuses, and no longer counts the run as kept', async () => {
  const kept = keptLevel();
  kept.save.mockRejectedValue(new Error('The disk is full.'));
  const { match } = await open(kept);
  expect(match.isKept).toBe(true);
  match.send('d');
  await vi.advanceTimersByTimeAsync(1000);
  expect([match.isKept, toasts.value.at(-1).message]).toEqual([
    false,
    expect.stringContaining('disk is full'),
  ]);
});

it('keeps a race’s moves when the paused level below it is left afterwards', async () => {
  const kept = keptLevel();
  const below = await open(kept);
  below.match.send('d');
  below.match.pause();
  await vi.advanceTimersByTimeAsync(1000);
  const race = await open(kept, mazeRun());
  race.match.sendTurn([...'dddd']);
  race.close();
  below.close();
  expect(kept.progress).toMatchObject({ earlier: [{ inputs: 'd' }], current: { inputs: 'd*4' } });
});
