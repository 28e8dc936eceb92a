import { expect, it } from 'vitest';
import { GAME_IDS, gameAndMode } from '../../core/games/names';
import {
  button,
  click,
  dialog,
  meter,
  openApp,
  playfield,
  savedRuns,
  screen,
  shownScreen,
  shows,
  stopClock,
  tap,
} from '../../fixtures/fake-app';
import { writeScene } from '../../fixtures/maze-files';
import { fillHome } from '../../fixtures/stored/runs';
import { folderWith } from '../../fixtures/temp-files';

const controlsIn = (root) => [...root.querySelectorAll('button, input, select, textarea, summary, a')];
const wayOn = () => shownScreen().querySelector('.home .primary')?.textContent;
const corridor = (title = 'Corridor') => writeScene(folderWith(), title, 'S..E', { stamina: null });

it('keeps Home to twelve controls, and goes back to an own maze that was left half done', async () => {
  const { home, host, launch, chooseMenuItem } = await openApp();
  await shows(wayOn, /^Play/);
  expect(controlsIn(shownScreen()).length).toBeLessThanOrEqual(12);

  launch(corridor('Cave'));
  await shows(() => meter('Par'), '3');
  await tap('d d');
  await shows(() => host.payloadsOf('progress.save').at(-1)?.progress.current?.inputs, 'd*2');
  await chooseMenuItem('home');
  await shows(wayOn, 'ContinueCave');
  expect(controlsIn(shownScreen()).length).toBeLessThanOrEqual(12);

  await openApp({ home });
  await shows(wayOn, 'ContinueCave');
  await click('Continue Maze');
  await shows(() => meter('Moves'), '2');
});

it('goes back to a half-done maze after another has only been looked at', async () => {
  const { host, launch, chooseMenuItem } = await openApp({ args: [corridor('Cave')] });
  await shows(() => meter('Par'), '3');
  await tap('d');
  await shows(() => host.payloadsOf('progress.save').at(-1)?.progress.current?.inputs, 'd');
  launch(writeScene(folderWith(), 'Porch', 'SE', { stamina: null }));
  await shows(() => meter('Par'), '1');
  await chooseMenuItem('home');
  await click(/^(Play|Continue) Maze$/);
  await screen.findByRole('heading', { name: 'Cave' });
});

it.each(GAME_IDS)('keeps the pause of %s to seven controls', async (id) => {
  const { game, mode } = gameAndMode(id);
  await openApp({ args: id === 'maze' ? [corridor()] : [`--game=${game}`, `--mode=${mode}`] });
  await playfield();
  await click('Pause');
  expect(controlsIn(await dialog('Paused')).length).toBeLessThanOrEqual(7);
});

it('shows an arcade result with four buttons and no field, and plays its seed again', async () => {
  const { home } = await openApp({ args: ['--mode=rush'] });
  const runTo = await stopClock();
  await tap('Enter');
  runTo(10_000);
  const [{ setup }] = await savedRuns(home, 1);
  await button('Leaderboard');
  expect(controlsIn(await dialog()).map(({ tagName }) => tagName)).toEqual(Array(4).fill('BUTTON'));
  await click('Score and name');
  await click('Same seed');
  await shows(() => screen.queryByRole('dialog'), null);
  expect(screen.getByRole('textbox').value).toBe(setup.seed);
});

it('names whose a result is, and lets Up lead to its unfolded buttons while J plays again', async () => {
  await openApp({ args: ['--mode=rush'] });
  const runTo = await stopClock();
  await tap('Enter');
  runTo(10_000);
  await shows(() => document.querySelector('.placing')?.textContent, /^Player Rank #1/);
  await click('Score and name');
  (await button('Play again')).focus();
  await tap('ArrowUp');
  const phase = () => document.querySelector('.play').dataset.phase;
  expect(phase()).toBe('ended');
  (await button('Play again')).focus();
  await tap('j');
  await shows(phase, 'running');
});

it('keeps five controls round a board, and the buttons of a run to the chosen row', async () => {
  const home = folderWith();
  await fillHome(home, 3, { players: ['Red', 'Blue', 'Green'] });
  await openApp({ home });
  await click('Leaderboards');
  await button(/^Watch .* row 1$/);
  const around = controlsIn(shownScreen()).filter((control) => !control.closest('nav, table'));
  expect(around.length).toBeLessThanOrEqual(5);
  await click(screen.getAllByRole('rowheader')[2].textContent);
  await button(/^Race .* row 3$/);
  expect(controlsIn(screen.getByRole('table'))).toHaveLength(3 + 3);
});
