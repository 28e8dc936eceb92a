// Opening My mazes in the real app, until its pictures are on the screen.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storeLevel } from '../../core/games/stored-level';
import { toLevel } from '../../core/level/design';
import { toCsvSheets } from '../../core/sheets/write/design-rows';
import { sketchOf } from '../../core/sketch/sketch';
import { generateLevel } from '../../core/solver/generator/generate';
import { CLASSIC_SIZE } from '../../core/solver/generator/request';
import { ShelfStore } from '../../core/store/levels/shelf-store';
import { boardOf } from '../../core/store/runs/run-names';
import { launchApp } from '../support/launch';
import { homeWithWindow, scratch } from './app/workshop';
import { median, reportRatio } from './measure';

const ROUNDS = 9;
const SETTLE_MS = 1500;

async function homeWith(mazes: number) {
  const [home, folder] = [homeWithWindow(`shelf of ${mazes}`), scratch(`${mazes} mazes`)];
  const shelf = new ShelfStore(home);
  for (let at = 0; at < mazes; at++) {
    const { design } = generateLevel({ seed: `${at}`, difficulty: 'easy', ...CLASSIC_SIZE });
    const [level, path] = [toLevel(design), join(folder, `${at}.csv`)];
    writeFileSync(path, toCsvSheets(design)['maze-layout']);
    const stages = [
      { board: boardOf({ game: 'maze', setup: storeLevel(level) }), par: { moves: 30, optimal: true } },
    ];
    const card = { title: `Maze ${at}`, sketch: sketchOf(level), stages };
    await shelf.change(
      { kind: 'maze', paths: [path] },
      { card, seen: [[path, statSync(path).mtimeMs]] },
      Date.now(),
    );
  }
  return home;
}

const OPEN_SHELF = `(async () => {
  const started = performance.now();
  [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'My mazes').click();
  while (document.querySelectorAll('.shelved .thumbnail').length < 10) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
})()`;

const homes = [await homeWith(10), await homeWith(1000)];
const times: number[][] = [[], []];
// The first round warms the disk's cache and each profile, and is not counted.
for (let round = -1; round < ROUNDS; round++) {
  for (const [side, home] of homes.entries()) {
    const { page, close } = await launchApp({ home });
    await page.waitForTimeout(SETTLE_MS);
    const ms = (await page.evaluate(OPEN_SHELF)) as number;
    if (round >= 0) times[side].push(ms);
    await close();
  }
}
reportRatio('Opening a shelf of 1,000 mazes, against 10', median(times[1]), median(times[0]), 'ms', 1.3);
