import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright';
import { fromRoot } from '../build/support/paths.mjs';
import { newFile } from '../core/sheets/write/new-file';
import { templateDesign } from '../core/sheets/write/template';
import { writeFiles } from '../fixtures/class-folder';
import { realisticClass, zipOf } from '../fixtures/hand-ins';
import { chooseInDialog, expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { allMarked, markClass, sayItIsAClass } from './support/class';
import { drag } from './support/editor';
import { corridor, dialog, openFiles, save, title } from './support/opening';
import { pdfTexts } from './support/pdf';
import { button, playfield, shownScreen } from './support/play';

const COMMENT = '=1+1 <b>Good</b> try';

const names = (page: Page) => shownScreen(page).locator('.class-name');
const row = (page: Page, name: string) =>
  shownScreen(page)
    .getByRole('row')
    .filter({ has: button(page, name) });
const output = (page: Page, name: string) => page.getByRole('region', { name });
const ticks = (page: Page) => shownScreen(page).locator('.tick-bar[aria-busy="false"]');
const place = (name: string) => test.info().outputPath(name);

async function drop(page: Page, path: string) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
}

test('a class of 30 goes from zip to gradebook, feedback and PDF, past a restart and a newer zip', async ({
  launch,
}) => {
  test.slow();
  const year = realisticClass(30, 'canvas');
  const zip = save('submissions.zip', year.zip);
  const first = await launch();
  let { app, page } = first;
  await button(page, 'Mark a class').click();
  await expect(button(page, 'Choose a zip')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Assignment').click();
  await page.getByLabel('Points: winnable').fill('many');
  await expect(button(page, 'Use it')).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel('Points: winnable').fill('14');
  await button(page, 'Use it').click();
  await expect(dialog(page, 'Assignment')).toBeHidden();

  await drop(page, zip);
  await markClass(page);
  await expect(button(page, '29 pupils')).toBeVisible();
  await expect(row(page, 'pupil2')).toContainText(/\/ 20.*Same walls as pupil1/);
  await expect(row(page, 'pupil6')).toContainText('maze.pdf');
  await expect(row(page, 'pupil7')).toContainText('Late');
  await expectAccessible(page);

  await button(page, '4 to settle').click();
  await button(page, 'pupil5').click();
  await expectAccessible(page);
  await button(page, 'Answer the question').click();
  await page.getByRole('group', { name: 'Answers' }).getByRole('button', { name: 'Snickers' }).click();
  await button(page, 'Mark it').click();
  await expect(dialog(page, 'pupil5')).toContainText('Winnable');
  await button(page, 'Done').click();

  await button(page, '29 pupils').click();
  await button(page, 'pupil9').click();
  await page.getByLabel('Maze that counts').selectOption('maze.csv');
  await expect(page.getByLabel('Comment')).toBeEnabled();
  await button(page, /wall all the way round/).click();
  await expectAccessible(page);
  await button(page, 'Edit a copy').click();
  await expect(shownScreen(page)).toHaveAttribute('data-screen', 'editor');
  await expect(shownScreen(page).locator('.save-state.saved')).toHaveCount(0);
  await button(page, 'Back').click();
  await button(page, 'Done').click();

  await button(page, 'pupil4').click();
  await page.getByLabel('Mark', { exact: true }).fill('150');
  await expect(page.getByText('Give a number from 0 to 20.')).toBeVisible();
  await page.getByLabel('Mark', { exact: true }).fill('15');
  await expectAccessible(page);
  await page.getByLabel('Comment').pressSequentially(COMMENT);
  const closed = app.waitForEvent('close');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()).catch(() => {});
  await closed;

  const newer = zipOf({ ...year.files, 'pupil4_104_99999_settings-1.csv': 'setting,value\nstamina,200' });
  const newerZip = save('submissions (1).zip', newer);
  ({ app, page } = await launch({ home: first.home, args: [newerZip] }));
  await expect(dialog(page, 'Is this later work?')).toBeVisible();
  await expectAccessible(page);
  await button(page, /^Add to submissions, Assignment 1 28 unchanged, 1 changed/).click();
  await allMarked(page);
  await expect(row(page, 'pupil4')).toContainText(/15 \/ 20.*The work has changed/);
  await expect(row(page, 'pupil5')).toContainText('Winnable');
  await expect(row(page, 'pupil9')).toContainText('maze.csv counts');
  await expect(row(page, 'pupil9').getByRole('img', { name: /all the way round: Not yet/ })).toBeVisible();
  await button(page, 'pupil4').click();
  await expect(page.getByLabel('Comment')).toHaveValue(COMMENT);
  await expectAccessible(page);
  await button(page, 'My mark stands').click();
  await page.keyboard.press('Escape');
  await expect(button(page, '3 to settle')).toBeVisible();

  await button(page, 'Hand back').click();
  const gradebook = save('grades.csv', year.gradebook);
  await chooseInDialog(app, [gradebook]);
  for (const [path, outcome] of [
    [gradebook, 'never replaces it'],
    [newerZip, 'submissions (1).zip'],
    [place('filled.csv'), 'Saved filled.csv, with 26 marks'],
  ]) {
    await saveInDialog(app, path);
    await button(page, 'Fill it in').click();
    await expect(button(page, /^Quiz/)).toContainText('has 30 marks');
    if (path === gradebook) await expectAccessible(page);
    await button(page, /^Maze \(8\)/).click();
    await expect(output(page, 'Gradebook')).toContainText(outcome);
  }
  expect(readFileSync(gradebook, 'utf8')).toBe(year.gradebook);
  expect(readFileSync(newerZip).equals(newer)).toBe(true);
  const filled = readFileSync(place('filled.csv'), 'utf8');
  expect(filled).toContain('Pupil 4,104,8B,15\r\n');
  expect(filled).toContain('Pupil 10,110,8B,\r\n');

  mkdirSync(place('feedback'));
  await chooseInDialog(app, [place('feedback')]);
  await button(page, 'Save the pages').click();
  await expect(output(page, 'Feedback')).toContainText('Saved 30 pages');
  expect(readdirSync(place('feedback'))).toHaveLength(30);
  expect(readFileSync(place('feedback/Pupil 4.html'), 'utf8')).toContain('=1+1 &lt;b&gt;Good');
  expect(readFileSync(place('feedback/Pupil 2.html'), 'utf8')).not.toContain('Pupil 1');
  for (const [name, label] of [
    ['report.csv', 'Save CSV'],
    ['report.html', 'Save a page'],
  ]) {
    await saveInDialog(app, place(name));
    await button(page, label).click();
    await expect(output(page, 'Report')).toContainText(`Saved ${name}`);
  }
  expect(readFileSync(place('report.csv'), 'utf8')).toContain(`'${COMMENT}`);
  await expectAccessible(page);

  await saveInDialog(app, place('class.pdf'));
  await button(page, 'Print the mazes').click();
  await button(page, 'Save as PDF').click({ timeout: 90_000 });
  await expect(page.getByText('Saved class.pdf')).toBeVisible({ timeout: 90_000 });
  const pages = await pdfTexts(place('class.pdf'));
  expect(pages.map((text) => /answer/i.test(text))).toEqual([
    ...Array(27).fill(false),
    ...Array(27).fill(true),
  ]);
  expect(pages[0]).toContain('Pupil 1');
});

