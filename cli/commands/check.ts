import { type Command, InvalidArgumentError } from 'commander';
import { type LevelOptions, openLevel, withLevelOptions } from '../level-input';
import { print } from '../output';

interface CheckOptions extends LevelOptions {
  readonly budget: number;
}

const DEFAULT_BUDGET_MS = 5000;

function parseBudget(text: string): number {
  if (!/^\d+$/.test(text))
    throw new InvalidArgumentError('Give a whole number of milliseconds, such as 5000.');
  return Number(text);
}

async function check(files: readonly string[], options: CheckOptions): Promise<void> {
  const opened = await openLevel(files, options);
  if (!opened) return;
  const { checkLevel } = await import('../check-level');
  const { json, lines, exitCode } = checkLevel(opened, options.budget);
  print(options, json, () => lines);
  process.exitCode = exitCode;
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('say whether a level can be won and in how few moves, or why not')
    .argument('<files...>', 'a maze with its other sheets, or a workbook')
    .option('--budget <ms>', 'how long to search each level', parseBudget, DEFAULT_BUDGET_MS);
  withLevelOptions(command).option('--json', 'print JSON for scripts').action(check);
}
