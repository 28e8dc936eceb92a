import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fireEvent } from '@testing-library/dom';
import { expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '../../../core/rules/chase/arena';
import { chase } from '../../../core/rules/chase/chase';
import { NO_KEY } from '../../../core/rules/game';
import { applyInputs, packInputs } from '../../../core/rules/replay';
import { playChase } from '../../../fixtures/chase-player';
import {
  button,
  click,
  dialog,
  meter,
  openApp,
  phase,
  playfield,
  savedRuns,
  screen,
  shownScreen,
  shows,
  stopClock,
  tap,
  until,
  user,
  within,
} from '../../../fixtures/fake-app';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const HARD = { seed: 'fudge', difficulty: 'hard', goal: 'collect', scheme: 'direct' };
const DRAWN_SEED = /^\w+-\w+-\d\d$/;

const seedField = () => shownScreen().querySelector('.title-bar input');
const seed = () => seedField().value;
const storedPreferences = (home) => JSON.parse(readFileSync(join(home, 'preferences.json'), 'utf8')).data;

/** What the rules make of these inputs, and then of `held` until the end. */
function toTheEnd(first, held = NO_KEY) {
  const inputs = [...first];
  let state = applyInputs(chase, chase.start(HARD), first);
  for (; state.status === 'playing'; state = chase.step(state, held).state) inputs.push(held);
  return { state, inputs };
}

const runOf = ({ state, inputs }) => ({
  setup: state.setup,
  status: state.status,
  score: state.points,
  timeMs: Math.round(inputs.length * TICK_MS),
  inputs: packInputs(inputs),
});

/** Holds the keys of each input for its tick. */
async function play(inputs) {
  const runTo = await stopClock();
  let held = NO_KEY;
  for (const [tick, input] of [...inputs, NO_KEY].entries()) {
    runTo(tick * TICK_MS);
    for (const key of 'wasd')
      if (input.includes(key) !== held.includes(key))
        await user.keyboard(input.includes(key) ? `{${key}>}` : `{/${key}}`);
    held = input;
  }
}

it('wins Chase by the door, and races the win with the other controls', async () => {
  const { home } = await openApp({ args: ['--game=chase', '--difficulty=easy', '--seed=fudge'] });
  const escaped = playChase({ seed: 'fudge', difficulty: 'easy', goal: 'escape' });
  const door = () => shownScreen().querySelector('[data-meter=Door] img').alt;
  // First, or this click's time would lie ahead of the stopped clock, and the result would take a later one for drumming.
  await stopClock();
  await click('Escape');
  expect([seed(), door()]).toEqual(['fudge', 'Locked']);
  await play(escaped.inputs);
  await dialog('Sweet escape!');
  expect(door()).toBe('Open');
  expect(await savedRuns(home, 1)).toMatchObject([runOf(escaped)]);

  await click('Score and name');
  await click('Race your best');
  await screen.findByText('Racing Player');
  await click('Steering');
  expect((await button('Steering')).getAttribute('aria-pressed')).toBe('true');
  expect(screen.queryByText('Racing Player')).not.toBeNull();
  await click('Normal');
  expect(screen.queryByText('Racing Player')).toBeNull();
});

it('draws another seed at a restart, and takes a typed one without playing its letters', async () => {
  await openApp({ args: ['--game=chase'] });
  const drawn = new Set([seed()]);
  expect(seed()).toMatch(DRAWN_SEED);
  for (let restarts = 0; restarts < 3; restarts++) {
    await tap('r');
    drawn.add(seed());
  }
  expect(drawn.size).toBeGreaterThan(1);

  await user.tripleClick(seedField());
  await user.keyboard('wasd rpm');
  expect([seed(), phase()]).toEqual(['wasd rpm', 'ready']);
  await tap('Escape');
  expect(seed()).toMatch(DRAWN_SEED);
  await user.tripleClick(seedField());
  await user.keyboard(' Fudge{Enter}');
  expect([seed(), phase()]).toEqual(['fudge', 'ready']);
  expect(document.activeElement).toBe(await playfield());
});

it('remembers a clicked difficulty, loses, and plays again from a clean state', async () => {
  const { home } = await openApp({ args: ['--game=chase', '--seed=fudge'] });
  await click('Hard');
  expect(meter('Needed')).toBe('20');

  // The keys are still down at the end, and through the restart.
  const lost = toTheEnd([], 'wa');
  let runTo = await stopClock();
  await user.keyboard('{w>}{a>}');
  runTo(lost.inputs.length * TICK_MS);
  await dialog('Bah, humbug!');
  expect(meter('Points')).not.toBe('0');
  await tap('r');
  fireEvent.keyDown(await playfield(), { code: 'KeyW', key: 'w', repeat: true });
  await shows(() => [phase(), meter('Points'), meter('Time')], ['ready', '0', '0:00']);

  // A tap that is over before the first tick still counts for it.
  const tapped = toTheEnd(['d']);
  runTo = await stopClock();
  await tap('d');
  runTo(tapped.inputs.length * TICK_MS);
  expect(await savedRuns(home, 2)).toMatchObject([runOf(lost), runOf(tapped)]);
  await shows(() => storedPreferences(home).chase.difficulty, 'hard');
});

it('lets go of keys when the focus is lost, and ranks slow mode as assisted', async () => {
  const { home } = await openApp({ args: ['--game=chase', '--difficulty=hard', '--seed=fudge'] });
  let runTo = await stopClock();
  await user.keyboard('{ArrowRight>}');
  runTo(10 * TICK_MS);
  window.dispatchEvent(new Event('blur'));
  await dialog('Paused');

  await click('Settings');
  await user.click(await screen.findByRole('switch', { name: /^Slow mode/ }));
  await tap('Escape');
  await dialog('Paused');
  const released = toTheEnd(Array(10).fill('d'));
  const leftMs = (released.inputs.length - 10) * TICK_MS;
  runTo = await stopClock();
  await tap('p');
  runTo(leftMs * 1.5);
  await shows(phase, 'running');
  runTo(leftMs * 1.7);
  await within(await dialog('Bah, humbug!')).findByText('Assisted rank #1');
  expect(await savedRuns(home, 1)).toMatchObject([{ ...runOf(released), assisted: true }]);
});

it('pauses a run at a click on the seed, takes another in the pause menu, and shows the best', async () => {
  await openApp({ args: ['--game=runner'] });
  const runTo = await stopClock();
  await tap('Space');
  runTo(500);
  await shows(() => meter('Score'), '50');
  await user.click(seedField());
  await click('Seed');
  await user.tripleClick(within(await dialog('Seed')).getByLabelText('Seed'));
  await user.keyboard('jaffa bar{Enter}');
  await shows(() => [phase(), seed(), meter('Score')], ['ready', 'jaffa bar', '0']);
  const canvas = await playfield();
  await until(() => expect(document.activeElement).toBe(canvas));
  await screen.findByText('Best 50');
});

it.each([
  ['--game=chase', ['Difficulty', 'Goal', 'Controls']],
  ['--mode=waves', ['Difficulty']],
  ['--game=runner', []],
  ['--mode=rush', ['Difficulty']],
])('offers %s its own choices, whatever the command line asks', async (game, choices) => {
  await openApp({ args: [game, '--difficulty=hard'] });
  expect(screen.queryAllByRole('group').map((group) => group.getAttribute('aria-label'))).toEqual(choices);
});
