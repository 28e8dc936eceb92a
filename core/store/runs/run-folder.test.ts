import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { mkdir, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FIRST_PAGE, filesBelow, freshHome } from '../../../fixtures/stored/home';
import { fillHome, mazeRun, placeRun, tickingRun } from '../../../fixtures/stored/runs';
import { encodeRun } from '../../runs/run-file';
import { RunFolder } from './run-folder';
import { boardOf } from './run-names';
import { RunStore } from './run-store';

vi.mock('node:fs/promises', { spy: true });

const RUNS = {
  maze: mazeRun(),
  runner: tickingRun({ game: 'runner', setup: { seed: 'toffee' } }, ['.', '.']),
};
const PARTS = ['file', 'board folder'];
const above = (path, levels) => (levels === 0 ? path : above(dirname(path), levels - 1));
const marked = (path, mark) => path.replace(/(\.json)?$/, `${mark}$1`);
const runFiles = (home) => filesBelow(home).filter((file) => basename(file) !== 'board.info');

/** Only a mounted disk gives this error, so here the changes are made to fail with it. */
function makeReadOnly() {
  for (const change of [mkdir, rename, rm, rmdir]) {
    vi.mocked(change).mockRejectedValue(Object.assign(new Error('Read-only'), { code: 'EROFS' }));
    onTestFinished(() => void vi.mocked(change).mockReset());
  }
}

/** With a store that has not yet looked at the folder, as at a launch. */
async function saved(run) {
  const fresh = freshHome();
  const ref = await new RunStore(fresh.home).save(run);
  return { ...fresh, ref, path: runFiles(fresh.home)[0] };
}

describe.each(Object.keys(RUNS))('a %s run', (game) => {
  const cases = PARTS.flatMap((part) => [' (1)', '-laptop', '1'].map((mark) => [part, mark]));

  test.each(cases)('is ranked after its %s gains "%s"', async (part, mark) => {
    const { home, store, notices, ref, path } = await saved(RUNS[game]);
    const renamed = above(path, PARTS.indexOf(part));
    renameSync(renamed, marked(renamed, mark));
    expect((await store.page({ ...FIRST_PAGE, board: ref.board })).entries).toMatchObject([ref]);
    expect(await store.boards()).toMatchObject([{ board: ref.board }]);
    expect([runFiles(home), existsSync(marked(renamed, mark)), notices]).toEqual([[path], false, []]);
  });

  test.each(cases)(
    'is listed once after its %s is copied with "%s", and stays cleared',
    async (part, mark) => {
      const { home, store, records, notices, ref, path } = await saved(RUNS[game]);
      const copied = above(path, PARTS.indexOf(part));
      cpSync(copied, marked(copied, mark), { recursive: true });
      expect(await store.all()).toMatchObject([{ ...ref, replay: path }]);
      cpSync(copied, marked(copied, mark), { recursive: true });
      await store.tidy();
      await records.clearBoard(ref.board, '');
      expect([await new RunStore(home).all(), notices]).toEqual([[], []]);
    },
  );
});

test.each([1, 2])('a file copied in %i levels above a run is listed', async (levels) => {
  const { store, path } = await saved(RUNS.maze);
  mkdirSync(join(above(path, levels), 'from', 'a friend'), { recursive: true });
  writeFileSync(join(above(path, levels), 'from', 'a friend', 'best'), encodeRun(RUNS.runner));
  writeFileSync(join(above(path, levels), 'x.json'), encodeRun(mazeRun({ player: 'Blue', msPerMove: 1 })));
  expect((await store.all()).map(({ game, player }) => `${game} ${player}`).sort()).toEqual([
    'maze Blue',
    'maze Red',
    'runner Red',
  ]);
});

test('two runs in each other’s places are both kept', async () => {
  const { home, store } = freshHome();
  const runs = Object.values(RUNS);
  const paths = runs.map((run) => placeRun(home, run));
  for (const index of [0, 1]) writeFileSync(paths[index], encodeRun(runs[1 - index]));
  await store.all();
  await store.tidy();
  expect(await store.all()).toHaveLength(2);
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(runs.map(encodeRun));
});

test('reading a board moves nothing, and tidying finds what was copied in', async () => {
  const { home, store, ref, path } = await saved(RUNS.maze);
  await store.all();
  writeFileSync(join(dirname(path), 'copy.json'), encodeRun(mazeRun({ player: 'Blue', msPerMove: 1 })));
  const before = filesBelow(home);
  expect((await store.page({ ...FIRST_PAGE, board: ref.board })).entries).toMatchObject([ref]);
  expect(filesBelow(home)).toEqual(before);
  expect([await store.tidy(), await store.tidy()]).toEqual([true, false]);
  expect((await store.page({ ...FIRST_PAGE, board: ref.board })).entries[0].player).toBe('Blue');
});

