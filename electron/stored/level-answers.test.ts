import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseRange } from '../../core/sheets/address';
import { remember } from '../../core/sheets/read/remembered';
import { cellsOf, tabWith } from '../../fixtures/drawn-sheets';
import { folderWith } from '../../fixtures/temp-files';

function freshHome() {
  const home = folderWith();
  vi.stubEnv('CANDY_HOME', home);
  vi.resetModules();
  return home;
}

const sample = (version: number) =>
  JSON.parse(readFileSync(`fixtures/stored/answers-v${version}/answers.json`, 'utf8')).data.mazes[0];

test('answers and recent files of version 1 open', async () => {
  cpSync('fixtures/stored/v1/opening', freshHome(), { recursive: true });
  const { answersFor } = await import('./level-answers');
  const { recentLevels } = await import('./recent');
  expect(await answersFor('/mazes/maze.csv')).toEqual({
    wall: '1',
    start: { x: 0, y: 0 },
    exit: { x: 3, y: 2 },
    effects: { Sponge: 'portal' },
  });
  expect(await answersFor('/mazes/other.csv')).toEqual({});
  expect(await recentLevels()).toEqual([{ paths: ['/mazes/maze.csv'], title: 'Sample Shop' }]);
});

test('answers of version 2 open, and are not taken for those of the scoring reader', async () => {
  cpSync('fixtures/stored/answers-v2', freshHome(), { recursive: true });
  const { answersFor } = await import('./level-answers');
  const answers = await answersFor('/mazes/maze.xlsx');
  expect(answers).toEqual(sample(2).answers);
  expect(answers.basis?.isScored).toBeUndefined();
});

test('answers of version 3 open, and each left-out look is told of once', async () => {
  cpSync('fixtures/stored/answers-v3', freshHome(), { recursive: true });
  const { answersFor, rememberAnswers, tellOf } = await import('./level-answers');
  const [path, looks] = ['/mazes/maze.xlsx', [{ fill: '#ffd966' }, { text: 'dragon' }]];
  expect(await tellOf(path, looks)).toEqual([{ text: 'dragon' }]);
  expect(await answersFor(path)).toEqual(sample(3).answers);
  expect(await answersFor(path)).toMatchObject({ hidden: false, basis: { isScored: true } });
  await rememberAnswers(path, {});
  expect(await tellOf(path, looks)).toEqual([]);
  expect(await tellOf('/mazes/other.xlsx', looks)).toEqual(looks);
});

test('answers come back whole, with how their sheet stood', async () => {
  freshHome();
  const { answersFor, rememberAnswers } = await import('./level-answers');
  const files = { sheets: [tabWith([[1, 1, cellsOf('MMMMM MSqEM MoooM MMMMM')]])], unread: [] };
  const roles = [{ look: { text: 'q' }, role: 'heal' }] as const;
  const answers = remember(files, {
    tab: 'Sheet1',
    cells: parseRange('B2:F5'),
    borders: false,
    hidden: true,
    roles,
    start: { x: 1, y: 2 },
  });
  await rememberAnswers('/maze.xlsx', answers);
  expect(await answersFor('/maze.xlsx')).toEqual(answers);
});

test('no answer is forgotten, however many follow it', async () => {
  const home = freshHome();
  const { answersFor, rememberAnswers } = await import('./level-answers');
  const answers = { effects: { ['long'.repeat(25_000)]: 'heal' } } as const;
  for (let maze = 0; maze < 8; maze++) await rememberAnswers(`/${maze}.csv`, answers);
  expect(statSync(join(home, 'answers.json')).size).toBeGreaterThan(800_000);
  expect(await answersFor('/7.csv')).toEqual(answers);
  expect(await answersFor('/0.csv')).toEqual(answers);
});
