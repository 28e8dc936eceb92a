// Takes the manual's pictures: npm run build && npm run display -- npx tsx e2e/pictures.ts

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { fromRoot } from '../build/support/paths.mjs';
import { CAMPAIGN } from '../core/campaign/campaign';
import type { GameId } from '../core/games/names';
import { toLevel } from '../core/level/design';
import { maze } from '../core/rules/maze/maze';
import { TICK_MS } from '../core/rules/rush/motion';
import { solve } from '../core/solver/solve';
import { readBuiltIn } from '../fixtures/built-in-levels';
import { realisticClass, zipOf } from '../fixtures/hand-ins';
import { classroom } from '../fixtures/maze-files';
import { FLAWLESS, playAs, searchCourse } from '../fixtures/rush/players';
import { inputsUntil, WAVES_RUN } from '../fixtures/waves-replay';
import { stopClock, takeClock } from './support/arcade';
import { playInputs } from './support/chase';
import { markClass } from './support/class';
import { colouredWorkbook } from './support/coloured-sheet';
import { chooseInDialog, saveInDialog } from './support/dialogs';
import { launchApp } from './support/launch';
import {
  button,
  chooseMenuItem,
  fromHome,
  meter,
  placeOfCell,
  playfield,
  playRoute,
  startGame,
  tap,
} from './support/play';

const { app, page, home, close } = await launchApp();

const devTools = await page.context().newCDPSession(page);
const goHome = () => chooseMenuItem(app, 'home');

/** Saves the window, or one part of it, as a WebP file of a few dozen kilobytes. */
async function take(name: string, { part = page.locator('html'), afterMs = 1500, pointing = false } = {}) {
  if (!pointing) await page.mouse.move(0, 0);
  await page.waitForTimeout(afterMs);
  const box = await part.boundingBox();
  if (!box) throw new Error(`There is nothing to show for ${name}.`);
  const clip = { ...box, scale: 0.75 };
  const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 85, clip });
  writeFileSync(fromRoot('docs/pictures', `${name}.webp`), Buffer.from(data, 'base64'));
}

async function open(path: string) {
  await goHome();
  await chooseInDialog(app, [path]);
  await button(page, 'Open a maze').click();
}

async function playSeed(game: GameId, seed: string) {
  await goHome();
  await startGame(page, game);
  await playfield(page).waitFor();
  await page.getByRole('textbox').fill(seed);
  await page.keyboard.press('Enter');
}

const DRAWN = [
  '#############',
  '#S..#.......#',
  '###.#.###.#.#',
  '#...#.#...#.#',
  '#.###.#####.#',
  '#.#...#...#.#',
  '#.#.###.#.#.#',
  '#...#E..#...#',
  '#############',
];

async function bestRoute(...folder: string[]) {
  const level = toLevel((await readBuiltIn(...folder)).design);
  return { level, route: solve(maze.start(level), {}).route.join(' ') };
}

/** From the result of level 2, wins the others of the first chapter and a few of the next. */
async function takeMap() {
  for (const { folder, title } of CAMPAIGN.slice(2, 9)) {
    await button(page, 'Next level').click();
    await page.getByRole('heading', { name: title }).waitFor();
    const { level, route } = await bestRoute('campaign', folder);
    await playRoute(page, route, level);
  }
  await button(page, 'Leave').click();
  await take('map');
}

async function takePlaying() {
  await take('home');
  await button(page, 'Campaign').click();
  await button(page, /Sweet Tooth/).click();
  const { level, route } = await bestRoute('campaign', '02-sweet-tooth');
  const door = await placeOfCell(page, level, level.exit);
  await expect(meter(page, 'Par')).toHaveText('15');
  await page.mouse.move(door.x, door.y, { steps: 10 });
  await take('planning', { pointing: true });
  await playRoute(page, route);
  await take('stars', { part: page.getByRole('dialog'), afterMs: 3000 });
  await takeMap();

  await goHome();
  await fromHome(page, 'Kathi’s shop');
  await playRoute(page, (await bestRoute('shop')).route.split(' @')[0]);
  await take('maze');
}

