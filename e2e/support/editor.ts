// Works the editor as a person does, and reads the result from what it shows or copies.
import { expect } from '@playwright/test';
import type { ElectronApplication, Page } from 'playwright';
import { CLASSIC_SIZE } from '../../core/solver/generator/request';
import { besideRulers } from '../../renderer/features/editor/canvas/rulers';
import { Camera } from '../../renderer/kit/canvas/camera';
import { centreOf } from '../../renderer/kit/canvas/viewport';
import { chooseInDialog, saveInDialog } from './dialogs';
import { button, chooseMenuItem, playfield, shownScreen, tap } from './play';

export const verdict = (page: Page) => shownScreen(page).locator('.editor-verdict[aria-busy="false"]');
export const saveState = (page: Page) => shownScreen(page).locator('.save-state');
export const whereabouts = (page: Page) => shownScreen(page).locator('.whereabouts');

export async function startEditor(app: ElectronApplication, page: Page) {
  await chooseMenuItem(app, 'new-level');
  await expect(verdict(page)).toContainText('Par');
}

export async function openInEditor(app: ElectronApplication, page: Page, path: string) {
  await chooseInDialog(app, [path]);
  const before = await playfield(page).elementHandle();
  await chooseMenuItem(app, 'open');
  await before?.waitForElementState('hidden');
  await expect(saveState(page)).toHaveText('Saved');
}

/** Keys parted by spaces. */
export async function type(page: Page, keys: string) {
  for (const key of keys.split(' ')) await (key.length > 1 ? page.keyboard.press(key) : tap(page, key));
}

/** Where a tile is in the window, in a maze that fits it. */
export async function placeOfTile(page: Page, [x, y]: readonly [number, number], size = CLASSIC_SIZE) {
  const { box, ...surface } = await playfield(page).evaluate((canvas: HTMLCanvasElement) => ({
    box: canvas.getBoundingClientRect().toJSON(),
    width: canvas.width,
    height: canvas.height,
    ratio: devicePixelRatio,
  }));
  const pixel = centreOf(new Camera(besideRulers).frame(surface, size), { x, y });
  return { x: box.x + pixel.x / surface.ratio, y: box.y + pixel.y / surface.ratio };
}

/** Presses on the first tile and lets go on the last. */
export async function drag(page: Page, tiles: readonly (readonly [number, number])[], size = CLASSIC_SIZE) {
  for (const [index, tile] of tiles.entries()) {
    const { x, y } = await placeOfTile(page, tile, size);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The whole maze as it goes to a spreadsheet: rows of x and o. */
export async function copiedRows(app: ElectronApplication, page: Page) {
  const clipboardText = () => app.evaluate(({ clipboard }) => clipboard.readText());
  await app.evaluate(({ clipboard }) => clipboard.writeText('?'));
  await type(page, 'ControlOrMeta+a ControlOrMeta+c b');
  await expect.poll(clipboardText).toContain('\t');
  return (await clipboardText()).trim().replaceAll('\t', '').split(/\r?\n/);
}

/** Answers Save As, once it has been asked for. */
export async function saveAs(app: ElectronApplication, page: Page, path: string) {
  await saveInDialog(app, path);
  await button(page, path.endsWith('.xlsx') ? 'Workbook' : 'CSV file').click();
}
