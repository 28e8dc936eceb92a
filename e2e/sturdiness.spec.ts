import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../build/support/paths.mjs';
import { Dice, seedRandom } from '../core/rules/random';
import { writeScene } from '../fixtures/maze-files';
import { fillHome } from '../fixtures/stored/runs';
import { chooseInDialog, expect, saveInDialog, test } from './support/app';
import { fromHome, playRoute, resizeWindow, shownScreen, tap } from './support/play';

const KEYS = [
  ...'wasdwasduyhlrpmfbj=-1234',
  'Space',
  'Enter',
  'Tab',
  'Backspace',
  'Delete',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
];
const ACTS_PER_SCREEN = 70;

/** How to get to each screen from Home, and what the open dialog answers meanwhile. */
const VISITS = [
  { screen: 'home', path: [] },
  { screen: 'maze', path: ['Kathi’s shop'] },
  { screen: 'chase', path: ['Classic Chase'] },
  { screen: 'waves', path: ['Waves'] },
  { screen: 'runner', path: ['Classic Runner'] },
  { screen: 'rush', path: ['Rush'] },
  { screen: 'campaign', path: ['Campaign'] },
  { screen: 'replay', path: ['Leaderboards', /Corridor/, /^Watch .* row 1$/] },
  { screen: 'leaderboards', path: ['Leaderboards'] },
  { screen: 'help', path: ['How to play'] },
  { screen: 'editor', path: ['Draw a maze'] },
  { screen: 'level', path: ['Open a maze'], chosen: 'sheets/item-in-a-wall/maze.csv' },
  { screen: 'home', name: 'question', path: ['Open a maze'], chosen: 'problems/no-exit/maze.csv' },
  { screen: 'home', name: 'problems', path: ['Open a maze'], chosen: 'problems/stray-letter/maze.csv' },
  { screen: 'markedClass', path: ['Mark a class', 'Choose a folder', 'Mark it'], chosen: 'problems' },
  { screen: 'shelf', path: ['My mazes'] },
  { screen: 'pack', path: ['My mazes', 'Open a folder'], chosen: 'problems' },
  { screen: 'settings', path: ['Settings'] },
];

async function actAtRandom(app, page, dice: Dice) {
  const kind = dice.between(0, 19);
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  const anywhere = () => [dice.between(0, width - 1), dice.between(60, height - 1)];
  if (kind < 11) {
    await tap(page, dice.pick(KEYS));
  } else if (kind < 14) {
    await page.mouse.move(...anywhere());
    await page.mouse.down();
    if (kind === 13) await page.mouse.move(...anywhere());
    await page.mouse.up();
  } else if (kind < 18) {
    const spot = await page.evaluate(
      (any) => {
        const root =
          [...document.querySelectorAll('dialog[open]')].at(-1) ??
          document.querySelector('.screen:not([hidden])');
        const buttons = [...root.querySelectorAll('button:not([aria-label="Back"])')];
        return buttons[any % buttons.length]?.getBoundingClientRect().toJSON();
      },
      dice.between(0, 9999),
    );
    if (spot) await page.mouse.click(spot.x + spot.width / 2, spot.y + spot.height / 2);
  } else if (kind < 19) {
    await page.mouse.wheel(0, dice.pick([-240, 240]));
  } else {
    await resizeWindow(app, dice.between(820, 1700), dice.between(580, 1100));
  }
}

for (const { screen, name = screen, path, chosen } of VISITS) {
  test(`random keys, clicks and resizes from the ${name} screen give no error`, async ({ launch }, info) => {
    const home = info.outputPath('home');
    await fillHome(home, 12);
    const { app, page, faults } = await launch({ home });
    // Random play may save, so it works on a copy.
    const copy = info.outputPath('cases');
    if (chosen) cpSync(fromRoot('fixtures/cases'), copy, { recursive: true });
    await chooseInDialog(app, chosen ? [join(copy, chosen)] : []);
    await saveInDialog(app, null);
    // A native print dialog would wait for ever.
    await app.evaluate(({ app, webContents }) => {
      const cancelPrinting = (contents) => {
        contents.print = (_options, done) => done?.(false, 'cancelled');
      };
      webContents.getAllWebContents().forEach(cancelPrinting);
      app.on('web-contents-created', (_event, contents) => cancelPrinting(contents));
    });
    // Errors in a button's work are caught and shown, and would otherwise pass unnoticed.
    await page.evaluate(() =>
      new MutationObserver(() => {
        for (const { textContent } of document.querySelectorAll('.toast.warning')) {
          if (/undefined|null|not a function|not understood|Failed to|Cannot /.test(textContent))
            throw new Error(textContent);
        }
      }).observe(document.body, { childList: true, subtree: true }),
    );
    for (const label of path) await fromHome(page, label);
    if (name !== screen) await expect(page.getByRole('dialog')).toBeVisible();
    await expect(shownScreen(page)).toHaveAttribute('data-screen', screen);
    await chooseInDialog(app, []);

    const dice = new Dice(seedRandom(name));
    for (let act = 1; act <= ACTS_PER_SCREEN; act++) {
      await actAtRandom(app, page, dice);
      // Not before half-way, or most screens would be left at once.
      if (act > ACTS_PER_SCREEN / 2 && act % 9 === 0) await tap(page, 'Escape');
    }
    await expect(shownScreen(page).getByRole('heading', { includeHidden: true }).first()).toBeAttached();
    expect(faults).toEqual([]);
  });
}

test('offers to reload a crashed page, and the score is still there', async ({ launch }, info) => {
  const { app, page } = await launch({ args: [writeScene(info.outputPath(), 'Step', 'SE')] });
  await playRoute(page, 'd');
  await expect(page.getByRole('dialog')).toContainText('#1');
  // Playwright lets go of a crashed page, so the main process looks and writes down what it saw.
  const note = info.outputPath('seen.json');
  await app.evaluate(({ BrowserWindow, dialog }, note) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    let offered: string[];
    dialog.showMessageBox = (_window, { buttons }) => {
      offered = buttons;
      return new Promise((answer) => setTimeout(answer, 200, { response: 0 }));
    };
    webContents.once('did-finish-load', async () => {
      const look = `document.querySelector('.screen:not([hidden]) [aria-label=Leaderboards]')?.click();
        document.querySelector('tbody tr')?.textContent`;
      let row = '';
      while (!row)
        row = await webContents
          .executeJavaScript(look)
          .then((text) => new Promise((done) => setTimeout(done, 300, text)));
      process.getBuiltinModule('node:fs').writeFileSync(note, `${offered} ${row}`);
    });
    setTimeout(() => webContents.forcefullyCrashRenderer(), 100);
  }, note);
  await expect.poll(() => existsSync(note) && readFileSync(note, 'utf8')).toMatch(/^Reload,Quit 1Player1/);
});