/** The guide's maze, which a candy cane alone leaves unwinnable and a Snickers mends. */
async function takeMaking() {
  const path = join(home, 'My maze.xlsx');
  const draw = async (texts: Record<string, string>) =>
    writeFileSync(path, await colouredWorkbook({ B3: DRAWN }, { '#': '4472C4' }, texts));
  await draw({});
  await open(path);
  await expect(meter(page, 'Par')).toHaveText('42');
  await take('first-maze');
  await button(page, 'How it was read').click();
  await page.getByText('Can be won').waitFor();
  await take('sheet', { part: page.locator('.sheet-window') });
  await button(page, 'Cancel').click();

  await draw({ E8: 'Candy Cane' });
  await expect(meter(page, 'Par')).toHaveText('none');
  await take('cannot-be-won');
  await draw({ E8: 'Candy Cane', I9: 'Snickers' });
  await expect(meter(page, 'Par')).toHaveText('42');

  const room = ['###########', '#S....#...#', '###.#.#.#.#', '#.......#.#', '#.#######E#', '###########'];
  writeFileSync(path, await colouredWorkbook({ B3: room }, { '#': '4472C4' }, { C7: 'Candy Cane' }));
  await expect(meter(page, 'Par')).not.toHaveText('42');
  await button(page, 'Edit this maze').click();
  await page.getByText('best routes').waitFor();
  await take('analysis', { part: page.locator('.editor-sheet') });
}

async function takeShelf() {
  const folder = join(home, 'Sweet Six');
  for (const level of CAMPAIGN.slice(6, 12))
    cpSync(fromRoot('assets/levels/campaign', level.folder), join(folder, level.folder), { recursive: true });
  for (const level of CAMPAIGN.slice(12, 16)) {
    await open(fromRoot('assets/levels/campaign', level.folder, 'maze.csv'));
    await expect(meter(page, 'Par')).toHaveText(`${level.par}`);
  }
  await goHome();
  await button(page, 'My mazes').click();
  await chooseInDialog(app, [folder]);
  await button(page, 'Open a folder').click();
  await button(page, 'Share').waitFor();
  await button(page, 'Back').click();
  await take('shelf', { part: page.locator('.screen:not([hidden]) .page-content'), afterMs: 5000 });
}

async function takeTeaching() {
  await goHome();
  await button(page, 'Mark a class').click();
  await button(page, 'Assignment').click();
  await take('assignment', { part: page.getByRole('dialog') });
  const sheet = join(home, 'assignment.csv');
  await saveInDialog(app, sheet);
  await button(page, 'Save for pupils').click();
  await page.getByText('Saved assignment.csv').waitFor();
  await button(page, 'Cancel').click();

  const zip = join(home, 'Year 8 mazes.zip');
  writeFileSync(zip, realisticClass(30).zip);
  await chooseInDialog(app, [zip]);
  await button(page, 'Choose a zip').click();
  await markClass(page, '8B');
  await page.locator('.toast').waitFor({ state: 'detached' });
  await take('class');
  await button(page, 'Hand back').click();
  await take('hand-back', { part: page.getByRole('dialog') });
  await tap(page, 'Escape');
  await button(page, 'Back').click();
  const late = { 'Pupil 10_110_assignsubmission_file/maze.pdf': '%PDF-' };
  writeFileSync(zip, zipOf({ ...realisticClass(30).files, ...late }));
  await chooseInDialog(app, [zip]);
  await button(page, 'Choose a zip').click();
  await take('later-work', { part: page.getByRole('dialog') });
  await tap(page, 'Escape');
  await take('classes', { part: page.locator('.screen:not([hidden]) .page-content') });

  await open(classroom('one-sweet-short').maze);
  await button(page, 'Mend it in the editor').click();
  await take('editor');
  await chooseInDialog(app, [sheet]);
  await chooseMenuItem(app, 'open');
  await page.locator('.tick-bar[aria-busy="false"]').last().waitFor();
  await take('ticks');
}

/** In mid-jump, just inside the third room. It stops the page's clock, so it comes last. */
async function takeRush() {
  const setup = { seed: 'toffee', difficulty: 'normal' } as const;
  const { presses } = playAs(FLAWLESS, searchCourse(setup, 2640));
  await playSeed('rush', setup.seed);
  await takeClock(page);
  const runTo = await stopClock(page);
  await tap(page, 'Enter');
  for (const tick of presses) {
    await runTo(tick * TICK_MS);
    await tap(page, 'j');
  }
  await runTo((presses.at(-1) + 14) * TICK_MS);
  await take('rush', { afterMs: 0 });
}

/** The golden replay's keys, up to a moment at which every kind of enemy is about. */
async function takeWaves() {
  const inputs = inputsUntil(
    ({ wave, phaseTicks, power, enemies }) =>
      wave === 5 &&
      phaseTicks > 170 &&
      power === 0 &&
      enemies.some(({ kind, mood }) => kind === 'bull' && mood === 'charging'),
  );
  await playSeed('waves', WAVES_RUN.setup.seed);
  await takeClock(page);
  await playInputs(page, inputs, { [inputs.length]: () => take('waves', { afterMs: 0 }) });
}

try {
  await takePlaying();
  await takeMaking();
  await takeShelf();
  await takeTeaching();
  await takeWaves();
  await takeRush();
} finally {
  await close();
}
