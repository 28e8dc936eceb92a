import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { type Design, toLevel } from '../core/level/design';
import { toCsvSheets } from '../core/sheets/write/design-rows';
import { templateDesign } from '../core/sheets/write/template';
import { loadLevel } from '../core/store/levels/level-files';
import { annotatedDesign } from '../fixtures/edits';
import { editedWorkbook } from '../fixtures/sheet-files';
import { expect, saveInDialog, test } from './support/app';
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
import { button, chooseMenuItem, playfield, shownScreen } from './support/play';

const SIZE = templateDesign();
const dialog = (page: Page) => page.getByRole('dialog');

function writeSheets(folder: string, design: Design) {
  for (const [kind, text] of Object.entries(toCsvSheets(design)))
    writeFileSync(join(folder, `Shop - ${kind}.csv`), text);
  return join(folder, 'Shop - maze-layout.csv');
}

async function designIn(path: string) {
  const { reading } = await loadLevel([path]);
  if (!reading.ok) throw new Error(reading.problems[0].message);
  return reading.design;
}

function draftsIn(home: string) {
  const folder = join(home, 'drafts');
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
}

test('saving keeps all of a level, survives a read-only sheet and notices changes on disk', async ({
  launch,
}) => {
  const { app, page, home } = await launch();
  const design = annotatedDesign();
  const maze = writeSheets(home, design);
  await startEditor(app, page);
  await openInEditor(app, page, maze);
  await type(page, 's');
  await drag(page, [[3, 5]], SIZE);
  await drag(
    page,
    [
      [3, 5],
      [5, 5],
    ],
    SIZE,
  );

  chmodSync(join(home, 'Shop - items.csv'), 0o444);
  await chooseMenuItem(app, 'save');
  await expect(dialog(page)).toContainText("Shop - items.csv can't be written. It is read-only.");
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(saveState(page)).toHaveText('Not saved');
  expect(await designIn(maze)).toEqual(design);
  await chooseMenuItem(app, 'save');
  await expect(dialog(page)).toContainText('read-only');
  chmodSync(join(home, 'Shop - items.csv'), 0o644);
  await button(page, 'Try again').click();
  await expect(saveState(page)).toHaveText('Saved');
  expect(await designIn(maze)).toEqual({
    ...design,
    items: design.items.with(1, { ...design.items[1], x: 5 }),
  });

  writeSheets(home, { ...design, title: 'Theirs' });
  await expect(page.getByRole('heading', { name: 'Theirs' })).toBeVisible();

  await type(page, 'x');
  await drag(page, [[2, 1]], SIZE);
  writeSheets(home, { ...design, title: 'Theirs again' });
  await expect(page.getByRole('alert')).toContainText('has changed on disk');
  await chooseMenuItem(app, 'save');
  await expect(dialog(page)).toContainText('Something else has saved this level');
  expect((await designIn(maze)).title).toBe('Theirs again');
  await button(page, 'Replace').click();
  await expect(saveState(page)).toHaveText('Saved');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await designIn(maze)).toEqual({ ...design, title: 'Theirs', walls: design.walls.with(17, 1) });
});

test('a maze that formulas draw and partner sheets are not overwritten, and a template is saved the same way', async ({
  launch,
}) => {
  const { app, page, home } = await launch();
  const { bytes } = await editedWorkbook({
    'worksheets/sheet1.xml': (xml) =>
      xml.replace(/<c r="D2".*?<\/c>/, '<c r="D2" t="str"><f>C2</f><v>o</v></c>'),
  });
  const workbook = join(home, 'Sums.xlsx');
  writeFileSync(workbook, bytes);
  writeFileSync(join(home, 'Other - settings.csv'), 'setting,value\ntitle,Older\n');
  await startEditor(app, page);
  await openInEditor(app, page, workbook);
  await drag(page, [[2, 1]], SIZE);

  await chooseMenuItem(app, 'save');
  await expect(dialog(page)).toContainText('the formula in cell D2 of Sums.xlsx');
  await button(page, 'Save As…').click();
  await saveAs(app, page, workbook);
  await expect(dialog(page)).toContainText('the formula in cell D2');
  await button(page, 'Save As…').click();
  await saveAs(app, page, join(home, 'Other.csv'));
  await expect(dialog(page)).toContainText(
    'Other - settings.csv, in the same folder, would be read as part of',
  );
  expect(existsSync(join(home, 'Other.csv'))).toBe(false);
  await button(page, 'Cancel').click();
  await chooseMenuItem(app, 'save');
  await button(page, 'Save a copy').click();
  await expect(page.getByText('Saved Sums copy.xlsx')).toBeVisible();
  expect(toLevel(await designIn(join(home, 'Sums copy.xlsx')))).toEqual(
    toLevel({ ...SIZE, walls: SIZE.walls.with(17, 1) }),
  );
  expect(readFileSync(workbook).equals(bytes)).toBe(true);

  await saveInDialog(app, join(home, 'Template'));
  await chooseMenuItem(app, 'template-workbook');
  await button(page, 'Open it here').click();
  await expect(playfield(page)).toHaveAccessibleName('Maze: My maze');
  expect(toLevel(await designIn(join(home, 'Template.xlsx')))).toEqual(toLevel(templateDesign()));
  expect(readFileSync(join(home, 'recent.json'), 'utf8')).toContain('Sums copy.xlsx');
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
