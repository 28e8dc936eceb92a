import { Command } from 'commander';
import { rangeName } from '../core/sheets/address';
import { parseFiles } from '../core/sheets/read/read-level';
import { readSheets } from '../core/sheets/read/read-sheets';
import type { Scored } from '../core/sheets/read/score/score';
import { WEIGHTS } from '../core/sheets/read/score/weights';
import { loadLevelFiles } from '../core/store/levels/level-files';
import { answersOf, type LevelOptions, withLevelOptions } from './support/level-input';

// `npm run explain -- FILE` shows a contributor why a sheet is read as it is. It is no part of the `candy` command.

const TERM_WIDTH = 14;
const NUMBER_WIDTH = 8;

function heading({ drawing, chosen }: Scored, at: number): string {
  const roles = drawing.groups
    .filter(({ index }) => chosen[index].role !== 'floor')
    .map(({ text, fill, index }) => `${text ? `"${text.key}"` : fill || 'no fill'} ${chosen[index].role}`);
  const place = [
    drawing.looks.sheet.tab,
    rangeName(drawing.range),
    drawing.lines && `${drawing.lines} borders`,
  ];
  return `${at + 1}. ${place.filter(Boolean).join(' ')}: ${roles.join(', ')}`;
}

function row(name: string, cells: readonly (number | string)[]): string {
  const texts = cells.map((cell) => (typeof cell === 'string' ? cell : cell === 0 ? '.' : cell.toFixed(2)));
  return name.padEnd(TERM_WIDTH) + texts.map((text) => text.padStart(NUMBER_WIDTH)).join('');
}

await withLevelOptions(new Command('npm run explain --'))
  .description("Prints a sheet's best candidates, and each term of their scores times its weight.")
  .argument('<files...>')
  .option('--most <number>', 'how many candidates to print', '8')
  .action(async (paths: string[], options: LevelOptions & { most: string }) => {
    const { files, problems } = await loadLevelFiles(paths);
    const { ranking, reading } = readSheets(await parseFiles(files), answersOf(options));
    const shown = ranking.candidates.slice(0, Number(options.most));
    const terms = (Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[]).filter((term) =>
      shown.some((one) => one.terms[term]),
    );
    const lines = [
      ...shown.map(heading),
      '',
      row('', ['weight', ...shown.map((_, at) => `${at + 1}.`)]),
      ...terms.map((term) =>
        row(term, [WEIGHTS[term], ...shown.map((one) => one.terms[term] * WEIGHTS[term])]),
      ),
      row('score', ['', ...shown.map(({ score }) => score)]),
      '',
      ...(reading.ok
        ? ['It loads as the first.']
        : (problems.length > 0 ? problems : reading.problems).map(({ message }) => message)),
    ];
    console.log(lines.join('\n'));
  })
  .parseAsync();
