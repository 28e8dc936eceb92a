import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright';
import { loadLevel } from '../core/store/levels/level-files';
import { gridCsv, pillarsCsv } from '../fixtures/sheet-files';
import { workbookFile } from '../fixtures/workbook-files';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { drag, openInEditor, saveAs, saveState, startEditor, type } from './support/editor';
import { button, chooseMenuItem } from './support/play';

const ROWS = 'xxxxxxx xSoooox xoxxxox xooooEx xxxxxxx';
const SIZE = { width: 7, height: 5 };
const MAZE = gridCsv(ROWS);
const dialog = (page: Page) => page.getByRole('dialog');

function folderIn(home: string, files: Record<string, string>) {
  const folder = join(home, 'levels');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const contents = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  return { at: (name: string) => join(folder, name), contents };
}

test('a maze that was downloaded again never saves over the items that it borrowed', async ({ launch }) => {
  const { app, page, home } = await launch();
  const files = { 'maze.csv': MAZE, 'items.csv': 'name,x,y,url\nApple,3,1,\n', 'maze (2).csv': MAZE };
  const { at, contents } = folderIn(home, files);
  await startEditor(app, page);
  await openInEditor(app, page, at('maze (2).csv'));
  await expect(page.getByText('This sheet is borrowed')).toBeVisible();
  await type(page, '1');
  await drag(page, [[1, 3]], SIZE);
  await chooseMenuItem(app, 'save');
  await expect(page.getByText('Saved items (2).csv')).toBeVisible();
  expect(contents()).toEqual({ ...files, 'items (2).csv': `${files['items.csv']}Snickers,1,3,\n` });
});

test('a hand-typed maze stays as it was typed, and a lock left by a crash is explained', async ({
  launch,
}) => {
  const { app, page, home } = await launch();
  const { at, contents } = folderIn(home, { 'Hall.csv': MAZE, '~$Hall.csv': '' });
  await startEditor(app, page);
  await openInEditor(app, page, at('Hall.csv'));
  await chooseMenuItem(app, 'save');
  await expect(page.getByText('Hall.csv is already up to date.')).toBeVisible();
  expect(contents()).toEqual({ 'Hall.csv': MAZE, '~$Hall.csv': '' });

  await type(page, '5');
  await drag(page, [[2, 1]], SIZE);
  await chooseMenuItem(app, 'save');
  await expect(dialog(page)).toContainText('a crash has left the hidden file "~$Hall.csv"');
  await expect(button(page, 'Save a copy')).toBeVisible();
  await expectAccessible(page);
  rmSync(at('~$Hall.csv'));
  await button(page, 'Try again').click();
  await expect(saveState(page)).toHaveText('Saved');
  expect(contents()).toEqual({ 'Hall.csv': MAZE.replace('S,o', 'o,S') });
});

test('a workbook keeps its theme colours, its page header and its maze at C4', async ({ launch }) => {
  const { app, page, home } = await launch();
  const path = folderIn(home, {}).at('Castle.xlsx');
  const book = new ExcelJS.Workbook();
  const tab = book.addWorksheet('Castle', { headerFooter: { oddHeader: 'Class 4' } });
  const font = { color: { theme: 5 } };
  Object.assign(tab.getCell('C2'), { value: 'The castle', font });
  for (const [y, row] of ROWS.split(' ').entries())
    for (const [x, value] of [...row].entries())
      Object.assign(tab.getCell(y + 4, x + 3), { value }, value === 'x' && { font });
  await book.xlsx.writeFile(path);
  await startEditor(app, page);
  await openInEditor(app, page, path);
  await drag(page, [[2, 1]], SIZE);
  await chooseMenuItem(app, 'save');
  await expect(page.getByText('Saved Castle.xlsx')).toBeVisible();

  const [saved] = (await new ExcelJS.Workbook().xlsx.readFile(path)).worksheets;
  expect(saved.headerFooter.oddHeader).toBe('Class 4');
  expect(['C2', 'C4', 'E5', 'D5'].map((cell) => saved.getCell(cell))).toMatchObject([
    { value: 'The castle', font },
    { value: 'x', font },
    { value: 'x', font },
    { value: 'S' },
  ]);
});

test('an .ods file is saved in place, with its comment and its formula', async ({ launch }) => {
  const { app, page, home } = await launch();
  const path = folderIn(home, {}).at('Cellar.ods');
  writeFileSync(path, workbookFile('comment-and-formula.ods').bytes);
  await startEditor(app, page);
  await openInEditor(app, page, path);
  await type(page, '2');
  await drag(page, [[1, 2]], { width: 11, height: 7 });
  await chooseMenuItem(app, 'save');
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
  expect((await loadLevel([at('Copy.xlsx')])).reading).toMatchObject({
    design: { width: 2001, height: 2001 },
  });
});
