import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { downloadOf, type Files, realisticClass, zipOf } from '../../../fixtures/hand-ins';
import { corridor, marked } from '../../../fixtures/marker';
import { folderWith } from '../../../fixtures/temp-files';
import { DEFAULT_ASSIGNMENT } from '../../marking/assignment/assignment';
import { identityOf } from '../../marking/hand-ins/stamps';
import { feedbackPage } from '../../marking/reports/feedback';
import { newFile } from '../../sheets/write/new-file';
import { templateDesign } from '../../sheets/write/template';
import { ClassStore } from './class-store';
import { listClass, openClass } from './open-class';
import { copyToShow } from './shown-file';

const SETTINGS = { className: '8B', name: 'Mazes', assignment: DEFAULT_ASSIGNMENT };
const DECISION = {
  comment: 'Good',
  maze: 'maze.csv',
  answers: { 'maze.csv': { start: { x: 1, y: 1 } } },
  mark: { points: 3, outOf: 10, work: 'a' },
};
const SAMPLE = 'ebdaac5c-0bf9-4138-892c-96d0a43a1c40';
const SAMPLE_FILES = { 'Red/maze.csv': corridor(4), 'Blue/maze.pdf': '%PDF-' };

function zipped(files: Files, day = 10, name = 'submissions.zip') {
  const path = join(folderWith(), name);
  writeFileSync(path, zipOf(files, day));
  return listClass(path);
}

async function storeWith(files: Files) {
  const home = folderWith();
  const store = new ClassStore(home);
  const id = await store.add(await zipped(files), SETTINGS);
  await store.saveDecision(id, 'key', DECISION);
  await store.open(id);
  return { id, home, store: new ClassStore(home) };
}

function sampleStore(version: number) {
  const home = folderWith();
  cpSync(`fixtures/stored/classes-v${version}`, `${home}/classes`, { recursive: true });
  return new ClassStore(home);
}

test('a folder opens the same once it is gone, with its times and its unreadable files', async () => {
  const folder = folderWith({
    'Red/a.csv': corridor(3),
    'Red/b.csv': corridor(4),
    'Blue/a.csv': corridor(5),
  });
  utimesSync(join(folder, 'Red/b.csv'), 1000.5, 1000.5);
  symlinkSync(join(folder, 'nowhere'), join(folder, 'Blue/gone.csv'), 'junction');
  const allOf = ({ handIns, load }) => Promise.all([handIns, ...handIns.map(({ key }) => load(key))]);
  const before = await allOf(await openClass(folder));
  const store = new ClassStore(folderWith());
  const id = await store.add(await listClass(folder), SETTINGS);
  rmSync(folder, { recursive: true });
  expect(await allOf((await store.open(id)).download)).toEqual(before);
  expect(JSON.stringify(before)).toContain('"lost":true');
});

test('a download of only the late work keeps the rest, and can be taken back', async () => {
  const { id, store } = await storeWith({ 'Red/a.csv': corridor(3), 'Blue/a.csv': corridor(4) });
  const first = await store.open(id);
  await store.add(await zipped({ 'Red/b.csv': corridor(5), 'Green/a.csv': corridor(6), 'Blue/': '' }), id);
  const { download, updated, record } = await store.open(id);
  expect(download.handIns.map(({ files }) => files[0].path)).toEqual([
    'Blue/a.csv',
    'Green/a.csv',
    'Red/b.csv',
  ]);
  expect([updated, record.decisions]).toEqual([['name:Green', 'name:Red'], { key: DECISION }]);
  for (const _ of ['the later one', 'but never the only one']) await store.takeBack(id);
  expect((await store.open(id)).download.handIns).toEqual(first.download.handIns);
  expect(readdirSync(store.folderOf(id))).toHaveLength(1);
});

const teams = (folder: string) => `Submitted files/Red/Task/${folder}/maze.csv`;

