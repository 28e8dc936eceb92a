import { GAME_IDS } from '../core/games/names';
import { writeScene } from '../fixtures/maze-files';
import { expect, test } from './support/app';
import { plugInGamepad } from './support/gamepad';
import {
  advice,
  button,
  chooseMenuItem,
  clickCell,
  meter,
  placeOfCell,
  playfield,
  playRoute,
  shownScreen,
  startGame,
  tap,
} from './support/play';

const SHOP = 'S.T.P#... .....#.#. ..H..#.#E';
const SIZE = { width: 9, height: 3 };
const FIELD = Array.from({ length: 201 }, (_, y) =>
  y === 100 ? `${'.'.repeat(100)}S${'.'.repeat(99)}E` : '.'.repeat(201),
).join(' ');

const card = (page) => page.locator('.plan-card');
const said = (page) => page.locator('#announcer');
const place = (page, x, y) => placeOfCell(page, SIZE, { x, y });

async function open(launch, info, ...drawn) {
  const app = await launch({ args: [writeScene(info.outputPath(), 'Shop', ...drawn)] });
  await expect(meter(app.page, 'Par')).toHaveText(/\d|none/);
  return app;
}

/** Real touches, as the browser gets them from a screen. */
async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  /** Each moment lists where the fingers are. */
  const gesture = async (...moments) => {
    for (const [index, fingers] of moments.entries()) {
      const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const press = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    await gesture([{ x: x + width / 2, y: y + height / 2 }]);
  };
  return { gesture, press };
}

test('wins a level with a portal by mouse alone', async ({ launch }, info) => {
  const { page } = await open(launch, info, SHOP);
  const hover = (x, y) => place(page, x, y).then((at) => page.mouse.move(at.x, at.y));
  await hover(2, 0);
  await expect(card(page)).toContainText('Twizzler: Drops your stamina to 7.');
  await hover(4, 0);
  await expect(card(page).locator('.plan-sums')).toHaveText(/^6 steps\s*24$/);
  await clickCell(page, SIZE, { x: 4, y: 0 });
  await expect(meter(page, 'Stamina')).toHaveText('24');
  await expect(page.getByText('Assisted')).toBeHidden();

  await clickCell(page, SIZE, { x: 4, y: 1 });
  await expect(meter(page, 'Moves')).toHaveText('7');
  await expect(meter(page, 'Portals')).toHaveText('1');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(meter(page, 'Moves')).toHaveText('0');

  await hover(0, 0);
  await page.mouse.down();
  for (const [x, y] of [
    [0, 2],
    [4, 2],
    [4, 0],
  ])
    await hover(x, y);
  await expect(card(page)).toContainText('Eats Candy Cane');
  await page.mouse.up();
  await expect(meter(page, 'Moves')).toHaveText('8');
  await expect(meter(page, 'Stamina')).toHaveText('26');

  await button(page, 'Jump').click();
  await clickCell(page, SIZE, { x: 8, y: 0 });
  await expect(meter(page, 'Portals')).toHaveText('0');
  await clickCell(page, SIZE, { x: 8, y: 2 });
  await expect(page.getByRole('dialog', { name: 'Sweet escape!' })).toContainText('11 moves');
});

test('wins a level with a portal by touch alone, seeing each walk first', async ({ launch }, info) => {
  const { page } = await open(launch, info, SHOP);
  const { gesture, press } = await touchScreen(page);
  const touch = async (x, y) => gesture([await place(page, x, y)]);
  await touch(4, 0);
  await expect(card(page)).toContainText('Tap again to go');
  await expect(meter(page, 'Moves')).toHaveText('0');
  await touch(4, 0);
  await expect(meter(page, 'Moves')).toHaveText('6');

  await press(button(page, 'Jump'));
  await expect(advice(page)).toContainText('Choose a purple tile');
  await touch(6, 0);
  await expect(card(page)).toContainText('uses a portal');
  await touch(6, 0);
  await expect(meter(page, 'Portals')).toHaveText('0');
  await gesture([await place(page, 6, 0)], [await place(page, 8, 0)], [await place(page, 8, 2)]);
  await expect(page.getByRole('dialog', { name: 'Sweet escape!' })).toContainText('11 moves');
});

