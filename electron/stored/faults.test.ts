// As SQLite tests itself: fail a write's first disk operation, then its second, and so on, and open the data after each.
import '../../fixtures/failing-disk';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { RUN_FORMAT } from '../../core/runs/run';
import { ClassStore } from '../../core/store/class/class-store';
import { listClass } from '../../core/store/class/open-class';
import { writeWhole } from '../../core/store/disk';
import { ShelfStore } from '../../core/store/levels/shelf-store';
import { Records } from '../../core/store/players/records';
import { boardOf, refOf } from '../../core/store/runs/run-names';
import { VersionedFile } from '../../core/store/versioned-file';
import { swapNoteSchema, takeBackSwaps, writeTogether } from '../../core/store/write-together';
import { annotatedDesign } from '../../fixtures/edits';
import { withFault } from '../../fixtures/failing-disk';
import { filesBelow } from '../../fixtures/stored/home';
import { mazeRun, minutesLater } from '../../fixtures/stored/runs';
import { folderWith } from '../../fixtures/temp-files';
import { DraftStore } from '../editor/draft-store';

const notices = vi.hoisted(() => []);
vi.mock('../page/page', () => ({ notify: (notice) => notices.push(notice), push() {} }));
vi.mock('electron', () => ({}));
const onNotice = (notice) => void notices.push(notice);

const board = boardOf(mazeRun());
const [RED, BLUE] = ['Red', 'Blue'].map((player) => ({ player, board }));
const NOON = new Date(2026, 0, 1, 12);
const unfinished = (inputs) => ({
  earlier: [],
  current: { inputs, times: [0], turnStarts: [0], timeMs: 5, assisted: false },
  undone: [],
});
const copy =
  (...samples) =>
  (home) => {
    for (const sample of samples) cpSync(`fixtures/stored/${sample}`, home, { recursive: true });
  };

/** A kind of data: how to `open` it at a launch, and to `read` all that it holds. */
const records = {
  open: (home) => new Records(home, onNotice),
  async fill(home) {
    const { players, runs, progress, help } = new Records(home);
    for (const name of ['Blue', 'Red']) await players.choose(name);
    for (const run of [{}, { msPerMove: 200, assisted: true }, { msPerMove: 300, player: 'Blue' }])
      await runs.save(mazeRun(run));
    await progress.save(RED, unfinished('d'));
    await progress.save(BLUE, unfinished('@1,0'));
    await help.mark(RED, NOON);
  },
  read: async (opened) => ({
    players: [await opened.players.read(), await opened.players.cutShort.read()],
    runs: (await opened.runs.all()).map(({ replay: _, ...run }) => run),
    boards: await opened.runs.boards(),
    unfinished: [await opened.progress.read(RED), await opened.progress.read(BLUE)],
    helped: [await opened.help.wasHelped(RED, NOON), await opened.help.wasHelped(BLUE, NOON)],
    bin: (await opened.bin()).map(({ name, runs }) => [name, runs]),
  }),
};
const recordsAfter = (step) => ({
  ...records,
  async fill(home) {
    await records.fill(home);
    await step(new Records(home), home);
  },
});
const removeRed = (opened) => opened.changePlayer({ from: 'Red', to: null });
const mergeRed = (opened) => opened.changePlayer({ from: 'Red', to: 'Blue' });
const clear = (opened) => opened.clearBoard(board, 'Corridor');
async function restore(opened) {
  await opened.restore((await opened.bin())[0].id);
}

/** Leaves a merge as a kill does just before its last step. */
async function killMerge(_, home) {
  const clean = folderWith();
  cpSync(home, clean, { recursive: true });
  let lastToFail = 0;
  const attempt = (at) => {
    reset(home, clean);
    return withFault(home, 'kill', at, () => mergeRed(new Records(home)));
  };
  while (!(await attempt(lastToFail + 1)).succeeded) lastToFail++;
  while (!filesBelow(home).some((file) => file.endsWith('moves.json'))) await attempt(lastToFail--);
}

/** The app's small files are opened as their modules load. */
const appFile = (load, read, ...samples) => ({
  open(home) {
    vi.stubEnv('CANDY_HOME', home);
    vi.resetModules();
    return load();
  },
  fill: copy(...samples),
  read,
  keepsUnsaved: true,
});

const DRAFT = 'efe99b5a-9b70-441d-a2c7-a4a343b53137';
const drafts = {
  open: (home) => new DraftStore(home, onNotice),
  fill: copy('v1'),
  read: async (store) =>
    Promise.all((await store.list()).map(async ({ id, title }) => [title, (await store.read(id)).design])),
};

const CLASS = 'ebdaac5c-0bf9-4138-892c-96d0a43a1c40';
const classes = {
  open: (home) => new ClassStore(home, onNotice),
  fill: (home) => copy('classes-v1')(join(home, 'classes')),
  read: (store) => store.read(CLASS).then(({ changed: _, downloads, ...kept }) => [kept, downloads.length]),
  keepsUnsaved: true,
};

