import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { fromRoot } from '../../build/support/paths.mjs';
import { packInputs } from '../../core/rules/replay';
import { JUMP_TICKS, TICK_MS } from '../../core/rules/rush/motion';
import { rush } from '../../core/rules/rush/rush';
import { localDay } from '../../core/runs/day';
import { decodeRun } from '../../core/runs/run-file';
import { withCommas } from '../../core/text/words';
import { FLAWLESS, playAs, playRush, searchCourse } from '../../fixtures/rush/players';
import { placeRun } from '../../fixtures/stored/runs';
import { expect, test } from '../support/app';
import { expectPhase, result, savedRuns, seedField, stopClock, takeClock } from '../support/arcade';
import { expectAccessible } from '../support/axe';
import { plugInGamepad } from '../support/gamepad';
import { button, fromHome, meter, playfield, resizeWindow, shownScreen, tap } from '../support/play';

/** Sets the time by which taps are judged. The game goes by its frames, and runs on. */
function setTapTime(page: Page, ms: number) {
  return page.evaluate((fixed) => {
    performance.now = () => fixed;
  }, ms);
}

test('jumps by key and click, loses as the rules do under Node, and marks the best', async ({ launch }) => {
  const setup = { seed: 'fudge', difficulty: 'hard' } as const;
  const { page, home } = await launch({ args: ['--mode=rush', '--seed=fudge', '--difficulty=hard'] });
  const { presses } = playAs(FLAWLESS, searchCourse(setup, 450));
  const { state, inputs, score } = playRush(rush.start(setup), ({ ticks }) => presses.includes(ticks), 1000);
  expect(state.stars).toBeGreaterThan(2);

  await expect(seedField(page)).toHaveValue('fudge');
  await expectAccessible(page);
  await takeClock(page);
  const runTo = await stopClock(page);
  await tap(page, 'Enter');
  for (const [index, tick] of presses.entries()) {
    await runTo(tick * TICK_MS);
    await (index % 2 ? page.mouse.click(400, 300) : tap(page, 'Space'));
  }
  await runTo(state.ticks * TICK_MS);
  await page.clock.resume();
  await expect(result(page, '!')).toContainText(`${state.stars} stars`);
  await expect(result(page, '!')).toContainText(/Next goal: Reach Chocolate River, \d+ m ahead/);
  await expect(meter(page, 'Score')).toHaveText(withCommas(score));
  await expectAccessible(page);
  expect(await savedRuns(home, 1)).toMatchObject([
    { game: 'rush', version: 2, rulesVersion: 2, setup, status: 'lost', score, inputs: packInputs(inputs) },
  ]);

  await stopClock(page);
  await tap(page, 'r');
  await expectPhase(page, 'running');
  await tap(page, 'r');
  await page.clock.resume();
  await expectPhase(page, 'ready');
  await expect(shownScreen(page).getByText(`Best ${withCommas(score)}`)).toBeVisible();
  await button(page, 'Easy').click();
  await expect(shownScreen(page).getByText('Best')).toBeHidden();
});

test('Home leads to Rush, to its game of the day with a board of its own, and to Classic', async ({
  launch,
}) => {
  const { app, page, home } = await launch({ args: ['--game=chase', '--mode=rush'] });
  await expect(page.getByText('--mode rush is a mode of runner, not of chase').first()).toBeVisible();
  for (const [name, title] of [
    ['Classic Runner', 'Runner'],
    ['Rush', 'Rush'],
    ['Daily Rush', 'Rush of the day'],
  ]) {
    await fromHome(page, name);
    await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
    await expect(playfield(page)).toBeFocused();
    await tap(page, 'Enter');
    await expect(meter(page, 'Score')).not.toHaveText('0');
    await page.keyboard.press('Escape');
    await button(page, 'Leave').click();
  }
  expect((await savedRuns(home, 3))[2].setup).toEqual({ seed: localDay(), difficulty: 'normal' });
  await button(page, 'Leaderboards').click();
  await expect(page.getByRole('navigation', { name: 'Boards' }).locator('section')).toHaveText([
    'Runner: RushRush: normal',
    'Runner: ClassicRunner',
    `Games of the dayRush of the day, ${localDay()}`,
  ]);
  await resizeWindow(app, 820, 580);
  const day = page.getByRole('navigation', { name: 'Boards' }).getByText(localDay());
  await expect(day).toBeInViewport({ ratio: 1 });
  expect(await day.evaluate((text) => text.scrollWidth - text.clientWidth), 'the day is not cut off').toBe(0);
});

