import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Size } from '../../core/level/level';
import { DIFFICULTIES, type Difficulty } from '../../core/rules/game';
import { seedFrom } from '../../core/rules/seed-words';
import { CLASSIC_SIZE, sizeProblem } from '../../core/solver/generator/request';
import { levelSummary } from '../support/level-input';
import { readSeed } from '../support/options';
import { type OutputOptions, print, printJson } from '../support/output';

const STYLES = ['maze', 'puzzle'] as const;

interface GenerateOptions extends OutputOptions {
  readonly seed?: string;
  readonly style: (typeof STYLES)[number];
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly out?: string;
  readonly force?: boolean;
}

const WAY_ON = 'Choose another --out folder, or add --force to replace it.';

function readSize(text: string): Size {
  const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
  if (!match) throw new InvalidArgumentError('Give the width and the height in tiles, such as 35x19.');
  const size = { width: Number(match[1]), height: Number(match[2]) };
  const problem = sizeProblem(size);
  if (problem) throw new InvalidArgumentError(problem);
  return size;
}

function readFolder(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Name a folder, or "." for the current one.');
  return text;
}

function folderFor(style: string, seed: string): string {
  return [style, ...(seed.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');
}

async function generate(options: GenerateOptions, command: Command): Promise<void> {
  if (options.style === 'puzzle' && command.getOptionValueSource('size') === 'cli')
    command.error('error: A puzzle chooses its own size. Leave out --size, or use --style maze.');
  const { generatePuzzle } = await import('../../core/puzzles/generate');
  const { generateLevel } = await import('../../core/solver/generator/generate');
  const { toCsvSheets } = await import('../../core/sheets/write/design-rows');
  const { CannotSave, saveOutputs } = await import('../../core/store/outputs');
  const { seed = seedFrom(Math.random()), style, size, difficulty, out = folderFor(style, seed) } = options;
  const make = style === 'puzzle' ? generatePuzzle : generateLevel;
  const { design, par, route } = make({ seed, ...size, difficulty });
  const folder = resolve(out);
  const { 'maze-layout': maze, items, settings } = toCsvSheets(design);
  const sheets = Object.entries({ maze, items, settings }).map(([name, text]) => ({
    path: join(folder, `${name}.csv`),
    content: () => text,
    force: options.force,
  }));

  await saveOutputs(sheets, { wayOn: WAY_ON, givesAway: true }).catch((error) => {
    if (options.json && error instanceof CannotSave) printJson({ problems: error.problems });
    throw error;
  });

  const level = levelSummary(design);
  const files = sheets.map(({ path }) => path);
  print(options, { seed, difficulty, files, level, par, route: route.join(' ') }, () => [
    `Seed "${seed}", ${design.width} × ${design.height}, ${difficulty}${style === 'maze' ? `, ${level.items} sweets` : ''}.`,
    par === null ? `It can be won in ${route.length} moves, and perhaps in fewer.` : `Par is ${par} moves.`,
    `Written to ${folder}`,
  ]);
}

export function register(program: Command): void {
  program
    .command('generate')
    .description('write a new, winnable maze or puzzle as CSV sheets')
    .option('--seed <word>', 'any word; the same word gives the same maze (default: a random one)', readSeed)
    .addOption(
      new Option('--style <style>', 'long corridors, or a small room that takes thought')
        .choices(STYLES)
        .default('maze'),
    )
    .addOption(
      new Option('--size <size>', "a maze's width and height in tiles")
        .argParser(readSize)
        .default(CLASSIC_SIZE, `${CLASSIC_SIZE.width}x${CLASSIC_SIZE.height}`),
    )
    .addOption(
      new Option('--difficulty <difficulty>', 'how hard it is to win')
        .choices(DIFFICULTIES)
        .default('normal'),
    )
    .option('--out <folder>', 'where to write the sheets (default: STYLE-SEED)', readFolder)
    .option('--force', 'replace a different level in that folder')
    .option('--json', 'print JSON')
    .action(generate);
}