const CAVES = { kind: 'pack', paths: ['/mazes/Caves'] };
const shelf = {
  open: (home) => new ShelfStore(home, onNotice),
  fill: copy('shelf-v1'),
  read: (store) => store.list(),
};

const noteIn = (home) =>
  new VersionedFile({
    path: join(home, 'level-save.json'),
    format: 'candy-level-save',
    version: 1,
    schema: swapNoteSchema,
    fallback: { swaps: [] },
    onNotice,
  });

/** A user's own files, which are there already, and those that the write will `add`. */
const files = (names, added = []) => ({
  async open(home) {
    const note = noteIn(home);
    await takeBackSwaps(note);
    return { note, paths: [...names, ...added].map((name) => join(home, name)) };
  },
  fill: (home) => Promise.all(names.map((name) => writeWhole(join(home, name), `Old ${name}`))),
  read: ({ paths }) => paths.map((path) => existsSync(path) && readFileSync(path, 'utf8')),
});
const level = files(['a.csv', 'b.csv'], ['c.csv']);
const saveSheets = ({ paths, note }) =>
  writeTogether(
    paths.map((path) => ({ path, content: 'New' })),
    note,
  );

const WRITES = [
  ['candy-run', 'saving a run', records, ({ runs }) => runs.save(mazeRun({ msPerMove: 50 }))],
  ['candy-run', 'importing a run', records, ({ runs }) => runs.startImport()(mazeRun({ msPerMove: 50 }))],
  [
    'candy-board',
    'a win',
    records,
    (opened) => opened.saveWin(mazeRun({ date: minutesLater(1) }), RED, null),
  ],
  ['candy-run', 'giving a run away', records, async (opened) => opened.giveRun(refOf(mazeRun()), 'Blue')],
  ['candy-unfinished', 'a move', records, ({ progress }) => progress.save(RED, unfinished('@2,0'))],
  ['candy-helped', 'a hint', { ...records, keepsUnsaved: true }, ({ help }) => help.mark(BLUE, NOON)],
  [
    'candy-players',
    'a new player',
    { ...records, keepsUnsaved: true },
    ({ players }) => players.choose('Green'),
  ],
  ['candy-players', 'a merge', records, mergeRed],
  ['candy-deleted', 'removing a player', records, removeRed],
  ['candy-deleted', 'clearing a board', records, clear],
  ['candy-players', 'restoring a player', recordsAfter(removeRed), restore],
  ['candy-board', 'restoring a board', recordsAfter(clear), restore],
  [
    'candy-players',
    'a launch and a new name after a kill in a merge',
    { ...recordsAfter(killMerge), keepsUnsaved: true },
    ({ players }) => players.choose('Green'),
  ],
  [
    'candy-player-change',
    'ending an earlier release’s merge',
    recordsAfter((_, home) => copy('progress-v1/player-change.json')(join(home, 'player-change.json'))),
    mergeRed,
  ],
  [
    'candy-run',
    'flattening an earlier release’s runs, and saving one',
    {
      ...records,
      fill: (home) => copy('v1/home/runs/runner')(join(home, 'runs', 'runner')),
      read: ({ runs }) => runs.all().then((all) => all.map(({ id }) => id).sort()),
    },
    ({ runs }) => runs.save(mazeRun()),
  ],
  [
    'candy-preferences',
    'a setting',
    appFile(
      () => import('./stored-files'),
      ({ preferencesFile }) => preferencesFile.read(),
      'v1/app',
    ),
    ({ preferencesFile }) => preferencesFile.update((stored) => ({ ...stored, volume: 1 })),
  ],
  [
    'candy-window',
    'moving the window',
    appFile(
      () => import('./window-state'),
      ({ windowFile }) => windowFile.read(),
      'v1/app',
    ),
    ({ windowFile }) => windowFile.update((stored) => ({ ...stored, folder: 'Other' })),
  ],
  ['candy-shelf', 'putting a pack in order', shelf, (store) => store.change(CAVES, { order: ['a.csv'] })],
  ['candy-shelf', 'taking a pack off', shelf, (store) => store.remove(CAVES)],
  [
    'candy-recent',
    'opening a level',
    {
      ...appFile(
        () => import('./recent'),
        ({ recentLevels }) => recentLevels(),
        'v1/opening',
      ),
      neverThrows: true,
    },
    ({ addRecent }) => addRecent(['other.csv']),
  ],
  [
    'candy-answers',
    'an answer',
    {
      ...appFile(
        () => import('./level-answers'),
        ({ answersFor }) => Promise.all(['/mazes/maze.csv', 'other.csv'].map(answersFor)),
        'v1/opening',
      ),
      neverThrows: true,
    },
    ({ rememberAnswers }) => rememberAnswers('other.csv', { hidden: true }),
  ],
  [
    'candy-assignment',
    'an assignment',
    appFile(
      () => import('./last-assignment'),
      ({ lastAssignment }) => lastAssignment.read(),
      'assignment-v1',
    ),
    ({ lastAssignment }) => lastAssignment.update(() => ({ checks: [] })),
  ],
  [
    'candy-draft',
    'keeping a draft',
    drafts,
    (store) => store.keep({ id: DRAFT, title: 'New', design: annotatedDesign(), file: null }),
  ],
  ['candy-draft', 'dropping a draft', drafts, (store) => store.drop(DRAFT)],
  [
    'candy-class',
    'a teacher’s decision',
    classes,
    (store) => store.saveDecision(CLASS, 'pupil', { comment: 'Good' }),
  ],
  [
    'candy-class',
    'a later download',
    classes,
    async (store) => store.add(await listClass('fixtures/cases/class/moodle/hand-ins.zip'), CLASS),
  ],
  [
    'text',
    'a page, a report or an export',
    files(['page.html']),
    ({ paths: [path] }) => writeWhole(path, 'New'),
  ],
  ['text', 'a level in one file', files(['maze.xlsx']), saveSheets],
  ['candy-level-save', 'a level in several files', level, saveSheets],
];

