// The packaged app's memory in each game, against a blank window of the same Electron, and what the music costs.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { GAME_IDS, type GameId } from '../../core/games/names';
import { DEFAULT_PREFERENCES } from '../../core/preferences/preferences';
import { type LaunchOptions, launchApp } from '../support/launch';
import { launchPackaged, type Packaged, packagedExecutable } from '../support/packaged';
import { playfield, startGame, tap } from '../support/play';
import { blankApp, homeWithWindow } from './app/workshop';
import { median, reportRatio, reportTarget } from './measure';

/** Proportional set size, which counts a page that several processes share only once. */
function memoryMb(pid: number): number {
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024;
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return children.reduce((sum, child) => sum + memoryMb(Number(child)), own);
}

async function memoryWhile(
  options: LaunchOptions,
  second: (app: Packaged, count: number) => Promise<unknown>,
) {
  const app = await launchPackaged(options);
  const samples: number[] = [];
  for (let count = 0; count < 15; count++) {
    await Promise.all([second(app, count), app.page.waitForTimeout(1000)]);
    samples.push(memoryMb(app.process.pid ?? 0));
  }
  await app.close();
  return median(samples);
}

function playing(game: GameId) {
  return async ({ page }: Packaged, count: number) => {
    if (count === 0) await startGame(page, game);
    await playfield(page).waitFor();
    for (const key of ['r', 'ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowRight'])
      await tap(page, key).then(() => page.waitForTimeout(150));
  };
}

function homeWithMusic(music: number) {
  const home = homeWithWindow(`music-${music}`);
  const data = { ...DEFAULT_PREFERENCES, music };
  writeFileSync(
    `${home}/preferences.json`,
    JSON.stringify({ format: 'candy-preferences', version: 3, data }),
  );
  return home;
}

/** Of one core, over 20 s of Home. */
async function idlePercent(music: number) {
  const { app, page, close } = await launchApp({ home: homeWithMusic(music) });
  const secondsUsedAfter = async (ms: number) => {
    await page.waitForTimeout(ms);
    return app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0),
    );
  };
  const [before, after] = [await secondsUsedAfter(5000), await secondsUsedAfter(20_000)];
  await close();
  return (100 * (after - before)) / 20;
}

const [on, off] = [await idlePercent(DEFAULT_PREFERENCES.music), await idlePercent(0)];
reportTarget(
  'Processor use on an idle Home, with music and without (within 5% of a core)',
  `${on.toFixed(1)}% and ${off.toFixed(1)}%`,
  on - off <= 5,
);

if (process.platform === 'linux') {
  const blankSide = blankApp();
  const gameSide = { executablePath: packagedExecutable(), home: homeWithWindow('memory') };
  // A first launch fills the profile's caches, and is not counted.
  for (const side of [blankSide, gameSide]) await (await launchPackaged(side, 2000)).close();
  const blank = await memoryWhile(blankSide, async () => {});
  for (const game of GAME_IDS) {
    reportRatio(
      `Memory of all processes in ${game}, against a blank window`,
      await memoryWhile(gameSide, playing(game)),
      blank,
      'MB',
      1.25,
    );
  }
}
