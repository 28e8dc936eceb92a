import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, linkOrSkip } from '../../fixtures/temp-files';
import { checkOutputs, saveOutputs } from './outputs';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync) };
});
beforeEach(() => {
  vi.stubEnv('CANDY_HOME', folderWith());
  return () => vi.unstubAllEnvs();
});

const save = (path: string, text: string) => saveOutputs([{ path, content: () => text }]);

test('an output is known again in a folder that has moved, but not under another name', async () => {
  const [first, moved] = [folderWith(), folderWith()];
  await save(join(first, 'report.csv'), 'one');
  for (const name of ['report.csv', 'kept.csv']) cpSync(join(first, 'report.csv'), join(moved, name));
  await save(join(moved, 'report.csv'), 'two');
  await expect(save(join(moved, 'kept.csv'), 'two')).rejects.toThrow("someone's work");
  expect(readdirSync(moved).map((name) => readFileSync(join(moved, name), 'utf8'))).toEqual(['one', 'two']);
});

test('an output is known by its time alone, where the data folder takes nothing, until it is edited', async () => {
  const folder = folderWith({ file: 'no folder' });
  const path = join(folder, 'report.csv');
  vi.stubEnv('CANDY_HOME', join(folder, 'file'));
  for (let run = 0; run < 50; run++) {
    await save(path, `run ${run}`);
    expect(statSync(path).mtimeMs).toBeLessThanOrEqual(Date.now());
  }
  const seconds = statSync(path).mtimeMs / 1000;
  appendFileSync(path, ',Well done');
  utimesSync(path, seconds, seconds);
  await expect(save(path, 'last')).rejects.toThrow("someone's work");
});

test('an output is known by the list alone, where the disk rounds its time', async () => {
  const path = join(folderWith(), 'report.csv');
  await save(path, 'one');
  utimesSync(path, 1e9, 1e9);
  await save(path, 'two');
  expect(readFileSync(path, 'utf8')).toBe('two');
});

test("someone's file is replaced only if it is empty, or has the same bytes", async () => {
  const folder = folderWith({ 'empty.csv': '', 'same.csv': 'one', 'other.csv': 'two' });
  await save(join(folder, 'empty.csv'), 'one');
  await save(join(folder, 'same.csv'), 'one');
  await expect(save(join(folder, 'other.csv'), 'one')).rejects.toThrow("someone's work");
});

test('a link that leads nowhere is left alone', async (context) => {
  const path = join(folderWith(), 'report.csv');
  linkOrSkip(context, 'gone', path);
  await expect(save(path, 'one')).rejects.toThrow('not an ordinary file');
});

test('a folder that takes folders but no files, as C:\\ does, is found out beforehand', async () => {
  const drive = folderWith();
  const report = [{ path: join(drive, 'report.html') }];
  await checkOutputs(report);

  onTestFinished(() => void vi.mocked(writeFileSync).mockReset());
  vi.mocked(writeFileSync).mockImplementation(() => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  });
  await expect(checkOutputs(report)).rejects.toThrow('no permission');
  await checkOutputs([{ path: join(drive, 'feedback', 'Red.html') }]);
  expect(readdirSync(drive)).toEqual([]);
});
