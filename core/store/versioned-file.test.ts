import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { filesBelow, freshHome } from '../../fixtures/stored/home';
import { PlayerStore } from './players/player-store';
import { Records } from './players/records';
import { VersionedFile } from './versioned-file';

function counter(text?: string) {
  const { home, notices, onNotice } = freshHome();
  const path = join(home, 'count.json');
  if (text !== undefined) writeFileSync(path, text);
  const options = { path, format: 'count', version: 3, schema: z.int(), fallback: 0, onNotice };
  const file = new VersionedFile({ ...options, migrations: { 1: Number, 2: (tens) => tens * 10 } });
  return { home, path, notices, file, onDisk: () => JSON.parse(readFileSync(path, 'utf8')) };
}

test('queued updates all land, with the format and version', async () => {
  const { file, onDisk, notices } = counter();
  for (let turn = 0; turn < 20; turn++) void file.update((count) => count + 1);
  await file.settled();
  expect(onDisk()).toEqual({ format: 'count', version: 3, data: 20 });
  await file.remove();
  expect([await file.read(), notices]).toEqual([0, []]);
});

test('an old file goes through each migration', async () => {
  expect(await counter('{"format":"count","version":1,"data":"4"}').file.read()).toBe(40);
});

test('a value that would read as damage is not written', async () => {
  const { file } = counter();
  await file.update(() => 1);
  await expect(file.update(() => 0.5)).rejects.toThrow();
  expect(await file.read()).toBe(1);
});

test.each([
  '',
  '{"format":"cou',
  'null',
  '{"format":"other","version":3,"data":1}',
  '{"format":"count","version":0,"data":1}',
  '{"format":"count","version":3,"data":"one"}',
])('the damaged file %j is set aside and reported', async (text) => {
  const { home, path, file, notices } = counter(text);
  expect(await file.update((count) => count + 1)).toBe(1);
  const [kept] = filesBelow(home).filter((other) => other !== path);
  expect(readFileSync(kept, 'utf8')).toBe(text);
  expect(notices).toEqual([`A damaged file was set aside as ${kept}.`]);
});

test('a newer file is left alone, and changes stay in memory', async () => {
  const { file, onDisk, notices } = counter('{"format":"count","version":4,"later":true}');
  await file.update((count) => count + 1);
  await file.update((count) => count + 1);
  expect(await file.read()).toBe(2);
  await file.remove();
  expect(onDisk()).toEqual({ format: 'count', version: 4, later: true });
  expect(notices).toEqual([expect.stringContaining('newer version')]);
});

test('a file that cannot be read gives the fallback, and is not replaced', async () => {
  const { file, path, notices } = counter();
  mkdirSync(path);
  expect(await file.read()).toBe(0);
  expect(notices).toEqual([expect.stringContaining('A folder is in the place')]);
  await expect(file.update(() => 1)).rejects.toThrow();
});

test('players are remembered, and there is always a current one', async () => {
  const { home } = freshHome();
  const records = new Records(home);
  const { players } = records;
  for (const name of ['Red', ' Blue\t2 ', 'Red']) await players.choose(name);
  expect(await new PlayerStore(home).read()).toEqual({ current: 'Red', names: ['Player', 'Red', 'Blue 2'] });
  await records.changePlayer({ from: 'Player', to: null });
  expect(await records.changePlayer({ from: 'Red', to: null })).toEqual({
    current: 'Blue 2',
    names: ['Blue 2'],
  });
  expect(await records.changePlayer({ from: 'Blue 2', to: null })).toEqual({
    current: 'Player',
    names: ['Player'],
  });
});
