import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from '@playwright/test';
import type { Page } from 'playwright';
import { chooseInDialog } from './dialogs';
import type { Launched } from './launch';
import { chooseMenuItem, shownScreen } from './play';

/** Saves a file in the test's own folder, and returns its path. */
export function save(name: string, content: string | Uint8Array) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A straight maze that takes this many steps to the right. */
export function corridor(steps: number) {
  const wall = Array(steps + 3).fill('x');
  return [wall, ['x', 'S', ...Array(steps - 1).fill('o'), 'E', 'x'], wall].join('\n');
}

export async function openFiles({ app }: Launched, ...paths: string[]) {
  await chooseInDialog(app, paths);
  await chooseMenuItem(app, 'open');
}

export const title = (page: Page) => shownScreen(page).locator('h1');
export const banner = (page: Page) => shownScreen(page).locator('.level-banner');
export const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });
