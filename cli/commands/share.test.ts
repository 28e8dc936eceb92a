import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readPageData } from '../../core/page-format/page-data';
import { ShelfStore } from '../../core/store/levels/shelf-store';
import { BLOCKED, hall, THREE_LEVELS } from '../../fixtures/packs';
import { runCandy } from '../../fixtures/run-candy';
import { folderWith, linkOrSkip } from '../../fixtures/temp-files';

const GEM = 'name,x,y,url,effect,note\nGem,2,1,art/gem.png,heal,my secret';
const titled = (title: string) => `setting,value\ntitle,${title}`;
const PNG = 'build/icons/16x16.png';

function share(cwd: string, ...args: string[]) {
  const result = runCandy(['share', ...args, '--out', 'page.html'], { cwd });
  const text = existsSync(join(cwd, 'page.html')) ? readFileSync(join(cwd, 'page.html'), 'utf8') : '';
  return { result, text, data: text.includes('candy-page') ? readPageData(text) : undefined };
}

it('shares a level with its picture, but no path or note, and checks the page as the same level', () => {
  const title = '</script><!-- $& <b>';
  const folder = folderWith({
    'maze.csv': hall(3),
    'items.csv': GEM,
    'settings.csv': `setting,value\ntitle,${title}`,
    'art/gem.png': '',
  });
  copyFileSync(PNG, join(folder, 'art/gem.png'));
  const { result, text, data } = share(folder, 'maze.csv');
  expect(result.status).toBe(0);
  expect(data).toMatchObject({
    title,
    mazes: [{ par: { moves: 3 }, looks: [{ name: 'Gem', picture: 0 }] }],
    pictures: [expect.stringMatching(/^iVBOR/)],
  });
  for (const secret of [title, basename(folder), 'gem.png', 'maze.csv', 'my secret', resolve('.')])
    expect(text).not.toContain(secret);
  const [page, sheets] = ['page.html', 'maze.csv'].map(
    (file) => runCandy(['check', file, '--json'], { cwd: folder }).json,
  );
  expect(page).toMatchObject({
    level: sheets.level,
    route: sheets.route,
    warnings: [],
    files: [join(folder, 'page.html')],
  });
  expect(runCandy(['share', 'page.html', '--out', 'again.html'], { cwd: folder }).status).toBe(0);
  expect(readFileSync(join(folder, 'again.html'), 'utf8')).toBe(text);
});

it('replaces a file only with --force, and never one that is no page', () => {
  const folder = folderWith({ 'maze.csv': hall(2), 'page.html': 'mine' });
  expect(share(folder, 'maze.csv')).toMatchObject({
    result: { status: 2, stderr: expect.stringContaining('--force') },
    text: 'mine',
  });
  expect(share(folder, 'maze.csv', '--force').data?.mazes).toHaveLength(1);
  expect(runCandy(['share', 'maze.csv', '--out', 'maze.csv', '--force'], { cwd: folder }).status).toBe(2);
  expect(readFileSync(join(folder, 'maze.csv'), 'utf8')).toBe(hall(2));
});

it('never writes through a link to a sheet', (context) => {
  const folder = folderWith({ 'maze.csv': hall(2) });
  linkOrSkip(context, 'maze.csv', join(folder, 'page.html'));
  expect(share(folder, 'maze.csv', '--force')).toMatchObject({ result: { status: 2 }, text: hall(2) });
});

it('says so when pictures make a page heavy', () => {
  const folder = folderWith({ 'maze.csv': hall(3), 'items.csv': GEM.replace('art/gem.png', 'gem.jpg') });
  const photo = `\xFF\xD8\xFF\xDA\0\x02${'pixels'.repeat(100_000)}\xFF\xD9`;
  writeFileSync(join(folder, 'gem.jpg'), photo, 'latin1');
  expect(share(folder, 'maze.csv').result.stdout).toContain('past 1 MB');
});

it('leaves the solver out of a contest, and says what that can’t prevent', () => {
  const folder = folderWith({ 'maze.csv': hall(2) });
  const solver = readFileSync(
    join('out/page', readdirSync('out/page').find((name) => name.startsWith('solver')) ?? ''),
    'utf8',
  );
  // Names of fields that only the solver's own code sets.
  const marks = ['untaught:', 'causeProven:!', 'kind:`doomed`'].filter((mark) => solver.includes(mark));
  const marksIn = (text: string) => marks.filter((mark) => text.includes(mark));
  expect(marksIn(share(folder, 'maze.csv').text).length).toBeGreaterThan(0);
  const { result, text, data } = share(folder, 'maze.csv', '--contest', '--force');
  expect(marksIn(text)).toEqual([]);
  expect(text).toContain("worker-src 'none'");
  expect(Object.keys(data?.mazes[0] ?? {})).toEqual(['title', 'setup', 'par', 'looks']);
  expect(result.stdout).toContain('It can’t stop anyone');
});

