// These files are what users hold. If a test here fails, mend the code and leave the files alone.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freshHome } from '../../fixtures/stored/home';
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
  expect(games.join(' ')).toBe('chase chase chase maze maze maze maze runner runner rush waves');
});
