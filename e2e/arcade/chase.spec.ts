import { packInputs } from '../../core/rules/replay';
import { playChase } from '../../fixtures/chase-player';
import { expect, test } from '../support/app';
import { expectPhase, framesAskedFor, result, savedRuns, seedField, takeClock } from '../support/arcade';
import { expectAccessible } from '../support/axe';
import { playInputs, TICK_MS } from '../support/chase';
import { plugInGamepad } from '../support/gamepad';
import { button, meter, playfield } from '../support/play';

function runOf({ state, inputs }: ReturnType<typeof playChase>) {
  return {
    setup: state.setup,
    status: state.status,
    score: state.points,
    timeMs: Math.round(inputs.length * TICK_MS),
    inputs: packInputs(inputs),
  };
}

test('wins by real keys as the rules do under Node, and draws no frame while it waits', async ({
  launch,
}) => {
  const { page, home } = await launch({
    args: ['--game', 'chase', '--difficulty', 'easy', '--seed', 'fudge'],
  });
  const collected = playChase({ seed: 'fudge', difficulty: 'easy', goal: 'collect' });
  await expect(seedField(page)).toHaveValue('fudge');
  expect(await framesAskedFor(page)).toBe(0);
  await takeClock(page);
  await expect(meter(page, 'Needed')).toHaveText('10');
  await expectAccessible(page);

  await playInputs(page, collected.inputs);
  await expect(result(page, 'Clean sweep!')).toContainText('#1');
  await expect(meter(page, 'Points')).toHaveText('10');
  await expectAccessible(page);
  expect(await savedRuns(home, 1)).toMatchObject([runOf(collected)]);
});

test('a gamepad reaches the settings and the seed through the pause menu', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'chase', '--seed', 'fudge'] });
  await expect(playfield(page)).toBeFocused();
  const pad = await plugInGamepad(page);
  const menu = page.getByRole('dialog');
  await pad.tap('Start');
  await pad.choose(button(page, 'Seed and difficulty'));
  await pad.choose(menu.getByRole('button', { name: 'Normal' }));
  await expect(meter(page, 'Needed')).toHaveText('15');

  await pad.tap('Start');
  await pad.choose(button(page, 'Seed and difficulty'));
  await pad.choose(menu.getByLabel('Seed', { exact: true }));
  await pad.choose(button(page, 'Y'));
  await pad.choose(button(page, 'Done'));
  await expect(seedField(page)).toHaveValue('fudgey');
  await expectPhase(page, 'ready');
  await pad.flick(1, 0);
  await expectPhase(page, 'running');
  await pad.tap('Start');
  await expect(menu).toBeVisible();
  expect(await framesAskedFor(page)).toBe(0);
  await expectAccessible(page);
});
