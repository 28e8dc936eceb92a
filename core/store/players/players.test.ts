import { cpSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scene } from '../../../fixtures/scene';
import { FIRST_PAGE, filesBelow, freshHome } from '../../../fixtures/stored/home';
import { CORRIDOR, mazeRun, placeRun } from '../../../fixtures/stored/runs';
import { maze } from '../../rules/maze/maze';
import { Session } from '../../rules/session';
import { encodeRun } from '../../runs/run-file';
import { importRuns } from '../runs/run-import';
import { boardOf } from '../runs/run-names';

const board = boardOf(mazeRun());
const at = (hour, day = 1) => new Date(2026, 0, day, hour);

function progressAfter(route) {
  const session = new Session(maze, CORRIDOR);
  for (const input of route) session.send(input);
  return session.progress();
}

function storesIn() {
  const { home, records } = freshHome();
  return {
    home,
    records,
    players: records.players,
    runs: records.runs,
    progress: records.progress,
    help: records.help,
  };
}

async function redAndBlue() {
  const stores = storesIn();
  for (const player of ['Blue', 'Red']) await stores.players.choose(player);
  await stores.runs.save(mazeRun({ player: 'Blue', msPerMove: 300 }));
  await stores.runs.save(mazeRun());
  await stores.runs.save(mazeRun({ assisted: true, msPerMove: 200 }));
  await stores.progress.save({ player: 'Red', board }, progressAfter('dd'));
  await stores.progress.save({ player: 'Blue', board }, progressAfter('d'));
  await stores.help.mark({ player: 'Red', board }, at(20));
  return stores;
}

async function holdings({ home, players, runs, progress, help }, player) {
  const kept = await progress.read({ player, board });
  return {
    list: await players.read(),
    runs: (await runs.all()).map((run) => `${run.player}${run.assisted ? ' assisted' : ''}`),
    files: filesBelow(home).filter((path) => /^.(runs|unfinished).*json$/.test(path.slice(home.length)))
      .length,
    unfinished: kept && [...kept.earlier, kept.current].map(({ inputs }) => inputs),
    helped: await help.wasHelped({ player, board }, at(21)),
  };
}

const MERGED = {
  list: { current: 'Blue', names: ['Player', 'Blue'] },
  runs: ['Blue', 'Blue', 'Blue assisted'],
  files: 4,
  unfinished: ['d*2', 'd'],
  helped: true,
};

test.each([
  [
    'renamed',
    'red',
    { list: { current: 'red' }, runs: ['red', 'Blue', 'red assisted'], unfinished: ['d*2'], helped: true },
  ],
  ['merged', 'Blue', MERGED],
  [
    'removed',
    null,
    { list: { names: ['Player', 'Blue'] }, runs: ['Blue'], files: 2, unfinished: null, helped: false },
  ],
])('a player is %s with all that is theirs', async (_how, to, expected) => {
  const stores = await redAndBlue();
  await stores.records.changePlayer({ from: 'Red', to });
  expect(await holdings(stores, to ?? 'Red')).toMatchObject(expected);
});

test('a removed player comes back from the bin whole, and the bin is left empty', async () => {
  const stores = await redAndBlue();
  const { home, records } = stores;
  const before = await holdings(stores, 'Red');
  await records.changePlayer({ from: 'Red', to: null });
  const [entry, ...others] = await records.bin();
  expect([entry, others]).toMatchObject([{ kind: 'player', name: 'Red', runs: 2 }, []]);
  await records.restore(entry.id);
  expect(await holdings(stores, 'Red')).toEqual({ ...before, list: { ...before.list, current: 'Player' } });
  expect(readdirSync(join(home, 'bin'))).toEqual([]);
  await expect(records.restore(entry.id)).rejects.toThrow('no longer in the bin');
});

test('a restored player keeps what was played or imported under that name meanwhile', async () => {
  const stores = await redAndBlue();
  const { records, runs, progress } = stores;
  await records.changePlayer({ from: 'Red', to: null });
  for (const msPerMove of [100, 900]) await runs.save(mazeRun({ msPerMove }));
  await progress.save({ player: 'Red', board }, progressAfter('da'));
  await records.restore((await records.bin())[0].id);
  expect(await holdings(stores, 'Red')).toMatchObject({
    runs: ['Red', 'Blue', 'Red', 'Red assisted'],
    unfinished: ['d*2', 'd a'],
  });
});

test('a restored run takes the place of a damaged copy', async () => {
  const { home, records, runs } = storesIn();
  await runs.save(mazeRun());
  await records.clearBoard(board, 'Shop');
  writeFileSync(placeRun(home, mazeRun()), '{"format":');
  await records.restore((await records.bin())[0].id);
  expect(await runs.all()).toMatchObject([{ player: 'Red' }]);
});

test('a cleared board comes back with its title, to players who were renamed meanwhile', async () => {
  const { records, runs } = await redAndBlue();
  await runs.save(mazeRun({ title: 'Second edition', route: 'd' }));
  await records.clearBoard(board, 'Shop');
  expect([await runs.all(), await records.bin()]).toMatchObject([
    [],
    [{ kind: 'board', name: 'Shop', runs: 4 }],
  ]);
  await records.changePlayer({ from: 'Red', to: 'Pink' });
  await records.restore((await records.bin())[0].id);
  expect((await runs.all()).map(({ player }) => player)).toEqual(['Pink', 'Blue', 'Pink', 'Pink']);
  expect([await runs.boards(), await records.bin()]).toMatchObject([[{ title: 'Second edition' }], []]);
});

