import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright';
import type { Design } from '../core/level/design';
import { toCsvSheets } from '../core/sheets/write/design-rows';
import { templateDesign } from '../core/sheets/write/template';
import { annotatedDesign, designIn } from '../fixtures/edits';
import { pillarsCsv } from '../fixtures/sheet-files';
import { workbookFile } from '../fixtures/workbook-files';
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
} from './support/editor';
import { button, chooseMenuItem, shownScreen } from './support/play';

const SIZE = templateDesign();
const dialog = (page: Page) => page.getByRole('dialog');

function folderIn(home: string, files: Record<string, string>) {
  const folder = join(home, 'levels');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const contents = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  return { at: (name: string) => join(folder, name), contents };
}

function writeSheets(folder: string, design: Design) {
  for (const [kind, text] of Object.entries(toCsvSheets(design)))
    writeFileSync(join(folder, `Shop - ${kind}.csv`), text);
  return join(folder, 'Shop - maze-layout.csv');
}

function draftsIn(home: string) {
  const folder = join(home, 'drafts');
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
}

test('an .ods file is saved in place, once the lock left by a crash is gone', async ({ launch }) => {
  const { app, page, home } = await launch();
  const { at } = folderIn(home, { '.~lock.Cellar.ods#': '' });
  const path = at('Cellar.ods');
  writeFileSync(path, workbookFile('comment-and-formula.ods').bytes);
  await startEditor(app, page);
  await openInEditor(app, page, path);
  await type(page, '2');
  await drag(page, [[1, 2]], { width: 11, height: 7 });
  await chooseMenuItem(app, 'save');
  await expect(dialog(page)).toContainText('a crash has left the hidden file ".~lock.Cellar.ods#"');
  await expect(button(page, 'Save a copy')).toBeVisible();
  await expectAccessible(page);
  rmSync(at('.~lock.Cellar.ods#'));
  await button(page, 'Try again').click();
  await expect(page.getByText('Saved Cellar.ods')).toBeVisible();
  const content = strFromU8(unzipSync(readFileSync(path))['content.xml']);
  expect(content).toMatch(/A good title.*Candy Cane.*=AVERAGE/s);
});

test('saving the largest maze shows its progress, and can be cancelled', async ({ launch }) => {
  test.slow();
  const { app, page, home } = await launch();
  const { at, contents } = folderIn(home, { 'Vast.csv': pillarsCsv(2001) });
  await startEditor(app, page);
  await openInEditor(app, page, at('Vast.csv'));
  const progress = page.getByRole('progressbar', { name: 'Saving the maze' });
  await chooseMenuItem(app, 'save-as');
  await saveAs(app, page, at('Copy.xlsx'));
  await expect.poll(() => progress.evaluate((bar: HTMLProgressElement) => bar.value)).toBeGreaterThan(0);
  await button(page, 'Cancel').click();
  await expect(saveState(page)).toHaveText('Saved');
  expect(Object.keys(contents())).toEqual(['Vast.csv']);

  await chooseMenuItem(app, 'save-as');
  await saveAs(app, page, at('Copy.xlsx'));
  await expect(page.getByText('Saved Copy.xlsx')).toBeVisible({ timeout: 120_000 });
  expect(await designIn(at('Copy.xlsx'))).toMatchObject({ width: 2001, height: 2001 });
});

test('drafts survive a kill and a crash of the page, and closing asks first', async ({ launch }) => {
  const first = await launch();
  const { home } = first;
  const maze = writeSheets(home, annotatedDesign());
  await startEditor(first.app, first.page);
  await openInEditor(first.app, first.page, maze);
  await drag(first.page, [[2, 1]], SIZE);
  const rows = await copiedRows(first.app, first.page);
  await expect.poll(() => draftsIn(home)).toHaveLength(1);
  const killed = once(first.app.process(), 'exit');
  first.app.process().kill('SIGKILL');
  await killed;

  // The offer is put off, and another maze is drawn before the page crashes.
  const second = await launch({ home });
  await expect(dialog(second.page)).toContainText('My maze');
  await expectAccessible(second.page);
  await button(second.page, 'Keep for later').click();
  await startEditor(second.app, second.page);
  await drag(second.page, [[5, 5]]);
  await expect.poll(() => draftsIn(home)).toHaveLength(2);
  // Playwright lets go of an app whose page crashes, so the app itself notes what it then offers.
  const note = join(home, 'offered.txt');
  await second.app.evaluate(({ app, BrowserWindow, dialog }, note) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    // Reloading within the very event of the crash would bring Electron down, and nobody clicks that fast.
    dialog.showMessageBox = () =>
      new Promise((answer) => setTimeout(answer, 200, { response: 0, checkboxChecked: false }));
    webContents.once('did-finish-load', async () => {
      let text = '';
      while (!text)
        text = await webContents.executeJavaScript("document.querySelector('dialog')?.textContent");
      process.getBuiltinModule('node:fs').writeFileSync(note, text);
      app.exit();
    });
    setTimeout(() => webContents.forcefullyCrashRenderer(), 100);
  }, note);
  await expect.poll(() => existsSync(note) && readFileSync(note, 'utf8')).toMatch(/Untitled maze.*My maze/);
  await second.close();

  const { app, page } = await launch({ home });
  await page
    .getByRole('listitem')
    .filter({ hasText: 'My maze' })
    .getByRole('button', { name: 'Recover' })
    .click();
  await expect(verdict(page)).toBeVisible();
  await expect(saveState(page)).toHaveText('Not saved');
  expect(await copiedRows(app, page)).toEqual(rows);
  const closeWindow = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closeWindow();
  await dialog(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(shownScreen(page)).toHaveAttribute('data-screen', 'editor');
  await closeWindow();
  const closed = once(app.process(), 'exit');
  await dialog(page).getByRole('button', { name: 'Save', exact: true }).click();
  await closed;
  expect(await designIn(maze)).toEqual({ ...annotatedDesign(), walls: SIZE.walls.with(17, 1) });
  expect(draftsIn(home)).toHaveLength(1);
});
