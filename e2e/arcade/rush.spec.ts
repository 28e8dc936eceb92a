import type { Page } from 'playwright';
import { packInputs } from '../../core/rules/replay';
import { JUMP_TICKS, TICK_MS } from '../../core/rules/rush/motion';
import { localDay } from '../../core/runs/day';
import { withCommas } from '../../core/text/words';
import { FLAWLESS, playRush, pressesOf } from '../../fixtures/rush/players';
import { searchCourse } from '../../fixtures/rush/search';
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
  const presses = pressesOf(FLAWLESS, setup.seed, searchCourse(setup, 350));
  const { state, inputs, score } = playRush(setup, (tick) => presses.includes(tick), 1000);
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
  await expect(meter(page, 'Score')).toHaveText(withCommas(score));
  await expectAccessible(page);
  expect(await savedRuns(home, 1)).toMatchObject([
    { game: 'rush', version: 2, setup, status: 'lost', score, inputs: packInputs(inputs) },
  ]);

  await tap(page, 'r');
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

test('a jump at every landing, by key or gamepad, leaves the result alone until it stops', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--mode=rush', '--seed=fudge'] });
  await expect(playfield(page)).toBeFocused();
  const pad = await plugInGamepad(page);
  const jumpMs = JUMP_TICKS * TICK_MS;
  for (const jump of [() => page.keyboard.press('Space'), () => pad.tap('A')]) {
    await setTapTime(page, 0);
    await jump();
    await expect(button(page, 'Play again')).toBeFocused();
    for (const landings of [1, 2, 3]) {
      await setTapTime(page, landings * jumpMs);
      await jump();
      await expectPhase(page, 'ended');
    }
    await setTapTime(page, 5 * jumpMs);
    await jump();
    await expectPhase(page, 'ready');
  }
});

test('quick clicks on the leaderboard over a result are not taken for late ones', async ({ launch }) => {
  const { page } = await launch({ args: ['--mode=rush', '--seed=fudge'] });
  await expect(playfield(page)).toBeFocused();
  await setTapTime(page, 0);
  await tap(page, 'Enter');
  await button(page, 'Leaderboard').click();
  // Until it shows, the only Back is the one under the result.
  await expect(shownScreen(page)).toHaveAttribute('data-screen', 'leaderboards');
  await button(page, 'Back').click();
  await button(page, 'Play again').click();
  await expectPhase(page, 'ready');
});
