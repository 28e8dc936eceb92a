import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { expect, it } from 'vitest';
import { toLevel } from '../../../core/level/design';
import { toCsvSheets } from '../../../core/sheets/write/design-rows';
import { templateDesign } from '../../../core/sheets/write/template';
import { annotatedDesign, designIn } from '../../../fixtures/edits';
import {
  button,
  click,
  dialog,
  openApp,
  playfield,
  screen,
  shownScreen,
  shows,
  tap,
} from '../../../fixtures/fake-app';
import { editedWorkbook, gridCsv } from '../../../fixtures/sheet-files';
import { folderWith } from '../../../fixtures/temp-files';

const ROWS = 'xxxxxxx xSoooox xoxxxox xooooEx xxxxxxx';
const MAZE = gridCsv(ROWS);
/** The cursor begins on the start, and the brush with walls. */
const WALL_BESIDE_START = 'ArrowRight Space';

const textOf = (selector) => () => shownScreen().querySelector(selector)?.textContent;
const [saveState, whereabouts] = ['.save-state', '.whereabouts'].map(textOf);
const says = (words) => shows(() => document.body.textContent.includes(words), true);
const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

async function openInEditor(path) {
  const app = await openApp();
  await app.chooseMenuItem('new-level');
  await playfield();
  app.dialogs.open = [path];
  await click('Open');
  await shows(saveState, 'Saved');
  return app;
}

async function saveAs({ dialogs }, path) {
  dialogs.save = path;
  await click(path.endsWith('.xlsx') ? 'Workbook' : 'CSV file');
}

it('never saves over the items that a maze borrowed when it was downloaded again', async () => {
  const files = { 'maze.csv': MAZE, 'items.csv': 'name,x,y,url\nApple,3,1,\n', 'maze (2).csv': MAZE };
  const folder = folderWith(files);
  await openInEditor(join(folder, 'maze (2).csv'));
  await says('This sheet is borrowed');
  await tap('1 ArrowDown ArrowDown Space');
  await click('Save');
  await says('Saved items (2).csv');
  expect(contentsOf(folder)).toEqual({ ...files, 'items (2).csv': `${files['items.csv']}Snickers,1,3,\n` });
});

it('writes nothing without edits, and leaves a hand-typed maze as it was typed', async () => {
  const folder = folderWith({ 'Hall.csv': MAZE, '~$Hall.csv': '' });
  await openInEditor(join(folder, 'Hall.csv'));
  await click('Save');
  await says('Hall.csv is already up to date.');
  expect(contentsOf(folder)).toEqual({ 'Hall.csv': MAZE, '~$Hall.csv': '' });

  rmSync(join(folder, '~$Hall.csv'));
  await tap('5 ArrowRight Space');
  await click('Save');
  await says('Saved Hall.csv');
  expect(contentsOf(folder)).toEqual({ 'Hall.csv': MAZE.replace('S,o', 'o,S') });
});

it("keeps a workbook's theme colours, its page header and its maze at C4", async () => {
  const path = join(folderWith(), 'Castle.xlsx');
  const book = new ExcelJS.Workbook();
  const tab = book.addWorksheet('Castle', { headerFooter: { oddHeader: 'Class 4' } });
  const font = { color: { theme: 5 } };
  Object.assign(tab.getCell('C2'), { value: 'The castle', font });
  for (const [y, row] of ROWS.split(' ').entries())
    for (const [x, value] of [...row].entries())
      Object.assign(tab.getCell(y + 4, x + 3), { value }, value === 'x' && { font });
  await book.xlsx.writeFile(path);
  await openInEditor(path);
  await tap(WALL_BESIDE_START);
  await click('Save');
  await says('Saved Castle.xlsx');

  const [saved] = (await new ExcelJS.Workbook().xlsx.readFile(path)).worksheets;
  expect(saved.headerFooter.oddHeader).toBe('Class 4');
  expect(['C2', 'C4', 'E5', 'D5'].map((cell) => saved.getCell(cell))).toMatchObject([
    { value: 'The castle', font },
    { value: 'x', font },
    { value: 'x', font },
    { value: 'S' },
  ]);
});

it('remembers the answer to a question that its own edit raises', async () => {
  const path = join(folderWith(), 'Rainbow.xlsx');
  copyFileSync('fixtures/cases/readings/rainbow-walls.xlsx', path);
  await openInEditor(path);
  await tap(WALL_BESIDE_START);
  await click('Save');
  await says('Saved Rainbow.xlsx. On another computer, the game will ask');
  // Saving reads the file first, which takes the answer.
  await click('Save');
  await says('Rainbow.xlsx is already up to date.');
});