test('two classes that share a template are kept apart past a restart, and one takes a resubmission and is handed back', async ({
  launch,
}) => {
  test.slow();
  // Both have the same three hand-ins under the same ids, in zips of one name.
  const template = newFile(templateDesign(), 'workbook');
  const folderOf = (id: number) => `Participant_${id}_assignsubmission_file`;
  const classOf = (moves: number) => ({
    [`${folderOf(1)}/maze.xlsx`]: template,
    [`${folderOf(2)}/maze.xlsx`]: template,
    [`${folderOf(3)}/maze.pdf`]: '%PDF-',
    [`${folderOf(4)}/maze.csv`]: corridor(moves),
  });
  const rows = (page: Page) => shownScreen(page).locator('tbody tr');
  const first = await launch();
  let { app, page } = first;
  const before = new Map<string, string[]>();
  await button(page, 'Mark a class').click();
  for (const [className, moves] of [
    ['8A', 3],
    ['8B', 5],
  ] as const) {
    const zip = save('submissions.zip', zipOf(classOf(moves)));
    await chooseInDialog(app, [zip]);
    await button(page, 'Choose a zip').click();
    await markClass(page, className);
    rmSync(zip);
    await expect(button(page, '3 to settle')).toBeVisible();
    await button(page, 'Participant (1)').click();
    await button(page, 'Give 0').click();
    await button(page, 'Previous pupil').click();
    await expect(page.getByLabel('Comment')).toBeEmpty();
    await page.getByLabel('Mark', { exact: true }).fill(`${moves}`);
    await page.getByLabel('Comment').fill(`Well done, ${className}`);
    await button(page, 'Done').click();
    await expect(rows(page).last()).toContainText(`Well done, ${className}`);
    before.set(className, await rows(page).allTextContents());
    await button(page, 'Back').click();
  }
  await button(page, 'Assignment').click();
  await page.getByLabel('Points: winnable').fill('50');
  await button(page, 'Use it').click();
  await expect(dialog(page, 'Assignment')).toBeHidden();
  const closed = app.waitForEvent('close');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()).catch(() => {});
  await closed;

  ({ app, page } = await launch({ home: first.home }));
  const openAsBefore = async (className: string) => {
    await output(page, className)
      .getByRole('button', { name: /^Assignment 1/ })
      .click();
    await allMarked(page);
    await expect(rows(page)).toHaveText(before.get(className));
  };
  await button(page, 'Mark a class').click();
  await expect(output(page, '8A')).toBeVisible();
  await expectAccessible(page);
  await openAsBefore('8A');
  await button(page, 'Back').click();
  await openAsBefore('8B');

  const late = save('late.zip', zipOf({ [`${folderOf(4)}/maze.csv`]: corridor(40) }, 2));
  await chooseInDialog(app, [late]);
  await button(page, 'Add later work').click();
  await button(page, 'Choose a zip').click();
  await button(page, 'Add to 8B, Assignment 1 1 changed').click();
  await allMarked(page);
  await expect(rows(page).last()).toContainText(/par 40.*5 \/ 10.*The work has changed.*Well done, 8B/);
  await button(page, 'Participant (4)').click();
  await page.getByLabel('Mark', { exact: true }).fill('8');
  await button(page, 'My comment stands').click();
  await button(page, 'Previous pupil').click();
  await app.evaluate(({ shell }) => {
    shell.openPath = async (path) => {
      globalThis.opened = path;
      return '';
    };
  });
  await button(page, 'Open maze.pdf').click();
  await expect.poll(() => app.evaluate(() => globalThis.opened)).toMatch(/Copy of maze\.pdf$/);
  await expectAccessible(page);
  await button(page, 'Done').click();

  const worksheet = [1, 2, 3, 4].map((id) => `Participant ${id},Submitted for grading,,100.00\n`);
  await button(page, 'Hand back').click();
  await chooseInDialog(app, [
    save('grades.csv', `Identifier,Status,Grade,Maximum Grade\n${worksheet.join('')}`),
  ]);
  for (const [label, path, region, outcome] of [
    ['Fill it in', place('filled.csv'), 'Gradebook', /with 2 marks.*Moodle skips a row/],
    ['Save one zip', place('feedback.zip'), 'Feedback', /Saved feedback\.zip/],
    ['Save slips', late, 'Feedback', /never replaces it/],
    ['Save slips', place('slips.pdf'), 'Feedback', /with 4 slips/],
  ] as const) {
    await saveInDialog(app, path);
    await button(page, label).click();
    await expect(output(page, region)).toContainText(outcome, { timeout: 90_000 });
  }
  const filled = readFileSync(place('filled.csv'), 'utf8').trim().split('\n');
  expect(filled.map((line) => line.split(',')[2])).toEqual(['Grade', '0', '', '', '80']);
  const pages = unzipSync(readFileSync(place('feedback.zip')));
  expect(strFromU8(pages[`${folderOf(4)}/feedback.html`])).toMatch(/<strong>8<.*Well done, 8B/s);
  expect((await pdfTexts(place('slips.pdf'))).join()).toMatch(/8 out of 10.*Well done, 8B/s);
  await button(page, 'Done').click();
  await button(page, 'Back').click();
  await openAsBefore('8A');
});

