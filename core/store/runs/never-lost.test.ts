import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { writeFile as writePlainly } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFile } from 'atomically';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { filesBelow, freshHome } from '../../../fixtures/stored/home';
import { mazeRun } from '../../../fixtures/stored/runs';
import { describeDiskError } from '../disk';
import { PlayerStore } from '../players/player-store';

vi.mock('atomically', { spy: true });
vi.mock('node:fs/promises', { spy: true });

const NOBODY = 65_534;
const onPosix = test.skipIf(process.platform === 'win32');
const outDir = mkdtempSync(join(tmpdir(), 'candy-saver-'));

// Bundled once, so that each of a hundred starts is quick.
beforeAll(async () => {
  // A saver that gives up root must still load its code.
  chmodSync(outDir, 0o755);
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: 'fixtures/stored/saver.ts',
      outDir,
      rolldownOptions: { output: { entryFileNames: 'saver.mjs' } },
    },
  });
});
afterAll(() => rmSync(outDir, { recursive: true }));

function startSaver(args, launcher = []) {
  const [command, ...rest] = [...launcher, process.execPath, join(outDir, 'saver.mjs'), ...args.map(String)];
  const child = spawn(command, rest);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({
    code,
    ids: output.stdout.split('\n').slice(0, -1),
    message: output.stderr,
  }));
  return { child, ended };
}

const savedIds = async (store) => (await store.all()).map(({ id }) => id);

test('every saved run survives 100 kills in mid-save', async () => {
  const { home, store, notices } = freshHome();
  const saved = [];
  let wasCutShort = false;
  for (let kill = 0; kill < 100; kill++) {
    const { child, ended } = startSaver([home, kill * 1000, 1000]);
    await Promise.race([once(child.stdout, 'data'), ended]);
    await sleep(kill % 20);
    child.kill('SIGKILL');
    const { code, ids } = await ended;
    expect(code).toBeNull();
    saved.push(...ids);
    wasCutShort ||= filesBelow(home).some((file) => /\.tmp-|changing/.test(file));
  }
  const found = await savedIds(store);
  expect(saved.length).toBeGreaterThanOrEqual(100);
  expect(found).toEqual(expect.arrayContaining(saved));
  expect(new Set(found).size).toBe(found.length);
  expect(notices).toEqual([]);
  // Unfinished files show that kills did land inside writes. They do no harm.
  expect(wasCutShort).toBe(true);
  expect((await store.save(mazeRun())).rank).toBe(1);
}, 300_000);

test('two processes saving at once keep all their runs', async () => {
  const { home, store, notices } = freshHome();
  const results = await Promise.all([0, 1000].map((first) => startSaver([home, first, 60]).ended));
  expect(results.map(({ message }) => message)).toEqual(['', '']);
  const runs = await store.all();
  expect(runs).toHaveLength(120);
  expect(runs.map(({ id }) => id)).toEqual(results.flatMap(({ ids }) => ids));
  expect(runs.every(({ player }) => player === 'Blue')).toBe(true);
  expect(notices).toEqual([]);
});

onPosix('a disk that fills up part-way through a file gives a message, and a retry works', async () => {
  const { home, store, notices } = freshHome();
  const oneBlockAFile = ['sh', '-c', 'ulimit -f 1; exec "$@"', 'sh'];
  expect(await startSaver([home, 0, 1], oneBlockAFile).ended).toEqual({
    code: 1,
    ids: [],
    message: 'The disk has no room for a file of this size.\n',
  });
  expect(await store.all()).toEqual([]);
  const { ids } = await startSaver([home, 0, 1]).ended;
  expect(await savedIds(store)).toEqual([ids[0]]);
  expect(notices).toEqual([]);
});

onPosix('a read-only folder gives a message, and a retry works', async () => {
  const { home, store } = freshHome();
  // Root may write anywhere, so its saver becomes an ordinary user.
  const args = [home, 0, 1, ...(process.getuid() === 0 ? [NOBODY] : [])];
  chmodSync(home, 0o555);
  const refused = await startSaver(args).ended;
  chmodSync(home, 0o777);
  expect(refused).toMatchObject({ code: 1, message: expect.stringContaining('read-only') });
  const { ids } = await startSaver(args).ended;
  expect(await savedIds(store)).toEqual([ids[0]]);
});

// Only a mounted disk gives these two errors, so here the write is made to fail with them.
test.each([
  ['ENOSPC', 'The disk is full'],
  ['EROFS', 'The disk is read-only'],
])('after %s, the same store saves on a retry', async (code, message) => {
  const { home, store, records } = freshHome();
  const failNextWrite = () =>
    vi.mocked(writeFile).mockRejectedValueOnce(Object.assign(new Error(), { code }));
  failNextWrite();
  expect(await store.save(mazeRun()).catch(describeDiskError)).toContain(message);
  const saved = await store.save(mazeRun());

  vi.mocked(writePlainly).mockRejectedValueOnce(Object.assign(new Error(), { code }));
  expect(await records.giveRun(saved, 'Blue').catch(describeDiskError)).toContain(message);
  expect(await store.all()).toMatchObject([{ player: 'Red' }]);

  const players = new PlayerStore(home);
  failNextWrite();
  expect(await players.choose('Blue').catch(describeDiskError)).toContain(message);
  expect((await players.read()).current).toBe('Blue');
  await players.choose('Green');
  expect((await new PlayerStore(home).read()).names).toEqual(['Player', 'Blue', 'Green']);
});
