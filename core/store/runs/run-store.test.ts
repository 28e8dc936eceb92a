import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scene } from '../../../fixtures/scene';
import { FIRST_PAGE, filesBelow, freshHome } from '../../../fixtures/stored/home';
import { fillHome, mazeRun, minutesLater, tickingRun } from '../../../fixtures/stored/runs';
import { GAMES } from '../../games/games';
import { verifyRun } from '../../runs/verify';
import { Records } from '../players/records';
import { boardOf } from './run-names';
import { RunStore } from './run-store';

const CHASE = { game: 'chase', setup: { seed: 'a', difficulty: 'hard', goal: 'escape', scheme: 'direct' } };
const runnerRun = (seed, ticks, details?) =>
  tickingRun({ game: 'runner', setup: { seed } }, Array(ticks).fill('.'), details);
const outsideBin = (home) => filesBelow(home).filter((file) => !file.startsWith(join(home, 'bin')));
const playersOn = async (store, board, query = {}) =>
  (await store.page({ ...FIRST_PAGE, board, ...query })).entries.map(({ player }) => player);

test('boards are found by their titles', async () => {
  const { store } = freshHome();
  const runs = ['S..E', 'S..E.'].map((title) => mazeRun({ level: scene(title), title }));
  for (const run of runs) await store.save(run);
  expect(await store.titled(['S..E', 'Other'])).toEqual([
    { board: boardOf(runs[0]), game: 'maze', title: 'S..E' },
  ]);
});

describe('ranking', () => {
  test('mazes rank by moves, time and date, with no losses, and with assisted runs apart', async () => {
    const { store } = freshHome();
    const level = scene('S..E', { stamina: 5 });
    const runs = [
      { player: 'lost', route: 'd a d a d', msPerMove: 1 },
      { player: 'longer', route: 'd a d d d', msPerMove: 1 },
      { player: 'slower', msPerMove: 9000 },
      { player: 'later', date: minutesLater(1) },
      { player: 'best' },
      { player: 'helped', msPerMove: 1, assisted: true },
    ].map((run) => mazeRun({ level, ...run }));
    for (const run of runs) expect((await store.save(run)).rank).toBe(1);
    const board = boardOf(runs[0]);
    expect(await playersOn(store, board)).toEqual(['best', 'later', 'slower', 'longer']);
    expect(await playersOn(store, board, { assisted: true })).toEqual(['helped']);
    expect((await store.save(runs[2])).rank).toBe(3);
  });

  const result = fc.record({
    status: fc.constantFrom('won', 'lost'),
    amount: fc.oneof(fc.nat(3), fc.nat(2_000_000)),
    timeMs: fc.oneof(fc.nat(3), fc.nat(1e9)),
    minute: fc.nat(1e6),
  });
  test.each([
    ['maze', ({ status, amount, timeMs }) => (status === 'won' ? [0, amount, timeMs] : [1, -amount, 0])],
    ['chase', ({ status, amount, timeMs }) => (status === 'won' ? [0, timeMs] : [1, -amount])],
    ['runner', ({ amount }) => [-amount]],
  ])('%s keys sort as the rules rank', (game, order) => {
    const keyOf = (run) => GAMES[game].rankKey({ ...run, date: minutesLater(run.minute) });
    fc.assert(
      fc.property(result, result, (one, other) => {
        const gaps = order(one).map((value, index) => value - order(other)[index]);
        expect(keyOf(one) < keyOf(other)).toBe((gaps.find(Boolean) ?? one.minute - other.minute) < 0);
      }),
      { numRuns: 1000 },
    );
  });

  test('pages of a big board join up into its ranking', async () => {
    const { home, store } = freshHome();
    const board = await fillHome(home, 200, { players: ['Red', 'Blue', 'Green'] });
    const pages = [];
    for (const offset of [0, 50, 100, 150]) pages.push(await store.page({ ...FIRST_PAGE, board, offset }));
    expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, true, true, false]);
    const entries = pages.flatMap((page) => page.entries);
    expect(entries.map(({ rank }) => rank)).toEqual(Array.from({ length: 200 }, (_, index) => index + 1));
    expect(entries).toEqual(entries.toSorted((a, b) => a.moves - b.moves || a.timeMs - b.timeMs));
    expect(await verifyRun(await store.read(entries[199]))).toMatchObject({ verdict: 'verified' });
  });
});

