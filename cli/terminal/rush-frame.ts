import { endOf, nextGoal } from '../../core/games/rush-goal';
import { SIGHT } from '../../core/rules/rush/course';
import { type RushState, rush, speedOf } from '../../core/rules/rush/rush';
import { endsOf, HAZARDS, isHazard, isPit, type Stretch } from '../../core/rules/rush/things';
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
  ':': 'green',
  '-': 'green',
  o: 'green',
  '*': ['bold', 'yellow'],
  '|': 'yellow',
};

/** Level 0 is on the belt, and -1 is the belt itself. */
function levelOf(height: number): number {
  return Math.floor(height / ROW);
}

/** The marks say what to do, so hazards that ask the same share one. */
function shapeOf(kind: Stretch['kind']): readonly [mark: string, lowest: number, highest: number] {
  if (kind === 'fizz') return [':', 1, 5];
  if (kind === 'lace') return ['-', 5, 5];
  if (!isHazard(kind)) return [kind === 'wafer' ? '=' : 'm', -1, -1];
  const { top, bottom } = HAZARDS[kind];
  if (top) return top < 2 * ROW ? ['^', 0, 0] : ['A', 0, levelOf(top)];
  return bottom ? ['W', levelOf(bottom), levelOf(bottom) + 2] : ['~', -1, -1];
}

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
    const flag = columnOf(endOf(state, best));
    for (let level = 0; level < rows; level++) put('|', flag, level);
    for (const [index, letter] of [...'best'].entries()) put(letter, flag + 1 + index, rows);
  }
  for (const stretch of state.course.stretches) {
    const [from, to] = endsOf(stretch, state.x);
    const [mark, lowest, highest] = shapeOf(stretch.kind);
    for (let column = columnOf(from); column <= columnOf(to); column++)
      for (let level = lowest; level <= highest; level++) put(mark, column, level);
  }
  for (const { kind, x, y } of state.course.pickups)
    put(kind === 'star' ? '*' : 'o', columnOf(x), levelOf(y));
  put('@', columnOf(state.x), state.caughtBy && isPit(state.caughtBy) ? -1 : Math.round(state.y / ROW));
  return cells.reverse().map((row) =>
    row
      .join('')
      .trimEnd()
      .replace(/(\S)\1*/g, (run, mark) => paint(STYLES[mark] ?? 'yellow', run)),
  );
}

export function rushPicture(snapshot: Snapshot<RushState>): Picture {
  const { state, best } = snapshot;
  const { name, advice } = state.track.rooms[speedOf(state) - 1];
  const shield = `shield: ${state.charge}/${state.track.mostCharge}`;
  const streak = `${shield}   streak: ${state.streak}`;
  const goal = `Next: ${nextGoal(state, best)}`;
  const ending = state.caughtBy && HAZARDS[state.caughtBy];
  return {
    score: rush.score(state),
    meters: [...(best ? [`${streak}   best: ${best.score}`] : []), streak, shield],
    aim: ['Jump ^ A ~, bounce on m, stay under W, and take o and *.'],
    running: [`${name}: ${advice}`, `${name}`],
    loss: ending
      ? [
          `Game over. ${ending.headline} ${ending.tip} ${goal}`,
          `Game over. ${ending.headline} ${goal}`,
          `Game over. ${ending.headline}`,
        ]
      : undefined,
    controls: ['J/Space/Up jump   P pause   Q quit', 'J jump  P pause  Q quit'],
    ground: 'course',
    field: (room, paint) => fieldRows(snapshot, room, paint),
  };
}
