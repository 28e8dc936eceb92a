// Plays the game as a person does: real key presses and clicks, and only what the screen shows.
import { expect } from '@playwright/test';
import type { ElectronApplication, Page } from 'playwright';
import { GAME_NAMES, type GameId, modesOf } from '../../core/games/names';
import type { Point } from '../../core/level/level';
import { jumpTarget } from '../../core/rules/maze/moves';
import { Camera } from '../../renderer/kit/canvas/camera';
import { centreOf } from '../../renderer/kit/canvas/viewport';

export const shownScreen = (page: Page) => page.locator('.screen:not([hidden])');
export const playfield = (page: Page) => shownScreen(page).getByRole('application');
export const meter = (page: Page, label: string) =>
  shownScreen(page).locator(`.title-bar [data-meter="${label}"] strong`);
export const advice = (page: Page) => shownScreen(page).locator('.advice').getByRole('status');
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });

/** What lies behind each window on Home. */
const WINDOWS = {
  'More mazes': ['Random', 'Maze of the day', 'Kathi’s shop', 'How to play'],
  Chase: ['Waves', 'Daily Waves', 'Classic Chase'],
  Runner: ['Rush', 'Daily Rush', 'Classic Runner'],
};

/** Clicks a button on Home, or behind one of its windows. */
export async function fromHome(page: Page, name: string) {
  const window = Object.entries(WINDOWS).find(([, names]) => names.includes(name));
  if (window) await button(page, window[0]).click();
  await button(page, name).click();
}

/** For the maze, it is Kathi's shop. */
export function startGame(page: Page, game: GameId) {
  if (game === 'maze') return fromHome(page, 'Kathi’s shop');
  return fromHome(page, `${modesOf(game).length > 1 ? 'Classic ' : ''}${GAME_NAMES[game]}`);
}

/** Down and up are sent together, so a busy machine can't stretch a tap into a hold. */
export async function tap(page: Page, key: string) {
  await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
}

type Size = { width: number; height: number };

/** Where on the page a cell is, in a maze that fits the window or is centred on `focus`. */
export async function placeOfCell(page: Page, size: Size, cell: Point, focus = cell) {
  const surface = await playfield(page).evaluate((canvas: HTMLCanvasElement) => ({
    width: canvas.width,
    height: canvas.height,
    ratio: devicePixelRatio,
    corner: canvas.getBoundingClientRect().toJSON() as Point,
  }));
  const { x, y } = centreOf(new Camera().frame(surface, size, focus), cell);
  return { x: surface.corner.x + x / surface.ratio, y: surface.corner.y + y / surface.ratio };
}

/** Clicks a cell of a maze that fits the window. */
export async function clickCell(page: Page, size: Size, cell: Point) {
  const { x, y } = await placeOfCell(page, size, cell);
  await page.mouse.click(x, y);
}

/** Steps by key, and jumps by click, for which it needs the maze's size. */
export async function playRoute(page: Page, route: string, size = { width: 35, height: 19 }) {
  await expect(playfield(page)).toBeVisible();
  for (const move of route.split(' ')) {
    const target = jumpTarget(move);
    if (target) await button(page, 'Jump').click();
    await (target ? clickCell(page, size, target) : tap(page, move));
  }
}

/** Chooses an item of the native menu by its command, once the page has enabled it. */
export async function chooseMenuItem(app: ElectronApplication, id: string) {
  const isEnabled = () =>
    app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.enabled, id);
  // Now and then the debugger loses an answer, so an error is tried again too.
  await expect.poll(() => isEnabled().catch(String)).toBe(true);
  // The click has happened by the time that its answer can be lost.
  await app
    .evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), id)
    .catch((error) => expect(String(error)).toContain('garbage collected'));
}

export async function resizeWindow(app: ElectronApplication, width: number, height: number) {
  await app.evaluate(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size), [
    width,
    height,
  ] as const);
}
