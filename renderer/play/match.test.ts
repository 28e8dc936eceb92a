import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { verifyRun } from '../../core/runs/verify';
import { fakeHost } from '../../fixtures/fake-host';
import { scene } from '../../fixtures/scene';
import { mazeKit } from '../games/maze/maze-kit';
import { kit as runnerKit } from '../games/runner/runner-screen';
import { changePreferences } from '../platform/preferences';
import { Match } from './match';

const host = fakeHost({ 'app.savePreferences': () => {} });
beforeEach(() => {
  vi.useFakeTimers();
  host.calls.length = 0;
});
afterEach(() => vi.useRealTimers());

function matchOf(kit, setup) {
  const view = { react: vi.fn(), reset: vi.fn(), draw: () => false };
  return new Match({ kit, setup, view, title: 'Test' });
}

it('reports a finished run that verifies, and asks nothing of the host', async () => {
  const match = matchOf(mazeKit, scene('S.E'));
  match.send('d');
  vi.advanceTimersByTime(250);
  expect(match.finished.value).toBeNull();
  match.send('d');
  expect(match.phase.value).toBe('ended');
  expect(match.finished.value).toMatchObject({ status: 'won', moves: 2, timeMs: 250, player: 'Player' });
  expect(await verifyRun(match.finished.value)).toMatchObject({ verdict: 'verified' });
  expect(host.calls).toEqual([]);
});

it('runs its clock from the first move, and not while paused', () => {
  const match = matchOf(mazeKit, scene('S..E'));
  vi.advanceTimersByTime(9000);
  match.send('d');
  vi.advanceTimersByTime(2000);
  match.pause();
  vi.advanceTimersByTime(60_000);
  expect(match.seconds.value).toBe(2);
  match.resume();
  vi.advanceTimersByTime(1000);
  expect(match.seconds.value).toBe(3);
});

it('takes back a loss on undo, and all on restart', () => {
  const match = matchOf(mazeKit, scene('S...E', { stamina: 2 }));
  match.send('d');
  match.send('d');
  expect(match.finished.value.status).toBe('lost');
  match.undo();
  expect([match.finished.value, match.phase.value, match.state.value.x]).toEqual([null, 'running', 1]);
  match.restart();
  expect([match.phase.value, match.state.value.x, match.seconds.value]).toEqual(['ready', 0, 0]);
});

it.each([
  ['a frame of 200 ms', false, 200, 2],
  ['a stall, whose time is dropped', false, 5000, 2],
  ['slow mode', true, 200, 1],
])('plays the ticks due in %s', (_case, slowMode, ms, ticks) => {
  changePreferences({ slowMode });
  const match = matchOf(runnerKit, { seed: 'fudge' });
  match.run();
  match.paint({}, performance.now() + ms);
  expect([match.state.value.ticks, match.assisted.value]).toEqual([ticks, slowMode]);
});

it('gives a run that is left once, and none that has no score or was lost', async () => {
  changePreferences({ slowMode: false });
  const match = matchOf(runnerKit, { seed: 'fudge' });
  const playFor = (ms) => {
    match.run();
    for (let passed = 100; passed <= ms; passed += 100) match.paint({}, performance.now() + passed);
  };
  expect(match.stop()).toBeNull();
  playFor(300);
  const left = match.stop();
  expect(left).toMatchObject({ status: 'playing', score: 30 });
  vi.useRealTimers();
  expect(await verifyRun(left)).toMatchObject({ verdict: 'verified' });
  expect(match.stop()).toBeNull();
  playFor(60_000);
  expect([match.finished.value.status, match.stop()]).toEqual(['lost', null]);
});