test('a change that an earlier release left half made is finished from its note', async () => {
  const stores = await redAndBlue();
  cpSync('fixtures/stored/progress-v1/player-change.json', join(stores.home, 'player-change.json'));
  placeRun(stores.home, mazeRun({ player: 'Blue' }));
  await stores.records.changePlayer(await stores.players.cutShort.read());
  expect([await holdings(stores, 'Blue'), await stores.players.cutShort.read()]).toEqual([MERGED, null]);
});

test('a name is found in any case, and stored names that differ in case stay apart', async () => {
  const { home, players } = storesIn();
  const data = { current: 'Red', names: ['Red', 'red', 'Blue'] };
  writeFileSync(join(home, 'players.json'), JSON.stringify({ format: 'candy-players', version: 1, data }));
  expect(await players.choose(' bLUE')).toEqual({ ...data, current: 'Blue' });
  expect(await players.choose('red')).toEqual({ ...data, current: 'red' });
});

test('help counts for one player, one level and the rest of one day', async () => {
  const { help } = await redAndBlue();
  await help.mark({ player: 'Red', board }, at(22));
  const asked = [
    ['Red', board, at(21)],
    ['Blue', board, at(21)],
    ['Red', 'runner', at(21)],
    ['Red', board, at(19)],
    ['Red', board, at(21, 2)],
  ];
  const answers = asked.map(([player, board, moment]) => help.wasHelped({ player, board }, moment));
  expect(await Promise.all(answers)).toEqual([true, false, false, false, false]);
});

test.each([
  ['one by one', (records, refs) => Promise.all(refs.map((ref) => records.giveRun(ref, 'Red')))],
  ['in a merge', (records) => records.changePlayer({ from: 'Blue', to: 'Red' })],
])(
  'of runs that pass to a player %s, those played after that player’s help become assisted',
  async (_, pass) => {
    const { runs, help, records } = storesIn();
    const dates = [at(9), at(11), at(11, 2)].map((moment) => moment.toISOString());
    await help.mark({ player: 'Red', board }, at(10));
    await pass(records, await Promise.all(dates.map((date) => runs.save(mazeRun({ player: 'Blue', date })))));
    expect((await runs.all()).map(({ player, date, assisted }) => [player, date, assisted])).toEqual([
      ['Red', dates[0], false],
      ['Red', dates[2], false],
      ['Red', dates[1], true],
    ]);
  },
);

test('no unfinished run is dropped, however many follow it', async () => {
  const { home, progress } = storesIn();
  await progress.save({ player: 'Red', board }, progressAfter('d'));
  const [oldest] = filesBelow(home);
  const other = (index) => `maze-${String(index).padStart(20, '0')}`;
  for (let index = 1; index < 300; index++) cpSync(oldest, oldest.replace(board, other(index)));
  utimesSync(oldest, 1, 1);
  await progress.save({ player: 'Red', board: other(0) }, progressAfter('d'));
  const kept = await progress.unfinished('Red');
  expect([kept.length, kept.at(-1)]).toEqual([301, board]);
});

test('an imported run gives nobody here its stars, and can be claimed when it is imported again', async () => {
  const { home, runs } = storesIn();
  const files = ['Player', 'red', 'Green'].map((player, index) => {
    const file = join(home, `${index}.json`);
    writeFileSync(file, encodeRun(mazeRun({ player, msPerMove: 10 + index })));
    return file;
  });
  await importRuns(runs, files, { locals: ['Red'] });
  expect((await runs.all()).map(({ player }) => player)).toEqual(['Player (guest)', 'red (guest)', 'Green']);
  const again = await importRuns(runs, files, { locals: ['Red'] });
  expect(again.map(({ outcome, claim }) => [outcome, claim?.player])).toEqual([
    ['repeat', 'Player'],
    ['repeat', 'red'],
    ['repeat', undefined],
  ]);
});

test('a board gives each player’s best, and no lost maze', async () => {
  const { runs } = await redAndBlue();
  const second = await runs.save(mazeRun({ msPerMove: 150 }));
  await runs.save(mazeRun({ player: 'Green', route: 'd' }));
  await runs.save(mazeRun({ level: scene('S..E', { stamina: 1 }), route: 'd' }));
  const rows = async (bestOnly) => (await runs.page({ ...FIRST_PAGE, board, bestOnly })).entries;
  expect((await rows(false)).map(({ player }) => player)).toEqual(['Red', 'Red', 'Blue']);
  const bests = await rows(true);
  expect(bests.map(({ rank, player }) => `${rank} ${player}`)).toEqual(['1 Red', '2 Blue']);
  expect([await runs.placeOf(bests[1], false), await runs.placeOf(second, false)]).toEqual([
    { rank: 2, bestOnly: true },
    { rank: 2, bestOnly: false },
  ]);
  expect([(await runs.boards()).length, (await runs.all()).length]).toEqual([1, 6]);
});

test('the samples of version 1 open', async () => {
  const { home, players, progress, help } = storesIn();
  cpSync('fixtures/stored/progress-v1', home, { recursive: true });
  const session = new Session(maze, CORRIDOR);
  session.resume(await progress.read({ player: 'Red', board }));
  expect(session).toMatchObject({
    inputs: ['d', 'd'],
    times: [0, 400],
    timeMs: 900,
    assisted: true,
    canRedo: true,
  });
  for (let undos = 0; undos < 3; undos++) session.undo();
  expect(session).toMatchObject({ inputs: ['d'], assisted: false });
  expect(await help.wasHelped({ player: 'Red', board }, at(23))).toBe(true);
  expect(await players.cutShort.read()).toEqual({ from: 'Red', to: 'Blue' });
});
