import { cpSync } from 'node:fs';
import { fromRoot } from '../build/support/paths.mjs';
import { readBuiltIn } from '../fixtures/built-in-levels';
import { classroom, writeScene } from '../fixtures/maze-files';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { plugInGamepad } from './support/gamepad';
import {
  advice,
  button,
  chooseMenuItem,
  clickCell,
  fromHome,
  meter,
  placeOfCell,
  playfield,
  playRoute,
  resizeWindow,
  shownScreen,
  tap,
} from './support/play';

const ROOM = 'S.H... ...... .....E';

test('plays with rebound keys, catches a conflict, and remembers settings and the window', async ({
  launch,
}, info) => {
  const maze = writeScene(info.outputPath(), 'Room', ROOM);
  const first = await launch();
  await button(first.page, 'Settings').click();
  await button(first.page, 'Right, key 1: D').click();
  await tap(first.page, 'u');
  await expect(first.page.getByRole('alert')).toContainText('already used for “Undo”');
  await tap(first.page, 'k');
  await expect(button(first.page, 'Right, key 1: K')).toBeFocused();
  await first.page.getByRole('switch', { name: 'Captions' }).click();
  const size = { width: 1000, height: 640 };
  await first.app.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setBounds({ x: 120, y: 90, ...size }),
    size,
  );
  const boundsOf = ({ app }) =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
  await expect.poll(() => boundsOf(first)).toMatchObject(size);
  const bounds = await boundsOf(first);
  await first.app.close();

  const second = await launch({ home: first.home, args: [maze] });
  await playRoute(second.page, 'd k k');
  await expect(meter(second.page, 'Moves')).toHaveText('2');
  await expect(second.page.getByText('Crunch')).toBeVisible();
  await expect(second.page.locator('.key-hint')).toHaveText('WASKMove');
  await expect.poll(() => boundsOf(second)).toEqual(bounds);
});

test('opens the settings that the first release stored', async ({ launch }, info) => {
  const home = info.outputPath('home');
  cpSync(fromRoot('fixtures/stored/v1/app'), home, { recursive: true });
  const { app, page } = await launch({ home });
  await button(page, 'Settings').click();
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('35');
  await expect(page.getByRole('switch', { checked: true })).toHaveText([
    /^Captions/,
    /^Reduced motion/,
    /^Slow mode/,
  ]);
  await expect(button(page, 'Up, key 1: I')).toBeVisible();
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())).toEqual([
    1040, 680,
  ]);
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('plays the maze with a gamepad: undo, pause, a portal and a name', async ({ launch }, info) => {
  const { page } = await launch({ args: [writeScene(info.outputPath(), 'Hop', '####### #SP#.E# #######')] });
  await expect(playfield(page)).toBeVisible();
  const pad = await plugInGamepad(page);
  await pad.tap('right', 'B');
  await expect(page.locator('#announcer')).toContainText('Undone. At 1, 1.');
  await pad.flick(0.9, 0.1);
  await pad.tap('Start');
  await expect(button(page, 'Resume')).toBeFocused();
  await pad.tap('A');
  await expect(page.getByRole('dialog')).toBeHidden();
  await pad.tap('A', 'right', 'right', 'A', 'right');
  await pad.choose(button(page, 'Score and name'));
  await expect(button(page, 'Race your best')).toBeVisible();

  await pad.choose(page.getByRole('textbox'));
  await expect(button(page, 'A')).toBeFocused();
  await expect(page.locator('dialog.result')).toHaveCSS('opacity', '0');
  await expectAccessible(page);
  await pad.choose(button(page, 'B'));
  await pad.choose(button(page, 'Done'));
  await expect(page.getByRole('textbox')).toHaveValue('Playerb');
  await pad.tap('B');
  await expect(button(page, 'Playing as Playerb')).toBeVisible();
});

test('works the menus, Chase and Runner with a gamepad', async ({ launch }) => {
  const { page } = await launch();
  await expect(button(page, 'Play Maze')).toBeFocused();
  const pad = await plugInGamepad(page);
  await pad.tap('right', 'right', 'A');
  await pad.choose(button(page, 'Waves'));
  await expect(playfield(page)).toBeVisible();
  await pad.tap('left');
  await expect(shownScreen(page).locator('.play')).toHaveAttribute('data-phase', 'running');
  await pad.tap('Start');
  await expect(button(page, 'Resume')).toBeFocused();
  await pad.choose(button(page, 'Leave'));
  await expect(button(page, 'Chase')).toBeFocused();

  await pad.tap('right', 'A');
  await pad.choose(button(page, 'Rush'));
  await expect(playfield(page)).toBeVisible();
  await pad.tap('A');
  await expect(meter(page, 'Score')).not.toHaveText('0');
  await expect(page.getByRole('dialog')).toBeVisible();
  await pad.choose(button(page, 'Leave'));
  await pad.choose(button(page, 'Runner'));
  await pad.choose(button(page, 'Classic Runner'));
  await expect(playfield(page)).toBeVisible();
  await pad.tap('RB');
  await expect(meter(page, 'Speed')).toContainText('1');
  await pad.tap('Start');
  await pad.choose(button(page, 'Settings'));
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await pad.choose(page.getByRole('slider', { name: 'Effects' }));
  await pad.tap('right');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('75');
  await pad.tap('down', 'left');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('45');
  await pad.tap('down', 'A');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
});

