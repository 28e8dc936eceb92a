// Two processes on one data folder. A single process's faults are in electron/stored/faults.test.ts.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { filesBelow } from '../../fixtures/stored/home';
import { folderWith } from '../../fixtures/temp-files';
import { inTurn, makeChange } from './change';
import { namesIn } from './disk';

vi.mock('node:fs/promises', { spy: true });
afterEach(() => {
  vi.resetAllMocks();
  vi.useRealTimers();
});

const BEFORE = { replaced: 'Old', 'runs/moved..json': 'Run', removed: 'Gone' };
const AFTER = { replaced: 'New', 'bin/moved': 'Run' };

const contentsOf = (home) =>
  Object.fromEntries(
    filesBelow(home).map((file) => [relative(home, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')]),
  );

const change = (home) =>
  makeChange(home, async (change) => {
    await change.write(join(home, 'replaced'), 'Second thoughts');
    await change.write(join(home, 'replaced'), 'New');
    change.move(join(home, 'runs', 'moved..json'), join(home, 'bin', 'moved'));
    change.remove(join(home, 'removed'));
  });

/** Another spelling of the folder has a queue of its own, as another process does. */
const readElsewhere = (home) => inTurn(`${home}/.`, async () => contentsOf(home));

/** Stops the work before its rename number `at`, for as long as `meanwhile` takes. Answers whether it got that far. */
async function interrupted(work, at, meanwhile) {
  let renames = 0;
  vi.mocked(rename).mockImplementation(async (from, to) => {
    if (++renames === at) await meanwhile();
    renameSync(from, to);
  });
  const succeeded = await work().then(
    () => true,
    () => false,
  );
  vi.mocked(rename).mockReset();
  return { succeeded, wasHit: renames >= at };
}

/** A data folder as a kill just before a change's last rename leaves it. */
async function halfChanged() {
  let files = {};
  for (let at = 1; ; at++) {
    const home = folderWith(BEFORE);
    const note = () => (files = contentsOf(home));
    if (!(await interrupted(() => change(home), at, note)).wasHit) return folderWith(files);
  }
}

/** Gives the unfinished change to a process that is running. */
async function giveToParent(home) {
  const [name] = await namesIn(join(home, 'changing'));
  renameSync(join(home, 'changing', name), join(home, 'changing', name.replace(/^\d+/, process.ppid)));
}

test('a change that another process takes for dead, at any step, is undone whole', async () => {
  for (let at = 1; ; at++) {
    const home = folderWith(BEFORE);
    const { succeeded, wasHit } = await interrupted(
      () => change(home),
      at,
      () => readElsewhere(home),
    );
    expect([succeeded, contentsOf(home)], `rename ${at}`).toEqual(wasHit ? [false, BEFORE] : [true, AFTER]);
    if (!wasHit) return expect(at).toBeGreaterThan(5);
  }
});

test('two processes that take back the same change at once lose nothing', async () => {
  const files = contentsOf(await halfChanged());
  for (let at = 1; ; at++) {
    const home = folderWith(files);
    const { wasHit } = await interrupted(
      () => inTurn(home, async () => {}),
      at,
      () => readElsewhere(home),
    );
    expect(contentsOf(home), `rename ${at}`).toEqual(BEFORE);
    if (!wasHit) return expect(at).toBeGreaterThan(5);
  }
});

test.each([
  ['stalls', 11_000],
  ['was left before the clock was put back', -3_600_000],
])('a running process’s change is waited for, but not once it %s', async (_, laterMs) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const home = await halfChanged();
  await giveToParent(home);
  vi.setSystemTime(vi.getRealSystemTime());
  const reading = readElsewhere(home);
  expect(await Promise.race([reading, sleep(200, 'waiting')])).toBe('waiting');
  vi.setSystemTime(vi.getRealSystemTime() + laterMs);
  expect(await reading).toEqual(BEFORE);
});

test('a list that leads out of the data folder is set aside, and moves nothing', async () => {
  const home = join(folderWith({ outside: 'Mine' }), 'home');
  const folder = join(home, 'changing', `${process.pid}-0`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'moves.json'),
    JSON.stringify([{ via: crypto.randomUUID(), to: join('..', 'outside') }]),
  );
  expect(Object.keys(await readElsewhere(home))).toEqual([expect.stringMatching(/^damaged.*moves.json$/)]);
  expect(readFileSync(join(home, '..', 'outside'), 'utf8')).toBe('Mine');
});