test.each([
  ['red_1_9002_maze.csv', 'red_1_9001_maze.csv', false],
  ['red_1_9001_maze.csv', 'red_1_9002_maze.csv', true],
  [teams('Version 2'), teams('Version 1'), false],
  [teams('Version 1'), 'Working files/Red/Task/maze.csv', false],
  [teams('Version 1'), 'Red/maze.csv', true],
])('%s is replaced by %s in a later download: %s', async (first, second, isReplaced) => {
  const { id, store } = await storeWith({ [first]: corridor(3) });
  const other = second.startsWith('Working') && {
    'Submitted files/Tan/Task/Version 1/maze.csv': corridor(5),
  };
  await store.add(await zipped({ [second]: corridor(4), ...other }), id);
  const { download, updated } = await store.open(id);
  const [{ key, files }] = download.handIns;
  expect([files[0].path, updated.includes(key)]).toEqual([isReplaced ? second : first, isReplaced]);
});

/** Each file holds a corridor of so many moves, and was changed on that day of January. */
function dated(files: Record<string, [moves: number, day: number]>) {
  const entries = Object.entries(files);
  const folder = folderWith(Object.fromEntries(entries.map(([path, [moves]]) => [path, corridor(moves)])));
  for (const [path, [, day]] of entries) utimesSync(join(folder, path), 0, new Date(2026, 0, day));
  return listClass(folder);
}

async function rowsAfter(first, ...later) {
  const store = new ClassStore(folderWith());
  const id = await store.add(await first, SETTINGS);
  for (const download of later) await store.add(await download, id);
  const { download } = await store.open(id);
  return (await marked(SAMPLE_FILES, { download }))
    .results()
    .map(({ name, overview, doubt, otherWork }) =>
      [name, overview?.win?.moves, doubt ?? otherWork].join(' ').trim(),
    );
}

test.each(['Red_1_assignsubmission_file/m.csv', 'Red/m.csv', 'Red - m.csv', teams('Version 1')])(
  'the dates in two zips say which %s is newer, and where they are the same the mark waits',
  async (path) => {
    const zip = (moves: number, day: number) => zipped({ [path]: corridor(moves) }, day);
    expect(await rowsAfter(zip(3, 10), zip(4, 11))).toEqual(['Red 4']);
    expect(await rowsAfter(zip(3, 10), zip(4, 9))).toEqual(['Red 3 older']);
    expect(await rowsAfter(zip(3, 10), zip(4, 10))).toEqual(['Red 4 downloads']);
    expect(await rowsAfter(zip(3, 10), zip(3, 8), zip(4, 9))).toEqual(['Red 3 older']);
    expect(await rowsAfter(zip(3, 10), zip(4, 10), zip(4, 10))).toEqual(['Red 4 downloads']);
    expect(await rowsAfter(zip(3, 10), zip(4, 10), zip(5, 11))).toEqual(['Red 5']);
  },
);

test.each([
  ['newer', [4, 13], [9, 5], 'Red 4'],
  ['older', [4, 7], [9, 5], 'Red 3 older'],
  ['a copy with one date', [4, 20], [9, 20], 'Red 4 downloads'],
  ['newer but for the pupil', [4, 7], [9, 20], 'Red 4 downloads'],
  ['no more than a time zone away', [4, 10], [9, 5], 'Red 4 downloads'],
])('a folder that is %s is added to a zip', async (_, red, blue, row) => {
  const zip = zipped({ 'Red/m.csv': corridor(3), 'Blue/m.csv': corridor(9) });
  expect(await rowsAfter(zip, dated({ 'Red/m.csv': red, 'Blue/m.csv': blue }))).toEqual(['Blue 9', row]);
});

test("one pupil's folder from Moodle joins their row, and lone nameless mazes stay apart", async () => {
  const folder = 'Red_1_assignsubmission_file';
  const own = (name: string, moves: number) =>
    zipped({ 'maze.csv': corridor(moves) }, 10 + moves, `${name}.zip`);
  const first = zipped({ [`${folder}/maze.csv`]: corridor(3) });
  expect(await rowsAfter(first, own(folder, 4), own('Blue', 5), own('Pink', 6))).toEqual([
    'Blue 5',
    'Pink 6',
    'Red 4',
  ]);
});

