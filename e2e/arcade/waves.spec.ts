import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { ARENA, type Point, within } from '../../core/rules/chase/arena';
import { NO_KEY } from '../../core/rules/game';
import { applyInputs, packInputs, unpackInputs } from '../../core/rules/replay';
import { waves } from '../../core/rules/waves/waves';
import { playWaves, WAVES_SCRIPTS } from '../../fixtures/waves-player';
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
import { playInputs, TICK_MS } from '../support/chase';
import { plugInGamepad } from '../support/gamepad';
import { button, fromHome, meter, playfield, resizeWindow, tap } from '../support/play';

const SETUP = { seed: 'fudge', difficulty: 'hard' } as const;
const args = ['--game', 'chase', '--mode', 'waves', '--difficulty', SETUP.difficulty, '--seed', SETUP.seed];
const START = waves.start(SETUP);

/** The arena is in the middle of the playfield, with a rail round it. */
async function onScreen(page: Page, { x, y }: Point): Promise<[number, number]> {
  const box = await playfield(page).boundingBox();
  const unit = Math.min(box.width / (ARENA.width + 520), box.height / (ARENA.height + 520));
  return [
    box.x + box.width / 2 + (x - ARENA.width / 2) * unit,
    box.y + box.height / 2 + (y - ARENA.height / 2) * unit,
  ];
}

test('clears a wave, loses every life, and the run verifies under Node', async ({ launch }) => {
  const { page, home } = await launch({ args });
  const cleared = playWaves(START, WAVES_SCRIPTS.practised, ({ wave }) => wave === 2);
  const inputs = [...cleared.inputs];
  let { state } = cleared;
  for (; state.lives > 0; state = waves.step(state, NO_KEY).state) inputs.push(NO_KEY);
  await takeClock(page);
  await expect(meter(page, 'Lives').getByRole('img')).toHaveAccessibleName('3');
  await expectAccessible(page);

  const look = async () => {
    await expect(page.locator('.wave-card')).toContainText('Wave 2Humbug Marches straight on.');
    const [card, room] = [
      await page.locator('.wave-card').boundingBox(),
      await playfield(page).boundingBox(),
    ];
    expect(card.y, 'the card hides none of the room').toBeGreaterThanOrEqual(room.y + room.height);
    await expect(page.locator('#announcer')).toContainText('Wave 2. Humbug');
  };
  await playInputs(page, inputs, { [cleared.inputs.length + 30]: look });
  await expect(result(page, 'Caught in wave 2!')).toContainText('#1');
  await expect(meter(page, 'Score')).toHaveText(state.score.toLocaleString('en'));
  await expectAccessible(page);
  expect(await savedRuns(home, 1)).toMatchObject([
    {
      game: 'waves',
      version: 2,
      setup: SETUP,
      status: 'lost',
      score: state.score,
      inputs: packInputs(inputs),
    },
  ]);
  await tap(page, 'r');
  await expect(page.getByText(`Best ${state.score.toLocaleString('en')}`)).toBeVisible();
});

test('plays by click and by touch, and a run that is left is kept', async ({ launch }) => {
  const { page, home } = await launch({ args });
  const { room, sweets } = START.layout;
  const [sweet] = sweets.toSorted(
    (one, other) => room.steps(one, START.player) - room.steps(other, START.player),
  );
  const corner = { x: 500, y: sweet.y < 4500 ? 500 : 8500 };
  await takeClock(page);
  const runTo = await stopClock(page);
  await page.mouse.click(...(await onScreen(page, sweet)));
  await expectPhase(page, 'running');
  await runTo(80 * TICK_MS);
  await expect(meter(page, 'Score')).not.toHaveText('0');

  const session = await page.context().newCDPSession(page);
  for (const [type, place] of [
    ['touchStart', sweet],
    ['touchMove', corner],
  ] as const) {
    const [x, y] = await onScreen(page, place);
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await runTo(170 * TICK_MS);
  await tap(page, 'p');
  await page.clock.resume();
  expect(await framesAskedFor(page)).toBe(0);
  await button(page, 'Leave').click();
  const [run] = await savedRuns(home, 1);
  expect(within(applyInputs(waves, START, unpackInputs(run.inputs)).player, corner, 200)).toBe(true);
});

test('the smallest window has room for a day’s title and every meter, in slow mode too', async ({
  launch,
}) => {
  const { app, page } = await launch();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Slow mode' }).click();
  await button(page, 'Back').click();
  await fromHome(page, 'Daily Waves');
  await resizeWindow(app, 820, 580);
  await expect(playfield(page)).toBeFocused();
  await expect(seedField(page)).toBeVisible();
  await tap(page, 'Enter');
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
  await expect(seedField(page)).toBeHidden();
  await expect(button(page, 'Pause')).toBeInViewport({ ratio: 1 });
});

test('Home offers it first, and a gamepad changes the difficulty and plays', async ({ launch }) => {
  const { page, home } = await launch();
  await fromHome(page, 'Waves');
  await expect(playfield(page)).toBeFocused();
  await expect(button(page, 'Normal')).toHaveAttribute('aria-pressed', 'true');
  const pad = await plugInGamepad(page);
  await pad.tap('Start');
  await pad.choose(button(page, 'Seed and difficulty'));
  await pad.choose(page.getByRole('dialog').getByRole('button', { name: 'Hard' }));
  await expect(button(page, 'Hard')).toHaveAttribute('aria-pressed', 'true');
  await expectPhase(page, 'ready');
  await pad.flick(1, 0);
  await expectPhase(page, 'running');
  await expect(page.locator('.wave-card')).toContainText('Sugar mouse');
  const stored = () => JSON.parse(readFileSync(join(home, 'preferences.json'), 'utf8')).data;
  await expect(() =>
    expect(stored()).toMatchObject({ difficulties: { waves: 'hard' }, chase: { difficulty: 'easy' } }),
  ).toPass();
});
