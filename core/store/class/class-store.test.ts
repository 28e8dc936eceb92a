import { cpSync, readdirSync } from 'node:fs';
import { strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { downloadOf, type Files, realisticClass, zipOf } from '../../../fixtures/hand-ins';
import { corridor, marked } from '../../../fixtures/marker';
import { folderWith } from '../../../fixtures/temp-files';
import { DEFAULT_ASSIGNMENT } from '../../marking/assignment/assignment';
import { identityOf } from '../../marking/decisions/class-identity';
import { newFile } from '../../sheets/write/new-file';
import { templateDesign } from '../../sheets/write/template';
import { ClassStore } from './class-store';

const named = async (name: string, files: Files) => ({
  name,
  identity: await identityOf(await downloadOf(files)),
});
const DECISION = {
  comment: 'Good',
  maze: 'maze.csv',
  answers: { 'maze.csv': { start: { x: 1, y: 1 } } },
  mark: { points: 3, outOf: 10, work: 'a' },
};

async function homeWith(files: Files) {
  const home = folderWith();
  const store = new ClassStore(home);
  const { id } = await store.open(await named('submissions', files));
  expect(readdirSync(home)).toEqual([]);
  await store.saveDecision(id, 'key', DECISION);
  await store.saveAssignment(id, DEFAULT_ASSIGNMENT);
  return {
    id,
    open: async (name: string, other: Files) => new ClassStore(home).open(await named(name, other)),
    home,
  };
}

test('decisions are found again after a restart, in a newer zip of another name', async () => {
  const { id, open } = await homeWith(realisticClass(5, 'canvas').files);
  const newer = { ...realisticClass(20, 'canvas').files, 'pupil1_101_99999_maze-1.csv': corridor(4) };
  expect(await open('submissions (1)', newer)).toEqual({
    id,
    assignment: DEFAULT_ASSIGNMENT,
    decisions: { key: DECISION },
    similar: [],
  });
});

test.each(['moodle', 'canvas', 'teams', 'classroom'] as const)(
  'another assignment of the same pupils on %s starts afresh, unless the teacher says that it is the same',
  async (platform) => {
    const { id, open, home } = await homeWith(realisticClass(6, platform).files);
    const { files } = realisticClass(6, platform, 'Second task');
    expect(await open('submissions', files)).toMatchObject({
      decisions: {},
      similar: [{ id, name: 'submissions' }],
    });
    expect((await open('submissions', files)).decisions).toEqual({});
    await new ClassStore(home).adopt(id, await named('submissions', files));
    expect((await open('submissions', files)).decisions).toEqual({ key: DECISION });
  },
);

test('another class starts afresh, though a pupil moved to it with their work', async () => {
  const work = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [`${name}/maze.csv`, corridor(4)]));
  const found = await (await homeWith(work('Red', 'Blue', 'Green'))).open(
    'submissions',
    work('Red', 'Pink', 'Grey'),
  );
  expect([found.decisions, found.similar]).toEqual([{}, []]);
});

test('a workbook that is exported again is the same work', async () => {
  const exported = (day: string) => ({
    'Red - Shop.xlsx': zipOf({
      ...unzipSync(newFile(templateDesign(), 'workbook')),
      'docProps/core.xml': strToU8(day),
    }),
  });
  expect(await named('', exported('Monday'))).toEqual(await named('', exported('Tuesday')));
});

// This is what teachers hold. If it fails, mend the code and leave the sample alone.
test('a class stored in version 1 is found by its hand-ins', async () => {
  const home = folderWith();
  cpSync('fixtures/stored/classes-v1', `${home}/classes`, { recursive: true });
  const files = { 'Red/maze.csv': corridor(4), 'Blue/maze.pdf': '%PDF-' };
  const { assignment, decisions } = await new ClassStore(home).open(await named('8B', files));
  expect(decisions['name:Blue']).toEqual({
    maze: 'maze.csv',
    answers: { 'maze.csv': { effects: { Gumdrop: 'refill' } } },
  });
  expect((await marked(files, { assignment, decisions })).result('name:Red')).toMatchObject({
    ticks: [{ check: 'par', least: 3, points: 2, met: false, byTeacher: true }],
    points: 1,
    comment: 'Good',
    outdated: undefined,
  });
});

test('a class of version 1 is read anew until its teacher is told, and keeps every decision', async () => {
  const open = async (home: string) =>
    new ClassStore(home).open(await named('8B', { 'Red/maze.csv': corridor(4), 'Blue/maze.pdf': '%PDF-' }));
  const [old, current] = [1, 2].map((version) => {
    const home = folderWith();
    cpSync(`fixtures/stored/classes-v${version}`, `${home}/classes`, { recursive: true });
    return home;
  });
  const first = await open(old);
  expect([first.isReadAnew, (await open(old)).isReadAnew]).toEqual([true, true]);
  const store = new ClassStore(old);
  await store.adopt(first.id, { name: '8B', identity: {} });
  await store.noteTold(first.id);
  expect(await open(old)).toEqual({ ...first, isReadAnew: undefined });
  expect(await open(current)).toMatchObject({
    isReadAnew: undefined,
    decisions: {
      'name:Red': first.decisions['name:Red'],
      'name:Blue': { answers: { 'maze.csv': { hidden: false } } },
    },
  });
});

test('earlier decisions are still offered once an assignment is kept, until a new one is made', async () => {
  const { id, open, home } = await homeWith(realisticClass(3, 'moodle').files);
  const { files } = realisticClass(3, 'moodle', 'Mended');
  const store = new ClassStore(home);
  const fresh = await store.open(await named('newer', files));
  await store.saveAssignment(fresh.id, DEFAULT_ASSIGNMENT);
  expect(await open('newer', files)).toMatchObject({ id: fresh.id, similar: [{ id }] });
  await store.saveDecision(fresh.id, 'key', { maze: 'a.csv', among: 'stamp' });
  expect(await open('newer', files)).toMatchObject({ decisions: { key: { among: 'stamp' } }, similar: [] });
});
