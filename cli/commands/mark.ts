import { type Command, InvalidArgumentError } from 'commander';
import type { MarkOptions } from '../mark/mark-class';
import { DEFAULT_BUDGET_MS, parseBudget, parseReport } from '../support/options';

function parseJobs(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError('Give a small whole number, such as 2.');
  return Number(text);
}

async function mark(path: string, options: MarkOptions, command: Command): Promise<void> {
  const { assignment, gradebook, out, column } = options;
  if (gradebook && !out) command.error('error: --gradebook needs --out, a name for the filled copy.');
  if (gradebook && !assignment)
    command.error('error: --gradebook needs --assignment, which gives the points.');
  if (!gradebook && (out || column)) command.error(`error: --${out ? 'out' : 'column'} needs --gradebook.`);
  await (await import('../mark/mark-class')).markClass(path, options);
}

export function register(program: Command): void {
  program
    .command('mark')
    .description("mark a class's hand-ins, with one row for each pupil")
    .argument('<hand-ins>', 'a folder or a zip, as downloaded from Moodle, Canvas, Teams or Classroom')
    .option('--assignment <file>', 'a sheet of checks and their points')
    .option('--report <file>', "save the class's report as .html or .csv", parseReport)
    .option('--feedback <folder>', 'save a page for each pupil')
    .option('--gradebook <file>', "the platform's export, or any sheet of names")
    .option('--column <name>', "the gradebook's column for the marks")
    .option('--out <file>', 'save the filled copy of the gradebook')
    .option('--force', "replace a file that the game didn't write, or that was changed since")
    .option('--budget <ms>', 'how long to search each maze', parseBudget, DEFAULT_BUDGET_MS)
    .option('--jobs <number>', 'how many pupils to mark at once (default: one for each core)', parseJobs)
    .option('--json', 'print JSON for scripts')
    .action(mark);
}
