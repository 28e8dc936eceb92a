import type { Command } from 'commander';
import { SOLVER_MS } from '../../core/solver/verdict';
import { isFolder } from '../../core/store/any-names';
import type { CheckOptions } from '../check/check-level';
import { openLevel, withLevelOptions } from '../support/level-input';
import { parseBudget, parseReport } from '../support/options';
import { print } from '../support/output';

async function check(files: readonly string[], options: CheckOptions, command: Command): Promise<void> {
  if ((await Promise.all(files.map(isFolder))).includes(true)) {
    if (files.length > 1) command.error('error: give one folder, or the files of one level.');
    return (await import('../check/check-folder')).checkFolder(files[0], options);
  }
  if (options.report)
    command.error(`error: --report needs a folder of levels, and ${files[0]} is not a folder.`);
  const opened = await openLevel(files, options);
  if (!opened) return;
  const { checkLevel } = await import('../check/check-level');
  const { json, lines, exitCode } = checkLevel(opened, options);
  print(options, json, () => lines);
  process.exitCode = exitCode;
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('say whether a level can be won and in how few moves, or why not')
    .argument('<files...>', 'a maze with its other sheets, a workbook, or a folder of levels')
    .option('--analyse', 'also count the best routes, and look for unneeded items and an easy win')
    .option('--budget <ms>', 'how long to search each level', parseBudget, SOLVER_MS)
    .option('--report <file>', 'for a folder, also save a report as .html or .csv', parseReport)
    .option('--force', "replace a file that the game didn't write, or that was changed since");
  withLevelOptions(command).option('--json', 'print JSON for scripts').action(check);
}
