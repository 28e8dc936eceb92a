import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { BASE_GAMES, chooseGame, GAME_IDS, type GameId, LEVEL_GAME, MODES } from '../../core/games/names';
import { DIFFICULTIES } from '../../core/rules/game';
import { readSeed } from '../support/options';
import { fail } from '../support/output';

interface OpenOptions {
  readonly game?: GameId;
  readonly mode?: string;
  readonly difficulty?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

/** This code runs from out/cli. */
const APP_FOLDER = resolve(import.meta.dirname, '../..');
const MAX_TYPOS = 2;

export function register(program: Command): void {
  program
    .argument('[files...]', 'open the app straight into this level: its sheets, a workbook or a folder')
    .addOption(new Option('--game <game>', 'open the app straight into a game').choices(BASE_GAMES))
    .option('--mode <mode>', `that game's mode, one of ${MODES.join(', ')}; classic if none is given`)
    .addOption(new Option('--difficulty <difficulty>', "that game's difficulty").choices(DIFFICULTIES))
    .option('--seed <word>', "that game's seed: the same word gives the same game", readSeed)
    // Commander reports an unknown option before any action, which would hide the typo in "candy chek --json".
    .addOption(new Option('--json').hideHelp())
    .helpCommand(true)
    .hook('preSubcommand', (_program, subcommand) => {
      const [stray] = Object.keys(program.opts());
      if (stray)
        program.error(
          `error: --${stray} before "${subcommand.name()}" has no effect; a command's options follow it`,
        );
    })
    .action(async (files: string[], options: OpenOptions) => {
      const mistake = (await missingFile(files, program)) ?? clash(files, options);
      if (mistake) program.error(`error: ${mistake}`);
      await open([
        ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
        ...files.map((file) => resolve(file)),
      ]);
    });
}

async function missingFile(files: readonly string[], program: Command): Promise<string | undefined> {
  const missing = files.find((file) => !existsSync(file));
  if (missing === undefined) return undefined;
  if (missing !== files[0] || /[./\\]/.test(missing)) return `there is no file "${missing}"`;

  const { closest, distance } = await import('fastest-levenshtein');
  const word = missing.toLowerCase();
  const commands = [...program.commands.map((command) => command.name()), 'help'];
  const nearest = closest(word, [...commands, ...GAME_IDS]);
  const meant = commands.includes(nearest)
    ? nearest
    : `--${MODES.includes(nearest) ? 'mode' : 'game'} ${nearest}`;
  const hint = distance(word, nearest) <= MAX_TYPOS ? `. Did you mean "candy ${meant}"?` : '';
  return `there is no command or file "${missing}"${hint}`;
}

function clash(
  files: readonly string[],
  { game, mode, difficulty, seed, json }: OpenOptions,
): string | undefined {
  if (json) return '--json needs a command, as in "candy scores --json"';
  if (files.length > 0 && game && game !== LEVEL_GAME)
    return `files open as a maze, so they can't go with --game ${game}`;
  const chosen = mode === undefined ? game : chooseGame(files.length > 0 ? LEVEL_GAME : game, mode);
  if (typeof chosen === 'object') return chosen.mistake;
  if (difficulty === undefined && seed === undefined) return undefined;
  const option = seed === undefined ? '--difficulty' : '--seed';
  if (files.length > 0) return `${option} makes a new level, so it can't go with files`;
  return chosen ? undefined : `${option} needs --game, one of ${BASE_GAMES.join(', ')}`;
}

async function open(args: readonly string[]): Promise<void> {
  try {
    if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Error(
        'There is no display to open the game on. Run it on a desktop, or see "candy --help" for what works without one.',
      );
    }
    const { openApp } = await import('../../build/runtime/open.mjs');
    process.exitCode = await openApp(APP_FOLDER, args);
  } catch (error) {
    fail((error instanceof Error ? error.message : String(error)).split('\n'));
  }
}