test('pupils watch the ticks come, in the editor and beside a maze that reloads', async ({ launch }) => {
  const running = await launch();
  const { app, page } = running;
  const sheet = place('assignment.csv');
  await button(page, 'Mark a class').click();
  await expect(button(page, 'Choose a zip')).toBeVisible();
  await drop(page, save('task.csv', 'check,at least,points\nwinnable,,4\npar,6,2'));
  await expect(dialog(page, 'Assignment')).toContainText('6 points in all');
  await saveInDialog(app, sheet);
  await button(page, 'Save for pupils').click();
  await expect(page.getByText('Saved assignment.csv')).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Back').click();

  await drop(page, sheet);
  await expect(dialog(page, 'Your assignment')).toContainText('It can be won');
  await expectAccessible(page);
  await dialog(page, 'Your assignment').getByRole('button', { name: 'Draw a maze' }).click();
  await expect(ticks(page)).toContainText('6 of 6 points');
  await openFiles(running, save('harder.csv', 'check,points\nwinnable,4\nsweets needed,1'));
  await expect(ticks(page)).toContainText('4 of 5 points');
  await expectAccessible(page);
  await drag(page, [
    [10, 0],
    [10, 18],
  ]);
  await expect(ticks(page)).toContainText("Doug can't reach the door yet.");
  await button(page, 'Back').click();
  await button(page, "Don't save").click();

  await drop(page, save('mine/maze.csv', corridor(4)));
  await expect(title(page)).toHaveText('Maze');
  await drop(page, sheet);
  await expect(ticks(page)).toContainText(/4 of 6 points.*Yours takes 4 moves/);
  await expectAccessible(page);
  save('mine/maze.csv', corridor(7));
  await expect(ticks(page)).toContainText('Every check is met');
  await drop(page, save('typo.csv', 'check,points\nwinable,4'));
  await expect(page.getByText('Did you mean "winnable"?')).toBeVisible();
  await button(page, 'Checks').click();
  await expectAccessible(page);
  await button(page, 'Put it away').click();
  await expect(ticks(page)).toBeHidden();
});

