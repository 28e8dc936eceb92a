import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EFFECTS, ITEMS } from '../core/level/items';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { drag, saveAs, saveState, startEditor, type, whereabouts } from './support/editor';
import { answer, noneOfThese, openFiles, save, title } from './support/opening';
import {
  advice,
  button,
  chooseMenuItem,
  clickCell,
  meter,
  playRoute,
  resizeWindow,
  shownScreen,
} from './support/play';

const SIZE = { width: 9, height: 7 };
/** The route that is played crosses every one. */
const TILES = {
  Toffee: [2, 1],
  Ice: [3, 1],
  'Red Key': [4, 1],
  'Arrow Right': [5, 1],
  'Red Gate': [6, 1],
  'Arrow Down': [7, 1],
  'Green Key': [7, 2],
  'Arrow Left': [7, 3],
  'Green Gate': [6, 3],
  'Arrow Up': [5, 3],
  'Blue Key': [5, 2],
  'Blue Gate': [7, 5],
} as const;

test('a level with every tile is drawn, saved, reopened and won', async ({ launch }) => {
  const launched = await launch();
  const { app, page, home } = launched;
  await resizeWindow(app, 820, 580);
  await startEditor(app, page);
  await type(page, 't');
  await page.keyboard.type('Every tile');
  await page.getByLabel('Width').fill('9');
  await page.getByLabel('Height').fill('7');
  await type(page, 'Enter');
  await expect(title(page)).toHaveText('Every tile');
  for (const { name, family } of EFFECTS.map((effect) => ITEMS[effect]).filter(({ isSweet }) => !isSweet)) {
    if (family) await button(page, family).click();
    await button(page, name).click();
    await drag(page, [TILES[name as keyof typeof TILES]], SIZE);
    await expect(whereabouts(page)).toContainText(name);
  }
  await type(page, '9 9');
  await expect(button(page, 'Arrow Down')).toHaveAttribute('aria-pressed', 'true');
  const toolbox = shownScreen(page).locator('.toolbox');
  expect(await toolbox.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expectAccessible(page);

  const path = join(home, 'mazes', 'Tiles.xlsx');
  await chooseMenuItem(app, 'save-as');
  await saveAs(app, page, path);
  await expect(saveState(page)).toHaveText('Saved');
  await button(page, 'Back').click();

  await openFiles(launched, path);
  await expect(meter(page, 'Stamina')).toHaveText('30');
  await playRoute(page, 'd d');
  await expect(meter(page, 'Stamina')).toHaveText('26');
  await expect(meter(page, 'Keys').getByRole('img', { name: 'Red Key', exact: true })).toBeVisible();
  await playRoute(page, 'd d d s s a a w d s s s');
  await clickCell(page, SIZE, { x: 8, y: 5 });
  await expect(shownScreen(page).locator('.play')).toHaveAttribute('data-phase', 'ended');
  await expect(meter(page, 'Moves')).toHaveText('16');

  const folder = join(home, 'runs');
  const runs = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  await expect(() => expect(runs()).toHaveLength(1)).toPass({ timeout: 15_000 });
  expect(JSON.parse(readFileSync(join(folder, runs()[0]), 'utf8'))).toMatchObject({
    version: 2,
    status: 'won',
  });
});

test('a symbol is answered as a tile, and the game says when toffee or an arrow ends the way', async ({
  launch,
}) => {
  const launched = await launch();
  const { app, page } = launched;
  await resizeWindow(app, 820, 580);
  const maze = 'x,x,x,x,x,x\nx,S,Q,o,E,x\nx,>,x,o,o,x\nx,x,x,x,x,x\n\nsetting,value\nstamina,3';
  await openFiles(launched, save('sticky.csv', maze));
  await noneOfThese(page);
  await answer(page, 'More tiles').click();
  await expectAccessible(page);
  await answer(page, 'Toffee').click();
  await button(page, 'Play').click();

  await expect(meter(page, 'Stamina')).toHaveText('3');
  await playRoute(page, 's');
  await expect(advice(page)).toHaveText('Doug is stuck! There is no way off this Arrow Right.');
  await button(page, /Take it back/).click();
  await playRoute(page, 'd');
  await expect(advice(page)).toContainText('The Toffee caught Doug at 3 stamina, and he needed 4.');
});
