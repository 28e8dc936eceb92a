// These files are what users hold. If a test here fails, mend the code and leave the files alone.
import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freshHome } from '../../fixtures/stored/home';
import { tickingRun } from '../../fixtures/stored/runs';
import { decodeRun } from '../runs/run-file';
import { PlayerStore } from './players/player-store';
import { boardOf } from './runs/run-names';
import { verifyFiles } from './runs/verify-files';

test('a data folder of version 1 opens', async () => {
  const { home, store, notices, onNotice } = freshHome();
  cpSync('fixtures/stored/v1/home', home, { recursive: true });
  const players = await new PlayerStore(home, onNotice).read();
  expect(players).toEqual({ current: 'Blue', names: ['Player', 'Red', 'Blue'] });
  const titles = (await store.boards()).map(({ title }) => title);
  expect(titles).toEqual(['Runner', 'Chase: hard, collect', 'Chase: easy, collect', 'Sample Shop']);

  const runs = await store.all();
  expect(runs.map(({ game, rank, player, status }) => `${game} ${rank} ${player} ${status}`)).toEqual([
    'runner 1 Red lost',
    'runner 2 Blue playing',
    'chase 1 Blue lost',
    'chase 1 Red won',
    'maze 1 Red won',
    'maze 2 Blue lost',
    'maze 1 Crème won',
  ]);
  for (const entry of runs) expect(boardOf(await store.read(entry))).toBe(entry.board);
  expect(notices).toEqual([]);
});

test('a bin of version 1 opens, and all in it comes back', async () => {
  const { home, records, notices } = freshHome();
  cpSync('fixtures/stored/bin-v1', home, { recursive: true });
  const entries = await records.bin();
  expect(entries.map(({ kind, name, runs }) => `${kind} ${name} ${runs}`)).toEqual([
    'player Red 1',
    'board Corridor 1',
  ]);
  for (const { id } of entries) await records.restore(id);
  expect((await records.runs.all()).map(({ player }) => player)).toEqual(['Red', 'Blue']);
  expect([(await records.progress.unfinished('Red')).length, notices]).toEqual([1, []]);
});

test('the golden replays keep their results', async () => {
  const games = [];
  for await (const checked of verifyFiles(['fixtures/stored/replays'])) {
    expect(checked.verdict, `${checked.file}: ${checked.reason}`).toBe('verified');
    games.push(checked.run.game);
  }
  expect(games.join(' ')).toBe('chase chase chase maze maze maze maze runner runner rush rush waves');
});

test('Rush runs of version 1 keep their board, which says so, and new ones have their own', async () => {
  const { store } = freshHome();
  const [old, fresh] = ['rush-lost', 'rush-rooms-lost'].map((name) =>
    decodeRun(readFileSync(`fixtures/stored/replays/${name}.json`)),
  );
  const stopped = tickingRun(
    { game: 'rush', rulesVersion: 1, setup: { seed: '2026-03-14', difficulty: 'easy' } },
    [...'.'.repeat(30)],
  );
  for (const run of [old, fresh, stopped]) await store.save(run);
  expect((await store.boards()).map(({ board, title }) => `${board} ${title}`).sort()).toEqual([
    'rush-easy-2026-03-14 Rush of the day, 2026-03-14, easy (old rules)',
    'rush-normal Rush: normal (old rules)',
    'rush-v2-normal Rush: normal',
  ]);
  expect(boardOf({ game: 'rush', setup: old.setup })).toBe('rush-v2-normal');
});
