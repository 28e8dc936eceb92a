import type { Command } from 'commander';
import { gameAndMode } from '../../core/games/names';
import type { BoardSummary } from '../../core/runs/board';
import { localDay } from '../../core/runs/day';
import { MAX_PLAYER_LENGTH } from '../../core/runs/run';
import { describeDiskError } from '../../core/store/disk';
import { candyHome } from '../../core/store/home';
import type { ListedRun } from '../../core/store/runs/leaderboards';
import { EXIT, type OutputOptions, print, printErrors } from '../support/output';

function runLine(run: ListedRun, result: string): string {
  const columns = [
    `${run.rank}.`.padStart(5),
    run.player.padEnd(MAX_PLAYER_LENGTH),
    result.padEnd(25),
    `${(run.timeMs / 1000).toFixed(2)} s`.padStart(9),
    localDay(new Date(run.date)),
  ];
  return [...columns, ...(run.seed === undefined ? [] : [`seed ${run.seed}`])].join('  ');
}

async function boardLines(runs: readonly ListedRun[], boards: readonly BoardSummary[]): Promise<string[]> {
  if (runs.length === 0) return ['No runs are saved yet. Run "candy" to play.'];
  const { describeResult } = await import('../../core/runs/result');
  const titles = new Map(boards.map(({ board, title }) => [board, title]));
  return runs.flatMap((run, index) => {
    const line = runLine(run, describeResult(run));
    if (run.rank > 1) return line;
    const heading = `${titles.get(run.board) ?? run.title}${run.assisted ? ' (assisted)' : ''}`;
    return [...(index === 0 ? [] : ['']), heading, line];
  });
}

async function showScores(options: OutputOptions): Promise<void> {
  const { RunStore } = await import('../../core/store/runs/run-store');
  const home = candyHome();
  const store = new RunStore(home, (notice) => printErrors([notice]));
  try {
    const listed = await store.all();
    // Only reading them shows up runs that lie under another's name.
    const runs = (await store.tidy()) ? await store.all() : listed;
    const lines = options.json ? [] : await boardLines(runs, await store.boards());
    const json = runs.map((run) => ({ ...run, ...gameAndMode(run.game) }));
    print(options, json, () => lines);
  } catch (error) {
    const message = describeDiskError(error);
    print(options, { problems: [{ file: home, message }] }, () => [`${home}: ${message}`]);
    process.exitCode = EXIT.badInput;
  }
}

export function register(program: Command): void {
  program
    .command('scores')
    .description('list the saved runs, board by board')
    .option('--json', 'print JSON, with the path of each replay')
    .action(showScores);
}
