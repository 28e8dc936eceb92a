import { HEIGHTS, SIGHT, type Stretch, WHISK_BOTTOM } from '../../core/rules/rush/course';
import { bestOf, ENDINGS, type RushState, rush, speedOf } from '../../core/rules/rush/rush';
import type { Picture, Snapshot, Style, Styler } from './frame';
import type { TerminalSize } from './screen';

/** With the belt, and room for a bounce. */
const FIELD_ROWS = 11;
/** In the rules' lengths. A narrow terminal has longer columns, so that it shows just as far ahead. */
const ROW = 650;
const SHORTEST_COLUMN = 310;

const STYLES: Readonly<Record<string, Style>> = {
  '@': ['bold', 'cyan'],
  '=': 'magenta',
  '^': ['bold', 'red'],
  A: ['bold', 'red'],
  W: ['bold', 'red'],
  '~': 'red',
  m: ['bold', 'green'],
  o: 'green',
  '*': ['bold', 'yellow'],
  '|': 'yellow',
};

/** Level 0 is on the belt, and -1 is the belt itself. */
function levelOf(height: number): number {
  return Math.floor(height / ROW);
}

const SHAPES: Readonly<Record<Stretch['kind'], readonly [mark: string, lowest: number, highest: number]>> = {
  spikes: ['^', 0, 0],
  crystals: ['A', 0, levelOf(HEIGHTS.crystals)],
  vat: ['~', -1, -1],
  jelly: ['m', -1, -1],
  whisk: ['W', levelOf(WHISK_BOTTOM), levelOf(WHISK_BOTTOM) + 2],
};

function fieldRows({ state, best }: Snapshot<RushState>, room: TerminalSize, paint: Styler): string[] {
  const rows = Math.min(room.rows, FIELD_ROWS);
  const sight = SIGHT.behind + SIGHT.ahead;
  const columns = Math.min(room.columns, Math.ceil(sight / SHORTEST_COLUMN));
  const cells = Array.from({ length: rows }, (_, row) => Array<string>(columns).fill(row === 0 ? '=' : ' '));
  const columnOf = (x: number): number => Math.floor(((x - state.x + SIGHT.behind) * columns) / sight);
  // What is too high for a low terminal shows in its top row.
  const put = (mark: string, column: number, level: number): void => {
    if (column >= 0 && column < columns) cells[Math.min(level + 1, rows - 1)][column] = mark;
  };

  if (best) {
    const flag = columnOf(bestOf(state.difficulty, best).x);
    for (let level = 0; level < rows; level++) put('|', flag, level);
    for (const [index, letter] of [...'best'].entries()) put(letter, flag + 1 + index, rows);
  }
  for (const { kind, from, to } of state.course.stretches) {
    const [mark, lowest, highest] = SHAPES[kind];
    for (let column = columnOf(from); column <= columnOf(to); column++)
      for (let level = lowest; level <= highest; level++) put(mark, column, level);
  }
  for (const { kind, x, y } of state.course.pickups)
    put(kind === 'star' ? '*' : 'o', columnOf(x), levelOf(y));
  put('@', columnOf(state.x), state.caughtBy === 'vat' ? -1 : Math.round(state.y / ROW));
  return cells.reverse().map((row) =>
    row
      .join('')
      .trimEnd()
      .replace(/(\S)\1*/g, (run, mark) => paint(STYLES[mark] ?? 'yellow', run)),
  );
}

export function rushPicture(snapshot: Snapshot<RushState>): Picture {
  const { state, best } = snapshot;
  const speed = `speed: ${speedOf(state)}`;
  const streak = `${speed}   streak: ${state.streak}`;
  const ending = state.caughtBy && ENDINGS[state.caughtBy];
  return {
    score: rush.score(state),
    meters: [...(best ? [`${streak}   best: ${best.score}`] : []), streak, speed],
    aim: ['Jump ^ A ~, bounce on m, stay under W, and take o and *.'],
    loss: ending
      ? [`Game over. ${ending.headline} ${ending.tip}`, `Game over. ${ending.headline}`]
      : undefined,
    controls: ['J/Space/Up jump   P pause   Q quit', 'J jump  P pause  Q quit'],
    ground: 'course',
    field: (room, paint) => fieldRows(snapshot, room, paint),
  };
}
