import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toLevel } from '../core/level/design';
import { diagnose } from '../core/solver/diagnose';
import { loadLevel } from '../core/store/levels/level-files';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import {
  copiedRows,
  drag,
  openInEditor,
  saveAs,
  saveState,
  startEditor,
  type,
  verdict,
  whereabouts,
} from './support/editor';
import {
  button,
  chooseMenuItem,
  meter,
  playfield,
  playRoute,
  resizeWindow,
  shownScreen,
} from './support/play';

test('a level is drawn, turns unwinnable, is mended, played, saved and reopened unchanged', async ({
  launch,
}) => {
  const { app, page, home } = await launch();
  await startEditor(app, page);
  await expect(verdict(page)).toContainText('Par 49');
  await expect(verdict(page).getByRole('listitem')).toHaveText([
    /1,000 best routes or more/,
    /no unneeded kind of item/,
    /heading for the door wins/,
  ]);

  await button(page, 'Line').click();
  await drag(page, [
    [8, 0],
    [8, 18],
  ]);
  await expect(verdict(page)).toContainText('Walls cut Doug off');
  await button(page, 'Brush').click();
  await button(page, 'Eraser').click();
  await drag(page, [[8, 9]]);
  await expect(verdict(page)).toContainText('Par 49');
  await button(page, 'Candy Cane').click();
  await drag(page, [[2, 1]]);
  await expect(verdict(page)).toContainText('runs out of stamina');
  await expectAccessible(page);

  await button(page, /Raise the stamina to 48/).click();
  await expect(verdict(page)).toContainText('Par 49');
  await type(page, 'ControlOrMeta+z');
  await button(page, /Put a Snickers/).click();
  await expect(verdict(page)).toContainText('Par 49');
  const rows = await copiedRows(app, page);
  expect(rows.map((row) => row[8]).join('')).toBe('xxxxxxxxxoxxxxxxxxx');

  const designs = [];
  for (const name of ['Hall.xlsx', 'Room - maze-layout.csv']) {
    await chooseMenuItem(app, 'save-as');
    await saveAs(app, page, join(home, 'mazes', name));
    await expect(page.getByText(`Saved ${name}`)).toBeVisible();
    const { reading } = await loadLevel([join(home, 'mazes', name)]);
    if (reading.ok) designs.push(reading.design);
  }
  expect(readdirSync(join(home, 'mazes'))).toHaveLength(2);
  expect(designs[0].items.map(({ name }) => name).sort()).toEqual(['Candy Cane', 'Snickers']);
  expect(designs[1]).toEqual(designs[0]);

  await type(page, 'F5');
  await expect(page.getByText('It stays off the leaderboard')).toBeVisible();
  const best = diagnose(toLevel(designs[0]), {});
  await playRoute(page, best.verdict === 'winnable' ? best.route.join(' ') : '');
  await expect(meter(page, 'Moves')).toHaveText('49');
  await expect(shownScreen(page).locator('.play')).toHaveAttribute('data-phase', 'ended');
  await type(page, 'F5');
  await expect(saveState(page)).toHaveText('Saved');

  await openInEditor(app, page, join(home, 'mazes', 'Hall.xlsx'));
  await expect(verdict(page)).toContainText('Par 49');
  expect(await copiedRows(app, page)).toEqual(rows);
  await type(page, 'ArrowRight');
  await expect(whereabouts(page)).toHaveText('C2 x 2, y 1 Candy Cane');
  expect(readdirSync(home)).not.toContain('runs');
});

test('a level is drawn by keyboard alone, in the smallest window', async ({ launch }) => {
  const { app, page } = await launch();
  await resizeWindow(app, 820, 580);
  await startEditor(app, page);
  await type(page, 't');
  await expectAccessible(page);
  await page.keyboard.type('Keys only');
  await type(page, 'Tab Tab Tab Tab Tab 9 Tab 7 Enter');
  await expect(page.getByRole('heading', { name: 'Keys only' })).toBeVisible();
  await expect(playfield(page)).toBeFocused();

  await type(page, 'ArrowRight');
  await page.keyboard.down('Space');
  await type(page, 'ArrowDown ArrowDown');
  await page.keyboard.up('Space');
  await type(page, 'r ArrowRight ArrowRight Space ArrowUp ArrowUp ArrowRight ArrowRight Space');
  await type(page, 'l Space ArrowDown ArrowDown ArrowDown ArrowDown Escape');
  await type(page, 'f 4 PageUp ArrowDown ArrowDown ArrowLeft Space');
  await expect(whereabouts(page)).toHaveText('F3 x 5, y 2 Pop Rocks');
  const drawn = ['xxxxxxxxx', 'xoxoxxxox', 'xoxoxoxox', 'xoxoxxxox', 'xooooooox', 'xoooooooo', 'xxxxxxxxx'];
  expect(await copiedRows(app, page)).toEqual(drawn);

  // The sweet and the wall beside it are cut, pasted lower down, then picked up and moved.
  await type(page, 'Shift+ArrowRight ControlOrMeta+x ArrowDown ArrowDown ControlOrMeta+v');
  await expect(whereabouts(page)).toHaveText('G5 x 6, y 4 G5:H5 (2 × 1)');
  await type(page, 'Space ArrowLeft ArrowLeft Space Escape');
  await expect(whereabouts(page)).toHaveText('E5 x 4, y 4 Pop Rocks');
  expect(await copiedRows(app, page)).toEqual(drawn.with(2, 'xoxoxooox').with(4, 'xooooxoox'));
  await type(page, 'ControlOrMeta+z ControlOrMeta+z ControlOrMeta+z ControlOrMeta+z ControlOrMeta+y');
  expect(await copiedRows(app, page)).toEqual(drawn);

  await app.evaluate(({ clipboard }) => clipboard.writeText('X\t#\r\n\twall\r\n'));
  await type(page, 'ControlOrMeta+v');
  await expect(whereabouts(page)).toContainText('(2 × 2)');
  expect(await copiedRows(app, page)).toEqual(drawn.with(4, 'xoooxxoox').with(5, 'xooooxooo'));
  await expect(verdict(page)).toContainText("Can't be won");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', '<table><tr><td bgcolor=black><td><td bgcolor=black></table>');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(whereabouts(page)).toContainText('(3 × 1)');
  expect((await copiedRows(app, page))[4]).toBe('xoooxoxox');
  await app.evaluate(({ clipboard }) => clipboard.writeText('x\tcake'));
  await type(page, 'ControlOrMeta+v');
  await expect(page.getByText('"cake", in row 1 and column 2')).toBeVisible();

  await type(page, '?');
  await expectAccessible(page);
  await type(page, 'Escape Escape');
  await expect(page.getByRole('dialog', { name: 'Save your changes?' })).toBeVisible();
  await type(page, 'Escape');
  await chooseMenuItem(app, 'new-level');
  await expect(page.getByRole('dialog', { name: 'A new maze' })).toBeVisible();
  await type(page, 'ArrowRight Enter');
  await expectAccessible(page);
  await type(page, 'Tab Enter');
  await expect(button(page, "Don't save")).toBeVisible();
  await type(page, 'Tab Enter');
  await expect(page.getByRole('heading', { name: /^Maze .*\(normal\)/ })).toBeVisible();
  await expect(verdict(page)).toContainText('Par');
  await expect(playfield(page)).toBeFocused();
});