test("another task's versions in Teams don't make work older", async () => {
  const whole = (version: number, day: number) =>
    zipped(
      { [teams(`Version ${version}`)]: corridor(3), 'Submitted files/Red/Poem/Version 5/p.pdf': '%PDF-' },
      day,
    );
  const task = (day: number) => zipped({ [teams('Version 2')]: corridor(4) }, day);
  expect(await rowsAfter(whole(1, 10), task(9))).toEqual(['Red 4']);
  expect(await rowsAfter(whole(3, 10), task(11))).toEqual(['Red 3 older']);
});

test.each([
  ['late.zip', ['Red/Task/Version 2/m.csv']],
  ['late.zip', ['Downloads/Red/Task/Version 2/m.csv']],
  ['late.zip', ['Red/Task/Version 2/m.csv', 'Red/Poem/Version 1/p.pdf']],
  ['late.zip', ['Red/Task/m.csv']],
  ['late.zip', ['Late/Red/Version 2/m.csv']],
  ['Red.zip', ['Task/Version 2/m.csv']],
  ['Red.zip', ['m.csv']],
  ['red (1).zip', ['m.csv']],
])("%s with %j is a known pupil's late work from Teams", async (name, paths) => {
  const first = { [teams('Version 1')]: corridor(3) };
  const late = () => zipped(Object.fromEntries(paths.map((path) => [path, corridor(4)])), 11, name);
  expect(await rowsAfter(zipped(first), late())).toEqual([expect.stringMatching(/^Red 4/)]);
  const { store } = await storeWith(first);
  expect(await store.compare(await openClass((await late()).path))).toMatchObject([{ known: 1 }]);
});

test('a lost copy keeps the marks in reach, shows no work that it replaced, and can be added again', async () => {
  const { id, home } = await storeWith({ 'Red/a.csv': corridor(3), 'Blue/a.csv': corridor(4) });
  const notices: string[] = [];
  const store = new ClassStore(home, (notice) => notices.push(notice));
  const later = await zipped({ 'Red/a.csv': corridor(5), 'Blue/a.csv': corridor(4) });
  await store.add(later, id);
  rmSync(join(store.folderOf(id), (await store.read(id)).downloads[1].id), { recursive: true });
  expect(await store.open(id)).toMatchObject({
    download: { handIns: [] },
    record: { decisions: { key: DECISION } },
  });
  expect(await store.list()).toMatchObject([{ handIns: 2, hasFiles: false }]);
  await store.add(later, id);
  expect((await store.open(id)).download.handIns).toHaveLength(2);
  expect(notices).toEqual([expect.stringContaining("can't be read")]);
});

test.each(['moodle', 'canvas', 'teams', 'classroom'] as const)(
  'the next assignment on %s is seen to be by the same pupils, and leaves the first as it was',
  async (platform) => {
    const { id, store } = await storeWith(realisticClass(3, platform).files);
    const before = await store.read(id);
    const { files } = realisticClass(3, platform, 'Second task');
    expect(await store.compare(await downloadOf(files))).toMatchObject([
      { id, known: 3, named: 3, unchanged: 0 },
    ]);
    const next = await store.add(await zipped(files), { ...SETTINGS, name: 'Second', assignment: [] });
    expect([(await store.open(next)).record.decisions, await store.read(id)]).toEqual([{}, before]);
  },
);

test('only a deleted assignment can be erased, and then nothing of it stays or comes back', async () => {
  const { id, home, store } = await storeWith(SAMPLE_FILES);
  await expect(store.erase(id)).rejects.toThrow('Delete it first');
  await store.change(id, { isDeleted: true });
  expect(await store.compare(await downloadOf(SAMPLE_FILES))).toEqual([]);
  await store.erase(id);
  await expect(store.saveDecision(id, 'key', DECISION)).rejects.toThrow('no longer kept');
  expect(readdirSync(join(home, 'classes'))).toEqual([]);
});

