import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright';
import { fromRoot } from '../build/support/paths.mjs';
import { classroom } from '../fixtures/maze-files';
import { expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { corridor, dialog, openFiles, save, title } from './support/opening';
import {
  advice,
  button,
  chooseMenuItem,
  meter,
  placeOfCell,
  playfield,
  playRoute,
  shownScreen,
  tap,
} from './support/play';
import { browse, saveRunAs } from './support/shared-page';

const PHONE = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const ARROWS = { w: 'Move up', a: 'Move left', s: 'Move down', d: 'Move right' };
const PANTRY = 'x,x,x,x,x,x,x\nx,S,Pop Rocks,Red Key,Snickers,E,x\nx,x,x,x,x,x,x';
const RUDE = '</script><img src=x onerror=alert(1)><!--';

const candy = (...args: string[]) =>
  JSON.parse(
    execFileSync(process.execPath, [fromRoot('out/cli/candy.js'), ...args, '--json'], { encoding: 'utf8' }),
  );
const share = (...args: string[]): string =>
  candy('share', ...args, '--out', test.info().outputPath('page.html')).page;
const won = (page: Page) => dialog(page, 'Sweet escape!');

/** Every button is on the screen and big enough for a finger, and no text is tiny. */
async function expectFitsFingers(page: Page, { width, height }: typeof PHONE) {
  const misfits = () =>
    shownScreen(page).evaluate(
      (screen, [width, height]) =>
        [...screen.querySelectorAll('button, p, h1, strong')].flatMap((element) => {
          const box = element.getBoundingClientRect();
          const isOutside = box.left < 0 || box.top < 0 || box.right > width || box.bottom > height;
          const isSmall = element.matches('button') && Math.min(box.width, box.height) < 44;
          const isTiny = Number.parseFloat(getComputedStyle(element).fontSize) < 14;
          return box.width > 0 && (isOutside || isSmall || isTiny) ? [element.outerHTML] : [];
        }),
      [width, height],
    );
  await expect.poll(misfits).toEqual([]);
}

test('a shared page is won offline with no bridge behind it, and its run verifies', async ({ launch }) => {
  const { maze, route, moves } = classroom('both');
  const file = share(maze, '--title', RUDE);
  expect(readFileSync(file).length).toBeLessThan(1_000_000);
  const { page, requests, downloaded } = await browse(launch, file);
  await expect(title(page)).toHaveText(RUDE);
  await expect(playfield(page)).toBeFocused();
  await expect(meter(page, 'Par')).toHaveText(`${moves}`);
  expect(await page.evaluate(() => ['candy', 'require', 'process'].filter((name) => name in window))).toEqual(
    [],
  );
  await expect(button(page, /Back|Edit/)).toHaveCount(0);
  await expectAccessible(page);

  await playRoute(page, route);
  await expect(won(page)).toContainText('Nobody can do it in fewer!');
  await expect(button(page, 'Leave')).toHaveCount(0);
  await saveRunAs(page, 'Red <b>');
  expect(candy('verify', await downloaded('Red'))).toMatchObject({
    valid: true,
    status: 'won',
    moves,
    player: 'Red <b>',
    title: RUDE,
    assisted: false,
  });
  expect(requests).toEqual([]);
});

test('a page gives hints, shows the route and keeps its place, and its policy lets it fetch nothing', async ({
  launch,
}) => {
  const file = share(save('Hall.csv', corridor(4)));
  const { page, faults } = await browse(launch, file);
  await playRoute(page, 'd d d');
  await button(page, 'Undo').click();
  await button(page, 'Hint').click();
  await expect(advice(page)).toHaveText('Go right. The door is 2 moves away.');
  await page.reload();
  await expect(meter(page, 'Moves')).toHaveText('2');
  await expect(page.locator('.tag')).toHaveText('Assisted');
  await button(page, 'Show me the best route').click();
  await expect(meter(page, 'Moves')).toHaveText('4');
  await button(page, 'Back').click();

  await tap(page, 'Escape');
  await button(page, 'Settings').click();
  await page.getByText('licences').click();
  for (const notice of [
    'The Captured by Candy authors',
    'SIL OPEN FONT LICENSE',
    'preact',
    'zzfx',
    'pure-rand',
  ])
    await expect(page.locator('pre')).toContainText(notice);

  expect(faults).toEqual([]);
  const refused = await page.evaluate((address) => {
    fetch(address).catch(() => {});
    return new Promise((done) =>
      document.addEventListener('securitypolicyviolation', (event) => done(event.effectiveDirective)),
    );
  }, page.url());
  expect(refused).toBe('connect-src');
  await page.goto('about:blank');
  faults.length = 0;
});

test('a menu’s page keeps the open maze, the run and the best, and the browser’s Back leads to the menu', async ({
  launch,
}) => {
  for (const length of [2, 3, 4]) save(`set/${length}.csv`, corridor(length));
  const { page } = await browse(launch, share(test.info().outputPath('set')), { phone: PHONE });
  const notes = shownScreen(page).locator('.level-card small');
  await button(page, /Maze 1/).click();
  await playRoute(page, 'd a d d');
  await expect(meter(page, 'Best')).toHaveText('4');
  await page.reload();
  await expect(title(page)).toHaveText('Maze 1');
  await expect(meter(page, 'Best')).toHaveText('4');
  await expect(meter(page, 'Moves')).toHaveText('0');
  await expectFitsFingers(page, PHONE);

  await playRoute(page, 'd d');
  await button(page, 'Next maze').click();
  await expect(title(page)).toHaveText('Maze 2');
  await playRoute(page, 'd');
  await page.reload();
  await expect(title(page)).toHaveText('Maze 2');
  await expect(meter(page, 'Moves')).toHaveText('1');

  await page.goBack();
  await expect(notes).toHaveText(['Best 2', 'Begun', 'Par 4']);
  await expect(button(page, /^Done: Maze 1 3 of 3 stars/)).toBeVisible();
  await expect(button(page, /^Done/)).toHaveCount(1);
  await expectAccessible(page);
  await page.goForward();
  await expect(meter(page, 'Moves')).toHaveText('1');

  await button(page, 'Back').click();
  await button(page, /Maze 3/).click();
  await playRoute(page, 'd');
  await page.goBack();
  await expect(notes).toHaveText(['Best 2', 'Begun', 'Begun']);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('Back closes a dialog on a phone, and a maze leaves nothing of its own on the menu', async ({
  launch,
}) => {
  for (const length of [2, 3]) save(`set/${length}.csv`, corridor(length));
  const { page } = await browse(launch, share(test.info().outputPath('set')), { phone: PHONE });
  // Android gives its Back button to an open dialog, as a request to close.
  const pressBack = () => page.evaluate(() => document.querySelector('dialog').requestClose());
  await button(page, /Maze 1/).click();
  await playRoute(page, 'd p');
  await expect(button(page, 'Resume')).toBeVisible();
  await pressBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await playRoute(page, 'd');
  await button(page, 'Save my runs').click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.goBack();
  await expect(shownScreen(page).locator('.level-card small')).toHaveText(['Best 2', 'Par 3']);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('#announcer')).toBeEmpty();

  // With a win to save and a menu to leave to, a page's pause is at its fullest.
  await button(page, /Maze 2/).click();
  await playRoute(page, 'p');
  await expect(button(page, 'Save my runs')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('button')).toHaveCount(7);
});

test('what a released page kept in the browser still opens', async ({ launch }) => {
  const { page } = await browse(launch, share(save('Pantry.csv', PANTRY)), { phone: PHONE });
  const kept = JSON.parse(readFileSync(fromRoot('fixtures/stored/page-v1/local-storage.json'), 'utf8'));
  await page.evaluate((kept) => void Object.assign(localStorage, kept), kept);
  await page.reload();
  await expect(meter(page, 'Moves')).toHaveText('2');
  await expect(meter(page, 'Best')).toHaveText('4');
  await expect(button(page, /^Mute/)).toHaveAttribute('aria-pressed', 'true');
  await expectFitsFingers(page, PHONE);
  await playRoute(page, 'd d');
  await button(page, 'Save my run').click();
  await expect(page.getByLabel('Your name')).toHaveValue('Red');
});

test('a page that a browser has saved again, with its screen in it, still plays', async ({ launch }) => {
  const { page } = await browse(launch, share(save('Hall.csv', corridor(3))));
  await expect(playfield(page)).toBeFocused();
  await page.goto(pathToFileURL(save('saved.html', await page.content())).href);
  await expect(playfield(page)).toBeFocused();
  await playRoute(page, 'd d d');
  await expect(won(page)).toBeVisible();
  await expect(page.locator('main')).toHaveCount(1);
});

test('a page is won by touch on a phone that stores nothing, upright and sideways', async ({ launch }) => {
  const level = save('Bend.csv', 'x,x,x,x,x,x,x\nx,S,o,o,o,o,x\nx,x,x,x,x,o,x\nx,E,o,o,o,o,x\nx,x,x,x,x,x,x');
  const size = { width: 7, height: 5 };
  const { page, requests, resize, touch, touchButton, downloaded } = await browse(launch, share(level), {
    phone: PHONE,
    before: () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
  });
  await expect(playfield(page)).toBeVisible();
  await expectFitsFingers(page, PHONE);
  for (const key of 'ddda') await touchButton(ARROWS[key]);
  await expect(meter(page, 'Moves')).toHaveText('4');
  await touchButton('Undo');
  await expect(meter(page, 'Moves')).toHaveText('3');

  await resize(SIDEWAYS);
  await expectFitsFingers(page, SIDEWAYS);
  for (const key of 'ds') await touchButton(ARROWS[key]);
  await expect(meter(page, 'Moves')).toHaveText('5');

  await resize(PHONE);
  await expectFitsFingers(page, PHONE);
  const door = await placeOfCell(page, size, { x: 1, y: 3 });
  await touch(door);
  await expect(page.locator('.plan-card')).toContainText('Tap again to go');
  await touch(door);
  await expect(won(page)).toContainText('10 moves');
  await expectAccessible(page);
  await touchButton('Save my run');
  await page.getByLabel('Your name').fill('Green');
  await expectAccessible(page);
  await touchButton('Save');
  expect(candy('verify', await downloaded('Green'))).toMatchObject({
    valid: true,
    moves: 10,
    player: 'Green',
  });
  await expect(page.locator('.toast.warning')).toHaveCount(0);
  expect(requests).toEqual([]);
});

test('the app shares a level with its picture from play and from the editor, and opens the page again', async ({
  launch,
}) => {
  save('own/gem.png', readFileSync(fromRoot('build/icons/32x32.png')));
  save('own/items.csv', 'name,x,y,url,effect\nGem,2,1,gem.png,heal');
  const launched = await launch({ args: [save('own/maze.csv', corridor(3))] });
  const { app, page } = launched;
  const shareAs = async (name: string) => {
    await page.getByLabel('Title').fill(name);
    await saveInDialog(app, test.info().outputPath(name));
    await button(page, 'Save the page').click();
    await expect(page.getByText(`Saved ${name}.html`)).toBeVisible();
    return test.info().outputPath(`${name}.html`);
  };
  const picturesIn = (file: string) => /"pictures":\["(iVBOR[^"]+)"\]/.exec(readFileSync(file, 'utf8'))?.[1];

  await button(page, 'Pause').click();
  await button(page, 'This maze').click();
  await button(page, 'Share').click();
  await expect(dialog(page, 'Share this maze')).toBeVisible();
  await expectAccessible(page);
  const played = await shareAs('Played');
  expect(picturesIn(played)).toBeDefined();

  await openFiles(launched, played);
  await expect(title(page)).toHaveText('Played');
  await button(page, 'Edit this maze').click();
  await shownScreen(page).getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByLabel('Title').fill('Another maze');
  await saveInDialog(app, test.info().outputPath('Played'));
  await button(page, 'Save the page').click();
  await expect(page.getByRole('alert')).toContainText("Played.html can't be saved");
  const edited = await shareAs('Edited');
  expect(picturesIn(edited)).toBeDefined();
  expect(candy('check', edited)).toMatchObject({ moves: 3, level: { items: 1 }, warnings: [] });

  const before = readFileSync(played, 'utf8');
  await shownScreen(page).locator('canvas').first().focus();
  for (const key of ['o', 'ArrowUp', 'Space']) await tap(page, key);
  await expect(page.getByText('Not saved')).toBeVisible();
  await chooseMenuItem(app, 'save');
  await button(page, 'Save a copy').click();
  await expect(page.getByText(/Saved .*\.xlsx/)).toBeVisible();
  expect(readFileSync(played, 'utf8')).toBe(before);
});

test('in a contest, a click on a far door neither shows the way nor wins', async ({ launch }) => {
  const { page } = await browse(launch, share(save('Hall.csv', corridor(9)), '--contest'));
  await expect(playfield(page)).toBeVisible();
  const click = async (x: number) => {
    const place = await placeOfCell(page, { width: 12, height: 3 }, { x, y: 1 });
    await page.mouse.click(place.x, place.y);
  };
  await click(10);
  await expect(page.locator('.plan-card')).toHaveText('In a contest, go a few steps at a time');
  await click(5);
  await expect(meter(page, 'Moves')).toHaveText('4');
});