it('warns of a single maze that can’t be won, and saves no menu with nothing in it', () => {
  const folder = folderWith({ 'class/a.csv': BLOCKED });
  expect(share(folder, 'class')).toMatchObject({ result: { status: 1 }, text: '' });
  expect(share(folder, 'class/a.csv').result).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nobody can win'),
  });
});

it('makes a menu of a folder’s winnable mazes, and names nobody unless asked', () => {
  const folder = folderWith({
    'Year 7/Amber Gold/maze.csv': hall(5),
    'Year 7/Amber Gold/settings.csv': titled('AmbersMaze'),
    'Year 7/Indigo/maze.csv': hall(4),
    'Year 7/Indigo/settings.csv': titled('The long hall'),
    'Year 7/Indigo/items.csv': 'name,x,y,effect\nA gift from Violet,2,1,heal',
    'Year 7/Téal/by teal.csv': hall(3),
    'Year 7/Violet/maze.csv': BLOCKED,
  });
  const { result, text, data } = share(folder, 'Year 7');
  expect(data?.mazes.map(({ title }) => title)).toEqual(['Maze 1', 'Maze 2', 'Maze 3']);
  expect(JSON.stringify(data)).not.toMatch(/amber|gold|indigo|t.al|violet|hall|gift/i);
  expect(text).not.toContain('Year 7');
  expect(result.stdout).toContain('Left out Violet/maze.csv: It can’t be won.');
  expect(share(folder, 'Year 7', '--names', '--force').data?.mazes).toMatchObject([
    { title: 'AmbersMaze', author: 'Amber Gold' },
    { title: 'The long hall', author: 'Indigo' },
    { title: 'Téal' },
  ]);
});

it('takes a shared page into a menu, unless the sheet that it was made from is there', () => {
  const folder = folderWith({ 'mazes/Cave.csv': hall(3), 'Wood.csv': hall(4) });
  for (const [sheet, page] of [
    ['mazes/Cave.csv', 'mazes/For you.html'],
    ['Wood.csv', 'mazes/Wood.html'],
  ])
    runCandy(['share', sheet, '--out', page], { cwd: folder });
  const { result, data } = share(folder, 'mazes');
  expect(data?.mazes.map(({ par }) => par?.moves)).toEqual([3, 4]);
  expect(result.stdout).toContain('Left out For you.html: The same maze is in the menu already.');
});

it('hides the name of a pupil who handed in nothing, and one that only a loose file’s name tells', () => {
  const folder = folderWith({
    '7B/Indigo/maze.csv': hall(2),
    '7B/Indigo/settings.csv': titled('For Amber'),
    '7B/Teal/maze.csv': hall(3),
    '7B/Teal/settings.csv': titled('With Violet'),
    '7B/Violet maze.csv': hall(4),
    '7B/Violet_maze.csv': hall(5),
  });
  mkdirSync(join(folder, '7B/Amber'));
  expect(
    share(folder, '7B')
      .data?.mazes.map(({ title }) => title)
      .join(),
  ).toBe('Maze 1,Maze 2,Maze 3,Maze 4');
});

it('shows no title of a class, however short the name in it', () => {
  const zip = resolve('fixtures/short-names-in-titles.zip');
  const titles = (...flags: string[]) =>
    share(folderWith(), zip, ...flags).data?.mazes.map(({ title }) => title);
  expect(titles('--names')).toContain('Jo Li');
  expect(titles()).toEqual(Array.from({ length: 9 }, (_, place) => `Maze ${place + 1}`));
});

it('accounts for every sheet that gave no maze, and a menu among the hand-ins is nobody’s work', () => {
  const folder = folderWith({
    'maze 1.csv': hall(2),
    'maze 2.csv': hall(3),
    'maze 3.csv': '',
    'Red - one.csv': hall(4),
    'Red - two.csv': hall(5),
  });
  const pupils = () => runCandy(['mark', folder, '--json']).json.map(({ name }) => name);
  const before = pupils();
  const { mazes, leftOut } = share(folder, '.', '--json').result.json;
  expect(mazes.map(({ par }) => par)).toEqual([2, 3, 5]);
  expect(leftOut.map(({ file }) => file)).toEqual(['Red - one.csv', 'maze 3.csv']);
  expect(pupils()).toEqual(before);
});

it.each(['moodle', 'canvas', 'teams', 'classroom'])(
  'shares the mazes that are marked winnable in a download from %s',
  (platform) => {
    const zip = resolve('fixtures/cases/class', platform, 'hand-ins.zip');
    const pupils = runCandy(['mark', zip, '--json']).json;
    const { data } = share(folderWith(), zip);
    const pars = pupils.filter(({ verdict }) => verdict === 'winnable').map(({ moves }) => moves);
    expect(data?.mazes.map(({ par }) => par?.moves)).toEqual(pars.sort((one, other) => one - other));
    for (const { name } of pupils) expect(JSON.stringify(data)).not.toContain(name);
  },
);