for (const contrast of ['usual', 'high']) {
  test(`passes axe on the shared screens in ${contrast} contrast`, async ({ launch }) => {
    const { app, page } = await launch({ args: [classroom('one-sweet-short').maze] });
    const check = async (sign) => {
      await expect(sign).toBeVisible();
      await expectAccessible(page);
    };
    await expect(playfield(page)).toBeVisible();
    await chooseMenuItem(app, 'settings');
    if (contrast === 'high') await page.getByRole('switch', { name: 'High contrast' }).click();
    await check(button(page, 'Reset the keys'));
    await tap(page, 'Escape');
    await check(page.getByRole('complementary'));
    await playRoute(page, 'd p');
    await check(button(page, 'Resume'));
    await playRoute(page, `p ${'a d '.repeat(15).trim()}`);
    await check(page.getByText('Captured by candy!'));
    await button(page, 'Back').click();
    await button(page, 'Campaign').click();
    await button(page, /First Steps/).click();
    await expect(meter(page, 'Par')).toHaveText('13');
    const { design } = await readBuiltIn('campaign/01-first-steps');
    await clickCell(page, design, design.exit);
    await button(page, 'Score and name').click();
    await check(page.getByRole('textbox'));
    await button(page, 'Leave').click();
    await button(page, 'Back').click();
    await check(button(page, 'Play Maze'));
    for (const [opener, sign] of [
      ['Campaign', button(page, /First Steps/)],
      ['More mazes', button(page, 'Random')],
      ['Playing as Player', button(page, 'Close')],
      ['Leaderboards', page.getByRole('rowheader')],
    ]) {
      await button(page, opener).focus();
      await tap(page, 'Enter');
      await check(sign);
      await tap(page, 'Tab');
      expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe('solid');
      await tap(page, 'Escape');
      await expect(button(page, opener)).toBeFocused();
    }
    await fromHome(page, 'Random');
    await check(button(page, 'Another seed'));
    await tap(page, 'Escape');
    await fromHome(page, 'How to play');
    await check(page.getByRole('table'));
  });
}

test('undoes a loss and changes a replay’s speed with a gamepad', async ({ launch }, info) => {
  const { page } = await launch({ args: [writeScene(info.outputPath(), 'Tight', '.S.E', { stamina: 2 })] });
  await expect(meter(page, 'Par')).toHaveText('2');
  const pad = await plugInGamepad(page);
  await pad.tap('left', 'right');
  await expect(advice(page)).toContainText('Captured by candy!');
  await pad.tap('B');
  await expect(meter(page, 'Moves')).toHaveText('1');
  await pad.tap('Start');
  await pad.choose(button(page, 'This maze'));
  await pad.choose(button(page, 'Show me'));
  await pad.choose(button(page, '4×'));
  await expect(button(page, '4×')).toHaveAttribute('aria-pressed', 'true');
});

test('leaves unearned stars hollow, and no floor outside the walls, in high contrast', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'High contrast' }).click();
  await button(page, 'Back').click();
  await button(page, 'Campaign').click();
  await expect(page.locator('.stars svg').first()).toHaveCSS('fill', 'none');
  await button(page, /First Steps/).click();
  await expect(meter(page, 'Par')).toHaveText('13');
  const size = { width: 9, height: 5 };
  const [corner, next] = await Promise.all([0, 1].map((x) => placeOfCell(page, size, { x, y: 0 })));
  const inward = (next.x - corner.x) * 0.45;
  const pixel = await playfield(page).evaluate(
    (canvas, { x, y }) => [
      ...canvas.getContext('2d').getImageData(x, y - canvas.getBoundingClientRect().y, 1, 1).data,
    ],
    { x: corner.x - inward, y: corner.y - inward },
  );
  expect(pixel).toEqual([0, 0, 0, 255]);
});

test('fits a campaign result, unfolded, in a small window', async ({ launch }) => {
  const { app, page } = await launch();
  await resizeWindow(app, 820, 580);
  await button(page, 'Play Maze').click();
  await expect(meter(page, 'Par')).toHaveText('13');
  // Two steps over par, so that Show me is offered too.
  await playRoute(page, 'd a');
  const { design } = await readBuiltIn('campaign/01-first-steps');
  await clickCell(page, design, design.exit);
  await button(page, 'Score and name').click();
  await expect(button(page, 'Race your best')).toBeVisible();
  await expect(button(page, 'Show me')).toBeVisible();
  expect(await page.getByRole('dialog').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test('fits every game’s How to play in 1366 × 768', async ({ launch }) => {
  const { app, page } = await launch();
  await resizeWindow(app, 1366, 768);
  await fromHome(page, 'How to play');
  for (const [choice, sign] of [
    ['Maze', 'Snickers'],
    ['Chase', 'Sugar mouse'],
    ['Classic', 'Humbugs'],
    ['Runner', 'Gold star'],
  ]) {
    await button(page, choice).click();
    await expect(page.getByText(sign, { exact: true })).toBeVisible();
    const box = shownScreen(page).locator('.page');
    await expect.poll(() => box.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  }
});
