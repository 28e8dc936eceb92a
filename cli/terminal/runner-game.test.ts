import { expect, it } from 'vitest';
import { CLASSIC_MODE } from './modes';
import { RunnerGame } from './runner-game';

function open() {
  const saved = [];
  const saver = {
    note: '',
    failed: false,
    save: async (run) => saved.push(run('Red')),
    retry: async () => {},
    bestAt: async () => undefined,
  };
  return { game: new RunnerGame(CLASSIC_MODE, saver, 'fudge'), saved };
}

function pass(game, ticks) {
  for (let tick = 0; tick < ticks; tick++) game.advance(100);
}

it('waits for the first key, and plays that key', () => {
  const { game } = open();
  pass(game, 5);
  expect(game.snapshot).toMatchObject({ phase: 'ready', state: { ticks: 0 } });
  game.press('right');
  pass(game, 1);
  expect(game.snapshot.state).toMatchObject({ ticks: 1, speed: 1 });
});

it('takes the first key of a tick and drops the rest', async () => {
  const { game, saved } = open();
  for (const key of ['x', 'space', 'f', 'b']) game.press(key);
  pass(game, 3);
  await game.stop();
  expect(saved).toMatchObject([{ inputs: 'J .*2', status: 'playing', score: 30, player: 'Red' }]);
});

it('stands still while paused, and does not race after a stall', () => {
  const { game } = open();
  for (const key of 'jpx') game.press(key);
  pass(game, 5);
  expect(game.snapshot).toMatchObject({ phase: 'paused', state: { ticks: 0 } });
  game.press('p');
  game.advance(60_000);
  expect(game.snapshot.state.ticks).toBe(1);
});

it('saves a loss once, and lets no held key restart it', async () => {
  const { game, saved } = open();
  game.press('x');
  pass(game, 500);
  for (const key of ['j', 'space', 'up', 'f']) game.press(key);
  expect(game.snapshot.phase).toBe('over');
  await game.stop();
  expect(saved).toMatchObject([{ status: 'lost', setup: { seed: 'fudge' } }]);
});

it('plays again from a clean start, and saves nothing for a run never begun', async () => {
  const { game, saved } = open();
  const fresh = game.snapshot;
  game.press('f');
  pass(game, 500);
  game.press('r');
  expect(game.snapshot).toEqual(fresh);
  await game.stop();
  expect(saved).toHaveLength(1);
  expect(game.lastPlayed.state.status).toBe('lost');
  game.press('n');
  expect(game.snapshot.seed).toMatch(/^[a-z]+-[a-z]+-\d+$/);
});