it('saves all of a level, survives a read-only sheet and notices changes on disk', async () => {
  const folder = folderWith();
  const [maze, items] = ['maze-layout', 'items'].map((kind) => join(folder, `Shop - ${kind}.csv`));
  const writeSheets = (design) => {
    for (const [kind, text] of Object.entries(toCsvSheets(design)))
      writeFileSync(join(folder, `Shop - ${kind}.csv`), text);
  };
  const design = annotatedDesign();
  writeSheets(design);
  await openInEditor(maze);
  await tap('s ArrowRight ArrowRight ArrowDown ArrowDown ArrowDown ArrowDown Space Space');
  await tap('Space ArrowRight ArrowRight Space');

  chmodSync(items, 0o444);
  await click('Save');
  await says("Shop - items.csv can't be written. It is read-only.");
  await click('Cancel');
  await shows(saveState, 'Not saved');
  expect(await designIn(maze)).toEqual(design);
  await click('Save');
  await dialog('The maze was not saved');
  chmodSync(items, 0o644);
  await click('Try again');
  await shows(saveState, 'Saved');
  expect(await designIn(maze)).toEqual({
    ...design,
    items: design.items.with(1, { ...design.items[1], x: 5 }),
  });

  writeSheets({ ...design, title: 'Theirs' });
  await screen.findByRole('heading', { name: 'Theirs' });

  await tap('x Home PageUp ArrowDown ArrowRight ArrowRight Space');
  writeSheets({ ...design, title: 'Theirs again' });
  await says('or one of its sheets has changed on disk');
  await click('Save');
  await says('Something else has saved this level');
  expect((await designIn(maze)).title).toBe('Theirs again');
  await click('Replace');
  await shows(saveState, 'Saved');
  await shows(textOf('[role=alert]'), undefined);
  expect(await designIn(maze)).toEqual({ ...design, title: 'Theirs', walls: design.walls.with(17, 1) });
});

it('overwrites neither a maze that formulas draw nor partner sheets, and offers a copy', async () => {
  const { bytes } = await editedWorkbook({
    'worksheets/sheet1.xml': (xml) =>
      xml.replace(/<c r="D2".*?<\/c>/, '<c r="D2" t="str"><f>C2</f><v>o</v></c>'),
  });
  const folder = folderWith({ 'Other - settings.csv': 'setting,value\ntitle,Older\n' });
  const workbook = join(folder, 'Sums.xlsx');
  writeFileSync(workbook, bytes);
  const app = await openInEditor(workbook);
  await tap(WALL_BESIDE_START);

  await click('Save');
  await says('the formula in cell D2 of Sums.xlsx');
  await click('Save As…');
  await saveAs(app, workbook);
  await says('Save them under another name.');
  await click('Save As…');
  await saveAs(app, join(folder, 'Other.csv'));
  await says('Other - settings.csv, in the same folder, would be read as part of');
  await click('Cancel');
  await shows(saveState, 'Not saved');
  await click('Save');
  await click('Save a copy');
  await says('Saved Sums copy.xlsx');

  const drawn = { ...templateDesign(), walls: templateDesign().walls.with(17, 1) };
  expect(toLevel(await designIn(join(folder, 'Sums copy.xlsx')))).toEqual(toLevel(drawn));
  expect(readdirSync(folder).sort()).toEqual(['Other - settings.csv', 'Sums copy.xlsx', 'Sums.xlsx']);
  expect(readFileSync(workbook).equals(bytes)).toBe(true);
  expect(readFileSync(join(app.home, 'recent.json'), 'utf8')).toContain('Sums copy.xlsx');
});

it('saves a template, and offers to open it', async () => {
  const folder = folderWith();
  const { dialogs, chooseMenuItem } = await openApp();
  dialogs.save = join(folder, 'Template');
  await chooseMenuItem('template-workbook');
  await click('Open it here');
  await screen.findByRole('application', { name: 'Maze: My maze' });
  expect(toLevel(await designIn(join(folder, 'Template.xlsx')))).toEqual(toLevel(templateDesign()));
});

it('names tiles by the cells of the sheet that the maze is saved in', async () => {
  const rows = ['xxxxxxx', 'xSoooEx', 'xxxxxxx'].map((row) => `,,${[...row]}`);
  const folder = folderWith({
    'maze.csv': ['', '', '', ...rows, '', 'setting,value', 'stamina,3'].join('\n'),
  });
  const app = await openInEditor(join(folder, 'maze.csv'));
  await shows(whereabouts, 'D5 x 1, y 1 Start');
  await button('Put a Snickers in G5 (x 4, y 1)');

  await click('Save As');
  await saveAs(app, join(folder, 'Fresh.xlsx'));
  await shows(whereabouts, 'B2 x 1, y 1 Start');
});
