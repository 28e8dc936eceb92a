import { type Command, InvalidArgumentError } from 'commander';
import { numberIn } from '../../core/sheets/sheet';
import { SOLVER_MS } from '../../core/solver/verdict';
import type { MarkOptions } from '../mark/mark-class';
import { parseBudget, parseReport } from '../support/options';

/** A reader for an option whose value must fit a pattern. */
function fitting<Value>(
  pattern: RegExp,
  read: (text: string) => Value,
  help: string,
): (text: string) => Value {
  return (text) => {
    if (!pattern.test(text)) throw new InvalidArgumentError(help);
    return read(text);
  };
}

const parseJobs = fitting(/^[1-9]\d{0,2}$/, Number, 'Give a small whole number, such as 2.');
const parseZip = fitting(/\.zip$/i, String, 'Give a name that ends in .zip, such as feedback.zip.');
const parseNamePart = fitting(/^\d\d?$/, Number, 'Count the parts from 1, or give 0 for the whole name.');

function parseOutOf(text: string): number {
  const number = numberIn(text) ?? 0;
  if (number <= 0) throw new InvalidArgumentError('Give a number above 0, such as 20.');
  return number;
}

function parseGive(text: string, earlier: MarkOptions['give'] = []): MarkOptions['give'] {
  const [, row, pupil] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (!row) throw new InvalidArgumentError('Give a row and a pupil, such as "Red team=Ada Sample".');
  return [...earlier, { row, pupil }];
}

async function mark(path: string, options: MarkOptions, command: Command): Promise<void> {
  const { assignment, mazes, contest, gradebook, out, column, outOf, unlocked, give } = options;
  if (gradebook && !out) command.error('error: --gradebook needs --out, a name for the filled copy.');
  if (gradebook && !assignment && !mazes)
    command.error('error: --gradebook needs --assignment or --mazes, to give the points.');
  if (assignment && mazes) command.error('error: Give --assignment to mark mazes, or --mazes to mark runs.');
  if (contest && !mazes) command.error('error: --contest needs --mazes.');
  const [needless] =
    Object.entries({ out, column, 'out-of': outOf, unlocked, give }).find(([, given]) => given) ?? [];
  if (!gradebook && needless) command.error(`error: --${needless} needs --gradebook.`);
  await (await import('../mark/mark-class')).markClass(path, options);
}

export function register(program: Command): void {
  program
    .command('mark')
    .description("mark a class's hand-ins, with one row for each pupil")
    .argument('<hand-ins>', 'a folder or a zip, as downloaded from Moodle, Canvas, Teams or Classroom')
    .option('--assignment <file>', 'a sheet of checks and their points')
    .option('--mazes <pack>', 'mark runs of the mazes in this page, folder, zip or workbook')
    .option('--contest', 'list the pupils by rank')
    .option('--report <file>', "save the class's report as .html or .csv", parseReport)
    .option('--feedback <folder>', 'save a page for each pupil')
    .option('--hand-back <file.zip>', 'save the pages as one upload for Moodle or Canvas', parseZip)
    .option('--gradebook <file>', "the platform's export, or any sheet of names")
    .option('--column <name>', "the gradebook's column for the marks")
    .option('--out-of <number>', 'what the marks in that column are out of', parseOutOf)
    .option('--unlocked <word>', "the word for yes in a Moodle worksheet's language")
    .option('--give <row=pupil>', "give a row's mark to one more of the gradebook's pupils", parseGive)
    .option('--name-part <number>', "which part of a file's or folder's name is the pupil", parseNamePart)
    .option('--out <file>', 'save the filled copy of the gradebook')
    .option('--force', "replace a file that the game didn't write, or that was changed since")
    .option('--budget <ms>', 'how long to search each maze', parseBudget, SOLVER_MS)
    .option('--jobs <number>', 'how many pupils to mark at once (default: one for each core)', parseJobs)
    .option('--json', 'print JSON for scripts')
    .action(mark);
}
