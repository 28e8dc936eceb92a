import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { findRuntime } from '../../build/runtime/find.mjs';
import { fromRoot } from '../../build/support/paths.mjs';
import { MAX_FILE_BYTES } from '../../core/sheets/limits';
import { pillarsCsv } from '../../fixtures/sheet-files';
import { expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { prepareHome } from '../support/launch';
import { banner, corridor, dialog, openFiles, save, title, whichMaze } from '../support/opening';
import { button, chooseMenuItem, meter, playfield, tap } from '../support/play';

test('a maze comes in by the command, a drop, a paste and a second launch, and is recent afterwards', async ({
  launch,
}) => {
  const first = save('First - maze-layout.csv', corridor(3));
  save('First - items.csv', 'name,x,y\nSnickers,2,1');
  const running = await launch({ args: [first] });
  const { app, page, home } = running;
  await playfield(page).waitFor();
  await tap(page, 'd');
  await expect(meter(page, 'Moves')).toHaveText('1');
  await expect(banner(page)).toContainText('First - maze-layout.csv + First - items.csv');
  await tap(page, 'r');

  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [save('Dropped.csv', corridor(4))], dragOperationsMask: 1 };
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    devTools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop it to play!')).toBeVisible();
  await drag('drop');
  await expect(title(page)).toHaveText('Dropped');
  await expect(page.getByText('Drop it to play!')).toBeHidden();

  const copy = (text: string) => app.evaluate(({ clipboard }, cells) => clipboard.writeText(cells), text);
  await copy(corridor(5).replaceAll(',', '\t'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(title(page)).toHaveText('Pasted cells');
  await expect(meter(page, 'Par')).toHaveText('5');
  await copy(corridor(6).replaceAll(',', '\t'));
  await chooseMenuItem(app, 'paste-level');
  await expect(meter(page, 'Par')).toHaveText('6');

  // The outer walls are merged cells, which only the clipboard's HTML shows.
  const copyMerged = (length: number) =>
    app.evaluate(({ clipboard, ClipboardItem }, floors) => {
      const wall = `<tr><td colspan=${floors + 4}>x</td></tr>`;
      const html = `<table>${wall}<tr><td>x<td>S${'<td>o'.repeat(floors)}<td>E<td>x</tr>${wall}</table>`;
      // An older Electron's clipboard takes one object.
      if ('readHTML' in clipboard) return clipboard.write({ text: 'x\t', html } as never);
      return clipboard.write([new ClipboardItem({ 'text/plain': 'x\t', 'text/html': html })]);
    }, length - 1);
  await copyMerged(7);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(meter(page, 'Par')).toHaveText('7');
  await copyMerged(8);
  await chooseMenuItem(app, 'paste-level');
  await expect(meter(page, 'Par')).toHaveText('8');

  const workbook = save('book.xlsx', readFileSync(fromRoot('fixtures/workbooks/libreoffice.xlsx')));
  const second = spawn(findRuntime().executable, [fromRoot(), '--no-sandbox', workbook], {
    env: prepareHome({ home }).env,
    stdio: 'ignore',
  });
  await once(second, 'exit');
  await expect(banner(page)).toContainText('book.xlsx');
  const bookTitle = await title(page).innerText();
  await expect(page.locator('.screen')).toHaveCount(2);

  await openFiles(running, save('Broken.csv', corridor(3).replace('o', 'q')));
  await expect(whichMaze(page)).toBeVisible();
  await Promise.all([once(app.process(), 'exit'), app.close()]);

  const again = await launch({ home });
  const recent = () =>
    again.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        ?.getMenuItemById('recent')
        ?.submenu?.items.map(({ label }) => label),
    );
  const openRecent = (index: number) =>
    again.app.evaluate(
      ({ Menu }, at) => Menu.getApplicationMenu()?.getMenuItemById('recent')?.submenu?.items[at].click(),
      index,
    );
  await expect.poll(recent).toEqual([bookTitle, 'Dropped', 'First', '', 'Clear the List']);
  rmSync(workbook);
  await openRecent(0);
  await expect(dialog(again.page, "This can't be opened")).toContainText(/book\.xlsx.*no such file/);
  await expectAccessible(again.page);
  await openRecent(2);
  await expect(banner(again.page)).toContainText('First - items.csv');
  await expect(again.page.getByRole('dialog')).toHaveCount(0);
});

test('the real open dialog takes a maze with its items', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'xdotool drives only an X display.');
  const maze = save('shop-maze.csv', corridor(3));
  save('shop-items.csv', 'name,x,y\nPop Rocks,2,1');
  const { app, page } = await launch();
  const xdotool = (...words: string[]) =>
    execFileSync('xdotool', words, { encoding: 'utf8', timeout: 20_000 }).trim();
  await chooseMenuItem(app, 'open');
  const window = xdotool('search', '--sync', '--onlyvisible', '--name', '^Open a maze$');
  // Keys that come while the dialog is still filling are lost, so the path is typed until it is taken.
  await expect(async () => {
    if (await playfield(page).isVisible()) return;
    xdotool('windowactivate', '--sync', window, 'key', 'ctrl+l', 'sleep', '0.3', 'key', 'ctrl+a');
    xdotool('type', maze);
    xdotool('sleep', '0.5', 'key', 'alt+o');
    await expect(playfield(page)).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 60_000 });
  await expect(banner(page)).toContainText('shop-maze.csv + shop-items.csv');
  await tap(page, 'd');
  await expect(meter(page, 'Portals')).toHaveText('1');
});

test('the largest maze shows its progress, can be cancelled, and plays', async ({ launch }) => {
  const maze = save('Largest.csv', pillarsCsv(2001));
  const running = await launch({ args: [save('Small.csv', corridor(3))] });
  const { page } = running;
  await expect(title(page)).toHaveText('Small');

  // A fast computer is done before a click from outside could arrive, so the page cancels as soon as it can.
  const cancelled = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          const cancel = document.querySelector<HTMLElement>('dialog:has(progress) button');
          if (!cancel) return;
          observer.disconnect();
          cancel.click();
          resolve(cancel.textContent);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await openFiles(running, maze);
  expect(await cancelled).toBe('Cancel');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(title(page)).toHaveText('Small');

  await openFiles(running, maze);
  await expect(title(page)).toHaveText('Largest', { timeout: 60_000 });
  await tap(page, 'd');
  await tap(page, 's');
  await expect(button(page, /^Undo/)).toBeEnabled();
});

test('a run, a zip and a PDF say what they are, and lead to where they belong', async ({ launch }) => {
  const runs = fromRoot('fixtures/stored/replays');
  const running = await launch({ args: [join(runs, readdirSync(runs).sort()[0])] });
  const { page } = running;
  await expect(dialog(page, 'This is a recorded run')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import the run').click();
  await dialog(page, '1 run added').getByRole('button', { name: 'OK' }).click();
  await expect(page.locator('[data-screen="leaderboards"]')).toBeVisible();

  await openFiles(running, save('maze.pdf', '%PDF-1.7'));
  await expect(dialog(page, "This can't be opened")).toContainText(
    'This is a PDF, which has no cells. Open the spreadsheet that it was made from',
  );
  await button(page, 'Close').click();

  const parts = { 'Pupil One/maze.csv': strToU8(corridor(3)), 'film.mp4': new Uint8Array(MAX_FILE_BYTES) };
  await openFiles(running, save('hand-ins.zip', zipSync(parts, { level: 0 })));
  await dialog(page, 'This is a zip of files').getByRole('button', { name: 'Mark it as a class' }).click();
  await expect(page.locator('[data-screen="classFolder"]')).toBeVisible();
});
