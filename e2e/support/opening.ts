import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from '@playwright/test';
import type { Page } from 'playwright';
import { type CellPlace, parseCell } from '../../core/sheets/address';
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

export const whichMaze = (page: Page) => dialog(page, 'Which is your maze?');
export const offers = (page: Page) => whichMaze(page).getByRole('button', { name: / maze, / });
export const noneOfThese = (page: Page) =>
  whichMaze(page).getByRole('button', { name: 'None of these' }).click();

export const sheet = (page: Page) => page.getByRole('application', { name: /^The sheet/ });
export const verdict = (page: Page) => page.locator('.asking-verdict');
export const answer = (page: Page, name: string | RegExp) =>
  page.getByRole('group', { name: 'Answers' }).getByRole('button', { name, exact: true });

/** Puts the pointer on a cell of the asking screen's sheet, once the last answer has been taken in. */
async function pointAt(page: Page, name: string) {
  await page.locator('.asking-body[aria-busy="false"]').waitFor();
  const { x, y } = await sheet(page).evaluate(async (element, cell) => {
    await new Promise(requestAnimationFrame);
    const side = Number.parseFloat(element.style.getPropertyValue('--cell'));
    const { left, top } = element.children[0].getBoundingClientRect();
    return { x: left + (cell.column + 0.5) * side, y: top + (cell.row + 0.5) * side };
  }, parseCell(name) as CellPlace);
  await page.mouse.move(x, y);
}

export async function clickSheet(page: Page, cell: string) {
  await pointAt(page, cell);
  await page.mouse.down();
  await page.mouse.up();
}

export async function dragSheet(page: Page, from: string, to: string) {
  await pointAt(page, from);
  await page.mouse.down();
  await pointAt(page, to);
  await page.mouse.up();
}
