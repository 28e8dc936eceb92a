import type { Command } from 'commander';
import { gameAndMode } from '../../core/games/names';
import { isFolder } from '../../core/store/any-names';
import type { FileVerdict } from '../../core/store/runs/verify-files';
import { EXIT, type OutputOptions, print } from '../support/output';

const EXIT_OF = { verified: EXIT.fine, refuted: EXIT.negative, unreadable: EXIT.badInput } as const;

function jsonOf(checked: FileVerdict): object {
  const head = { file: checked.file, valid: checked.verdict === 'verified', verdict: checked.verdict };
  if (checked.verdict !== 'verified') return { ...head, reason: checked.reason };
  const { game, title, player, status, moves, score, timeMs, assisted } = checked.run;
  return { ...head, ...gameAndMode(game), title, player, status, moves, score, timeMs, assisted };
}

async function lineOf(checked: FileVerdict): Promise<string> {
  const head = `${checked.file}: ${checked.verdict}.`;
  if (checked.verdict !== 'verified') return `${head} ${checked.reason}`;
  const { describeResult } = await import('../../core/runs/result');
  const { run } = checked;
  return `${head} ${run.title}: ${run.player} ${describeResult(run)}${run.assisted ? ', assisted' : ''}.`;
}

async function verify(paths: string[], options: OutputOptions): Promise<void> {
  const { verifyFiles } = await import('../../core/store/runs/verify-files');
  const results: object[] = [];
  const lines: string[] = [];
  let worst: number = EXIT.fine;
  for await (const checked of verifyFiles(paths)) {
    results.push(jsonOf(checked));
    lines.push(await lineOf(checked));
    worst = Math.max(worst, EXIT_OF[checked.verdict]);
  }
  const isList = results.length > 1 || /\.zip$/i.test(paths[0]) || (await isFolder(paths[0]));
  print(options, isList ? results : results[0], () => lines);
  process.exitCode = worst;
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('play a replay again, and say whether it gives the result it claims')
    .argument('<replay...>', 'replay files, or folders or zips of them')
    .option('--json', 'print JSON')
    .action(verify);
}
