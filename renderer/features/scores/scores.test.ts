import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../../core/campaign/campaign';
import { toLevel } from '../../../core/level/design';
import { maze } from '../../../core/rules/maze/maze';
import { solve } from '../../../core/solver/solve';
import { readBuiltIn } from '../../../fixtures/built-in-levels';
import {
  button,
  click,
  dialog,
  meter,
  openApp,
  screen,
  shownScreen,
  shows,
  tap,
  user,
  within,
} from '../../../fixtures/fake-app';
import { writeScene } from '../../../fixtures/maze-files';
import { fillHome, mazeRun, placeRun } from '../../../fixtures/stored/runs';
import { folderWith } from '../../../fixtures/temp-files';

const corridor = () => writeScene(folderWith(), 'Corridor', 'S..E', { stamina: null });
const moves = () => meter('Moves');
const rowNames = () =>
  [...shownScreen().querySelectorAll('.board-table tbody th')].map((cell) => cell.textContent);
const textOf = (selector) => () => [...document.querySelectorAll(selector)].at(-1)?.textContent ?? '';
const topDialog = textOf('dialog[open]');
const isAssisted = () => within(shownScreen()).queryByText('Assisted') !== null;

async function campaignLevel(title) {
  const { folder } = CAMPAIGN.find((entry) => entry.title === title);
  const level = toLevel((await readBuiltIn('campaign', folder)).design);
  return { level, title, route: solve(maze.start(level), { nodes: 2_000_000 }).route.join(' ') };
}

async function typeName(name, ending = '{Enter}') {
  const field = await screen.findByRole('textbox');
  await user.clear(field);
  await user.type(field, name + ending);
}

async function open(options) {
  const app = await openApp(options);
  await shows(() => meter('Par'), /\d/);
  return app;
}

