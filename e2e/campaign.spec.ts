import type { Page } from 'playwright';
import { CAMPAIGN } from '../core/campaign/campaign';
import { toLevel } from '../core/level/design';
import type { Level } from '../core/level/level';
import { maze } from '../core/rules/maze/maze';
import { generateLevel } from '../core/solver/generator/generate';
import { dailyRequest } from '../core/solver/generator/request';
import { solve } from '../core/solver/solve';
import { readBuiltIn } from '../fixtures/built-in-levels';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { plugInGamepad } from './support/gamepad';
import { button, fromHome, meter, playRoute, resizeWindow, shownScreen, tap } from './support/play';

const heading = (page: Page, name: string) => shownScreen(page).getByRole('heading', { name, exact: true });

async function win(page: Page, level: Level) {
  const best = solve(maze.start(level), { nodes: 2_000_000 });
  await expect(meter(page, 'Par')).toHaveText(String(best.moves));
  await playRoute(page, best.route.join(' '), level);
}

async function winLevel(page: Page, title: string) {
  const { folder } = CAMPAIGN.find((entry) => entry.title === title);
  await button(page, new RegExp(`\\. ${title}`)).click();
  await win(page, toLevel((await readBuiltIn('campaign', folder)).design));
}

test('walks the map by keys and gamepad, in a small window, and then rests', async ({ launch }) => {
  const { app, page } = await launch();
  const stop = (number: number) => button(page, new RegExp(`^${number}\\. `));
  const doug = page.locator('.map-doug');
  await resizeWindow(app, 1366, 768);
  await button(page, 'Campaign').click();
  await expect(doug).toBeVisible();
  for (const [key, number] of [
    ['Down', 61],
    ['Up', 1],
    ['Right', 2],
    ['Up', 35],
    ['Left', 36],
    ['Left', 37],
  ] as const) {
    await tap(page, `Arrow${key}`);
    await expect(stop(number)).toBeFocused();
  }
  const pad = await plugInGamepad(page);
  await pad.tap('right', 'down', 'down', 'down');
  await expect(stop(62)).toBeFocused();

  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const [his, its] = [await doug.boundingBox(), await stop(62).boundingBox()];
  expect(his.x + his.width / 2).toBeCloseTo(its.x + its.width / 2, 0);
  for (const part of ['.map', '.map-poster'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await pad.tap('A');
  await expect(heading(page, CAMPAIGN[61].title)).toBeVisible();
});

test('ends outside the shop, with Kathi, and leads on to the editor', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Campaign').click();
  await winLevel(page, 'The Front Door');
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Kathi:' })).toBeVisible();
  await button(page, 'Step outside').click();
  await button(page, 'Go on').click();
  await button(page, 'Go on').click();
  await expect(page.getByRole('dialog', { name: 'The End' })).toContainText('my turn to get lost');
  await expectAccessible(page);
  await button(page, 'Draw Kathi a maze').click();
  await expect(button(page, 'Save')).toBeVisible();
});

test('ticks off the maze of the day, and plays that of an earlier day', async ({ launch }) => {
  const { page } = await launch();
  await page.clock.setFixedTime(new Date(2026, 2, 14, 12));
  await fromHome(page, 'Maze of the day');
  await expect(button(page, '15 March')).toBeDisabled();
  await expect(button(page, 'Later month')).toBeDisabled();
  await button(page, 'Play today’s').click();
  await expect(heading(page, 'Maze of the day, 2026-03-14')).toBeVisible();
  await win(page, toLevel(generateLevel(dailyRequest('2026-03-14')).design));

  await button(page, 'Another day').click();
  await expect(button(page, '14 March, done')).toBeVisible();
  await expect(button(page, '13 March')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Earlier month').click();
  await button(page, '28 February').click();
  await expect(heading(page, 'Maze of the day, 2026-02-28')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'More mazes').click();
  await expect(button(page, 'Maze of the day')).toContainText('You have won today’s.');
});

test("keeps a chapter's look in Show me", async ({ launch }) => {
  const { page } = await launch();
  // The commonest colour but for the dark surround.
  const groundColour = () =>
    shownScreen(page)
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
        const counts = new Map<number, number>();
        for (const pixel of pixels) if (pixel !== pixels[0]) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
        return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
      });
  await button(page, 'Campaign').click();
  await button(page, /Sticky Feet/).click();
  await expect(meter(page, 'Par')).toHaveText('13');
  const inPlay = await groundColour();
  expect(inPlay).toBeDefined();
  await button(page, 'Show me the best route').click();
  await expect(heading(page, 'Sticky Feet: the best route')).toBeVisible();
  await expect.poll(groundColour).toBe(inPlay);
});
