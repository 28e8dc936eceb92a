import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeScene } from '../fixtures/maze-files';
import { fillHome, writeHandIns } from '../fixtures/stored/runs';
import { chooseInDialog, expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { button, chooseMenuItem, meter, playfield, playRoute, tap } from './support/play';

const pictureOf = (page) => playfield(page).evaluate((canvas) => canvas.toDataURL());

test('exports a run, imports it elsewhere, refuses a doctored one, watches it and races its ghost', async ({
  launch,
}, info) => {
  const shared = info.outputPath('shared');
  mkdirSync(shared, { recursive: true });
  const first = await launch({ args: [writeScene(info.outputPath(), 'Sprint', 'S....E')] });
  await playRoute(first.page, 'd d a d');
  await first.page.waitForTimeout(1500);
  await playRoute(first.page, 'd d d');
  await button(first.page, 'Score and name').click();
  await first.page.getByRole('textbox').fill('Red');
  await button(first.page, 'Leaderboard').click();
  await saveInDialog(first.app, join(shared, 'true.json'));
  await button(first.page, /^Export Red/).click();
  await expect(first.page.getByText('Saved as true.json')).toBeVisible();
  await first.close();
  const run = JSON.parse(readFileSync(join(shared, 'true.json'), 'utf8'));
  writeFileSync(join(shared, 'doctored.json'), JSON.stringify({ ...run, moves: 5 }));
  writeFileSync(join(shared, 'twin.json'), JSON.stringify(run));

  const { app, page } = await launch();
  await button(page, 'Leaderboards').click();
  await expect(page.getByText('No scores yet')).toBeVisible();
  await chooseInDialog(app, [shared]);
  await button(page, 'Import runs').click();
  await button(page, 'Choose a folder').click();
  const report = page.getByRole('dialog', { name: '1 run added' });
  await expect(report).toContainText('1 repeat');
  await expect(report).toContainText(/doctored\.json.*5 moves.*7 moves/);
  await expectAccessible(page);
  await button(page, 'OK').click();

  await button(page, /^Watch Red/).click();
  await button(page, '4×').click();
  await expect(meter(page, 'Moves')).toHaveText('7');
  await page.getByRole('slider').fill('0');
  await expect(meter(page, 'Moves')).toHaveText('0');
  await expectAccessible(page);
  await button(page, 'Back').click();

  await button(page, /^Race Red/).click();
  await expect(page.getByText('Racing Red')).toBeVisible();
  await tap(page, 'd');
  await page.waitForTimeout(300);
  // Doug stands still now, so only the ghost can change the picture.
  const before = await pictureOf(page);
  await expect.poll(() => pictureOf(page)).not.toBe(before);
  await playRoute(page, 'd d d d');
  await expect(page.getByRole('dialog')).toContainText('#1');
  await expect(page.getByRole('dialog')).toContainText('You beat Red by 2 moves!');
  await tap(page, 'r');
  await playRoute(page, 'd a d d d d d');
  await expect(page.getByRole('dialog')).toContainText('2 moves off your record');
});

test('shows an import’s progress, and keeps what was added when it is cancelled', async ({
  launch,
}, info) => {
  const handIns = writeHandIns(info.outputPath('hand-ins'), 10_000);
  const { app, page } = await launch();
  await button(page, 'Leaderboards').click();
  await chooseInDialog(app, [handIns]);
  await button(page, 'Import runs').click();
  await button(page, 'Choose a folder').click();
  await expect(page.getByRole('progressbar', { name: /\d\d of 10,000 files/ })).toBeVisible();
  await button(page, 'Cancel').click();
  const report = page.getByRole('dialog', { name: /^(\d,)?\d+ runs added/ });
  await expect(report).toContainText('The import was cancelled.');
  await button(page, 'OK').click();
  await button(page, 'Filter').click();
  await button(page, 'All runs').click();
  await expect(page.getByRole('rowheader')).toHaveCount(10);
});

test('pages, filters, exports, clears and restores a board', async ({ launch }, info) => {
  const home = info.outputPath('home');
  await fillHome(home, 24, { players: ['=Red', 'Blue'] });
  const { app, page } = await launch({ home });
  await button(page, 'Leaderboards').click();
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await button(page, 'Filter').click();
  await button(page, 'All runs').click();
  await expect(page.getByRole('rowheader')).toHaveCount(10);
  await expectAccessible(page);
  await button(page, 'Lower').click();
  await expect(page.getByRole('row').nth(1)).toContainText(/^11/);
  await page.getByRole('combobox', { name: 'Player' }).selectOption('=Red');
  await expect(page.getByRole('rowheader')).toHaveText(Array(10).fill('=Red'));

  await saveInDialog(app, info.outputPath('board.csv'));
  await button(page, 'Export CSV').click();
  await expect(page.getByText('Saved as board.csv')).toBeVisible();
  expect(readFileSync(info.outputPath('board.csv'), 'utf8').match(/'=Red/g)).toHaveLength(12);

  await button(page, 'Clear this board').click();
  await expect(button(page, 'Cancel')).toBeFocused();
  await tap(page, 'Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('rowheader')).toHaveCount(10);
  await button(page, 'Clear this board').click();
  await expect(page.getByRole('dialog')).toContainText('The runs of =Red and Blue go to the bin.');
  await button(page, 'Clear the board').click();
  await expect(page.getByText('No scores yet')).toBeVisible();
  await button(page, 'Bin (1)').click();
  await expect(page.getByRole('dialog')).toContainText('Board · 24 runs');
  await expectAccessible(page);
  await button(page, 'Restore Corridor').click();
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await expect(button(page, /^Bin/)).toBeHidden();
});

test('lets no key from play reach the name on a result', async ({ launch }, info) => {
  const { page } = await launch({ args: [writeScene(info.outputPath(), 'Step', 'SE')] });
  await playRoute(page, 'd');
  await button(page, 'Score and name').click();
  await expect(page.getByRole('textbox')).toHaveValue('Player');
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowUp', 'r']) await tap(page, key);
  await expect(meter(page, 'Moves')).toHaveText('0');
  await expect(page.locator('[data-screen=home] header')).toContainText('Playing as Player');
});

test('keeps a run that the disk refuses, asks before closing, and saves it on a retry', async ({
  launch,
}, info) => {
  const { app, page, home } = await launch({ args: [writeScene(info.outputPath(), 'Step', 'SE')] });
  // A file in the folder's place stops root too, which a read-only folder would not.
  writeFileSync(join(home, 'runs'), '');
  await playRoute(page, 'd');
  await expect(page.getByRole('alert')).toContainText('This run is not saved yet.');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await page.getByRole('dialog', { name: '1 run not saved' }).getByRole('button', { name: 'Cancel' }).click();
  rmSync(join(home, 'runs'));
  await button(page, 'Try again').click();
  await expect(page.getByRole('dialog')).toContainText('#1');
});

test('keeps the assisted mark through a pause and a restart, shows no other level’s board, and leaves unasked', async ({
  launch,
}, info) => {
  const home = info.outputPath('home');
  await fillHome(home, 1);
  const { app, page } = await launch({ home, args: [writeScene(info.outputPath(), 'New', 'S.....E')] });
  await playRoute(page, 'h');
  await expect(page.getByText('Assisted')).toBeVisible();
  await tap(page, 'p');
  await expect(button(page, 'Resume')).toBeFocused();
  await playRoute(page, 'p d');
  await expect(meter(page, 'Moves')).toHaveText('1');
  await expect(page.getByText('Assisted')).toBeVisible();

  await tap(page, 'r');
  await expect(meter(page, 'Moves')).toHaveText('0');
  await expect(page.getByText('Assisted')).toBeVisible();
  await playRoute(page, 'd p');
  await button(page, 'Leaderboard').click();
  await expect(page.getByText('No runs on that board yet.')).toBeVisible();
  await expect(button(page, 'Back')).toBeFocused();
  await tap(page, 'Escape');
  await button(page, 'This maze').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Edit this maze' }).click();
  await expect(button(page, 'Save As')).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.getByText('Assisted')).toBeVisible();
  await chooseMenuItem(app, 'new-level');
  await expect(button(page, 'Save As')).toBeVisible();
});
