import { type Command, InvalidArgumentError, Option } from 'commander';
import { chooseGame } from '../../core/games/names';
import { DIFFICULTIES, type Difficulty, type Input } from '../../core/rules/game';
import { applyInputs } from '../../core/rules/replay';
import { readSeed } from '../support/options';
import { fail, type OutputOptions, print, printJson } from '../support/output';
import type { RunnerMode } from '../terminal/modes';

interface RunnerOptions extends OutputOptions {
  readonly mode?: string;
  readonly difficulty?: Difficulty;
  readonly seed?: string;
  readonly heights?: string;
  readonly keys?: string;
}

function readHeights(text: string): number[] {
  return text.split(',').map((word, index) => {
    if (/^\d{1,9}$/.test(word.trim())) return Number(word);
    throw new InvalidArgumentError(
      `Height ${index + 1} is "${word}". --heights takes whole numbers from 0 to 999999999 with commas between, such as 2,3,3,2.`,
    );
  });
}

function readKeys(text: string, { rules, keys }: RunnerMode<unknown, unknown>): Input[] {
  return [...text].map((letter, index) => {
    const input = letter.toUpperCase();
    if (rules.isInput(input)) return input;
    throw new InvalidArgumentError(`Key ${index + 1} is "${letter}". --keys takes ${keys}.`);
  });
}

async function readMode({ mode, difficulty, heights }: RunnerOptions): Promise<RunnerMode<unknown, unknown>> {
  const game = chooseGame('runner', mode);
  if (typeof game === 'object') throw new InvalidArgumentError(`${game.mistake}.`);
  const { CLASSIC_MODE, rushMode } = await import('../terminal/modes');
  if (game === 'rush') {
    if (heights === undefined) return rushMode(difficulty ?? 'normal');
    throw new InvalidArgumentError('--heights is for Classic. Rush takes its course from --seed.');
  }
  if (difficulty === undefined) return CLASSIC_MODE;
  throw new InvalidArgumentError('Classic has no --difficulty. Add --mode rush.');
}

function readSetup(
  { heights, seed, mode: name }: RunnerOptions,
  mode: RunnerMode<unknown, unknown>,
): unknown {
  if (heights !== undefined) return { heights: readHeights(heights) };
  if (seed !== undefined) return mode.contestOf(readSeed(seed)).setup;
  throw new InvalidArgumentError(
    `--keys needs terrain to run on. Add ${name === 'rush' ? '' : '--heights or '}--seed.`,
  );
}

async function run(options: RunnerOptions): Promise<void> {
  const mode = await readMode(options);
  if (options.keys !== undefined) {
    const { rules } = mode;
    const state = applyInputs(rules, rules.start(readSetup(options, mode)), readKeys(options.keys, mode));
    print(options, mode.result(state), () => [mode.describe(state)]);
    return;
  }
  if (options.heights !== undefined) {
    throw new InvalidArgumentError('--heights needs --keys, with one key a tick, such as --keys "F..J".');
  }
  const seed = options.seed === undefined ? undefined : readSeed(options.seed);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InvalidArgumentError(
      'Runner needs a terminal, and its input or output is not one. Start it in a terminal with no pipe or redirect, or play with no display: candy runner --heights 2,3,3,2 --keys "F..J"',
    );
  }
  const { playInTerminal } = await import('../terminal/play-runner');
  await playInTerminal(mode, seed, options);
}

async function runOrExplain(options: RunnerOptions): Promise<void> {
  try {
    await run(options);
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    fail([error.message]);
    if (options.json) printJson({ problems: [{ message: error.message }] });
  }
}

export function register(program: Command): void {
  program
    .command('runner')
    .description('play Runner in this terminal, or with --keys and no display')
    .option('--mode <mode>', 'classic or rush; classic if none is given')
    .addOption(
      new Option('--difficulty <difficulty>', 'for Rush; normal if none is given').choices(DIFFICULTIES),
    )
    .option('--seed <word>', 'any word; the same word gives the same game')
    .addOption(
      new Option(
        '--heights <list>',
        'terrain for --keys, such as 2,3,3,2; the last height repeats',
      ).conflicts('seed'),
    )
    .option('--keys <keys>', 'one character a tick: F faster, B slower, J jump, . no key')
    .option('--json', 'print the result as JSON')
    .action(runOrExplain);
}