describe('boards', () => {
  test('a renamed maze keeps its board, and an edited one starts another', async () => {
    const { store } = freshHome();
    await store.save(mazeRun());
    await store.save(tickingRun(CHASE, ['.'], { date: minutesLater(1) }));
    await store.save(mazeRun({ level: scene('S.PE'), title: 'Edited', date: minutesLater(2) }));
    await store.save(mazeRun({ title: 'Renamed', date: minutesLater(3) }));
    const titles = (await store.boards()).map(({ title }) => title);
    expect(titles).toEqual(['Renamed', 'Edited', 'Chase: hard, escape']);
  });

  test('a board is listed without its note', async () => {
    const { home, store } = freshHome();
    const { board } = await store.save(mazeRun());
    rmSync(join(home, 'runs', board, 'board.info'));
    expect(await store.boards()).toEqual([{ board, game: 'maze', title: 'Corridor' }]);
  });

  test('filters by any player and seed', async () => {
    const { store } = freshHome();
    await store.save(runnerRun('Toffee', 1, { player: 'Red' }));
    await store.save(runnerRun('toffee', 2, { player: 'red' }));
    await store.save(runnerRun('../Crème?', 3, { player: '../con' }));
    const { players, seeds } = await store.facets('runner');
    expect([players, seeds]).toEqual([
      ['../con', 'red', 'Red'],
      ['../crème?', 'toffee'],
    ]);
    expect(await playersOn(store, 'runner', { seed: ' TOFFEE' })).toEqual(['red', 'Red']);
    expect(await playersOn(store, 'runner', { seed: seeds[0] })).toEqual(['../con']);
    expect(await playersOn(store, 'runner', { player: 'Red' })).toEqual(['Red']);
  });

  test("shows another store's run at once", async () => {
    const { home, store } = freshHome();
    const { board } = await store.save(mazeRun());
    await playersOn(store, board);
    await new RunStore(home).save(mazeRun({ player: 'Blue', msPerMove: 99 }));
    expect(await playersOn(store, board)).toEqual(['Blue', 'Red']);
  });

  test('clearing takes one board and leaves the others', async () => {
    const { store, records } = freshHome();
    const { board } = await store.save(mazeRun());
    await store.save(mazeRun({ assisted: true, msPerMove: 5 }));
    await store.save(runnerRun('a', 1));
    await records.clearBoard(board, 'Corridor');
    expect(await store.boards()).toMatchObject([{ board: 'runner' }]);
    expect(await store.all()).toHaveLength(1);
  });

  test('a board or run name is never taken as a path', async () => {
    const { store, records } = freshHome();
    await expect(records.restore('..')).rejects.toThrow('no longer in the bin');
    await expect(records.clearBoard('..', '')).rejects.toThrow('no such leaderboard');
    await expect(store.read({ board: 'runner', id: '../../players' })).rejects.toThrow('no longer saved');
  });
});

describe('saving', () => {
  test('a renamed run keeps its id, and saving it again changes nothing', async () => {
    const { store, records } = freshHome();
    const saved = await store.save(mazeRun());
    for (const name of ['  Blue\n', 'Blue']) await records.giveRun(saved, name);
    expect(await store.save(mazeRun())).toEqual(saved);
    expect(await store.read(saved)).toEqual(mazeRun({ player: 'Blue' }));
    expect(await store.facets(saved.board)).toEqual({ players: ['Blue'], seeds: [] });
  });

  test('the same play on another date is another run', async () => {
    const { store } = freshHome();
    for (const minute of [0, 1]) await store.save(mazeRun({ date: minutesLater(minute) }));
    expect(await store.all()).toHaveLength(2);
  });

  test('no title or name makes a save fail', async () => {
    const { store, notices } = freshHome();
    const text = fc.string({ unit: 'binary', maxLength: 300, size: 'max' });
    let minute = 0;
    await fc.assert(
      fc.asyncProperty(text, text, async (title, player) => {
        await store.read(await store.save(mazeRun({ title, player, date: minutesLater(minute++) })));
      }),
      { numRuns: 30, examples: [['x'.repeat(40_000), '']] },
    );
    expect(notices).toEqual([]);
  });
});

describe('files that cannot be used', () => {
  async function twoRuns(change) {
    const fresh = freshHome();
    const { board } = await fresh.store.save(mazeRun());
    await fresh.store.save(mazeRun({ player: 'Blue', msPerMove: 200 }));
    const [{ replay }] = await fresh.store.all();
    const text = change(readFileSync(replay, 'utf8'));
    writeFileSync(replay, text);
    return { ...fresh, board, replay, text };
  }

  test.each([
    ['cut short', (text) => text.slice(0, 90)],
    ['emptied', () => ''],
    ['with a wrong field', (text) => text.replace('"won"', '7')],
    ['with another result', (text) => text.replace('"moves":3', '"moves":2')],
    ['with other inputs', (text) => text.replace('d*3', 's*3')],
  ])('a run %s is set aside, reported and kept', async (_, change) => {
    const { home, store, records, board, notices, text } = await twoRuns(change);
    const page = await store.page({ ...FIRST_PAGE, board, limit: 1 });
    expect(page).toMatchObject({ entries: [{ player: 'Blue', rank: 1 }], hasMore: false });
    await records.clearBoard(board, '');
    const [kept, ...others] = outsideBin(home);
    expect([dirname(kept), readFileSync(kept, 'utf8'), others]).toEqual([join(home, 'damaged'), text, []]);
    expect(notices).toEqual([`A damaged run was set aside as ${kept}.`]);
  });

  test.each([
    ['format', () => '{"format":"candy-run","version":99}'],
    ['rules', (text) => text.replace('"rulesVersion":1', '"rulesVersion":99')],
  ])('a run with newer %s is left alone', async (_, change) => {
    const { home, store, board, notices, replay, text } = await twoRuns(change);
    expect(await playersOn(store, board)).toEqual(['Blue']);
    expect(await playersOn(store, board, { offset: 1 })).toEqual([]);
    await expect(store.save(mazeRun())).rejects.toThrow('newer version');
    await new Records(home).clearBoard(board, '');
    expect([outsideBin(home), readFileSync(replay, 'utf8')]).toEqual([[replay], text]);
    expect(notices).toEqual([expect.stringContaining('newer version')]);
  });

  test('stray files are ignored', async () => {
    const { home, store, notices, replay } = await twoRuns((text) => text);
    for (let folder = dirname(replay); folder !== home; folder = dirname(folder)) {
      for (const name of ['.DS_Store', '7', 'runner']) writeFileSync(join(folder, name), 'stray');
      mkdirSync(join(folder, 'New folder'));
    }
    await store.tidy();
    expect(await store.all()).toHaveLength(2);
    expect(notices).toEqual([]);
  });
});
