// The store's own share of start-up and of opening a board, with 10 and with 10,000 runs on one board.
// Then an import of 200 and of 2,000 runs onto one board.
// The store keeps no cache, so every sample lists and reads afresh; the system's file cache is warm.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PlayerStore } from '../../core/store/players/player-store';
import { importRuns } from '../../core/store/runs/run-import';
import { RunStore } from '../../core/store/runs/run-store';
import { fillHome, writeHandIns } from '../../fixtures/stored/runs';
import { median, reportRatio, timeMs } from './measure';

const ROUNDS = 101;
const SLOW_ROUNDS = 5;
const CAMPAIGN_BOARDS = 60;
const PAGE = { assisted: false, offset: 0, limit: 10 };

async function startUp(home: string, board: string) {
  const store = new RunStore(home);
  await new PlayerStore(home).read();
  const boards = Array.from({ length: CAMPAIGN_BOARDS }, (_, index) =>
    index ? `maze-${String(index).padStart(20, '0')}` : board,
  );
  await Promise.all(boards.map((board) => store.page({ ...PAGE, board, player: 'Player 1', limit: 1 })));
}

async function openBoard(home: string, board: string) {
  const store = new RunStore(home);
  await store.boards();
  const { entries } = await store.page({ ...PAGE, board, bestOnly: true });
  if (entries.length === 0) throw new Error('The page is empty.');
}

const listFilters = (home: string, board: string) => new RunStore(home).facets(board);

const lastPage = (home: string, board: string, count: number) =>
  new RunStore(home).page({ ...PAGE, board, offset: count - PAGE.limit });

const JOBS = [
  ['start-up', startUp, ROUNDS],
  ['opening a board', openBoard, ROUNDS],
  ['listing its filters', listFilters, ROUNDS],
  ['its last page', lastPage, SLOW_ROUNDS],
] as const;

/** The mean of some imports, each into an empty data folder. */
async function timeImport(folder: string, repeats: number) {
  const totalMs = await timeMs(async () => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      const outcomes = await importRuns(new RunStore(mkdtempSync(`${folder}-home-`)), [folder]);
      if (outcomes.some(({ outcome }) => outcome !== 'added')) throw new Error('A run was not added.');
    }
  });
  return totalMs / repeats;
}

const scratch = mkdtempSync(join(tmpdir(), 'candy-bench-'));
try {
  for (const playerCount of [1, 10]) {
    const players = Array.from({ length: playerCount }, (_, index) => `Player ${index + 1}`);
    const sides = [];
    for (const count of [10, 10_000]) {
      const home = join(scratch, `${playerCount}-${count}`);
      sides.push({ home, count, board: await fillHome(home, count, { players }) });
    }
    for (const [name, job, rounds] of JOBS) {
      const samples: number[][] = [[], []];
      for (let round = 0; round < rounds; round++) {
        for (const [side, { home, board, count }] of sides.entries()) {
          samples[side].push(await timeMs(() => job(home, board, count)));
        }
      }
      const [few, many] = samples.map(median);
      const figures = `${few.toFixed(2)} ms with 10 runs, ${many.toFixed(2)} ms with 10,000`;
      console.log(`Store alone, ${playerCount} player(s), ${name}: ${figures} (${(many / few).toFixed(2)}×)`);
    }
  }
  const [small, large] = [200, 2000].map((count) => writeHandIns(join(scratch, `hand-ins-${count}`), count));
  const samples: number[][] = [[], []];
  for (let round = 0; round < SLOW_ROUNDS; round++) {
    // Both sides write as many files, so a stall of the disk is as likely to meet either.
    samples[0].push(await timeImport(small, 10));
    samples[1].push(await timeImport(large, 1));
  }
  const [few, many] = samples.map(median);
  reportRatio('Importing 2,000 runs, against 200', many, few, 'ms', 12);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