test('a bad file costs one row, and a bad zip says why', async ({ launch }) => {
  const { app, page, home } = await launch({
    args: [save('half.zip', zipOf({ 'a.csv': corridor(3) }).slice(0, 40))],
  });
  await expect(page.getByRole('alert')).toContainText('The zip is damaged');
  await expectAccessible(page);
  // Outside the project, whose linter stops at a name that isn't UTF-8.
  const folder = join(home, 'class');
  writeFiles(folder, {
    'Red &amp; Blue.csv': corridor(3),
    'Broken.xlsx': 'PK\x03\x04 and no more',
    'Swelling.zip': zipOf({ 'maze.csv': new Uint8Array(40_000_000) }),
  });
  // Only Linux lets a name be any bytes.
  const latin = Buffer.from('José.csv', process.platform === 'linux' ? 'latin1' : 'utf8');
  writeFileSync(Buffer.concat([Buffer.from(join(folder, '/')), latin]), corridor(5));
  await chooseInDialog(app, [folder]);
  await button(page, 'Choose a folder').click();
  await markClass(page);
  await expect(row(page, 'Red &amp; Blue')).toContainText('Winnable, par 3');
  await expect(row(page, 'José')).toContainText('Winnable, par 5');
  await button(page, '2 unusable').click();
  await expect(names(page)).toHaveText(['Broken', 'Swelling']);
  await expect(row(page, 'Swelling')).toContainText('32 MB');
  await expectAccessible(page);
});