test('looks around a large maze by a drag, and zooms it by a pinch', async ({ launch }, info) => {
  const { page } = await open(launch, info, FIELD);
  const { gesture } = await touchScreen(page);
  const box = await playfield(page).boundingBox();
  const at = (right, down = 0) => ({ x: box.x + box.width / 2 + right, y: box.y + box.height / 2 + down });
  await page.mouse.move(at(150).x, at(0).y);
  await page.mouse.down();
  await page.mouse.move(at(0).x, at(0).y, { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(at(0).x, at(0).y);
  await expect(said(page)).toContainText('At 105, 100.');

  // Tiles go from 30 px to 60, and the view is then dragged by two of them.
  await expect(async () => {
    await gesture([at(90)]);
    await expect(card(page)).toContainText('3 steps', { timeout: 200 });
  }).toPass();
  await gesture([at(-100), at(100)], [at(-150), at(150)], [at(-200), at(200)]);
  await gesture([at(0, 200)], [at(-60, 200)], [at(-120, 200)]);
  await gesture([at(120)]);
  await expect(card(page)).toContainText('4 steps');
  await expect(meter(page, 'Moves')).toHaveText('5');
});

test('plans with a cursor by keyboard and by gamepad', async ({ launch }, info) => {
  const { page } = await open(launch, info, SHOP);
  await playRoute(page, 'c d d d');
  await expect(said(page)).toHaveText('Planning 3 right: floor. 5 steps. Arrives with 25 stamina.');
  await expect(card(page)).toContainText('5 steps');
  await tap(page, 'Enter');
  await expect(meter(page, 'Stamina')).toHaveText('25');
  const pad = await plugInGamepad(page);
  await pad.tap('right', 'RT', 'down', 'down');
  await expect(card(page)).toContainText('2 steps');
  await pad.tap('A');
  await expect(meter(page, 'Moves')).toHaveText('8');
  await expect(meter(page, 'Portals')).toHaveText('1');
});

test('fits the window and its screens to a display with less room than the usual least size', async ({
  launch,
}) => {
  const { app, page } = await launch({ args: ['--force-device-scale-factor=3'] });
  const { bounds, workArea } = await app.evaluate(({ BrowserWindow, screen }) => ({
    bounds: BrowserWindow.getAllWindows()[0].getBounds(),
    workArea: screen.getPrimaryDisplay().workArea,
  }));
  // At this scale, the bounds are reported up to a pixel larger than was asked for.
  expect(bounds.y + bounds.height).toBeLessThanOrEqual(workArea.y + workArea.height + 1);
  expect(bounds.width).toBeLessThanOrEqual(workArea.width + 1);
  await page.setViewportSize({ width: 960, height: 450 });
  for (const game of GAME_IDS) {
    await chooseMenuItem(app, 'home');
    await startGame(page, game);
    await expect(playfield(page)).toBeVisible();
    for (const each of await shownScreen(page).getByRole('button').all())
      await expect(each).toBeInViewport({ ratio: 1 });
  }
});

test('rings the playfield only after Tab, and keeps messages off it', async ({ launch }, info) => {
  const { page } = await open(launch, info, SHOP);
  const unseen = 'rgba(0, 0, 0, 0)';
  await tap(page, 'd');
  await expect(playfield(page)).toBeFocused();
  await expect(playfield(page)).toHaveCSS('outline-color', unseen);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await expect(playfield(page)).not.toHaveCSS('outline-color', unseen);

  await button(page, 'Back').click();
  await button(page, /My mazes/).click();
  await shownScreen(page).locator('.level-card').click();
  const message = await page.locator('.toast', { hasText: 'Back where you left off' }).boundingBox();
  expect(message.y + message.height).toBeLessThanOrEqual((await playfield(page).boundingBox()).y);
});
