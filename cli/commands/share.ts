import { type Command, InvalidArgumentError, Option } from 'commander';
import { isPageName } from '../../core/page-format/page-mark';
import { withLevelOptions } from '../support/level-input';
import { DEFAULT_BUDGET_MS, parseBudget } from '../support/options';

function parsePage(path: string): string {
  if (!isPageName(path)) throw new InvalidArgumentError('Give a name that ends in .html, such as maze.html.');
  return path;
}

export function register(program: Command): void {
  const command = program
    .command('share')
    .description('save a maze, or a menu of them, as one web page that plays anywhere')
    .argument('<files...>', "a level's files, or a folder or zip of levels or hand-ins")
    .requiredOption('--out <page.html>', 'the page to save', parsePage)
    .option('--contest', 'leave out the hints, the route and the solver')
    .addOption(
      new Option('--pack', 'your own mazes: keep their order, titles, authors and tips').conflicts([
        'names',
        'start',
        'exit',
        'tab',
        'cells',
        'text',
        'fill',
        'borders',
        'hidden',
        'wall',
      ]),
    )
    .option('--names', "for a folder or zip, show pupils' names")
    .option('--title <text>', "the page's title")
    .option('--force', "replace a file that the game didn't write, or that was changed since")
    .option('--budget <ms>', 'how long to search each maze', parseBudget, DEFAULT_BUDGET_MS);
  withLevelOptions(command)
    .option('--json', 'print JSON for scripts')
    .action(async (files, options) => (await import('../share/share-page')).sharePage(files, options));
}
