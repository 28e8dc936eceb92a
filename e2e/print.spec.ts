import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ElectronApplication } from 'playwright';
import { expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { pdfTexts } from './support/pdf';
import { button, chooseMenuItem, fromHome } from './support/play';

let folder: string;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'candy-print-'));
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

/** Each page's size in millimetres. */
function pdfPages(path: string) {
  const boxes = readFileSync(path, 'latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return [...boxes].map((box) => box.slice(1).map((points) => Math.round((Number(points) * 25.4) / 72)));
}

/** A picture's size, and how many of its pixels are the green of a route. */
function inspectPng(app: ElectronApplication, path: string) {
  return app.evaluate(({ nativeImage }, path) => {
    const image = nativeImage.createFromPath(path);
    const pixels = new Uint32Array(Uint8Array.from(image.toBitmap()).buffer);
    return { ...image.getSize(), green: pixels.filter((pixel) => pixel === 0xff14a679).length };
  }, path);
}

/** Stands in for the system's print dialog. */
function answerPrintDialog(app: ElectronApplication, printed: boolean, reason = '') {
  return app.evaluate(
    ({ BrowserWindow }, answer) => {
      BrowserWindow.getAllWindows()[0].webContents.print = (_options, done) => done?.(...answer);
    },
    [printed, reason] as const,
  );
}

test('the editor prints a worksheet, and saves it with its answer as a PDF and as PNGs', async ({
  launch,
}) => {
  const { app, page } = await launch();
  await chooseMenuItem(app, 'new-level');
  await chooseMenuItem(app, 'print');
  const dialog = page.getByRole('dialog', { name: 'Print a worksheet' });
  await expect(dialog.getByRole('img')).toHaveAccessibleName('The worksheet');
  const save = async (format: string, name: string) => {
    await saveInDialog(app, join(folder, name));
    await button(page, `Save as ${format}`).click();
    await expect(page.getByText(`Saved ${name}`)).toBeVisible({ timeout: 30_000 });
  };

  await button(page, 'Letter').click();
  await save('PDF', 'one.pdf');
  expect(pdfPages(join(folder, 'one.pdf'))).toEqual([[279, 216]]);

  await button(page, 'A4').click();
  await dialog.getByRole('switch', { name: 'Answer page' }).click();
  await expect(dialog.getByRole('img', { name: 'The answer page' })).toBeVisible();
  await expectAccessible(page);
  await save('PDF', 'two.pdf');
  expect(pdfPages(join(folder, 'two.pdf'))).toEqual([
    [297, 210],
    [297, 210],
  ]);

  writeFileSync(join(folder, 'maze - answer.png'), 'earlier');
  await saveInDialog(app, join(folder, 'maze.png'));
  await button(page, 'Save as PNG').click();
  await expect(page.getByText("maze - answer.png can't be saved")).toBeVisible({ timeout: 30_000 });
  expect(readFileSync(join(folder, 'maze - answer.png'), 'utf8')).toBe('earlier');
  expect(existsSync(join(folder, 'maze.png'))).toBe(false);
  rmSync(join(folder, 'maze - answer.png'));
  await save('PNG', 'maze.png');
  expect(await inspectPng(app, join(folder, 'maze.png'))).toEqual({ width: 3508, height: 2480, green: 0 });
  expect((await inspectPng(app, join(folder, 'maze - answer.png'))).green).toBeGreaterThan(10_000);

  await answerPrintDialog(app, false, 'No printers');
  await button(page, 'Print').click();
  await expect(page.getByText(/Nothing was printed.*No printers/)).toBeVisible();
  await answerPrintDialog(app, true);
  await button(page, 'Print').click();
  await expect(page.getByText('Sent to the printer')).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(page.locator('[data-screen="editor"]')).toBeVisible();
});

test('a level is printed from where it is played, with text that can be selected', async ({ launch }) => {
  const { app, page } = await launch();
  await fromHome(page, 'Kathi’s shop');
  await button(page, 'Pause').click();
  await button(page, 'This maze').click();
  await button(page, 'Print').click();
  await saveInDialog(app, join(folder, 'shop.pdf'));
  await button(page, 'Save as PDF').click();
  await expect(page.getByText('Saved shop.pdf')).toBeVisible({ timeout: 30_000 });
  const [text] = await pdfTexts(join(folder, 'shop.pdf'));
  expect(text).toContain("Kathi's Kandy Shop");
  expect(text).toContain('Start at B2');
});
