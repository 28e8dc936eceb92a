import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { HOSTILE_TITLE, SMALL_CLASS, writeFiles } from '../fixtures/class-folder';
import { chooseInDialog, expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { button, chooseMenuItem, playfield, shownScreen } from './support/play';

let folder: string;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'candy-class-'));
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

const titles = (page: Page) => shownScreen(page).getByRole('rowheader');
const row = (page: Page, text: string) => shownScreen(page).getByRole('row').filter({ hasText: text });

test('a teacher marks a class, sorts it, plays a level and exports both reports', async ({ launch }) => {
  const { app, page } = await launch();
  await chooseInDialog(app, [folder]);
  await chooseMenuItem(app, 'class-folder');
  await expect(page.getByText('There are no levels in this folder')).toBeVisible();
  await expectAccessible(page);

  writeFiles(folder, SMALL_CLASS);
  await button(page, 'Look again').click();
  await expect(button(page, 'Mark again')).toBeVisible();
  await expect(titles(page)).toHaveText(['@walled', 'Tired', 'typo', HOSTILE_TITLE, 'short']);
  await expect(row(page, 'Tired')).toContainText(/Blue.*7 × 3.*Unwinnable.*Raise the stamina to 4/);
  await expect(row(page, 'typo')).toContainText(/Unreadable.*cell C2/);
  await expectAccessible(page);

  await button(page, /cell C2/).click();
  await expect(page.getByRole('dialog', { name: 'typo' })).toContainText('Green/typo.csv');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, '2 unwinnable').click();
  await expect(titles(page)).toHaveText(['@walled', 'Tired']);
  await button(page, '5 levels').click();
  await button(page, 'Par').click();
  await expect(titles(page)).toHaveText(['short', HOSTILE_TITLE, '@walled', 'Tired', 'typo']);

  await row(page, 'Tired').getByRole('img').click();
  await expect(playfield(page)).toBeVisible();
  writeFiles(folder, { 'Blue/settings.csv': 'setting,value\ntitle,Rested\nstamina,4' });
  await button(page, 'Back').click();
  await expect(titles(page)).toHaveText(['short', 'Rested', HOSTILE_TITLE, '@walled', 'typo']);
  await expect(button(page, '3 winnable')).toBeVisible();

  await button(page, 'Edit Red/week 2/short.csv').click();
  await expect(shownScreen(page)).toHaveAttribute('data-screen', 'editor');
  await expect(shownScreen(page).getByRole('heading', { level: 1 })).toHaveText('short');
  await button(page, 'Back').click();

  await saveInDialog(app, join(folder, 'Green/typo.csv'));
  await button(page, 'Export CSV').click();
  await expect(page.getByText('a report never replaces one')).toBeVisible();
  expect(readFileSync(join(folder, 'Green/typo.csv'), 'utf8')).toBe(SMALL_CLASS['Green/typo.csv']);
  for (const [name, label] of [
    ['marks.csv', 'Export CSV'],
    ['marks.html', 'Export report'],
  ]) {
    await saveInDialog(app, join(folder, name));
    await button(page, label).click();
    await expect(page.getByText(`Saved ${name}`)).toBeVisible();
  }
  expect(readFileSync(join(folder, 'marks.csv'), 'utf8')).toMatch(/short.*\n.*Rested.*\n.*'=1\+1<img/);
  expect(readFileSync(join(folder, 'marks.html'), 'utf8')).toMatch(/3 winnable.*=1\+1&lt;img/s);

  writeFiles(folder, { 'late.csv': SMALL_CLASS['Red/maze.csv'] });
  await button(page, 'Mark again').click();
  await expect(button(page, '4 winnable')).toBeVisible();
  await expect(titles(page)).toHaveCount(6);
});

test('a large class can be stopped, and keeps its place while a level is played', async ({ launch }) => {
  const names = Array.from({ length: 1200 }, (_, index) => `Maze ${index + 1}.csv`);
  writeFiles(folder, Object.fromEntries(names.map((name) => [name, SMALL_CLASS['Red/maze.csv']])));
  const { page } = await launch({ args: [folder] });
  // Pressed from within the page, since a quick machine finishes before a click can be aimed.
  await page.waitForFunction(() => {
    const stop = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Stop');
    stop?.click();
    return stop;
  });
  await button(page, 'Mark the rest').click();
  await expect(button(page, '1,200 winnable')).toBeVisible({ timeout: 60_000 });
  expect(await titles(page).count()).toBeLessThan(40);

  await button(page, 'Play Maze 1.csv').focus();
  for (let number = 2; number <= 30; number++) {
    await expect(button(page, `Play Maze ${number}.csv`)).toBeAttached();
    await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('Enter');
  await expect(playfield(page)).toBeVisible();
  await button(page, 'Back').click();
  await expect(button(page, 'Play Maze 30.csv')).toBeFocused();
  await expect(button(page, 'Play Maze 30.csv')).toBeInViewport();

  await button(page, 'Play Maze 30.csv').hover();
  await page.mouse.wheel(0, 1_000_000);
  await expect(button(page, 'Play Maze 1200.csv')).toBeInViewport();
});
