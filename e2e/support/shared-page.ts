import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import type { Locator, Page } from 'playwright';
import { fromRoot } from '../../build/support/paths.mjs';
import type { Launched, LaunchOptions } from './launch';
import { button } from './play';

interface Browsing {
  /** With a touch screen of this size. */
  readonly phone?: { width: number; height: number };
  /** Runs before the page does. */
  readonly before?: () => void;
}

/** Opens a file from disk in a plain window that is offline, and notes every request that it makes. */
export async function browse(
  launch: (options: LaunchOptions) => Promise<Launched>,
  file: string,
  { phone, before }: Browsing = {},
) {
  const launched = await launch({ main: fromRoot('e2e/support/plain-window.cjs') });
  const { page, home } = launched;
  const downloads = join(home, 'downloads');
  mkdirSync(downloads);
  const url = pathToFileURL(file).href;
  const requests: string[] = [];
  page.context().on('request', (request) => {
    if (request.url() !== url && !/^(data|blob):/.test(request.url())) requests.push(request.url());
  });
  await page.context().setOffline(true);
  const devTools = await page.context().newCDPSession(page);
  const resize = (size: { width: number; height: number }) =>
    devTools.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 2, mobile: true });
  if (phone) {
    await resize(phone);
    await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  }
  if (before) await page.addInitScript(before);
  await page.goto(url);

  const touch = async (point: { x: number; y: number }) => {
    // Sent together, so that a busy machine can't stretch a tap into a hold.
    await Promise.all([
      devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
      devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
  };
  const touchButton = async (name: string | RegExp | Locator) => {
    const target = typeof name === 'string' || name instanceof RegExp ? button(page, name) : name;
    const box = await target.boundingBox();
    if (!box) throw new Error(`${name} is not shown.`);
    await touch({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  };
  /** The path of a player's run, once all of it has arrived. */
  const downloaded = async (player: string) => {
    const path = () =>
      join(
        downloads,
        readdirSync(downloads).find((name) => name.includes(player) && name.endsWith('.json')) ?? 'none',
      );
    await expect(() => JSON.parse(readFileSync(path(), 'utf8'))).toPass();
    return path();
  };
  return { ...launched, requests, downloads, devTools, resize, touch, touchButton, downloaded };
}

export async function saveRunAs(page: Page, name: string) {
  await button(page, /^Save my runs?$/).click();
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}
