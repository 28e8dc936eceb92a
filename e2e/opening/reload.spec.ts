import { renameSync, rmSync } from 'node:fs';
import { expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { answer, banner, corridor, dialog, noneOfThese, openFiles, save, title } from '../support/opening';
import { button, chooseMenuItem, fromHome, meter, playfield, tap } from '../support/play';

test('each save shows at once, and a broken one keeps the last good maze', async ({ launch }) => {
  const maze = save('maze.csv', corridor(3).replace('o', 'q'));
  const { page } = await launch({ args: [maze] });
  const par = meter(page, 'Par');
  await noneOfThese(page);
  await expect(answer(page, 'Floor')).toBeVisible();
  await expect(dialog(page, 'What is "q" in C2?')).toBeVisible();
  await expectAccessible(page);

  save('maze.csv', corridor(3));
  await expect(par).toHaveText('3');
  await expect(playfield(page)).toBeFocused();
  save('maze.csv', corridor(4));
  await expect(par).toHaveText('4');
  for (const steps of [5, 6]) {
    renameSync(save('maze.tmp', corridor(steps)), maze);
    await expect(par).toHaveText(`${steps}`);
  }

  save('maze.csv', corridor(7).slice(0, -6));
  await expect(banner(page)).toContainText(/Not reloaded.*row 3/);
  await expect(button(page, 'Answer')).toBeVisible();
  save('maze.csv', `${corridor(7)}\n\nsetting,value\nstamina,lots`);
  await expect(banner(page)).toContainText(/Not reloaded.*B6/);
  await expect(par).toHaveText('6');
  await expectAccessible(page);
  await button(page, 'Show 1 problem').click();
  await expect(dialog(page, '1 thing to mend')).toBeVisible();
  rmSync(maze);
  await expect(page.getByRole('dialog')).toContainText('no such file');
  save('maze.csv', corridor(7));
  await expect(par).toHaveText('7');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  save('items.csv', 'name,x,y\nSnickers,2,1\nTwizzler,0,0\nTwizzler,50,1');
  await expect(banner(page)).toContainText('maze.csv + items.csv');
  await button(page, '2 warnings').click();
  await expect(page.locator('td.lit').first()).toHaveAttribute('title', 'A3: Twizzler');
  await button(page, /Row 4/).click();
  await expect(page.locator('td.lit').first()).toHaveAttribute('title', 'A4: Twizzler');
  await expectAccessible(page);
});

test('neither a save nor another file ends a run without asking', async ({ launch }) => {
  const running = await launch({ args: [save('maze.csv', corridor(5))] });
  const { app, page } = running;
  const [par, moves] = [meter(page, 'Par'), meter(page, 'Moves')];
  const changed = dialog(page, 'The maze has changed');
  const resumeAndStep = async (expected: string) => {
    await button(page, 'Resume').click();
    await tap(page, 'd');
    await expect(moves).toHaveText(expected);
  };
  await playfield(page).waitFor();
  await tap(page, 'd');

  await openFiles(running, save('bad/maze.csv', 'x,x,x\nx,q,x\nx,x,x'));
  await page
    .getByRole('dialog', { name: /your maze|"q"/ })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await resumeAndStep('2');
  await tap(page, 'd');

  // A new sheet that changes nothing in the game leaves the run alone.
  save('settings.csv', 'setting,value\nheal,8');
  await expect(banner(page)).toContainText('settings.csv');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(moves).toHaveText('3');

  save('maze.csv', corridor(6));
  await expect(changed).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep my run').click();
  await resumeAndStep('4');
  await button(page, 'Play the new version').click();
  await expect(par).toHaveText('6');

  await tap(page, 'd');
  await chooseMenuItem(app, 'settings');
  await expect(page.locator('[data-screen="settings"]')).toBeVisible();
  save('maze.csv', corridor(7));
  await expect(page.locator('.level-banner')).toContainText('Play the new version');
  await expect(changed).toBeHidden();
  await button(page, 'Back').click();
  await changed.getByRole('button', { name: 'Play the new version' }).click();
  await expect(par).toHaveText('7');
  await expect(playfield(page)).toBeFocused();

  await tap(page, 'd');
  await openFiles(running, save('good/Other.csv', corridor(2)));
  await expect(title(page)).toHaveText('Other');
  await expect(page.locator('.screen')).toHaveCount(2);

  // A maze keeps its run, but another game's would be lost.
  await chooseMenuItem(app, 'home');
  await fromHome(page, 'Classic Runner');
  await playfield(page).waitFor();
  await tap(page, 'j');
  await expect(page.locator('.play')).toHaveAttribute('data-phase', 'running');
  await openFiles(running, save('good/Other.csv', corridor(2)));
  await button(page, 'Keep my run').click();
  await expect(button(page, 'Resume')).toBeVisible();
  await chooseMenuItem(app, 'new-level');
  await button(page, 'Keep my run').click();
  await openFiles(running, save('good/Other.csv', corridor(2)));
  await button(page, 'Open the maze').click();
  await expect(title(page)).toHaveText('Other');
});
