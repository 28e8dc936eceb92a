import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFiles } from '../../../fixtures/class-folder';
import { button, click, dialog, openApp, screen, shownScreen, shows, user } from '../../../fixtures/fake-app';
import { allMarked, markClass, sayItIsAClass } from '../../../fixtures/fake-class';
import { zipOf } from '../../../fixtures/hand-ins';
import { corridor } from '../../../fixtures/marker';
import { folderWith } from '../../../fixtures/temp-files';

const CLASS = { 'Red/maze.csv': corridor(4), 'Blue/maze.csv': corridor(5) };

// The table makes only the rows in sight, and nothing is laid out here.
Object.defineProperty(HTMLElement.prototype, 'clientHeight', { value: 600 });

const names = () => [...document.querySelectorAll('.class-name')].map(({ textContent }) => textContent);
const outcomeOf = (output: string) => () => screen.getByRole('region', { name: output }).textContent;

function saved(name: string, content: string | Uint8Array) {
  const folder = folderWith();
  writeFiles(folder, { [name]: content });
  return join(folder, name);
}

const rowOf = (name: string) => () => screen.getByRole('button', { name }).closest('tr').textContent;

async function type(label: string, text: string) {
  const field = await screen.findByLabelText(label, { selector: 'input, textarea' });
  await user.clear(field);
  await user.type(field, text);
}

async function reopen(home: string, name = /^Assignment 1/) {
  const app = await openApp({ home });
  await click('Mark a class');
  await click(name);
  await allMarked();
  return app;
}

it('fills in a dropped gradebook, never over itself, and keeps its names past a restart', async () => {
  const zip = saved('8B.zip', zipOf({ 'onepupil_1_901_a.csv': corridor(3), 'red_2_902_a.csv': corridor(4) }));
  const book = 'Student,ID,Maze (8)\nPoints Possible,,10\n"One, Pupil",1,\nRed,2,\nBlue,3,\n';
  const gradebook = saved('grades.csv', book);
  const { home, launch, dialogs } = await markClass(zip);
  launch(saved('other.csv', 'Student,ID,Maze (8)\nPoints Possible,,10\nPink,9,\n'));
  await screen.findAllByText(/fits none of these hand-ins/);
  launch(gradebook);
  await shows(names, ['One, Pupil', 'Red', 'Blue']);
  await click('Hand back');
  for (const [path, outcome] of [
    [gradebook, /never replaces it/],
    [join(folderWith(), 'filled.csv'), /with 2 marks/],
  ]) {
    dialogs.save = path;
    await click('Fill it in');
    await shows(outcomeOf('Gradebook'), outcome);
  }
  expect(readFileSync(gradebook, 'utf8')).toBe(book);
  await reopen(home);
  await shows(names, ['One, Pupil', 'Red', 'Blue']);
});

