// Plays a ticking game with real keys under a stopped clock, so that each key lands in a known tick.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Page } from 'playwright';
import { fromRoot } from '../../build/support/paths.mjs';
import type { Run } from '../../core/runs/run';
import { playfield, shownScreen } from './play';

/** Playwright's clock draws a frame at every multiple of this. */
const FRAME_MS = 16;
const ROUNDING_MS = 1e-6;

export const seedField = (page: Page) =>
  shownScreen(page).locator('.title-bar').getByLabel('Seed', { exact: true });
export const result = (page: Page, headline: string) => page.getByRole('dialog', { name: headline });

export function expectPhase(page: Page, phase: string) {
  return expect(shownScreen(page).locator('.play')).toHaveAttribute('data-phase', phase);
}

/** Call it once, on a game that waits for its first key. */
export async function takeClock(page: Page) {
  await expect(playfield(page)).toBeFocused();
  await page.clock.install();
}

/** Stops time on a frame. The function that it gives runs to the first frame at or after a time from then. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.clock.runFor(FRAME_MS - ((await page.evaluate(() => performance.now())) % FRAME_MS));
  let passedMs = 0;
  return async (untilMs: number) => {
    const frameMs = Math.ceil((untilMs - ROUNDING_MS) / FRAME_MS) * FRAME_MS;
    await page.clock.runFor(frameMs - passedMs);
    passedMs = frameMs;
  };
}

/** Waits for so many saved runs, has `candy verify` pass each under plain Node, and gives them oldest first. */
export async function savedRuns(home: string, count: number): Promise<Run[]> {
  const files = () =>
    existsSync(join(home, 'runs'))
      ? readdirSync(join(home, 'runs'), { recursive: true, encoding: 'utf8' })
          .filter((name) => name.endsWith('.json'))
          .map((name) => join('runs', name))
      : [];
  await expect.poll(() => files().length).toBe(count);
  const runs: Run[] = files().map((name) => JSON.parse(readFileSync(join(home, name), 'utf8')));
  const command = [fromRoot('out/cli/candy.js'), 'verify', '--json', ...files()];
  const verdicts = [
    JSON.parse(execFileSync(process.execPath, command, { cwd: home, encoding: 'utf8' })),
  ].flat();
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(runs.map(() => 'verified'));
  return runs.sort((one, other) => one.date.localeCompare(other.date));
}

/** How many frames the page asks for in half a second, once effects have had time to end. */
export function framesAskedFor(page: Page) {
  return page.evaluate(async () => {
    const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
    await wait(1000);
    const original = window.requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (callback) => {
      frames++;
      return original(callback);
    };
    await wait(500);
    window.requestAnimationFrame = original;
    return frames;
  });
}
