// Input latency and the cost of frames, in the packaged app.

import type { Page } from 'playwright';
import type { GameId } from '../../core/games/names';
import { TICK_MS } from '../../core/rules/rush/motion';
import { BUSIEST_WAVE } from '../../core/rules/waves/plan';
import { RunStore } from '../../core/store/runs/run-store';
import { FLAWLESS, playAs, searchCourse } from '../../fixtures/rush/players';
import { inputsUntil, WAVES_RUN } from '../../fixtures/waves-replay';
import { TICK_MS as CHASE_TICK_MS } from '../support/chase';
import { launchPackaged } from '../support/packaged';
import { button, meter, placeOfCell, playfield, shownScreen, startGame, tap } from '../support/play';
import { costsDuring, frameIntervalMs, framesUntilShown, framesWhileStill, installProbe } from './app/probe';
import { corridorMaze, homeWithWindow } from './app/workshop';
import { percentile, reportRatio, reportTarget } from './measure';

const PRESSES = 200;
const PREVIEWS = 100;
const PLAY_MS = 20_000;
const STEP_GAP_MS = 110;
/** 35 × 19 fills this window at 30 px a tile, which is the zoom that a large maze starts at. */
const CLASSIC_WINDOW = { width: 1070, height: 785 };

const mean = (samples: number[]) => samples.reduce((sum, sample) => sum + sample) / samples.length;

/** Points at a place in the playfield. Each `turn` is somewhere else, and they spread evenly. */
async function pointer(page: Page) {
  const box = await playfield(page).boundingBox();
  return (turn: number) =>
    page.mouse.move(box.x + box.width * ((turn * 0.7549) % 1), box.y + box.height * ((turn * 0.5698) % 1));
}

async function tapInTurn(page: Page, keys: readonly string[], afterEach?: () => Promise<unknown>) {
  for (const key of keys) {
    await tap(page, key);
    await afterEach?.();
    await page.waitForTimeout(STEP_GAP_MS);
  }
}

/** Plays the keys over and over, starting again whenever the game ends. In the maze, it plans a walk after each. */
async function playFor(page: Page, keys: readonly string[], plans: boolean) {
  const point = await pointer(page);
  let turn = 0;
  for (const end = Date.now() + PLAY_MS; Date.now() < end; ) {
    await tapInTurn(page, keys, plans ? () => point(++turn) : undefined);
    if ((await page.evaluate('document.querySelector(".play").dataset.phase')) === 'ended')
      await tap(page, 'r');
  }
}

/** Blind taps would see only the first hazard, so this jumps on time, for the stars. */
async function rushFor(page: Page) {
  const setup = { seed: 'toffee', difficulty: 'normal' } as const;
  const { presses } = playAs(FLAWLESS, searchCourse(setup, PLAY_MS / TICK_MS));
  await page.getByRole('textbox').fill(setup.seed);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(500);
  // Pressed in the page, by its frames: keys from outside can come too late. A match drops all of a stall past 200 ms.
  await page.evaluate(`(async () => {
    const tap = (key, code) => ['keydown', 'keyup'].forEach((type) =>
      playfield().dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true })));
    tap('Enter', 'Enter');
    let [playedMs, lastMs] = [0, performance.now()];
    for (const tick of [${presses}]) {
      while (playedMs < tick * ${TICK_MS}) {
        const nowMs = Math.max(lastMs, await unprobedFrame());
        [playedMs, lastMs] = [playedMs + Math.min(200, nowMs - lastMs), nowMs];
      }
      tap('j', 'KeyJ');
    }
  })()`);
  if (await page.getByRole('dialog').isVisible()) console.log('Rush was lost early, as frames came late.');
}

async function eachGame() {
  const { page, close } = await launchPackaged({ home: homeWithWindow('games') });
  await button(page, 'Play Maze').waitFor();
  await installProbe(page);
  const interval = await frameIntervalMs(page);
  const still = { home: await framesWhileStill(page) };
  const games = {
    maze: [...'ddddssaaww'],
    chase: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
    waves: ['ArrowRight', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
    runner: [...'fjjj'],
    rush: ['j'],
  };
  for (const [game, keys] of Object.entries(games)) {
    await startGame(page, game as GameId);
    await playfield(page).waitFor();
    still[`${game} waiting`] = await framesWhileStill(page);
    const { frames } = await costsDuring(page, () =>
      game === 'rush' ? rushFor(page) : playFor(page, keys, game === 'maze'),
    );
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

/** No blind keys get so far, so this watches a replay, which steps the same rules and draws with the same view. */
async function busiestWave() {
  const home = homeWithWindow('busiest');
  await new RunStore(home).save(WAVES_RUN);
  const { page, close } = await launchPackaged({ home });
  await button(page, 'Leaderboards').click();
  await installProbe(page);
  const interval = await frameIntervalMs(page);
  await button(page, /^Watch/).click();
  const beginsMs = inputsUntil(({ wave }) => wave === BUSIEST_WAVE).length * CHASE_TICK_MS;
  await page.getByRole('slider').fill(String(Math.floor((100 * beginsMs) / WAVES_RUN.timeMs)));
  await meter(page, 'Wave')
    .filter({ hasText: String(BUSIEST_WAVE) })
    .waitFor();
  const { frames } = await costsDuring(page, () => page.waitForTimeout(PLAY_MS));
  await close();
  reportRatio(
    `Script and drawing per frame in the busiest wave, p99 of ${frames.length}, against the frame interval`,
    percentile(frames, 0.99),
    interval,
    'ms',
    0.25,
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
    frames.push(await framesUntilShown(page, 'keydown', () => tap(page, press % 2 ? 'a' : 'd')));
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

/** Doug steps before each, so that no walk is known already. */
async function pointerToPreview(width: number, height: number) {
  const { page, close } = await openMaze(`preview-${width}`, width, height);
  const start = { x: Math.floor(width / 2), y: Math.floor(height / 2) | 1 };
  const frames: number[] = [];
  const { plans } = await costsDuring(page, async () => {
    for (let turn = 0; turn < PREVIEWS; turn++) {
      await tapInTurn(page, [turn % 2 ? 'a' : 'd']);
      await page.waitForTimeout(STEP_GAP_MS);
      // Every other row is a corridor, so these are all floor.
      const cell = { x: start.x + ((turn * 7) % 31) - 15, y: start.y + [-8, 4, -2, 8, -6, 2][turn % 6] };
      const { x, y } = await placeOfCell(page, { width, height }, cell, {
        ...start,
        x: start.x + 1 - (turn % 2),
      });
      frames.push(await framesUntilShown(page, 'pointermove', () => page.mouse.move(x, y)));
    }
  });
  const interval = await frameIntervalMs(page);
  await close();
  const p99 = percentile(frames, 0.99);
  const size = `${width} × ${height}`;
  reportTarget(
    `Pointing to its preview at ${size}, p99 of ${PREVIEWS} (the next frame)`,
    `frame ${p99}`,
    p99 === 1,
  );
  reportRatio(
    `Planning a walk at ${size}, p99, against the frame interval`,
    percentile(plans, 0.99),
    interval,
    'ms',
    0.5,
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
await pointerToPreview(35, 19);
await pointerToPreview(2001, 2001);
await eachGame();
await busiestWave();
await smallAgainstLarge();
