import { afterEach, expect, it, vi } from 'vitest';
import { generatePuzzle } from '../../../core/puzzles/generate';
import { nextInRun } from '../../../core/puzzles/request';
import { generateLevel } from '../../../core/solver/generator/generate';
import { dailyRequest } from '../../../core/solver/generator/request';
import {
  button,
  click,
  dialog,
  meter,
  openApp,
  playfield,
  screen,
  shownScreen,
  shows,
  tap,
  user,
} from '../../../fixtures/fake-app';

afterEach(() => vi.useRealTimers());

it('leads from a won puzzle to the next of the run, and keeps the run’s place', async () => {
  const first = { seed: 'toffee', difficulty: 'easy' } as const;
  await openApp();
  await click('More mazes');
  await click('Random');
  await user.tripleClick(await screen.findByRole('textbox', { name: 'Seed' }));
  await user.keyboard(first.seed);
  await click('Play');
  await playfield();
  await tap(generatePuzzle(first).route.join(' '));
  await click('Next puzzle');
  await screen.findByRole('heading', { name: `Puzzle ${nextInRun([first]).seed} (easy)` });
  expect(meter('Puzzle')).toBe('2');

  await click('Back');
  await click('More mazes');
  await click('Random');
  await button('Go on from puzzle 2');
  await user.tripleClick(screen.getByRole('textbox', { name: 'Seed' }));
  await user.keyboard(first.seed);
  await click('Play');
  await shows(() => meter('Puzzle'), '1');

  // That one is won, so the run goes on from the next.
  await click('Back');
  await click('More mazes');
  await click('Random');
  await click('Go on from puzzle 2');
  await screen.findByRole('heading', { name: `Puzzle ${nextInRun([first]).seed} (easy)` });
});

it('says that a slow puzzle is being made, and stays at Home if it is cancelled', async () => {
  await openApp();
  vi.spyOn((await import('../../shell/worker')).JOBS, 'puzzle').mockReturnValue(new Promise(() => {}));
  await click('More mazes');
  await click('Random');
  await click('Play');
  await dialog('Making the puzzle…');
  await click('Cancel');
  await shows(() => screen.queryByRole('dialog'), null);
  expect([shownScreen().dataset.screen, document.querySelector('.toast')]).toEqual(['home', null]);
});

it.each([
  ['2027-01-02', generateLevel],
  ['2027-01-03', generatePuzzle],
])('gives %s a maze of its own style', async (day, generate) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T12:00`) });
  await openApp();
  await click('More mazes');
  await click('Maze of the day');
  await click('Play today’s');
  await screen.findByRole('heading', { name: `Maze of the day, ${day}` });
  await shows(() => meter('Par'), String(generate(dailyRequest(day)).par));
});
