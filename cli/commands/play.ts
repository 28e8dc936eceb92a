import { type Command, InvalidArgumentError } from 'commander';
import { toLevel } from '../../core/level/design';
import type { Input } from '../../core/rules/game';
import { type MazeState, maze } from '../../core/rules/maze/maze';
import { applyInputs } from '../../core/rules/replay';
import { count, quote } from '../../core/text/words';
import {
  type LevelOptions,
  levelJson,
  levelLines,
  openLevel,
  withLevelOptions,
} from '../support/level-input';
import { print } from '../support/output';

interface PlayOptions extends LevelOptions {
  readonly moves?: readonly Input[];
}

const OUTCOMES = { playing: 'Still playing', won: 'Won', lost: 'Lost' } as const;

/** Spaces between moves are optional, so `dds@6,4` is four. */
function parseMoves(text: string): Input[] {
  const words = text.toLowerCase().match(/@-?\d+,\s*-?\d+|[^\s,@]+|@\S*/g) ?? [];
  return words.flatMap((word) => {
    const moves = word.startsWith('@') ? [word.replace(/\s/g, '')] : [...word];
    if (moves.every(maze.isInput)) return moves;
    throw new InvalidArgumentError(
      `${quote(word)} is not a move. Use w, a, s and d for steps, and @x,y for a jump.`,
    );
  });
}

function outcomeLine({ status, x, y, stamina, portals, moves }: MazeState): string {
  return `${OUTCOMES[status]} after ${count(moves, 'move')}, at ${x},${y}, with stamina ${stamina ?? 'off'} and ${count(portals, 'portal')}`;
}

async function play(files: readonly string[], options: PlayOptions): Promise<void> {
  const opened = await openLevel(files, options);
  if (!opened) return;
  const state = applyInputs(maze, maze.start(toLevel(opened.design)), options.moves ?? []);
  const { status, x, y, stamina, portals, moves } = state;
  const result = { ...levelJson(opened), status, x, y, stamina, portals, moves };
  print(options, result, () => [...levelLines(opened), outcomeLine(state)]);
}

export function register(program: Command): void {
  const command = program
    .command('play')
    .description('apply moves to a level with no window, and say where they lead')
    .argument('<files...>', 'a maze with its other sheets, or a workbook')
    .option('--moves <moves>', 'steps w a s d and jumps @x,y, such as "d d @6,4 s"', parseMoves);
  withLevelOptions(command).option('--json', 'print JSON for scripts').action(play);
}