function reset(home, from) {
  rmSync(home, { recursive: true, force: true });
  cpSync(from, home, { recursive: true });
}

/** Gives what each fault left, until the write needs fewer operations than that. */
async function* eachFault(fault, data, write) {
  const [home, start] = [folderWith(), folderWith()];
  await data.fill(start);
  const read = async () => data.read(await data.open(home));
  reset(home, start);
  const before = await read();
  reset(home, start);
  await write(await data.open(home));
  const after = await read();
  expect(after).not.toEqual(before);
  for (let at = 1; ; at++) {
    reset(home, start);
    const opened = await data.open(home);
    const { succeeded, wasHit } = await withFault(home, fault, at, () => write(opened));
    if (!wasHit) return expect(at).toBeGreaterThan(2);
    // An app that met a refusal goes on running, and must show what its next launch will.
    const shown = fault === 'refusal' && !data.keepsUnsaved ? await data.read(opened) : undefined;
    notices.length = 0;
    yield { at, before, after, succeeded, shown, found: await read() };
  }
}

describe.each(['refusal', 'kill'])('a %s at each disk operation in turn', (fault) => {
  test.each(WRITES)('%s: %s is wholly made or not at all', async (_format, _name, data, write) => {
    for await (const { at, before, after, succeeded, shown, found } of eachFault(fault, data, write)) {
      const isMade = (succeeded && !data.neverThrows) || isDeepStrictEqual(found, after);
      expect([found, shown ?? found, notices], `operation ${at}`).toEqual([
        ...Array(2).fill(isMade ? after : before),
        [],
      ]);
    }
  });
});

/** A level's files as a kill between their renames leaves them. */
async function halfSaved(home) {
  for (let at = 1; ; at++) {
    rmSync(home, { recursive: true, force: true });
    await level.fill(home);
    const opened = await level.open(home);
    await withFault(home, 'kill', at, () => saveSheets(opened));
    if (readFileSync(join(home, 'b.csv'), 'utf8') === 'New') return;
  }
}

test('a half saved level is put back with nothing left over, even if that is killed too', async () => {
  const home = folderWith();
  await halfSaved(home);
  const start = folderWith();
  cpSync(home, start, { recursive: true });
  for (let at = 1, wasHit = true; wasHit; at++) {
    reset(home, start);
    ({ wasHit } = await withFault(home, 'kill', at, () => level.open(home)));
    expect(level.read(await level.open(home)), `operation ${at}`).toEqual(['Old a.csv', 'Old b.csv', false]);
    expect(readdirSync(home).sort()).toEqual(['a.csv', 'b.csv']);
  }
});

test('a half saved level that was edited since is left as it is', async () => {
  const home = folderWith();
  await halfSaved(home);
  await writeWhole(join(home, 'b.csv'), 'Edited');
  expect(level.read(await level.open(home))).toEqual(['Old a.csv', 'Edited', 'New']);
});

test('the sample of a level’s note opens', async () => {
  const home = folderWith();
  copy('level-save-v1')(home);
  expect((await noteIn(home).read()).swaps).toMatchObject([{ target: '/mazes/maze.csv' }, { before: null }]);
});

// What a shared page keeps in the browser is in renderer/shell/shared-page/page-host.test.ts.
test('every stored format has a write above', () => {
  const sources = ['core', 'electron', 'cli']
    .flatMap(filesBelow)
    .filter((file) => /(?<!\.test)\.ts$/.test(file));
  const formats = sources.flatMap((file) =>
    [
      ...readFileSync(file, 'utf8').matchAll(
        /(?:format: |optionalFile\([^;]*?)'candy-([\w-]+)'|storedFile\(\s*'([\w-]+)'/g,
      ),
    ].map(([, named, stored]) => `candy-${named ?? stored}`),
  );
  expect(new Set([...formats, RUN_FORMAT, 'text'])).toEqual(new Set(WRITES.map(([format]) => format)));
});