test('a large class can be stopped, works by keyboard, and keeps its place while a maze is played', async ({
  launch,
}) => {
  const files = Array.from({ length: 1200 }, (_, index) => [
    `Pupil ${index + 1}/maze.csv`,
    corridor(2 + (index % 90)),
  ]);
  const { page } = await launch({ args: [save('large.zip', zipOf(Object.fromEntries(files)))] });
  await sayItIsAClass(page);
  await button(page, 'Mark it').click();
  // Pressed from within the page, since a quick machine finishes before a click can be aimed.
  await page.waitForFunction(() => {
    const stop = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Stop');
    stop?.click();
    return stop;
  });
  await button(page, 'Mark the rest').click();
  await allMarked(page);
  expect(await names(page).count()).toBeLessThan(40);

  await button(page, 'Pupil 1').focus();
  for (let number = 2; number <= 30; number++) {
    await expect(button(page, `Pupil ${number}`)).toBeAttached();
    await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('Enter');
  await expect(button(page, 'Next pupil')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dialog(page, 'Pupil 31')).toContainText('Winnable, par 32');
  await button(page, 'Play').press('Enter');
  await expect(playfield(page)).toBeVisible();
  await button(page, 'Back').click();
  await expect(dialog(page, 'Pupil 31')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Pupil 31')).toBeFocused();
  await expect(button(page, 'Pupil 31')).toBeInViewport();

  await button(page, 'Pupil 31').hover();
  // The row takes the focus again a frame or two after the dialog has gone, which undoes a turn made so soon.
  await expect(async () => {
    await page.mouse.wheel(0, 1_000_000);
    await expect(row(page, 'Pupil 1200')).toContainText('Winnable', { timeout: 1000 });
  }).toPass({ timeout: 15_000 });
});

test("a row shows the warning behind a lost point, and a gradebook's names reach paper and a menu", async ({
  launch,
}) => {
  const handIns = zipOf({
    'redone_1_101_maze.csv': corridor(3),
    'redone_1_102_items.csv': 'name,x,y\nSnickers,0,0',
    'bluetwo_2_103_maze.csv': 'x,x,x,x,x\nx,S,x,E,x\nx,x,x,x,x',
    'greenthree_3_104_maze.csv': corridor(5),
  });
  const { app, page } = await launch({ args: [save('submissions.zip', handIns)] });
  await markClass(page);
  await expect(row(page, 'redone')).toContainText(/Not met: .*sweets 3\+.*Warning: .*Snickers/);
  const pupils = ['"Red, One",1,', '"Blue, Two",2,', '"Green, Three",3,'];
  await drop(page, save('grades.csv', ['Student,ID,Maze (8)', 'Points Possible,,10', ...pupils].join('\n')));
  await expect(row(page, 'Red, One')).toBeVisible();

  await button(page, 'Share').click();
  await page.getByRole('switch', { name: /names/ }).click();
  await saveInDialog(app, place('menu.html'));
  await button(page, 'Save the page').click();
  await expect(page.getByText('Saved menu.html')).toBeVisible();
  expect(readFileSync(place('menu.html'), 'utf8')).toMatch(/"title":"Green, Three".*"title":"Red, One"/);

  await button(page, 'Hand back').click();
  await button(page, 'Print the mazes').click();
  await page.getByRole('switch', { name: '1 maze that can’t be won' }).click();
  await saveInDialog(app, place('class.pdf'));
  await dialog(page, 'Print 2 worksheets').getByRole('button', { name: 'Save as PDF' }).click();
  await expect(page.getByText('Saved class.pdf')).toBeVisible({ timeout: 90_000 });
  const pages = await pdfTexts(place('class.pdf'));
  expect(pages).toEqual(
    [/Green/, /Red/, /Green.*won in 5/s, /Red.*won in 3/s].map((text) => expect.stringMatching(text)),
  );
});

test('a class that an earlier release stored says once that drawings are read differently', async ({
  launch,
}) => {
  const { app, page, home } = await launch();
  cpSync(fromRoot('fixtures/stored/classes-v1'), join(home, 'classes'), { recursive: true });
  const zip = save('8B.zip', zipOf({ 'Red/maze.csv': corridor(4), 'Blue/maze.pdf': '%PDF-' }));
  const notice = page.getByText('now reads drawings differently');
  await chooseInDialog(app, [zip]);
  await button(page, 'Mark a class').click();
  await button(page, /^8B 2 hand-ins/).click();
  await expect(shownScreen(page).getByRole('listitem')).toHaveText('Red 1 / 2 Good');
  await expectAccessible(page);
  await button(page, 'Add the hand-ins').click();
  await button(page, 'Choose a zip').click();
  await button(page, /^Add to Marked earlier, 8B/).click();
  await allMarked(page);
  await expect(notice).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Got it').click();
  await button(page, 'Back').click();
  await button(page, /^8B 2 hand-ins/).click();
  await allMarked(page);
  await button(page, 'Red').click();
  await expect(page.getByLabel('Comment')).toHaveValue('Good');
  await expect(page.getByLabel('Mark', { exact: true })).toHaveValue('1');
  await expect(notice).toBeHidden();
});
