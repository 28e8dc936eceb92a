import { styleText } from 'node:util';
import { type RunnerState, WARNING_COLUMN } from '../../core/rules/runner/runner';
import { HIGHEST_GROUND, JUMP_HEIGHT } from '../../core/rules/runner/stretches';
import { FIELD_COLUMNS } from '../../core/rules/runner/terrain';
import type { Size } from './screen';

export type Phase = 'ready' | 'running' | 'paused' | 'over';

export interface RunnerScene {
  readonly state: RunnerState;
  readonly seed: string;
  readonly phase: Phase;
  /** What became of the save. */
  readonly note: string;
  readonly saveFailed: boolean;
}

type Paint = (style: Parameters<typeof styleText>[0], text: string) => string;

const SMALLEST: Size = { columns: 32, rows: 9 };
const FIELD_ROWS = HIGHEST_GROUND + JUMP_HEIGHT + 1;
/** The score, the message, the note and the controls. */
const TEXT_ROWS = 4;

/** Each line of text comes in wordings from the longest to the shortest. */
const MOVE_CONTROLS = [
  'J/Space/Up jump   F/Right faster   B/Left slower   P pause   Q quit',
  'J jump  F faster  B slower  P pause  Q quit',
  'J jump F/B speed P pause Q quit',
];
const END_CONTROLS = ['R/Enter play again   N new hills   Q quit', 'R again  N new hills  Q quit'];
const RETRY_CONTROLS = [
  'S retry the save   R play again   N new hills   Q quit',
  'S retry save  R again  Q quit',
];
const WARNING = ['<<< The edge is near! Jump, then speed up to win ground back.', '<<< The edge is near!'];
const MESSAGES: Readonly<Record<Phase, readonly string[]>> = {
  ready: [
    "Jump the walls, or they'll push you off the left edge. Press a key to start.",
    'Press a key to start.',
  ],
  running: [''],
  paused: ['Paused. Press P to go on.'],
  over: ['Game over.'],
};

export function hasRoom({ columns, rows }: Size): boolean {
  return columns >= SMALLEST.columns && rows >= SMALLEST.rows;
}

/** The rows of one picture. A small terminal shows less of the field, which never changes the game. */
export function runnerFrame(scene: RunnerScene, size: Size, colour: boolean): string[] {
  const { state, phase } = scene;
  // A terminal that erases the rest of a full row takes its last character too.
  const width = size.columns - 1;
  const fitted = (...wordings: readonly string[]): string =>
    wordings.find((text) => text.length <= width) ?? wordings[wordings.length - 1].slice(0, width);
  const paint: Paint = (style, text) => (colour && text !== '' ? styleText(style, text) : text);
  const score = `score: ${state.score}`;
  if (!hasRoom(size)) {
    const needs = `Needs ${SMALLEST.columns}x${SMALLEST.rows}`;
    return ['Too small', needs, 'Q quits', score].slice(0, size.rows).map((line) => fitted(line));
  }

  const inDanger = phase === 'running' && state.column < WARNING_COLUMN;
  const message =
    phase === 'over' && state.status === 'lost' ? ['Game over: pushed off the edge.'] : MESSAGES[phase];
  const endControls = scene.saveFailed ? RETRY_CONTROLS : END_CONTROLS;
  const heading = `${score.padEnd(14)} speed: ${String(state.speed).padEnd(2)}`;
  const field = {
    columns: Math.min(width, FIELD_COLUMNS),
    rows: Math.min(size.rows - TEXT_ROWS, FIELD_ROWS),
  };
  return [
    paint('bold', fitted(`${heading}   seed: ${scene.seed}`, heading)),
    inDanger ? paint(['bold', 'red'], fitted(...WARNING)) : fitted(...message),
    paint(scene.saveFailed ? 'red' : 'green', fitted(scene.note)),
    ...fieldRows(state, field, inDanger, paint),
    paint('dim', fitted(...(phase === 'over' ? endControls : MOVE_CONTROLS))),
  ];
}

function fieldRows(state: RunnerState, { columns, rows }: Size, inDanger: boolean, paint: Paint): string[] {
  // With too few rows, the view follows the player up and leaves room to see what is above.
  const top = Math.max(rows, Math.min(FIELD_ROWS, state.altitude + Math.ceil(rows / 2))) - 1;
  const heights = state.terrain.heights.slice(0, columns);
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
