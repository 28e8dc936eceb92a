import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { fromRoot } from '../build/support/paths.mjs';
import { expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { colouredWorkbook } from './support/coloured-sheet';
import { copiedRows, drag, placeOfTile, verdict, whereabouts } from './support/editor';
import { dialog, offers, save, title } from './support/opening';
import { button, chooseMenuItem, meter, playfield, shownScreen } from './support/play';
import { browse } from './support/shared-page';

const TABLET = { width: 1024, height: 768 };
const SIZE = { width: 9, height: 5 };
const ROOM = { width: 17, height: 11 };
/** A wall in the third row shuts the door off, and the bottom wall has a hole. */
const WALLS = ['#########', '#...#...#', '#.#.#.#.#', '#.#.#.#.#', '#.#######'];
const ASSIGNMENT = 'check,at least,at most,points\nwinnable,,,4\nwalled in,,,2\nsweets,2,,1\npar,14,,3';

const candy = (...args: string[]) =>
  JSON.parse(
    execFileSync(process.execPath, [fromRoot('out/cli/candy.js'), ...args, '--json'], { encoding: 'utf8' }),
  );
const workshop = (...args: string[]): string =>
  candy('share', '--workshop', ...args, '--out', test.info().outputPath('workshop.html')).page;
const ticks = (page: Page) => shownScreen(page).locator('.tick-bar[aria-busy="false"]');

test('on a tablet, a coloured workbook is mended until every tick shows, and earns full marks', async ({
  launch,
}) => {
  const assignment = save('assignment.csv', ASSIGNMENT);
  const file = workshop('--assignment', assignment);
  expect(readFileSync(file).length).toBeLessThan(1_500_000);
  const drawing = await colouredWorkbook(
    { B2: WALLS },
    { '#': '1F3864' },
    { C5: 'strat', E4: 'choclate', I5: 'E' },
  );
  const { page, requests, downloads, touch, touchButton } = await browse(launch, file, { phone: TABLET });
  await expect(page.getByText('Your assignment')).toBeVisible();
  await expectAccessible(page);

  await page.locator('input[type="file"]').setInputFiles(save('last term.csv', 'check,points\nwinnable,1'));
  await expect(dialog(page, "This can't be opened")).toContainText('already has your teacher’s');
  await page.keyboard.press('Escape');

  const chooser = page.waitForEvent('filechooser');
  await touchButton('Open my maze');
  await (await chooser).setFiles(save('Toffee town.xlsx', drawing));
  await expect(offers(page).first()).toBeFocused();
  await touchButton(offers(page).first());
  await expect(verdict(page)).toContainText("Can't be won");
  await expect(ticks(page)).toContainText('0 of 10 points');

  const paint = async (name: RegExp, tile: [number, number]) => {
    await touchButton(name);
    await touch(await placeOfTile(page, tile, SIZE));
  };
  await paint(/^Wall/, [1, 4]);
  await paint(/^Floor/, [4, 3]);
  await paint(/^Candy Cane/, [7, 1]);
  await expect(ticks(page)).toContainText('10 of 10 points');
  await expect(verdict(page)).toContainText('Par 14');
  await expectAccessible(page);

  await page.reload();
  await expect(ticks(page)).toContainText('10 of 10 points');
  await touchButton('Play');
  await expect(meter(page, 'Par')).toHaveText('14');
  await touchButton('Move up');
  await expect(meter(page, 'Moves')).toHaveText('1');
  await page.goBack();
  await expect(verdict(page)).toContainText('Par 14');
  await touchButton('Save to hand in');
  const saved = join(downloads, 'Toffee town.xlsx');
  await expect.poll(() => existsSync(saved)).toBe(true);
  await expect(() => expect(candy('check', saved)).toMatchObject({ moves: 14, warnings: [] })).toPass();

  const handIns = test.info().outputPath('hand-ins');
  mkdirSync(join(handIns, 'Red'), { recursive: true });
  copyFileSync(saved, join(handIns, 'Red/Toffee town.xlsx'));
  const [pupil] = candy('mark', handIns, '--assignment', assignment);
  expect(pupil).toMatchObject({ points: 10, outOf: 10 });
  expect(pupil.waitsFor).toBeFalsy();
  expect(requests).toEqual([]);
});

test("the app's workshop keeps each pupil's maze, and explains a file that is no maze", async ({
  launch,
}) => {
  const teacher = await launch();
  const file = test.info().outputPath('workshop.html');
  await saveInDialog(teacher.app, file);
  await chooseMenuItem(teacher.app, 'workshop');
  await expect(teacher.page.locator('.toast')).toContainText('Saved workshop.html');

  const { app, page } = await browse(launch, file);
  await button(page, 'Draw a maze').click();
  await expect(verdict(page)).toContainText('Par');
  await drag(page, [[3, 3]], ROOM);
  await page.keyboard.press('F5');
  await expect(meter(page, 'Moves')).toHaveText('0');
  await page.keyboard.press('F5');
  await expect(verdict(page)).toContainText('Par');
  await page.goBack();

  // The next pupil opens that maze, and draws on it.
  await page.locator('.level-card').click();
  await expect(verdict(page)).toContainText('Par');
  await page.reload();
  await expect(verdict(page)).toContainText('Par');
  await drag(page, [[5, 3]], ROOM);
  await button(page, 'Back').click();
  await expect(page.locator('.level-card')).toHaveCount(2);
  await page.locator('.level-card').last().click();
  await expect(verdict(page)).toContainText('Par');
  expect((await copiedRows(app, page))[3]).toBe('xooxoooooooooooox');

  const drop = (name: string, text: string, padding = 0) =>
    page.evaluate(
      ({ name, text, padding }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text, new Uint8Array(padding)], name));
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      { name, text, padding },
    );
  await drop('maze.pdf', '%PDF-1.7');
  await expect(dialog(page, "This can't be opened")).toContainText('This is a PDF');
  await drop('maze.csv', 'x,x,x', 33 * 2 ** 20);
  await expect(dialog(page, "This can't be opened")).toContainText('bigger than the limit of 32 MB');
  await drop('Corridor.csv', 'x,x,x,x,x\nx,S,o,E,x\nx,x,x,x,x');
  await expect(title(page)).toHaveText('Corridor');
  await expect(verdict(page)).toContainText('Par 2');
});

test('on a phone the maze has the whole width, a pinch zooms without drawing, and Ctrl+S saves', async ({
  launch,
}) => {
  const phone = { width: 375, height: 667 };
  const { page, downloads, touchButton, devTools } = await browse(launch, workshop(), { phone });
  await touchButton('Draw a maze');
  await expect(verdict(page)).toContainText('Par 23');
  expect((await playfield(page).boundingBox())?.width).toBe(phone.width);
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });

  const [left, right] = [await placeOfTile(page, [7, 5], ROOM), await placeOfTile(page, [9, 5], ROOM)];
  const far = await placeOfTile(page, [14, 5], ROOM);
  const fingers = (type, ...points) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  await fingers('touchStart', left);
  await fingers('touchStart', left, right);
  await fingers('touchMove', left, far);
  await fingers('touchEnd');
  await expect(button(page, /^Undo/)).toBeDisabled();
  await fingers('touchStart', far);
  await fingers('touchEnd');
  await expect(whereabouts(page)).toContainText('x 9, y 5');

  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => existsSync(join(downloads, 'My maze.xlsx'))).toBe(true);
});
