import { type RunnerState, WARNING_COLUMN } from '../../core/rules/runner/runner';
import { HIGHEST_GROUND, JUMP_HEIGHT } from '../../core/rules/runner/stretches';
import type { Picture, Snapshot, Styler } from './frame';
import type { TerminalSize } from './screen';

const FIELD_ROWS = HIGHEST_GROUND + JUMP_HEIGHT + 1;

const CONTROLS = [
  'J/Space/Up jump   F/Right faster   B/Left slower   P pause   Q quit',
  'J jump  F faster  B slower  P pause  Q quit',
  'J jump F/B speed P pause Q quit',
];
const WARNING = ['<<< The edge is near! Jump, then speed up to win ground back.', '<<< The edge is near!'];

export function runnerPicture(snapshot: Snapshot<RunnerState>): Picture {
  const { state, phase } = snapshot;
  const inDanger = phase === 'running' && state.column < WARNING_COLUMN;
  return {
    score: state.score,
    meters: [`speed: ${String(state.speed).padEnd(2)}`],
    aim: ["Jump the walls, or they'll push you off the left edge."],
    warning: inDanger ? WARNING : undefined,
    loss: state.status === 'lost' ? ['Game over: pushed off the edge.'] : undefined,
    controls: CONTROLS,
    ground: 'hills',
    field: (room, paint) => fieldRows(state, room, inDanger, paint),
  };
}

function fieldRows(state: RunnerState, room: TerminalSize, inDanger: boolean, paint: Styler): string[] {
  const rows = Math.min(room.rows, FIELD_ROWS);
  // With too few rows, the view follows the player up and leaves room to see what is above.
  const top = Math.max(rows, Math.min(FIELD_ROWS, state.altitude + Math.ceil(rows / 2))) - 1;
  const heights = state.terrain.heights.slice(0, room.columns);
  return Array.from({ length: rows }, (_, row) => {
    const level = top - row;
    const cells = heights.map((height, column) => {
      if (column === state.column && level === state.altitude) return '@';
      if (level < height) return '#';
      return inDanger && column === 0 ? '!' : ' ';
    });
    return cells
      .join('')
      .trimEnd()
      .replace(/#+|@|!/g, (run) =>
        paint(run === '@' ? ['bold', 'cyan'] : run === '!' ? 'red' : 'magenta', run),
      );
  });
}
