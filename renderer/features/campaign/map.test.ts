import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../../core/campaign/campaign';
import { toLevel } from '../../../core/level/design';
import { maze } from '../../../core/rules/maze/maze';
import { solve } from '../../../core/solver/solve';
import { readBuiltIn } from '../../../fixtures/built-in-levels';
import { button, click, dialog, meter, openApp, screen, shows, tap, user } from '../../../fixtures/fake-app';
import { mazeRun, placeRun } from '../../../fixtures/stored/runs';
import { folderWith } from '../../../fixtures/temp-files';

const poster = () => document.querySelector('.map-poster').textContent;
const dougsStop = () =>
  document.querySelector('.map-doug') && document.querySelector('.map-stop[aria-current] b').textContent;

async function bestWin(number) {
  const level = toLevel((await readBuiltIn('campaign', CAMPAIGN[number - 1].folder)).design);
  return { level, route: solve(maze.start(level), {}).route.join(' '), player: 'Player' };
}

async function openMap(...won) {
  const home = folderWith();
  for (const number of won) placeRun(home, mazeRun(await bestWin(number)));
  await openApp({ home });
  await click('Campaign');
  await shows(dougsStop, /\d/);
}

it('opens with Doug at the first level to win, which Enter plays', async () => {
  await openMap(1, 2, 7);
  expect(dougsStop()).toBe('3');
  const lit = [...document.querySelectorAll('.map section:not(.is-dark) h2')];
  expect(lit.map(({ textContent }) => textContent)).toEqual(['The Shop Window', 'Penny Sweets']);
  await tap('Enter');
  await screen.findByRole('heading', { name: 'By Hook or by Crook' });
});

it('shows the level that is pointed at, and otherwise Doug’s', async () => {
  await openMap(1);
  await tap('ArrowLeft');
  await shows(poster, /1\. First StepsBest 13/);
  await user.hover(await button(/^7\. /));
  await shows(poster, /Penny Sweets7\. Sticky FeetPar 13/);
  expect(dougsStop()).toBe('1');
  await click('Play');
  await screen.findByRole('heading', { name: 'First Steps' });
});

it('takes Doug on from a first win, and leaves him at a level that was given up', async () => {
  await openMap();
  const win = async (number) => {
    await shows(() => meter('Par'), String(CAMPAIGN[number - 1].par));
    await tap((await bestWin(number)).route);
    await dialog();
  };
  await click(/^7\. /);
  await win(7);
  await click('Leave');
  await shows(dougsStop, '8');
  await tap('Enter');
  await win(8);
  await click('Next level');
  await screen.findByRole('heading', { name: 'Treacle Tart' });
  await click('Back');
  await shows(dougsStop, '9');
  expect(document.activeElement.textContent).toContain('9. Treacle Tart');
});