it('finds the lists and pictures of a maze that lies loose in a zip', () => {
  const folder = folderWith();
  const files = { 'maze.csv': hall(3), 'items.csv': GEM.replace('art/', ''), 'Other.csv': hall(4) };
  const zipped = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  writeFileSync(join(folder, 'levels.zip'), zipSync({ ...zipped, 'Gem.PNG': readFileSync(PNG) }));
  expect(share(folder, 'levels.zip').data).toMatchObject({
    mazes: [{ looks: [{ picture: 0 }] }, { looks: [] }],
    pictures: { length: 1 },
  });
});

it('keeps a pack’s order, titles, authors and tips, which a class’s or a single level’s page never holds', async () => {
  const folder = folderWith(
    Object.fromEntries(
      Object.entries({ ...THREE_LEVELS, 'level 3.csv': BLOCKED }).map(([name, text]) => [
        `Caves/${name}`,
        text,
      ]),
    ),
  );
  const { result, data } = share(folder, 'Caves', '--pack', '--json');
  expect(JSON.parse(result.stdout)).toMatchObject({
    mazes: [{ title: 'Porch', author: 'Red', par: 5 }, { title: 'level 2' }, { title: 'level 10' }],
    leftOut: [{ file: 'level 3.csv', reason: 'It can’t be won.' }],
  });
  expect(data).toMatchObject({
    title: 'Caves',
    mazes: [{ tip: 'Go right.', clue: 'Keep going.' }, {}, { look: 'freezer' }],
  });
  expect(JSON.stringify(share(folder, 'Caves', '--pack', '--contest').data)).not.toContain('Keep going.');
  for (const words of [['Caves'], ['Caves', '--names'], ['Caves/level 1.csv']])
    expect(JSON.stringify(share(folder, ...words, '--force').data)).not.toMatch(/Red|Go right|Keep going/);

  const home = folderWith();
  await new ShelfStore(home).change(
    { kind: 'pack', paths: [join(folder, 'Caves')] },
    { order: ['level 10.csv'] },
    Date.now(),
  );
  const ordered = runCandy(['share', 'Caves', '--pack', '--out', 'ordered.html', '--json'], {
    cwd: folder,
    home,
  });
  expect(JSON.parse(ordered.stdout).mazes.map(({ title }) => title)).toEqual([
    'level 10',
    'Porch',
    'level 2',
  ]);
});

it('tells a pupil who hands in the workshop itself what to hand in', () => {
  const cwd = folderWith({ 'class/Blue/maze.csv': 'x,x,x,x\nx,S,E,x\nx,x,x,x', 'class/Red/.keep': '' });
  const page = 'class/Red/Maze workshop.html';
  runCandy(['share', '--workshop', '--out', page], { cwd });
  const [, red] = JSON.parse(runCandy(['mark', 'class', '--json'], { cwd }).stdout);
  expect(JSON.stringify(red)).toMatch(/Red.*choose Save to hand in/);
  const { stdout, stderr } = runCandy(['check', page], { cwd });
  expect(stdout + stderr).toContain('choose Save to hand in');
});

it('saves a workshop with its assignment and no path, and refuses what a workshop has no use for', () => {
  const folder = folderWith({
    'Task.csv': 'Check;At least;Points\n\nWidth;12;2',
    'bad.csv': 'check,points\nshiny,1',
  });
  const workshop = (...args: string[]) => runCandy(['share', '--out', 'page.html', ...args], { cwd: folder });
  for (const [args, cause] of [
    [['--workshop', '--assignment', 'bad.csv'], 'shiny'],
    [['--workshop', '--assignment', 'gone.csv'], 'no such file'],
    [['--workshop', 'Task.csv'], '--assignment'],
    [['--workshop', '--contest'], '--contest'],
    [['--assignment', 'Task.csv'], '--workshop'],
    [[], 'files'],
  ] as const)
    expect(workshop(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(existsSync(join(folder, 'page.html'))).toBe(false);

  const { assignment, bytes } = JSON.parse(
    workshop('--workshop', '--assignment', 'Task.csv', '--json').stdout,
  );
  expect(assignment).toEqual([{ check: 'width', least: 12, points: 2 }]);
  expect(bytes).toBeLessThan(1_500_000);
  const text = readFileSync(join(folder, 'page.html'), 'utf8');
  expect(text).toContain(JSON.stringify(assignment));
  for (const secret of [basename(folder), 'Task.csv', resolve('.')]) expect(text).not.toContain(secret);
});