test('a workbook that is exported again is the same work', async () => {
  const exported = async (day: string) => {
    const parts = { ...unzipSync(newFile(templateDesign(), 'workbook')), 'docProps/core.xml': strToU8(day) };
    return identityOf(await downloadOf({ 'Red - Shop.xlsx': zipOf(parts) }));
  };
  expect(await exported('Monday')).toEqual(await exported('Tuesday'));
});

// These are what teachers hold. If one fails, mend the code and leave the sample alone.
test.each([1, 2])(
  'a class stored in version %i is listed, known by its hand-ins, and whole',
  async (version) => {
    const store = sampleStore(version);
    expect(await store.compare(await downloadOf(SAMPLE_FILES))).toMatchObject([
      {
        id: SAMPLE,
        className: 'Marked earlier',
        name: '8B',
        handIns: 2,
        unchanged: 2,
        hasFiles: version === 2,
      },
    ]);
    if (version < 2) await store.add(await zipped(SAMPLE_FILES), SAMPLE);
    const { record, download, updated } = await store.open(SAMPLE);
    const { assignment, decisions, isReadAnew } = record;
    expect([!!isReadAnew, updated]).toEqual([version === 1, []]);
    expect(decisions['name:Blue']).toEqual({
      maze: 'maze.csv',
      answers: { 'maze.csv': { effects: { Gumdrop: 'refill' }, ...(version > 1 && { hidden: false }) } },
    });
    expect(
      (await marked(SAMPLE_FILES, { download, assignment, decisions })).result('name:Red'),
    ).toMatchObject({
      verdict: 'winnable',
      ticks: [{ check: 'par', least: 3, points: 2, met: false, byTeacher: true }],
      points: 1,
      comment: 'Good',
      outdated: undefined,
    });
  },
);

test.each([
  [4, undefined],
  [5, 'comment'],
])('a comment from version 1 on a maze of 4 moves, now of %i, is outdated: %s', async (moves, outdated) => {
  const store = sampleStore(1);
  const path = `${store.folderOf(SAMPLE)}.json`;
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  stored.data.decisions['name:Red'] = { comment: 'Good' };
  writeFileSync(path, JSON.stringify(stored));
  await store.add(await zipped({ ...SAMPLE_FILES, 'Red/maze.csv': corridor(moves) }), SAMPLE);
  await store.open(SAMPLE);
  const { record, download, identity } = await store.open(SAMPLE);
  const { decisions } = record;
  const result = (await marked(SAMPLE_FILES, { download, identity, decisions })).result('name:Red');
  expect(result).toMatchObject({ comment: 'Good', outdated, waitsFor: outdated && 'look' });
  expect(feedbackPage(result).includes('From your teacher')).toBe(!outdated);
});

test.each([
  ['Red/My maze.PDF', 'Copy of My maze.pdf', true],
  ['Red/work.zip', 'Copy of work.zip', false],
  ['Red/maze.xlsm', 'Copy of maze.xlsm', false],
  ['Red/maze.pdf.exe', 'Copy of maze pdf exe.txt', true],
  ['Red/maze\u202Efdp.bat', 'Copy of maze fdp bat.txt', true],
  ['Red/..\\..\\maze.desktop', 'Copy of maze desktop.txt', true],
  ['Red/link.html', 'Copy of link html.txt', true],
  ['Red/maze.exe:a.png ', 'Copy of maze exe a png.txt', true],
  ['Red/maze', 'Copy of maze.txt', true],
])('%j is shown as %j', async (path, name, mayOpen) => {
  const shown = await copyToShow(path, strToU8('Work'), folderWith());
  expect([basename(shown.copy), shown.mayOpen, readFileSync(shown.copy, 'utf8')]).toEqual([
    name,
    mayOpen,
    'Work',
  ]);
});
