import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { restoreLevel } from '../core/games/stored-level';
import { readPageData } from '../core/page-format/page-data';
import { maze } from '../core/rules/maze/maze';
import { solve } from '../core/solver/solve';
import { chooseInDialog, expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { drag, saveAs, saveState, startEditor } from './support/editor';
import { button, chooseMenuItem, playRoute, shownScreen } from './support/play';
import { browse } from './support/shared-page';

const TIPS = { Attic: 'Mind the beams.', Barn: 'Follow the hay.', Cellar: 'It is dark down here.' };
const cards = (page: Page) => shownScreen(page).locator('.level-card');

test('three mazes are drawn, put in order, shared as a pack, played in a browser, and shelved by a friend', async ({
  launch,
}, info) => {
  const [folder, file] = [info.outputPath('House'), info.outputPath('house.html')];
  mkdirSync(folder, { recursive: true });
  const { app, page, close } = await launch();
  for (const [index, [title, tip]] of Object.entries(TIPS).entries()) {
    await startEditor(app, page);
    await drag(page, [
      [3 + 3 * index, 1],
      [3 + 3 * index, 5],
    ]);
    await button(page, /^Title and settings/).click();
    for (const [name, text] of Object.entries({ Title: title, Author: 'Red', Tip: tip }))
      await page.getByRole('textbox', { name }).fill(text);
    await page.getByLabel('Look').selectOption(['loft', 'penny', 'freezer'][index]);
    await button(page, 'Apply').click();
    await chooseMenuItem(app, 'save');
    await saveAs(app, page, join(folder, `${title}.xlsx`));
    await expect(saveState(page)).toHaveText('Saved');
    await chooseMenuItem(app, 'home');
    await expect(button(page, 'My mazes')).toBeVisible();
  }

  await button(page, 'My mazes').click();
  await expect(cards(page)).toHaveText([/CellarRedPar \d+/, /BarnRedPar/, /AtticRedPar/]);
  await expectAccessible(page);
  await chooseInDialog(app, [folder]);
  await button(page, 'Open a folder').click();
  await expect(cards(page)).toHaveText([/1\. Attic/, /2\. Barn/, /3\. Cellar/]);
  await cards(page).last().dragTo(cards(page).first());
  await expect(cards(page)).toHaveText([/1\. Cellar/, /2\. Attic/, /3\. Barn/]);
  await expectAccessible(page);
  await button(page, 'Share').click();
  await saveInDialog(app, file);
  await button(page, 'Save the page').click();
  await expect(page.getByText('Saved house.html')).toBeVisible();
  await button(page, 'Back').click();
  await expect(cards(page)).toHaveCount(4);
  await close();

  const browser = await browse(launch, file);
  await button(browser.page, /1\. Cellar/).click();
  const { mazes } = readPageData(readFileSync(file, 'utf8'));
  for (const [index, title] of ['Cellar', 'Attic', 'Barn'].entries()) {
    await expect(shownScreen(browser.page).getByRole('heading', { level: 1 })).toHaveText(`${title}, by Red`);
    await expect(shownScreen(browser.page).locator('.advice')).toHaveText(TIPS[title]);
    const level = restoreLevel(mazes[index].setup);
    await playRoute(browser.page, solve(maze.start(level), { nodes: 100_000 }).route.join(' '), level);
    await button(browser.page, index < 2 ? 'Next maze' : 'Leave').click();
  }
  await expect(browser.page.locator('.star-total')).toHaveText('9 of 9 stars');
  await browser.close();

  const friend = await launch();
  await button(friend.page, 'My mazes').waitFor();
  const devTools = await friend.page.context().newCDPSession(friend.page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await expect(cards(friend.page)).toHaveText([/1\. CellarRed/, /2\. AtticRed/, /3\. BarnRed/]);
  await button(friend.page, 'Back').click();
  await button(friend.page, 'My mazes').click();
  await expect(cards(friend.page)).toHaveText(['HouseRed0 of 9 stars 3 mazes']);
});
