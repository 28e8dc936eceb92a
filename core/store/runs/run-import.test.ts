import { mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { FIRST_PAGE, freshHome } from '../../../fixtures/stored/home';
import { mazeRun, minutesLater, placeRun, writeHandIns } from '../../../fixtures/stored/runs';
import { encodeRun, runFileName } from '../../runs/run-file';
import { namesIn, setAside } from '../disk';
import { boardCsv, importRuns } from './run-import';
import { RunStore } from './run-store';

vi.mock('../disk', { spy: true });

function folderOf(files) {
  const { home } = freshHome();
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(home, name), isRaw ? content : JSON.stringify(content));
  }
  return home;
}

test('a run exported from one data folder ranks in another', async () => {
  const [from, to] = [freshHome(), freshHome()];
  const saved = await from.store.save(mazeRun());
  const file = join(from.home, runFileName(mazeRun()));
  writeFileSync(file, encodeRun(await from.store.read(saved)));
  expect(await importRuns(to.store, [file])).toEqual([{ file, outcome: 'added', board: saved.board }]);
  expect(await to.store.read(saved)).toEqual(mazeRun());
});

test('a file of several runs, as a page saved it, is imported run by run', async () => {
  const sample = readFileSync('fixtures/stored/runs-v1/runs.json');
  const { runs, ...head } = JSON.parse(String(sample));
  const folder = folderOf({
    'a.json': sample,
    'b.json': { ...head, runs: [{ ...runs[0], moves: 1 }, mazeRun()] },
    'c.json': { ...head, version: 2 },
    'd.json': { ...head, runs: [] },
  });
  expect(await importRuns(freshHome().store, [folder])).toMatchObject([
    ...['added', 'added', 'refused', 'added'].map((outcome) => ({ outcome })),
    { reason: expect.stringContaining('newer version') },
    { outcome: 'refused' },
  ]);
});

test('repeats are ignored, however they are relabelled', async () => {
  const { store } = freshHome();
  const folder = folderOf({
    'a.json': mazeRun(),
    'b.json': mazeRun({ player: 'Blue' }),
    'c.json': mazeRun({ date: minutesLater(1e6) }),
    'd.json': mazeRun({ title: 'Other', assisted: true }),
    'e.json': { ...mazeRun(), inputs: 'd  d*2' },
    'f.json': mazeRun({ msPerMove: 101 }),
  });
  const outcomes = (await importRuns(store, [folder])).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['added', 'repeat', 'repeat', 'repeat', 'repeat', 'added']);
});

test('a repeat of a run from an earlier import is ignored', async () => {
  const { store } = freshHome();
  await importRuns(store, [folderOf({ 'a.json': mazeRun() })]);
  const again = folderOf({ 'a.json': mazeRun({ player: 'Blue', date: minutesLater(9) }) });
  expect(await importRuns(store, [again])).toMatchObject([{ outcome: 'repeat' }]);
});

test('an import lists no more folders for many runs than for one', async () => {
  const listings = [];
  for (const count of [1, 40]) {
    vi.mocked(namesIn).mockClear();
    await importRuns(freshHome().store, [writeHandIns(folderOf({}), count)]);
    listings.push(vi.mocked(namesIn).mock.calls.filter(([folder]) => folder.includes('runs')).length);
  }
  expect(listings[0]).toBeGreaterThan(0);
  expect(listings[1]).toBe(listings[0]);
});

test('a cancelled import keeps what it added, and a second one adds the rest', async () => {
  const { store } = freshHome();
  const folder = writeHandIns(folderOf({}), 5);
  const stop = new AbortController();
  const told = [];
  const onProgress = ({ done, total }) => {
    told.push(`${done}/${total}`);
    if (done === 2) stop.abort();
  };
  expect(await importRuns(store, [folder], { signal: stop.signal, onProgress })).toHaveLength(2);
  expect(told).toEqual(['1/5', '2/5']);
  const outcomes = (await importRuns(store, [folder])).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['repeat', 'repeat', 'added', 'added', 'added']);
});

test('importing damaged/ brings back the sound runs in it', async () => {
  const { home, store } = freshHome();
  const damaged = join(home, 'damaged');
  await setAside(placeRun(home, mazeRun()), damaged);
  await setAside(placeRun(home, { ...mazeRun(), moves: 4 }), damaged);
  expect(await importRuns(store, [damaged])).toMatchObject([{ outcome: 'added' }, { outcome: 'refused' }]);
  expect(await store.all()).toMatchObject([{ moves: 3 }]);
});

test('each bad file is refused with its reason, and the rest go on', async () => {
  const { store } = freshHome();
  const folder = folderOf({
    '._twin.json': 'hidden',
    'cut.json': '{"format":"candy-run",',
    'doctored.json': { ...mazeRun(), moves: 1 },
    'huge.json': '',
    'newer.json': { ...mazeRun(), version: 99 },
    'notes.txt': 'no run',
    'other.json': { name: 'something else' },
  });
  truncateSync(join(folder, 'huge.json'), 33 * 2 ** 20);
  mkdirSync(join(folder, 'pupils'));
  writeFileSync(join(folder, 'pupils', 'good.JSON'), JSON.stringify(mazeRun()));
  symlinkSync(folder, join(folder, 'pupils', 'loop'), 'junction');
  const empty = folderOf({});
  const outcomes = await importRuns(store, [join(folder, 'gone.json'), folder, empty]);
  expect(outcomes.map(({ file, outcome, reason }) => `${basename(file)}: ${reason ?? outcome}`)).toEqual(
    [
      /^gone.json: .* missing/,
      /^cut.json: It is damaged/,
      /^doctored.json: It claims "won in 1 move"/,
      /^huge.json: .* at most 32 MB/,
      /^newer.json: .* newer version/,
      /^other.json: It is not a Captured by Candy run/,
      /^good.JSON: added/,
      /holds no runs/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await store.all()).toHaveLength(1);
});

test('a true run that cannot be saved says so', async () => {
  const file = join(folderOf({ 'run.json': mazeRun() }), 'run.json');
  const [{ reason }] = await importRuns(new RunStore(file), [file]);
  expect(reason).toMatch(/^It could not be saved/);
});

const TEXT = JSON.stringify(mazeRun({ player: 'Crème' }), null, 2).replaceAll('\n', '\r\n');
test.each([
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a run saved again as %s with CRLF is the same run', async (_, bytes) => {
  const { store } = freshHome();
  await importRuns(store, [folderOf({ 'run.json': bytes })]);
  expect(await store.read((await store.all())[0])).toEqual(mazeRun({ player: 'Crème' }));
});

test('a suggested file name holds nothing that a disk refuses', () => {
  expect(runFileName(mazeRun({ title: '../A: "B"?', player: 'C\\D' }))).toBe(
    'A B - C D - won in 3 moves.json',
  );
  const longest = runFileName(mazeRun({ title: '🍬'.repeat(99), player: '🍬'.repeat(24) }));
  expect(Buffer.byteLength(longest)).toBeLessThanOrEqual(255);
});

test("a board's CSV has every row, with names kept as text", async () => {
  const { store } = freshHome();
  await store.save(mazeRun({ player: 'Red, "2"' }));
  const { board } = await store.save(mazeRun({ player: '=1+1', msPerMove: 200 }));
  const csv = await boardCsv(store, { ...FIRST_PAGE, board, offset: 1, limit: 1 });
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { rank: '1', player: 'Red, "2"', result: 'won', moves: '3', time_ms: '200' },
    { rank: '2', player: "'=1+1" },
  ]);
});