describe('the nested folders of earlier releases', () => {
  function nestedHome() {
    const fresh = freshHome();
    cpSync('fixtures/stored/v1/home', fresh.home, { recursive: true });
    return fresh;
  }

  test('are flattened, with each file as it was', async () => {
    const { home, store, notices } = nestedHome();
    const contents = () =>
      filesBelow(home)
        .map((file) => readFileSync(file, 'utf8'))
        .sort();
    const before = contents();
    const runs = await store.all();
    expect(runs.map(({ replay }) => dirname(replay))).toEqual(
      runs.map(({ board }) => join(home, 'runs', board)),
    );
    const folders = readdirSync(join(home, 'runs'), { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.isDirectory(),
    );
    expect([runs.length, folders.length, contents(), notices]).toEqual([7, 4, before, []]);
  });

  test('open whole on a read-only disk', async () => {
    const { home, store, notices } = nestedHome();
    const before = filesBelow(home);
    makeReadOnly();
    expect([(await store.all()).length, filesBelow(home), notices]).toEqual([7, before, []]);
  });
});

test.each([
  ['doctored', encodeRun({ ...RUNS.maze, moves: 1 }), 'It claims "won in 1 move"'],
  ['half copied', encodeRun(RUNS.maze).slice(0, 90), 'not valid JSON'],
  ['newer', encodeRun({ ...RUNS.maze, version: 99 }), 'newer version'],
])('a %s stray is reported and left, until it is mended', async (_, text, notice) => {
  const { home, store, notices } = freshHome();
  const path = join(home, 'runs', 'mine.json');
  mkdirSync(dirname(path));
  writeFileSync(path, text);
  expect([await store.all(), readFileSync(path, 'utf8')]).toEqual([[], text]);
  expect(notices).toEqual([expect.stringContaining(notice)]);
  writeFileSync(path, `\n\n${encodeRun(RUNS.maze)}`);
  await store.tidy();
  expect(await store.all()).toHaveLength(1);
});

test('a copy that differs is set aside, not deleted', async () => {
  const { home, store, notices } = await saved(RUNS.maze);
  const copy = encodeRun(mazeRun({ title: 'Other' }));
  writeFileSync(join(home, 'runs', 'copy.json'), copy);
  expect(await store.all()).toMatchObject([{ title: 'Corridor' }]);
  expect(filesBelow(join(home, 'damaged')).map((file) => readFileSync(file, 'utf8'))).toEqual([copy]);
  expect(notices).toEqual([expect.stringContaining('differing copy')]);
});

test('a run is not taken for its own copy, and nothing is moved through a link', async () => {
  const { home, store, path } = await saved(RUNS.maze);
  const boardFolder = join(home, 'runs', boardOf(RUNS.maze));
  renameSync(boardFolder, join(home, 'runs', 'real'));
  symlinkSync(join(home, 'runs', 'real'), boardFolder, 'junction');
  const outside = freshHome().home;
  const theirs = placeRun(outside, RUNS.runner);
  symlinkSync(outside, join(home, 'runs', 'link'), 'junction');
  expect(await store.all()).toMatchObject([{ replay: path }]);
  expect([existsSync(path), existsSync(theirs)]).toEqual([true, true]);
});

// Windows lets only an administrator link to a file.
test.skipIf(process.platform === 'win32')('a run stays where a link in its place leads', async () => {
  const { home, store, ref, path } = await saved(RUNS.maze);
  const kept = join(home, 'runs', 'best.json');
  renameSync(path, kept);
  symlinkSync(kept, path);
  expect(await store.all()).toMatchObject([ref]);
  expect(existsSync(kept)).toBe(true);
});

test('a renamed board keeps its title', async () => {
  const { home, store, path } = await saved(RUNS.maze);
  await new RunStore(home).save(mazeRun({ title: 'Second edition', msPerMove: 900 }));
  renameSync(dirname(path), `${dirname(path)} (1)`);
  expect(await store.boards()).toMatchObject([{ title: 'Second edition' }]);
});

test('three stores that tidy the same folders at once lose and double nothing', async () => {
  const { home, store } = freshHome();
  const folder = join(home, 'runs', await fillHome(home, 30));
  const before = await store.all();
  cpSync(folder, `${folder} (1)`, { recursive: true });
  renameSync(folder, `${folder} (2)`);
  await Promise.all([1, 2, 3].map(() => new RunFolder(home, () => {}).tidy()));
  expect(await store.all()).toEqual(before);
  expect(runFiles(home)).toHaveLength(30);
});

test('a renamed board’s note follows its runs, past the files that systems leave', async () => {
  const { home, store, ref, path } = await saved(RUNS.maze);
  await store.save(mazeRun({ title: 'New title', msPerMove: 900 }));
  const board = dirname(path);
  for (const folder of [board, dirname(board)]) {
    for (const name of ['.DS_Store', 'desktop.ini']) writeFileSync(join(folder, name), '');
  }
  renameSync(board, `${board} (1)`);
  expect(await new RunStore(home).boards()).toMatchObject([{ board: ref.board, title: 'New title' }]);
});

test('on a read-only disk, each run is ranked once from where it lies', async () => {
  const { home, store, records, notices, ref, path } = await saved(RUNS.maze);
  const board = dirname(path);
  renameSync(board, `${board} (1)`);
  const slower = placeRun(home, mazeRun({ player: 'Blue', msPerMove: 900 }));
  cpSync(slower, marked(slower, ' (1)'));
  const before = filesBelow(home);
  makeReadOnly();
  expect(await store.all()).toMatchObject([
    { rank: 1, player: 'Red', replay: path.replace(board, `${board} (1)`) },
    { rank: 2, player: 'Blue', replay: slower },
  ]);
  expect(await store.read(ref)).toEqual(RUNS.maze);
  await expect(records.clearBoard(ref.board, '')).rejects.toThrow('Read-only');
  expect([filesBelow(home), notices]).toEqual([before, []]);
});