it('keeps the unfinished run while the disk refuses its win, and ends it once the win is saved', async () => {
  const args = [corridor()];
  const { home, host } = await open({ args });
  writeFileSync(join(home, 'runs'), '');
  await tap('d d');
  await shows(() => host.payloadsOf('progress.save').at(-1)?.progress.current?.inputs, 'd*2');
  await tap('d');
  await shows(topDialog, /not saved yet/);
  await open({ home, args });
  await shows(moves, '2');
  rmSync(join(home, 'runs'));
  const { host: next } = await open({ home, args });
  await shows(moves, '2');
  await tap('d');
  await shows(topDialog, /#1/);
  expect(
    next.calls
      .map(([name]) => name)
      .filter((name) => /\.save$/.test(name))
      .slice(-2),
  ).toEqual(['progress.save', 'runs.save']);
  const { host: last } = await openApp({ home });
  expect((await last.call('progress.unfinished', 'Player')).value).toEqual([]);
});

it('goes on with an unfinished run after a race on its level is won', async () => {
  const [home, args] = [folderWith(), [corridor()]];
  placeRun(home, mazeRun({ player: 'Player' }));
  await open({ home, args });
  await tap('d a d d p');
  await click('Leaderboard');
  await click(/^Race Player/);
  await screen.findByText('Racing Player');
  await shows(moves, '0');
  await tap('d d d');
  await shows(topDialog, /your ghost/);
  await open({ home, args });
  await shows(moves, '4');
});

it('names whose stars a cleared board takes, and gives them back from the bin after a relaunch', async () => {
  const home = folderWith();
  await fillHome(home, 4, { ...(await campaignLevel('First Steps')), players: ['Player', 'Blue'] });
  await openApp({ home });
  await click('Leaderboards');
  await click('Clear this board');
  await shows(topDialog, /The runs of Blue and Player go to the bin, and so do the stars/);
  await click('Clear the board');
  await screen.findByText('No scores yet');
  await openApp({ home });
  await button('Play Maze');
  for (const name of ['Playing as Player', 'Bin (1)', 'Restore First Steps']) await click(name);
  await shows(textOf('[data-screen=home]'), /3 of \d+ stars/);
});

it('finishes at launch a change of name that a crash cut short in an earlier release', async () => {
  const home = folderWith();
  cpSync('fixtures/stored/progress-v1', home, { recursive: true });
  placeRun(home, mazeRun());
  await openApp({ home });
  await click('Leaderboards');
  await shows(rowNames, ['Blue']);
  expect(existsSync(join(home, 'player-change.json'))).toBe(false);
});

it('finds a run that was copied in while the app was open', async () => {
  const home = folderWith();
  const board = await fillHome(home, 3);
  await openApp({ home });
  await click('Leaderboards');
  await shows(rowNames, ['Player']);
  renameSync(
    placeRun(folderWith(), mazeRun({ player: 'Blue', msPerMove: 1 })),
    join(home, 'runs', board, 'from Blue.json'),
  );
  window.dispatchEvent(new Event('focus'));
  await shows(rowNames, ['Blue', 'Player']);
});

it('keeps an imported run’s stars from its namesake until they are claimed', async () => {
  const run = mazeRun({ ...(await campaignLevel('First Steps')), player: 'Player' });
  const { dialogs, chooseMenuItem } = await openApp();
  dialogs.open = [join(folderWith({ 'run.json': JSON.stringify(run) }), 'run.json')];
  await chooseMenuItem('import-runs');
  await click('OK');
  await shows(rowNames, ['Player (guest)']);
  expect(screen.getByRole('navigation').textContent).toContain('Maze: The Shop Window1. First Steps');
  await click(/^Watch/);
  await shows(moves, /\d/);
  await chooseMenuItem('home');
  await click('Play Maze');
  await shows(isAssisted, true);

  await chooseMenuItem('home');
  await chooseMenuItem('import-runs');
  await click('Give to Player');
  await click('OK');
  await shows(textOf('[data-screen=home]'), /3 of \d+ stars/);
});

it('marks a run that is won under a second name, once it is given to a player who had help', async () => {
  const { host } = await open({ args: [corridor()] });
  await click(/^Hint/);
  await shows(() => [isAssisted(), host.payloadsOf('progress.markHelped').length > 0], [true, true]);
  await click('Back');
  await click('Playing as Player');
  for (const name of ['Red', 'Blue']) {
    await typeName(name);
    await click(`Playing as ${name}`);
  }
  await click('Close');
  await click('My mazes');
  await click(/^Corridor/);
  await shows(moves, '0');
  await tap('d d d');
  await shows(topDialog, /Rank\s*#1/);
  await click('Score and name');
  await typeName('Red');
  await shows(topDialog, /Assisted rank/);
});

it('opens a board at the new run, and offers a first or a corrected name the earlier runs, with No chosen', async () => {
  const home = folderWith();
  await fillHome(home, 24);
  await open({ home, args: [corridor()] });
  await tap(`${'d a '.repeat(25)}d d d`);
  await click('Score and name');
  await typeName('Typo', '{Escape}');
  expect(screen.getByRole('textbox').value).toBe('Player');
  for (const [from, to] of [
    ['Player', 'Rde'],
    ['Rde', 'Red'],
  ]) {
    await typeName(to);
    expect((await dialog(/earlier runs/)).textContent).toContain(`“${from}” has 24 other runs.`);
    expect(document.activeElement).toBe(await button('No, I’m someone else'));
    await click('Yes, move them');
    await shows(textOf('[data-screen=home] header'), new RegExp(`Playing as ${to}`));
  }
  await click('Leaderboard');
  await shows(textOf('tr.highlighted'), /^25Red53/);
  expect(rowNames()).toEqual(Array(5).fill('Red'));
});

it('gives a campaign level’s clue as the first hint, and a move as the second', async () => {
  const advice = textOf('.advice [role=status]');
  await openApp();
  await click('Campaign');
  await click(/Save Some for Later/);
  await shows(advice, 'A sweet stays where it is until you step on it.');
  await tap('h');
  await shows(advice, /Walk around the Snickers\./);
  expect(isAssisted()).toBe(true);
  await tap('h');
  await shows(advice, /The door is 29 moves/);
});

it('leads from a first win in the campaign past the levels that are won already', async () => {
  const home = folderWith();
  placeRun(home, mazeRun({ ...(await campaignLevel('Scrape the Bowl')), player: 'Player' }));
  await openApp({ home });
  await click('Campaign');
  await click(/\. Sticky Feet/);
  await shows(() => meter('Par'), '13');
  await tap((await campaignLevel('Sticky Feet')).route);
  await click('Next level');
  await screen.findByRole('heading', { name: 'Treacle Tart' });
});

it('shows who leads at each difficulty apart', async () => {
  const home = folderWith();
  cpSync('fixtures/stored/v1/home', home, { recursive: true });
  await openApp({ home });
  await click('Leaderboards');
  await click('Who leads');
  const rows = () =>
    [...shownScreen().querySelectorAll('.leaders tr')].map((row) =>
      [...row.children].map((cell) => cell.textContent).join('|'),
    );
  await shows(rows, [
    'Pack or game|Player|Red|Blue',
    `Campaign of ${3 * CAMPAIGN.length} stars|–|–|–`,
    'Chase: easy, collect best run, in points|–|10, leads|–',
    'Chase: hard, collect best run, in points|–|–|3, leads',
    'Runner best run, in points|–|38,120, leads|125',
  ]);
});
