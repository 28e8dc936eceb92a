import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toLevel } from '../core/level/design';
import { maze } from '../core/rules/maze/maze';
import { solve } from '../core/solver/solve';
import { readBuiltIn } from '../fixtures/built-in-levels';
import { writeScene } from '../fixtures/maze-files';
import { filesBelow } from '../fixtures/stored/home';
import { mazeRun, placeRun } from '../fixtures/stored/runs';
import { chooseInDialog, expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { plugInGamepad } from './support/gamepad';
import { button, chooseMenuItem, meter, playRoute, shownScreen, tap } from './support/play';

async function firstLevel() {
  const level = toLevel((await readBuiltIn('campaign/01-first-steps')).design);
  return { level, route: solve(maze.start(level), {}).route.join(' ') };
}

const assistedTag = (page) => shownScreen(page).getByText('Assisted', { exact: true });
const savedProgress = (home) =>
  filesBelow(home)
    .filter((path) => /unfinished.*json$/.test(path))
    .map((path) => JSON.parse(readFileSync(path, 'utf8')).data);

test('starts a newcomer at level 1, takes back a restart, and goes on after a kill', async ({ launch }) => {
  const moves = (await firstLevel()).route.split(' ');
  const first = await launch();
  await button(first.page, 'Play Maze').click();
  await expect(first.page.getByRole('heading', { name: 'First Steps' })).toBeVisible();
  await playRoute(first.page, [...moves.slice(0, 10), 'r'].join(' '));
  await expect(meter(first.page, 'Moves')).toHaveText('0');
  await playRoute(first.page, 'u u');
  await expect(meter(first.page, 'Moves')).toHaveText('9');
  await expect.poll(() => savedProgress(first.home)[0]?.current?.times.length).toBe(9);
  const [{ current }] = savedProgress(first.home);
  const child = first.app.process();
  child.kill('SIGKILL');
  await once(child, 'exit');

  const { page, home } = await launch({ home: first.home });
  await button(page, 'Continue Maze').click();
  await expect(meter(page, 'Moves')).toHaveText('9');
  await expect(page.locator('#announcer')).toContainText('At 6, 1.');
  await playRoute(page, 'u y y');
  await expect(meter(page, 'Moves')).toHaveText('10');
  await playRoute(page, moves.slice(10).join(' '));
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await button(page, 'Leave').click();
  await expect(button(page, 'Continue Maze')).toContainText('2. Sweet Tooth');
  await expect(button(page, 'Campaign')).toContainText(/3 of \d+ stars/);
  const run = JSON.parse(
    readFileSync(
      filesBelow(join(home, 'runs')).find((path) => path.endsWith('.json')),
      'utf8',
    ),
  );
  expect([run.assisted, run.times.slice(0, 8)]).toEqual([false, current.times.slice(0, 8)]);
  expect(run.timeMs).toBeGreaterThanOrEqual(current.timeMs);
  expect(savedProgress(home)).toEqual([]);
});

test('names, renames, merges, removes and restores a player, with their stars', async ({ launch }, info) => {
  const home = info.outputPath('home');
  placeRun(home, mazeRun({ ...(await firstLevel()), player: 'Player' }));
  const { page } = await launch({ home });
  const hasStars = async (name) => {
    await expect(button(page, `Playing as ${name}`)).toBeVisible();
    await expect(button(page, 'Campaign')).toContainText(/3 of \d+ stars/);
  };
  const add = async (name) => {
    await button(page, /^Playing as/).click();
    await page.getByRole('textbox').fill(name);
    await tap(page, 'Enter');
  };
  await hasStars('Player');
  await add('Rde');
  await button(page, 'Yes, move them').click();
  await hasStars('Rde');

  await button(page, 'Playing as Rde').click();
  await button(page, 'Rename, merge or remove Rde').click();
  await page.getByRole('textbox', { name: 'New name', exact: true }).fill('Red');
  await expectAccessible(page);
  await tap(page, 'Enter');
  await button(page, 'Close').click();
  await hasStars('Red');
  await add('Blue');
  await expect(button(page, 'Play Maze')).toBeVisible();
  await add('red');
  await hasStars('Red');

  const pad = await plugInGamepad(page);
  await button(page, 'Playing as Red').click();
  for (const name of ['Rename, merge or remove Red', 'Merge into Blue', 'Merge'])
    await pad.choose(button(page, name));
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await hasStars('Blue');
  for (const name of ['Rename, merge or remove Blue', 'Remove']) await pad.choose(button(page, name));
  await expect(page.getByText('Blue’s 1 run, 3 stars')).toBeVisible();
  await pad.choose(button(page, 'Move to the bin'));
  await expect(button(page, 'Playing as Player')).toBeVisible();
  await expect(button(page, 'Play Maze')).toBeVisible();
  for (const name of ['Bin (1)', 'Restore Blue', 'Blue']) await pad.choose(button(page, name));
  await hasStars('Blue');
});

test('asks before it restores a player into a namesake who has played since', async ({ launch }, info) => {
  const home = info.outputPath('home');
  const first = await firstLevel();
  placeRun(home, mazeRun({ ...first, player: 'Player' }));
  const { page } = await launch({ home });
  const choose = async (...names) => {
    for (const name of names) await button(page, name).click();
  };
  await choose(/^Playing as/, /remove Player$/, 'Remove', 'Move to the bin');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await choose('Close', 'Play Maze');
  await playRoute(page, first.route);
  await choose('Leave', 'Leaderboards', 'Filter', 'All runs', 'Bin (1)', 'Restore Player');
  await expect(page.getByRole('dialog', { name: 'Merge with the new Player?' })).toContainText('has 1 run');
  await tap(page, 'Enter');
  await choose('Restore Player', 'Merge');
  await expect(page.getByRole('rowheader', { name: 'Player' })).toHaveCount(2);
});

test('shows another board after a clearing, and never a count of stars that it hasn’t read', async ({
  launch,
}, info) => {
  const home = info.outputPath('home');
  placeRun(home, mazeRun({ ...(await firstLevel()), player: 'Player' }));
  placeRun(home, mazeRun({ title: 'Pantry' }));
  const { page } = await launch({ home });
  await button(page, 'Leaderboards').click();
  for (const name of ['Pantry', 'Clear this board', 'Clear the board']) await button(page, name).click();
  await expect(button(page, '1. First Steps')).toHaveAttribute('aria-current', 'true');

  await button(page, 'Back').click();
  const total = await page.evaluateHandle(() => {
    const seen = { first: undefined };
    new MutationObserver(() => {
      seen.first ??= document.querySelector('.star-total')?.textContent;
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await button(page, 'Campaign').click();
  await expect.poll(() => total.jsonValue()).toEqual({ first: 'Player has 3 of 228 stars' });
});

test('marks the day’s runs after any sight of the route, through a relaunch', async ({ launch }, info) => {
  const levels = ['S..E', 'S...E', 'S....E'].map((row, index) =>
    writeScene(info.outputPath(`${index}`), `Maze ${index}`, row),
  );
  const ways = [
    ['Show me', 'Back'],
    ['Edit this maze', 'Back'],
    ['Print', /^Answer page/, 'Close', 'Back'],
  ];
  const first = await launch();
  const { app, page } = first;
  for (const [index, way] of ways.entries()) {
    await chooseInDialog(app, [levels[index]]);
    await chooseMenuItem(app, 'open');
    await expect(page.getByRole('heading', { name: `Maze ${index}` })).toBeVisible();
    await playRoute(page, 'd d u p');
    await expect(assistedTag(page)).toBeHidden();
    await button(page, 'This maze').click();
    for (const name of way) {
      const leavesScreen = name === 'Back' && way[0] !== 'Print';
      const place = leavesScreen ? shownScreen(page) : page.getByRole('dialog').last();
      if (leavesScreen) await expect(place).not.toHaveAttribute('data-screen', 'level');
      await place.getByRole(name instanceof RegExp ? 'switch' : 'button', { name, exact: true }).click();
    }
    await button(page, 'Resume').click();
    await tap(page, 'r');
    await expect(assistedTag(page)).toBeVisible();
  }
  await app.close();
  const again = await launch({ home: first.home, args: [levels[0]] });
  await expect(assistedTag(again.page)).toBeVisible();
  await playRoute(again.page, 'd d d');
  await expect(again.page.getByRole('dialog')).toContainText('Assisted rank');
});

test('keeps a move that is made just as the window closes', async ({ launch }, info) => {
  const { app, page, home } = await launch({
    args: [writeScene(info.outputPath('level'), 'Corridor', 'S...E')],
  });
  await expect(meter(page, 'Moves')).toHaveText('0');
  await playRoute(page, 'd');
  await expect.poll(() => savedProgress(home)[0]?.current.inputs).toBe('d');
  // With no timers, only closing can save the next move.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 1 }) && undefined);
  await tap(page, 'd');
  await expect(meter(page, 'Moves')).toHaveText('2');
  const exit = once(app.process(), 'exit');
  await app.evaluate(
    ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()),
  );
  await exit;
  expect(savedProgress(home)[0].current.inputs).toBe('d*2');
});
