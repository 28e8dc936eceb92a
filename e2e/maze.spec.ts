import { classroom, writeScene } from '../fixtures/maze-files';
import { chooseInDialog, expect, test } from './support/app';
import {
  button,
  chooseMenuItem,
  clickCell,
  fromHome,
  meter,
  playfield,
  playRoute,
  tap,
} from './support/play';

const said = (page) => page.locator('#announcer');
const PORTAL_SCENE = '####### #SP#.E# #######';

test('wins a classroom level, and finds the score after a relaunch', async ({ launch }) => {
  const { maze, items, route, moves } = classroom('both');
  const { app, page, home } = await launch();
  await chooseInDialog(app, [items, maze]);
  await button(page, 'Open a maze').click();
  await playRoute(page, route);

  const result = page.getByRole('dialog', { name: 'Sweet escape!' });
  await expect(result.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await button(page, 'Score and name').click();
  await expect(result.getByRole('textbox')).toHaveValue('Player');
  await result.getByRole('textbox').fill('Red <b>');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play again')).toBeFocused();
  await button(page, 'Leaderboard').click();
  await expect(page.getByRole('rowheader')).toHaveText('Red <b>');
  await app.close();

  const again = await launch({ home });
  await expect(button(again.page, 'Playing as Red <b>')).toBeVisible();
  await button(again.page, 'Leaderboards').click();
  await expect(again.page.getByRole('row').nth(1)).toContainText(
    new RegExp(`^1Red <b>${moves} moves\\d+:\\d\\d\\.\\d\\d.*\\d{4}`),
  );
});

test('takes undo and redo from the menu, and pauses when the window loses the focus', async ({ launch }) => {
  const { app, page } = await launch();
  await fromHome(page, 'Kathi’s shop');
  await playRoute(page, 'w q d d');
  await expect(meter(page, 'Moves')).toHaveText('2');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(meter(page, 'Stamina')).toHaveText('29');
  await tap(page, 'y');
  await expect(meter(page, 'Stamina')).toHaveText('28');

  await chooseMenuItem(app, 'undo');
  await expect(meter(page, 'Stamina')).toHaveText('29');
  await chooseMenuItem(app, 'redo');
  await expect(meter(page, 'Stamina')).toHaveText('28');

  // Playwright pretends that its page always has the focus.
  await (await page.context().newCDPSession(page)).send('Emulation.setFocusEmulationEnabled', {
    enabled: false,
  });
  await app.evaluate(({ BrowserWindow }) => new BrowserWindow({ width: 200, height: 200 }).focus());
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await button(page, 'Restart').last().click();
  await expect(meter(page, 'Moves')).toHaveText('0');
  await expect(meter(page, 'Time')).toHaveText('0:00');
});

test('drops no fast tap, repeats a held key, and lets no held key restart the game', async ({
  launch,
}, info) => {
  const { page } = await launch({
    args: [writeScene(info.outputPath(), 'Corridor', `S${'.'.repeat(48)}E`, { stamina: null })],
  });
  await expect(playfield(page)).toBeVisible();
  await page.clock.install();
  await Promise.all(Array.from({ length: 40 }, () => tap(page, 'ArrowRight')));
  await expect(meter(page, 'Moves')).toHaveText('40');

  await page.keyboard.down('Enter');
  await page.keyboard.down('d');
  await expect(button(page, 'Play again')).toBeFocused();
  // A second down without an up is an auto-repeat.
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(meter(page, 'Moves')).toHaveText('49');
  await tap(page, 'Enter');
  await page.keyboard.down('d');
  await page.clock.runFor(1000);
  await expect(meter(page, 'Moves')).toHaveText('0');
});

test('aims a portal by keyboard, and ignores clicks that are no jump', async ({ launch }, info) => {
  const { page } = await launch({ args: [writeScene(info.outputPath(), 'Hop', PORTAL_SCENE)] });
  const size = { width: 7, height: 3 };
  await expect(playfield(page)).toBeVisible();
  await clickCell(page, size, { x: 4, y: 1 });
  await playRoute(page, 'd @3,1', size);
  await clickCell(page, size, { x: 2, y: 1 });
  await expect(meter(page, 'Moves')).toHaveText('1');
  await playRoute(page, 'Space d Space');
  await expect(said(page)).toContainText('Aiming 1 right: wall.');
  await playRoute(page, 'Escape Space d d Enter');
  await expect(said(page)).toContainText('At 4, 1.');
  await expect(meter(page, 'Portals')).toHaveText('0');
  await tap(page, 'u');
  await clickCell(page, size, { x: 5, y: 1 });
  await expect(page.getByRole('dialog', { name: 'Sweet escape!' })).toBeVisible();
});

test('maps a click to its cell in a scrolled, zoomed maze at 150%', async ({ launch }, info) => {
  const rows = Array.from({ length: 201 }, () => '.'.repeat(201));
  rows[100] = `${'.'.repeat(99)}SP${'.'.repeat(99)}E`;
  const { page } = await launch({
    args: ['--force-device-scale-factor=1.5', writeScene(info.outputPath(), 'Field', rows.join(' '))],
  });
  await expect(playfield(page)).toBeVisible();
  await page.clock.install();
  await playRoute(page, 'd = =');
  await page.clock.runFor(1000);
  const { width, height } = await playfield(page).boundingBox();
  expect(await playfield(page).evaluate((canvas) => canvas.width)).toBeCloseTo(width * 1.5, -0.5);
  const tile = 30 * 1.25 ** 2;
  await button(page, 'Jump').click();
  await playfield(page).click({ position: { x: width / 2 + 3 * tile, y: height / 2 - 4 * tile } });
  await expect(said(page)).toContainText('At 103, 96.');
});
