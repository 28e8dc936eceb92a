import { cpSync, existsSync, mkdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { workbookOf } from '../../../core/sheets/write/write-workbook';
import {
  button,
  click,
  dialog,
  meter,
  openApp,
  playfield,
  screen,
  shownScreen,
  shows,
  tap,
  user,
  within,
} from '../../../fixtures/fake-app';
import { BLOCKED, DOUBTFUL, hall, settingsCsv, THREE_LEVELS } from '../../../fixtures/packs';
import { folderWith } from '../../../fixtures/temp-files';

const cards = () => [...shownScreen().querySelectorAll('.level-card')].map(({ textContent }) => textContent);
const rowsOf = (csv) => csv.split('\n').map((row) => row.split(','));
const heading = () => shownScreen().querySelector('h1').textContent;
const advice = () => shownScreen().querySelector('.advice p')?.textContent;

async function win(par) {
  await shows(() => [meter('Par'), meter('Moves')], [`${par}`, '0']);
  await tap(Array(par).fill('d').join(' '));
  await dialog('Sweet escape!');
}

it('shows a maze with its author, par and stars, follows its file, and deletes none', async () => {
  const folder = folderWith({
    'a.csv': `${hall(3)}\n\n${settingsCsv({ title: 'Crème', author: 'Red' })}`,
    'b.csv': hall(4),
  });
  const { launch, dialogs, chooseMenuItem, home } = await openApp({ args: [join(folder, 'a.csv')] });
  await win(3);
  launch(join(folder, 'b.csv'));
  await shows(heading, 'b');
  await chooseMenuItem('home');
  await click('My mazes');
  await shows(cards, ['bPar 4', 'CrèmeRedBest 3']);
  await button(/Crème ?Red ?3 of 3 stars/);
  await user.type(screen.getByRole('searchbox'), 'red creme');
  await shows(cards, ['CrèmeRedBest 3']);
  await user.clear(screen.getByRole('searchbox'));

  renameSync(join(folder, 'a.csv'), join(folder, 'moved.csv'));
  writeFileSync(join(folder, 'b.csv'), hall(6));
  utimesSync(join(folder, 'b.csv'), 1, 1);
  window.dispatchEvent(new Event('focus'));
  await shows(cards, ['bPar 6', 'CrèmeReda.csv is missing. Find it…']);
  dialogs.open = [join(folder, 'moved.csv')];
  await click(/is missing/);
  await shows(cards, ['CrèmeRedBest 3', 'bPar 6']);

  await click('Take b off the shelf');
  await shows(cards, ['CrèmeRedBest 3']);
  expect(existsSync(join(folder, 'b.csv'))).toBe(true);
  await openApp({ home });
  await click('My mazes');
  await shows(cards, ['CrèmeRedBest 3']);
  await click('Edit Crème');
  await button('Save');
});

it('shows what a release kept as recent, and what an earlier shelf holds', async () => {
  const home = folderWith();
  for (const sample of ['v1/opening', 'shelf-v1'])
    cpSync(`fixtures/stored/${sample}`, home, { recursive: true });
  await openApp({ home });
  await click('My mazes');
  await shows(
    () => cards().sort(),
    ['CavesRedCaves is missing. Find it…', 'Sample Shopmaze.csv is missing. Find it…'],
  );
});

it('plays a folder as a pack in the order given to it, and shows who leads', async () => {
  const folder = folderWith({ ...THREE_LEVELS, 'level 3.csv': BLOCKED, 'level 4.csv': DOUBTFUL });
  const { home } = await openApp({ args: [folder] });
  await click('Play it as a pack');
  await shows(cards, ['1. PorchRedPar 5', '2. level 2Par 3', '3. level 10Par 4']);
  expect(shownScreen().querySelector('.pack-notes').textContent).toMatch(
    /level 3.csv: It can’t be won.*level 4.csv: It can be read in more than one way/,
  );
  for (const name of ['Change order', /level 10/, /Porch/]) await click(name);
  await shows(cards, ['1. level 10Par 4', '2. PorchRedPar 5', '3. level 2Par 3']);

  const { chooseMenuItem } = await openApp({ home });
  await click('My mazes');
  await click(/0 of 9 stars 3 mazes/);
  await click(/1\. level 10/);
  await win(4);
  await click('Next maze');
  await shows(advice, 'Go right.');
  await tap('h');
  await shows(advice, 'Keep going.');
  await chooseMenuItem('leaderboards');
  await click('Who leads');
  const table = await screen.findByRole('region', { name: 'Who leads' });
  await shows(
    () =>
      within(table)
        .getAllByRole('cell')
        .map(({ textContent }) => textContent),
    ['–', '3, leads'],
  );
});

it('counts a pack’s stars afresh when one of its sheets has been edited', async () => {
  const folder = folderWith({ 'a.csv': hall(3), 'b.csv': hall(4) });
  const { chooseMenuItem } = await openApp({ args: [folder] });
  await click('Play it as a pack');
  await shows(cards, ['1. aPar 3', '2. bPar 4']);
  await chooseMenuItem('home');
  await click('My mazes');
  await button(/0 of 6 stars 2 mazes/);
  writeFileSync(join(folder, 'b.csv'), BLOCKED);
  utimesSync(join(folder, 'b.csv'), 1, 1);
  window.dispatchEvent(new Event('focus'));
  await button(/0 of 3 stars 1 maze/);
});

it('opens a workbook of several mazes as a pack', async () => {
  const path = join(folderWith(), 'Book.xlsx');
  const tabs = Object.entries({ Maze: hall(5), Bonus: hall(3) });
  writeFileSync(path, workbookOf(tabs.map(([name, csv]) => ({ name, rows: rowsOf(csv) }))));
  await openApp({ args: [path] });
  await shows(cards, ['1. MazePar 5', '2. BonusPar 3']);
  await click(/Bonus/);
  await playfield();
});

it.each([
  ['Book.xlsx', (mazes) => workbookOf(mazes.map(([name, csv]) => ({ name, rows: rowsOf(csv) })))],
  [
    'Book.zip',
    (mazes) => zipSync(Object.fromEntries(mazes.map(([name, csv]) => [`${name}.csv`, Buffer.from(csv)]))),
  ],
])('keeps the answers for each doubtful maze in %s', async (name, write) => {
  const path = join(folderWith(), name);
  writeFileSync(path, write(Object.entries({ A: hall(3), B: DOUBTFUL, C: `${hall(6)}\n\n\n${hall(7)}` })));
  await openApp({ args: [path] });
  if (name.endsWith('.zip')) await click('Play it as a pack');
  for (const [place, width] of [
    [/^Answer for (B.csv|.* B)$/, 7],
    [/^Answer for/, 10],
  ] as const) {
    const before = (await button(place)) && cards().length;
    await click(place);
    await click(new RegExp(` maze, ${width} by 3`));
    await shows(() => cards().length, before + 1);
  }
  await shows(cards, ['1. APar 3', '2. BPar 4', '3. CPar 7']);
});

it('shows the likeliest reading of a doubtful maze, and keeps it', async () => {
  const folder = folderWith({ 'a.csv': hall(3), 'b.csv': DOUBTFUL });
  const { home } = await openApp({ args: [join(folder, 'a.csv'), join(folder, 'b.csv')] });
  const shown = () => [cards(), shownScreen().querySelectorAll('.thumbnail').length];
  await shows(shown, [['aPar 3', 'b.csvHas a question for you'], 2]);
  await openApp({ home });
  await click('My mazes');
  await shows(shown, [['aPar 3', 'b.csvHas a question for you'], 2]);
});

it('shelves mazes that are dropped together, and follows those that move together or are renamed', async () => {
  const files = { 'a.csv': hall(3), 'b.csv': hall(4), 'c.csv': hall(5), 'd.csv': BLOCKED };
  const folder = folderWith(files);
  const { launch, dialogs, chooseMenuItem } = await openApp({
    args: Object.keys(files).map((name) => join(folder, name)),
  });
  await shows(cards, ['aPar 3', 'bPar 4', 'cPar 5', 'dNeeds mending']);

  mkdirSync(join(folder, 'new'));
  for (const [from, to] of [
    ['a', 'new/a'],
    ['b', 'new/b'],
    ['c', 'cave'],
  ])
    renameSync(join(folder, `${from}.csv`), join(folder, `${to}.csv`));
  launch(join(folder, 'cave.csv'));
  await shows(heading, 'cave');
  await chooseMenuItem('home');
  await click('My mazes');
  await shows(() => cards().map((card) => card.slice(0, 4)), ['cave', 'aa.c', 'bb.c', 'dNee']);
  dialogs.open = [join(folder, 'new/a.csv')];
  await click(/a.csv is missing/);
  await shows(() => cards().sort(), ['aPar 3', 'bPar 4', 'cavePar 5', 'dNeeds mending']);
});

it('keeps the order of a pack that is renamed and opened again, and finds it by a maze', async () => {
  const folder = folderWith(
    Object.fromEntries(Object.entries(THREE_LEVELS).map(([name, csv]) => [`Old/${name}`, csv])),
  );
  const { launch, chooseMenuItem } = await openApp({ args: [join(folder, 'Old')] });
  for (const name of ['Play it as a pack', 'Change order', /level 10/, /Porch/]) await click(name);
  const ordered = ['1. level 10Par 4', '2. PorchRedPar 5', '3. level 2Par 3'];
  await shows(cards, ordered);
  await chooseMenuItem('home');
  await click('My mazes');
  await shows(cards, ['Old0 of 9 stars 3 mazes']);
  renameSync(join(folder, 'Old'), join(folder, 'New'));
  launch(join(folder, 'New'));
  await click('Play it as a pack');
  await shows(() => [heading(), ...cards()], ['New', ...ordered]);
  await chooseMenuItem('home');
  await click('My mazes');
  await shows(cards, ['New0 of 9 stars 3 mazes']);
  await user.type(screen.getByRole('searchbox'), 'porchx');
  await shows(cards, []);
  await user.keyboard('{Backspace}');
  await shows(cards, ['New0 of 9 stars 3 mazes']);
});
