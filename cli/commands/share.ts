import { type Command, InvalidArgumentError, Option } from 'commander';
import { isPageName } from '../../core/page-format/page-mark';
import { SOLVER_MS } from '../../core/solver/verdict';
import { withLevelOptions } from '../support/level-input';
import { parseBudget } from '../support/options';

const READING_OPTIONS = ['start', 'exit', 'tab', 'cells', 'text', 'fill', 'borders', 'hidden', 'wall'];

function parsePage(path: string): string {
  if (!isPageName(path)) throw new InvalidArgumentError('Give a name that ends in .html, such as maze.html.');
  return path;
}

export function register(program: Command): void {
  const command = program
    .command('share')
    .description('save a maze, or a menu of them, as one web page that plays anywhere')
    .argument('[files...]', "a level's files, or a folder or zip of levels or hand-ins")
    .requiredOption('--out <page.html>', 'the page to save', parsePage)
    .option('--contest', 'leave out the hints, the route and the solver')
    .addOption(
      new Option('--pack', 'your own mazes: keep their order, titles, authors and tips').conflicts([
        'names',
        ...READING_OPTIONS,
      ]),
    )
    .option('--names', "for a folder or zip, show pupils' names")
    .option('--title <text>', "the page's title")
    .addOption(
      new Option('--workshop', 'save a page in which pupils make, check and hand in a maze').conflicts([
        'contest',
        'pack',
        'names',
        'title',
        ...READING_OPTIONS,
      ]),
    )
    .option('--assignment <file>', 'with --workshop, the assignment whose ticks pupils see')
    .option('--force', "replace a file that the game didn't write, or that was changed since")
    .option('--budget <ms>', 'how long to search each maze', parseBudget, SOLVER_MS);
  withLevelOptions(command)
    .option('--json', 'print JSON for scripts')
    .action(async (files, options) => {
      if (options.workshop && files.length > 0)
        command.error('error: --workshop takes no maze. Give an assignment with --assignment.');
      const { sharePage, shareWorkshop } = await import('../share/share-page');
      if (options.workshop) return shareWorkshop(options);
      if (options.assignment) command.error('error: --assignment goes with --workshop.');
      if (files.length === 0) command.error("error: missing required argument 'files'");
      return sharePage(files, options);
    });
}