test('a jump at every landing, by any key or the gamepad, leaves the result alone, and a fresh one plays again', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--mode=rush', '--seed=fudge'] });
  await expect(playfield(page)).toBeFocused();
  const pad = await plugInGamepad(page);
  const jumpMs = JUMP_TICKS * TICK_MS;
  const jumps = [
    ...['Space', 'j', 'ArrowUp'].map((key) => () => page.keyboard.press(key)),
    () => pad.tap('A'),
  ];
  for (const jump of jumps) {
    await setTapTime(page, 0);
    await jump();
    await expect(button(page, 'Play again')).toBeFocused();
    for (const landings of [1, 2, 3]) {
      await setTapTime(page, landings * jumpMs);
      await jump();
      await expectPhase(page, 'ended');
    }
    // A run that begins so far ahead of the frames' clock stands still, and can't crash before it is seen.
    await setTapTime(page, 1e9);
    await jump();
    await expectPhase(page, 'running');
    await tap(page, 'r');
    await expectPhase(page, 'ready');
  }
});

test('a held key leaves the result alone, and a fresh one plays again within a second of the crash', async ({
  launch,
}) => {
  const { state } = playRush(rush.start({ seed: 'fudge', difficulty: 'normal' }), () => false, 1000);
  const crashMs = state.ticks * TICK_MS;
  const { page, home } = await launch({ args: ['--mode=rush', '--seed=fudge'] });
  await takeClock(page);
  const runTo = await stopClock(page);
  await tap(page, 'Enter');
  await runTo(crashMs);
  await expectPhase(page, 'ended');
  await page.keyboard.down('Space');
  await runTo(crashMs + 800);
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(button(page, 'Play again').locator('.key')).toHaveText('J');
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expectPhase(page, 'ended');
  await tap(page, 'j');
  await expectPhase(page, 'running');
  expect(await savedRuns(home, 1)).toMatchObject([{ status: 'lost', timeMs: crashMs }]);
});

test('a run of version 1 is watched and raced under its own rules, on its own board', async ({ launch }) => {
  const { page, home } = await launch();
  placeRun(home, decodeRun(readFileSync(fromRoot('fixtures/stored/replays/rush-lost.json'))));
  await button(page, 'Leaderboards').click();
  await expect(page.getByRole('heading', { name: 'Rush: normal (old rules)' })).toBeVisible();
  await button(page, /^Watch Red/).click();
  await page.getByRole('slider').press('End');
  await expect(meter(page, 'Score')).toHaveText('5,395');
  await expect(meter(page, 'Speed')).toHaveText('9');
  await button(page, 'Back').click();
  await button(page, /^Race Red/).click();
  await expect(playfield(page)).toBeFocused();
  await tap(page, 'Enter');
  await expect(result(page, '!')).toContainText('The race goes to Red');
  expect(await savedRuns(home, 2)).toMatchObject([{ rulesVersion: 1 }, { rulesVersion: 1 }]);
});

test('quick clicks on the leaderboard over a result are not taken for late ones', async ({ launch }) => {
  const { page, home } = await launch({ args: ['--mode=rush', '--seed=fudge'] });
  await expect(playfield(page)).toBeFocused();
  await setTapTime(page, 0);
  await tap(page, 'Enter');
  await button(page, 'Leaderboard').click();
  // Until it shows, the only Back is the one under the result.
  await expect(shownScreen(page)).toHaveAttribute('data-screen', 'leaderboards');
  await button(page, 'Back').click();
  await button(page, 'Play again').click();
  await savedRuns(home, 2);
});
