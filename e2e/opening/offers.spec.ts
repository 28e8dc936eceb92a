import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../build/support/paths.mjs';
import { chooseInDialog, expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { colouredWorkbook } from '../support/coloured-sheet';
import { plugInGamepad } from '../support/gamepad';
import {
  answer,
  banner,
  dialog,
  noneOfThese,
  offers,
  openFiles,
  save,
  verdict,
  whichMaze,
} from '../support/opening';
import {
  button,
  chooseMenuItem,
  meter,
  playfield,
  playRoute,
  resizeWindow,
  shownScreen,
} from '../support/play';

const WALLS = ['#########', '#...#...#', '#.#.#.#.#', '#.#...#.#', '#########'];
const ROUTE = 'w w d d s s d d w w d d s s';
const FILLS = { '#': '1F3864', y: 'FFD966' };
const ENDS = { C5: 'S', I5: 'E' };

const draw = async (texts: Record<string, string>, rows = WALLS) =>
  save('maze.xlsx', await colouredWorkbook({ B2: rows }, FILLS, texts));
const misspelt = () => draw({ C5: 'strat', E4: 'choclate', I5: 'E' });

test('Enter takes the first picture of a doubtful coloured workbook, which is won and stays settled', async ({
  launch,
}) => {
  const maze = await misspelt();
  const { app, page, home } = await launch({ args: [maze] });
  await expect(offers(page).first()).toBeFocused();
  await expect(offers(page).first()).toHaveAccessibleDescription(/"strat": Start/);
  await expect(offers(page).first()).toHaveAccessibleDescription(/"choclate": Snickers/);
  await resizeWindow(app, 820, 580);
  for (const control of await whichMaze(page).getByRole('button').all())
    await expect(control).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(offers(page).nth(1)).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(playfield(page)).toBeFocused();
  await expect(meter(page, 'Stamina')).toHaveText('30');
  await playRoute(page, ROUTE);
  await expect(dialog(page, 'Sweet escape!')).toContainText('14 moves');
  await Promise.all([once(app.process(), 'exit'), app.close()]);

  const { page: again } = await launch({ home, args: [maze] });
  await expect(meter(again, 'Par')).toHaveText('14');
});

test('Cancel never has the focus while the pictures are on their way', async ({ launch }) => {
  const launched = await launch();
  const { page } = launched;
  await button(page, 'Open a maze').waitFor();
  const focused = await page.evaluateHandle(() => {
    const names: string[] = [];
    document.addEventListener('focusin', () =>
      queueMicrotask(() => {
        const { ariaLabel, textContent } = document.activeElement as Element;
        names.push(ariaLabel ?? textContent ?? '');
      }),
    );
    return names;
  });
  await openFiles(launched, await misspelt());
  await expect(offers(page).first()).toBeFocused();
  expect(await focused.jsonValue()).toContain('Reading the sheet');
  expect(await focused.jsonValue()).not.toContain('Cancel');
});

test('after "None of these", a click changes one look, and the other guess is still asked about', async ({
  launch,
}) => {
  const { page } = await launch({ args: [await misspelt()] });
  await noneOfThese(page);
  await expect(dialog(page, 'What is "choclate" in E4?')).toBeVisible();
  await expect(answer(page, 'Snickers')).toBeFocused();
  await answer(page, 'Wall').click();
  await expect(dialog(page, 'What is "strat" in C5?')).toBeVisible();
  await expect(button(page, '"strat": Start (a guess)')).toBeVisible();
  await expect(verdict(page)).toContainText("Can't be won");
  await button(page, 'Undo').click();
  await expect(dialog(page, 'What is "choclate" in E4?')).toBeVisible();
  await answer(page, 'Floor').click();
  await expect(dialog(page, 'What is "strat" in C5?')).toBeVisible();
  await answer(page, 'Start').click();
  await expect(dialog(page, 'Is this your maze?')).toBeVisible();
  await button(page, 'Play').click();
  await expect(meter(page, 'Par')).toHaveText('14');
  await expect(meter(page, 'Stamina')).toHaveCount(0);
});

test('a hidden row gives two pictures, and a gamepad or a switch chooses between them', async ({
  launch,
}) => {
  const maze = save('hidden.xlsx', readFileSync(fromRoot('fixtures/workbooks/hidden-row.xlsx')));
  const { page } = await launch({ args: [maze] });
  await expect(offers(page).first()).toHaveAccessibleName('First maze, 11 by 9 tiles');
  await expect(offers(page).first()).toContainText('Without hidden row 4');
  await expect(offers(page).nth(1)).toContainText('With hidden row 4');
  const pad = await plugInGamepad(page);
  await pad.choose(offers(page).nth(1));
  await button(page, 'Change my answers').click();
  await expect(verdict(page)).toContainText("Can't be won");
  await page.getByRole('switch', { name: 'Use hidden cells' }).click();
  await expect(verdict(page)).toHaveText('Can be won! Par 22');
  await button(page, 'Play').click();
  await expect(meter(page, 'Par')).toHaveText('22');
});

test("the editor's Open shows the pictures, then asks what an unknown item does", async ({ launch }) => {
  const maze = await misspelt();
  save('items.csv', 'name,x,y\nSponge,3,1');
  const { app, page } = await launch();
  await chooseMenuItem(app, 'new-level');
  await expect(shownScreen(page)).toHaveAttribute('data-screen', 'editor');
  await chooseInDialog(app, [maze]);
  await chooseMenuItem(app, 'open');
  await expect(offers(page).first()).toHaveAccessibleDescription(/"strat": Start/);
  await offers(page).first().click();
  await expect(dialog(page, 'What does "Sponge" do?')).toBeVisible();
  await answer(page, 'Snickers').click();
  await button(page, 'Edit').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(shownScreen(page)).toHaveAttribute('data-screen', 'editor');
  await expect(shownScreen(page)).toContainText('maze');
});

test('a gamepad reaches what is left out, and goes back to the maze', async ({ launch }) => {
  const { page } = await launch({ args: [await draw(ENDS, WALLS.with(1, '#...#.y.#'))] });
  await expect(banner(page)).toContainText('Left out');
  const pad = await plugInGamepad(page);
  const visitNotice = async () => {
    await pad.tap('Start');
    for (const name of ['This maze', 'File and warnings']) await pad.choose(button(page, name));
    await expect(button(page, 'Change')).toBeFocused();
  };
  await visitNotice();
  await pad.tap('B');
  await expect(playfield(page)).toBeFocused();
  await visitNotice();
  await pad.choose(button(page, 'Leave it out'));
  await expect(banner(page)).toContainText('maze.xlsx');
  await pad.tap('up');
  await expect(meter(page, 'Moves')).toHaveText('1');
});

test('what is left out is told once, without moving the maze, and a save may bring pictures', async ({
  launch,
}) => {
  const coloured = WALLS.with(1, '#...#.y.#');
  const maze = await draw(ENDS, coloured);
  const { app, page, home } = await launch({ args: [maze] });
  await expect(banner(page)).toContainText('Left out: the colour of H3');
  await expect(playfield(page)).toBeFocused();
  await expectAccessible(page);
  const box = await playfield(page).boundingBox();
  await button(page, 'Leave it out').click();
  await expect(banner(page)).toContainText('maze.xlsx');
  await expect(playfield(page)).toBeFocused();
  expect(await playfield(page).boundingBox()).toEqual(box);
  await Promise.all([once(app.process(), 'exit'), app.close()]);

  const { page: again } = await launch({ home, args: [maze] });
  await expect(button(again, '1 warning')).toBeVisible();
  await draw({ ...ENDS, E4: 'homework' }, coloured);
  await expect(banner(again)).toContainText('Left out: "homework".');
  await button(again, 'Change').click();
  await expect(dialog(again, 'What is "homework" in E4?')).toBeVisible();
  await answer(again, 'Snickers').click();
  await button(again, 'Play').click();
  await expect(meter(again, 'Stamina')).toHaveText('30');
  await expect(banner(again)).not.toContainText('Left out');

  await draw({ C5: 'strat', I5: 'E' }, coloured);
  await button(again, 'Answer').click();
  await expect(offers(again).first()).toHaveAccessibleDescription(/"strat": Start/);
});
