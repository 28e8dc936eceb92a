// The packaged app's memory in each game, against a blank window of the same Electron.

import { readdirSync, readFileSync } from 'node:fs';
import { GAME_IDS, type GameId } from '../../core/games/names';
import type { LaunchOptions } from '../support/launch';
import { launchPackaged, type Packaged, packagedExecutable } from '../support/packaged';
import { playfield, startGame, tap } from '../support/play';
import { blankApp, homeWithWindow } from './app/workshop';
import { median, reportRatio } from './measure';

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
