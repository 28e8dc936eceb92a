// Input latency and the cost of frames, in the packaged app.
import type { Page } from 'playwright';
import { launchPackaged } from '../support/packaged';
import { button, meter, playfield, shownScreen, tap } from '../support/play';
import { costsDuring, frameIntervalMs, framesUntilShown, framesWhileStill, installProbe } from './app/probe';
import { corridorMaze, homeWithWindow } from './app/workshop';
import { percentile, reportRatio, reportTarget } from './measure';

const PRESSES = 200;
const PLAY_MS = 20_000;
const STEP_GAP_MS = 110;
/** 35 × 19 fills this window at 30 px a tile, which is the zoom that a large maze starts at. */
const CLASSIC_WINDOW = { width: 1070, height: 785 };

const mean = (samples: number[]) => samples.reduce((sum, sample) => sum + sample) / samples.length;

async function tapInTurn(page: Page, keys: readonly string[]) {
  for (const key of keys) await tap(page, key).then(() => page.waitForTimeout(STEP_GAP_MS));
}

/** Plays the keys over and over, starting again whenever the game ends. */
async function playFor(page: Page, keys: readonly string[]) {
  for (const end = Date.now() + PLAY_MS; Date.now() < end; ) {
    await tapInTurn(page, keys);
    if ((await page.evaluate('document.querySelector(".play").dataset.phase')) === 'ended')
      await tap(page, 'r');
  }
}

async function eachGame() {
  const { page, close } = await launchPackaged({ home: homeWithWindow('games') });
  await button(page, 'Play Maze').waitFor();
  await installProbe(page);
  const interval = await frameIntervalMs(page);
  const still = { home: await framesWhileStill(page) };
  const games = {
    Maze: [...'ddddssaaww'],
    Chase: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
    Runner: [...'fjjj'],
  };
  for (const [game, keys] of Object.entries(games)) {
    await button(page, `Play ${game}`).click();
    await playfield(page).waitFor();
    still[`${game} waiting`] = await framesWhileStill(page);
    const { frames } = await costsDuring(page, () => playFor(page, keys));
    reportRatio(
      `Script and drawing per frame in ${game}, p99 of ${frames.length}, against the frame interval`,
      percentile(frames, 0.99),
      interval,
      'ms',
      0.25,
    );
    await tapInTurn(page, ['r', keys[0], 'p']);
    still[`${game} paused`] = await framesWhileStill(page);
    await shownScreen(page).getByRole('button', { name: 'Leave' }).click();
  }
  await close();
  const drawn = Object.values(still).reduce((sum, count) => sum + count);
  reportTarget(
    `Frames drawn on ${Object.keys(still).length} still or paused screens (none)`,
    drawn === 0 ? '0' : JSON.stringify(still),
    drawn === 0,
  );
}

async function openMaze(name: string, width: number, height: number) {
  const app = await launchPackaged({
    home: homeWithWindow(name, CLASSIC_WINDOW),
    args: [corridorMaze(name, width, height)],
  });
  await meter(app.page, 'Par').filter({ hasText: /\d/ }).waitFor({ timeout: 120_000 });
  await installProbe(app.page);
  return app;
}

async function keyToFrame() {
  const { page, close } = await openMaze('latency', 35, 19);
  const frames: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    frames.push(await framesUntilShown(page, () => tap(page, press % 2 ? 'a' : 'd')));
    await page.waitForTimeout(150);
  }
  await close();
  const p99 = percentile(frames, 0.99);
  reportTarget(
    `Key press to the frame that shows it, p99 of ${PRESSES} (the next frame)`,
    `frame ${p99}`,
    p99 === 1,
  );
}

async function smallAgainstLarge() {
  const thereAndBack = [...'d'.repeat(15), ...'a'.repeat(15)];
  const costs = { small: { frames: [], steps: [] }, large: { frames: [], steps: [] } };
  for (let round = 0; round < 3; round++) {
    for (const [side, width, height] of [
      ['small', 35, 19],
      ['large', 2001, 2001],
    ] as const) {
      const { page, close } = await openMaze(side, width, height);
      await tapInTurn(page, thereAndBack);
      const { frames, steps } = await costsDuring(page, () =>
        tapInTurn(page, [...thereAndBack, ...thereAndBack]),
      );
      costs[side].frames.push(...frames);
      costs[side].steps.push(...steps);
      await close();
    }
  }
  reportRatio(
    'Mean cost of a frame at 2001 × 2001, against 35 × 19',
    mean(costs.large.frames),
    mean(costs.small.frames),
    'ms',
    1.2,
  );
  reportRatio(
    'Mean cost of a step at 2001 × 2001, against 35 × 19',
    mean(costs.large.steps),
    mean(costs.small.steps),
    'ms',
    1.2,
  );
}

await keyToFrame();
await eachGame();
await smallAgainstLarge();