it('replaces its own feedback pages, but saves none once one has been changed', async () => {
  const { dialogs } = await markClass(folderWith(CLASS));
  const pages = folderWith();
  const red = () => readFileSync(join(pages, 'Red.html'), 'utf8');
  dialogs.open = [pages];
  const savePages = async (outcome: RegExp) => {
    await click('Hand back');
    await click('Save the pages');
    await shows(outcomeOf('Feedback'), outcome);
    await click('Done');
  };
  await savePages(/Saved 2 pages/);
  await click('Red');
  await user.type(await screen.findByLabelText('Comment'), 'Neat walls');
  await click('Done');
  await savePages(/Saved 2 pages/);
  expect(red()).toContain('Neat walls');

  appendFileSync(join(pages, 'Red.html'), 'See me');
  rmSync(join(pages, 'Blue.html'));
  await savePages(/Red\.html can't be saved.*another folder/);
  expect([readdirSync(pages), red().endsWith('See me')]).toEqual([['Red.html'], true]);
});

it('replaces the file that the save dialog has asked about, unless it is a hand-in', async () => {
  const folder = folderWith(CLASS);
  const { dialogs } = await markClass(folder);
  await click('Hand back');
  for (const [path, outcome, start] of [
    [join(folder, 'Red/maze.csv'), /never replaces it/, corridor(4)],
    [saved('old.csv', 'Old notes'), /Saved old\.csv/, 'pupil,id'],
  ]) {
    dialogs.save = path;
    await click('Save CSV');
    await shows(outcomeOf('Report'), outcome);
    expect(readFileSync(path, 'utf8')).toContain(start);
  }
});

it("settles a pupil's doubtful maze by taking a picture", async () => {
  await markClass(folderWith({ ...CLASS, 'Red/maze.csv': corridor(4).replace('S', 'strat') }));
  await click('Red');
  await click('Answer the question');
  await user.click((await screen.findAllByRole('button', { name: / maze, / }))[0]);
  const red = await dialog('Red');
  await shows(() => red.textContent, /Winnable, par 4/);
});

it('gives its ticks to a maze that is opened with an assignment', async () => {
  const { launch } = await openApp();
  launch(saved('task.csv', 'check,points\nwinnable,4'), saved('Cave.csv', corridor(4)));
  await shows(() => shownScreen().textContent, /Cave.*4 of 4 points/s);
});

it('renames and deletes a class, brings it back with its marks, and erases only when sure', async () => {
  const { home } = await markClass(saved('8B.zip', zipOf(CLASS)));
  await click('Red');
  await type('Comment', 'Neat');
  await click('Done');
  await click('Back');
  await click('Rename 8B');
  await type('Class', '8C');
  await click('Rename');
  await click('Delete 8C');
  await user.click(await screen.findByText('Deleted (1)'));
  await click('Erase 8C, Assignment 1');
  await click('Cancel');
  await click('Bring back 8C, Assignment 1');
  await click('Rename 8C, Assignment 1');
  await type('Assignment', 'Sweets');
  await click('Rename');
  await button(/^Sweets/);
  await reopen(home, /^Sweets/);
  await shows(rowOf('Red'), /Neat/);
});

it('lets no two classes or assignments share a name, by renaming or by bringing back', async () => {
  const { home } = await markClass(saved('8B.zip', zipOf(CLASS)));
  await markClass(
    saved('8C.zip', zipOf({ 'Pink/maze.csv': corridor(3), 'Grey/maze.csv': corridor(6) })),
    home,
  );
  await click('Back');
  await click('Rename 8C');
  await type('Class', '8b');
  await screen.findByText('There is already a class 8B.');
  await click('Cancel');
  await click('Delete 8B');
  await user.click(await screen.findByText('Deleted (1)'));
  await click('Rename 8C');
  await type('Class', '8B{Enter}');
  await button('Delete 8B');
  await click('Bring back 8B, Assignment 1');
  await screen.findByText('8B already has an assignment of that name.');
  await type('Assignment', 'First{Enter}');
  await button(/^First 2 hand-ins/);
  await button(/^Assignment 1 2 hand-ins/);
});

it('takes hand-ins for runs, however many are screenshots', async () => {
  const files = [
    'pupila_1_901_runs.json',
    'pupilb_2_902_runs.json',
    'pupilc_3_903_page.html',
    'pupild_4_904_shot.png',
    'pupile_5_905_shot.png',
  ];
  await openApp({ args: [saved('8B.zip', zipOf(Object.fromEntries(files.map((name) => [name, '{}']))))] });
  await sayItIsAClass();
  expect((await screen.findByRole('combobox', { name: 'Marked by' })).value).toBe('runs');
});

it("leaves the marks alone when the next assignment's checks are made beside them", async () => {
  const { launch } = await markClass(saved('8B.zip', zipOf(CLASS)));
  for (const [points, answer, outOf] of [
    [7, 'The next assignment', 10],
    [3, 'Mark this one again', 3],
  ]) {
    launch(saved('task.csv', `check,points\nwinnable,${points}`));
    await click('Use it');
    await dialog('What are these checks for?');
    await click(answer);
    await shows(() => screen.queryByRole('dialog'), null);
    await shows(rowOf('Red'), new RegExp(`/ ${outOf}`));
  }
});

it('asks what a download of known pupils is, and takes back one that was added by a slip', async () => {
  const { launch } = await markClass(saved('8B.zip', zipOf(CLASS)));
  launch(saved('next.zip', zipOf({ ...CLASS, 'Red/maze.csv': corridor(9) }, 2)));
  await type('Assignment', 'Assignment 1');
  await screen.findByText('8B already has an assignment of that name.');
  await click('Add to 8B, Assignment 1 1 unchanged, 1 changed');
  await shows(rowOf('Red'), /par 9/);
  await button('1 updated');
  await click('Add later work');
  await click('Take back the last one');
  await click('Take it back');
  await shows(rowOf('Red'), /par 4/);
});

it("lists an earlier release's marks by its gradebook's names, until the hand-ins are added", async () => {
  const roster = { platform: 'canvas', entries: [{ row: 2, name: 'Red', id: '1' }] };
  const decisions = { 'canvas:1': { mark: { points: 1, outOf: 2, work: 'a' }, comment: 'Good' } };
  const data = { name: '8B', changed: '2026-12-25', identity: { 'canvas:1': 'b' }, roster, decisions };
  const record = JSON.stringify({ format: 'candy-class', version: 1, data });
  await openApp({ home: folderWith({ [`classes/${crypto.randomUUID()}.json`]: record }) });
  await click('Mark a class');
  await click(/^8B/);
  await shows(() => document.querySelector('.class-unlisted')?.textContent, /Red 1 \/ 2 Good/);
});

it('holds a mark back while a comment is about earlier work', async () => {
  const { launch } = await markClass(saved('8B.zip', zipOf(CLASS)));
  await click('Red');
  await type('Comment', 'Too short');
  launch(saved('late.zip', zipOf({ 'Red/maze.csv': corridor(9), 'Green/maze.csv': corridor(2) }, 2)));
  await click(/^Add to 8B/);
  await shows(rowOf('Red'), /par 9.*– \/ 10.*changed since you wrote your comment.*Too short/);
  await click('Red');
  await click('My comment stands');
  await click('Done');
  await shows(rowOf('Red'), /\d \/ 10Too short/);
});

it('takes another part of the names for the pupil, and reads one late file by it', async () => {
  const files = { 'Al Red - Sweet Shop.csv': corridor(3), 'Bo Blue - Ice Rink.csv': corridor(4) };
  const { launch } = await markClass(saved('8B.zip', zipOf(files)));
  await shows(names, ['Al Red', 'Bo Blue']);
  await user.selectOptions(screen.getByLabelText("Pupil's name"), '2');
  await shows(names, ['Ice Rink', 'Sweet Shop']);
  launch(saved('late.zip', zipOf({ 'Again - Ice Rink.csv': corridor(8) }, 2)));
  await click('Add to 8B, Assignment 1 1 changed');
  await shows(rowOf('Ice Rink'), /par 8/);
});

it("gives a group's row to several pupils, and asks what a column of no points is out of", async () => {
  const zip = saved('8B.zip', zipOf({ 'red_1_901_a.csv': corridor(3), 'pink_3_902_a.pdf': '%PDF-' }));
  const { launch, dialogs } = await markClass(zip);
  launch(saved('grades.csv', 'Student,ID,Maze (8)\nPoints Possible,,0\nRed,1,\nBlue,2,\nPink,3,\n'));
  await click('Red');
  await click('Whose work?');
  await user.click(await screen.findByRole('switch', { name: 'Blue' }));
  await click('Give them the mark');
  await type('Mark', '5');
  await click('Done');
  await shows(names, ['Pink', 'red']);
  dialogs.save = join(folderWith(), 'filled.csv');
  await click('Hand back');
  await click('Fill it in');
  await type('Out of', '20{Enter}');
  await shows(outcomeOf('Gradebook'), /with 2 marks/);
  expect(readFileSync(dialogs.save, 'utf8')).toContain('Red,1,10\nBlue,2,10\nPink,3,\n');
});

it('holds the marks back until it is told which part is the name', async () => {
  const files = { 'Twisty - Red One.csv': corridor(3), 'Loopy - Blue Two.csv': corridor(4) };
  await markClass(saved('8B.zip', zipOf(files)));
  await shows(rowOf('Loopy'), /– \/ 10.*which part/);
  await user.selectOptions(screen.getByLabelText("Pupil's name"), '1');
  await shows(rowOf('Loopy'), /5 \/ 10/);
});

it("asks for an unknown language's yes, and then leaves a locked grade alone", async () => {
  const files = {
    'Red_1_assignsubmission_file/a.csv': corridor(3),
    'Blue_2_assignsubmission_file/a.csv': corridor(4),
  };
  const { dialogs } = await markClass(saved('8B.zip', zipOf(files)));
  const book = (grade) =>
    `Kitambulisho,Jina,Alama,Juu,Inabadilika,Mwisho (a),Mwisho (b)\nMshiriki 1,Red,,20,Hapana,-,-\nMshiriki 2,Blue,${grade},20,Ndiyo,-,-`;
  Object.assign(dialogs, { open: [saved('book.csv', book(''))], save: join(folderWith(), 'filled.csv') });
  await click('Hand back');
  await click('Fill it in');
  await click('“Ndiyo” means yes');
  await shows(outcomeOf('Gradebook'), /with 1 mark.*locked: Red/);
  expect(readFileSync(dialogs.save, 'utf8')).toBe(book(10));
  await click('Done');
  await shows(rowOf('Red'), /page shows no mark/);
  expect(rowOf('Blue')()).not.toContain('page shows no mark');
});
