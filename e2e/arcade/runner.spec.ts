import { type Input, NO_KEY } from '../../core/rules/game';
import { packInputs } from '../../core/rules/replay';
import { RUNNER_KEYS, runner, WARNING_COLUMN } from '../../core/rules/runner/runner';
import { withCommas } from '../../core/text/words';
import { perfectRun } from '../../fixtures/runner-player';
import { expect, test } from '../support/app';
import {
  expectPhase,
  framesAskedFor,
  result,
  savedRuns,
  seedField,
  stopClock,
  takeClock,
} from '../support/arcade';
import { expectAccessible } from '../support/axe';
import { button, fromHome, meter, resizeWindow, tap } from '../support/play';

const SEED = 'fudge';

/** Each tick of these inputs under Node, and then of no key until the loss. */
function ticksOf(inputs: readonly Input[]) {
  const ticks = [];
  let state = runner.start({ seed: SEED });
  let endMs = 0;
  while (state.status === 'playing') {
    const input = inputs[state.ticks] ?? NO_KEY;
    const startMs = endMs;
    endMs += runner.tickMs(state) ?? 0;
    const step = runner.step(state, input);
    state = step.state;
    ticks.push({ input, startMs, endMs, state, events: step.events.map(({ type }) => type) });
  }
  return ticks;
}

test('climbs, jumps and loses as the rules do under Node, at any size of window', async ({ launch }) => {
  const { app, page, home } = await launch({ args: ['--game', 'runner', '--seed', SEED] });
  const { faster, slower } = RUNNER_KEYS;
  const ticks = ticksOf([faster, faster, slower, ...(perfectRun({ seed: SEED }, 90) ?? []).slice(3)]);
  const last = ticks[ticks.length - 1];
  expect(ticks.flatMap(({ events }) => events)).toEqual(
    expect.arrayContaining(['climbed', 'jumped', 'landed']),
  );

  await expect(seedField(page)).toHaveValue(SEED);
  expect(await framesAskedFor(page)).toBe(0);
  await expectAccessible(page);
  await takeClock(page);
  const runTo = await stopClock(page);
  for (const { input, startMs } of ticks.filter((tick) => tick.input !== NO_KEY)) {
    await runTo(startMs);
    await tap(page, input.toLowerCase());
    // The second key of a tick is dropped.
    await tap(page, 'ArrowLeft');
  }
  await expect(meter(page, 'Speed')).toHaveText('1');
  await resizeWindow(app, 820, 580);
  await runTo(ticks.find(({ state }) => state.column < WARNING_COLUMN)?.endMs ?? 0);
  await expect(page.locator('#announcer')).toContainText('The edge is near');
  await runTo(last.endMs);
  await page.clock.resume();

  await expect(result(page, 'Gobbled up!')).toContainText('#1');
  await expect(meter(page, 'Score')).toHaveText(withCommas(last.state.score));
  await expectAccessible(page);
  expect(await savedRuns(home, 1)).toMatchObject([
    {
      setup: { seed: SEED },
      status: 'lost',
      assisted: false,
      score: last.state.score,
      timeMs: last.endMs,
      inputs: packInputs(ticks.map(({ input }) => input)),
    },
  ]);

  await tap(page, 'r');
  await expectPhase(page, 'ready');
  await expect(meter(page, 'Score')).toHaveText('0');
  await expect(meter(page, 'Speed')).toHaveText('0');
  await expect(seedField(page)).toHaveValue(SEED);

  await tap(page, 'p');
  await button(page, 'Leaderboard').click();
  await button(page, /^Race Player/).click();
  await expect(page.getByText('Racing Player')).toBeVisible();
});

test('a restart, Leave and closing the window each keep the score so far', async ({ launch }) => {
  const { app, page, home } = await launch({ args: ['--game', 'runner', '--seed', SEED] });
  await takeClock(page);
  const runFor = async (ms: number) => {
    await expectPhase(page, 'ready');
    const runTo = await stopClock(page);
    await tap(page, 'Enter');
    await runTo(ms);
    await tap(page, 'p');
    await page.clock.resume();
    await expectPhase(page, 'paused');
  };
  await runFor(300);
  expect(await framesAskedFor(page)).toBe(0);
  await tap(page, 'r');
  await runFor(500);
  await button(page, 'Leave').click();
  await savedRuns(home, 2);
  await fromHome(page, 'Classic Runner');
  await runFor(700);
  const closed = app.waitForEvent('close');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closed;
  expect(await savedRuns(home, 3)).toMatchObject([30, 50, 70].map((score) => ({ status: 'playing', score })));
});

test('taps that go on after a loss leave the result alone, until there is a pause in them', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'runner', '--seed', SEED] });
  await takeClock(page);
  const runTo = await stopClock(page);
  await tap(page, 'Enter');
  let nowMs = ticksOf([]).at(-1)?.endMs ?? 0;
  await runTo(nowMs);
  await expectPhase(page, 'ended');
  for (let taps = 0; taps < 12; taps++) {
    await tap(page, taps % 3 === 0 ? 'ArrowUp' : 'Space');
    const again = taps > 4 ? await button(page, 'Play again').boundingBox() : null;
    await page.mouse.click(again ? again.x + 20 : 300, again ? again.y + 10 : 300);
    nowMs += 200;
    await runTo(nowMs);
  }
  await expect(button(page, 'Play again')).toBeFocused();
  await runTo(nowMs + 600);
  await page.keyboard.press('Space');
  await expectPhase(page, 'ready');
});
