import { styleText } from 'node:util';
import type { TerminalSize } from './screen';

export type Phase = 'ready' | 'running' | 'paused' | 'over';

export interface Snapshot<State> {
  readonly state: State;
  readonly seed: string;
  readonly phase: Phase;
  /** What became of the save. */
  readonly note: string;
  readonly saveFailed: boolean;
  /** The player's record on this board, once it has been read. */
  readonly best?: { readonly score?: number; readonly timeMs: number };
}

export type Style = Parameters<typeof styleText>[0];
export type Styler = (style: Style, text: string) => string;

/** A mode's own part of a frame. Each line of text comes in wordings from the longest to the shortest. */
export interface Picture {
  readonly score: number;
  /** The rest of the heading. */
  readonly meters: readonly string[];
  readonly aim: readonly string[];
  readonly running?: readonly string[];
  readonly warning?: readonly string[];
  readonly loss?: readonly string[];
  readonly controls: readonly string[];
  /** What a seed makes. */
  readonly ground: string;
  field(room: TerminalSize, paint: Styler): string[];
}

const SMALLEST: TerminalSize = { columns: 32, rows: 9 };
/** The score, the message, the note and the controls. */
const TEXT_ROWS = 4;

const RETRY_CONTROLS = 'S retry save  R again  Q quit';

export function hasRoom({ columns, rows }: TerminalSize): boolean {
  return columns >= SMALLEST.columns && rows >= SMALLEST.rows;
}

/** The rows of one picture. A small terminal shows less of the field, which never changes the game. */
export function frameOf(
  snapshot: Snapshot<unknown>,
  picture: Picture,
  size: TerminalSize,
  colour: boolean,
): string[] {
  const { phase } = snapshot;
  // A terminal that erases the rest of a full row takes its last character too.
  const width = size.columns - 1;
  const fitted = (...wordings: readonly string[]): string =>
    wordings.find((text) => text.length <= width) ?? wordings[wordings.length - 1].slice(0, width);
  const paint: Styler = (style, text) => (colour && text !== '' ? styleText(style, text) : text);
  const score = `score: ${picture.score}`;
  if (!hasRoom(size)) {
    const needs = `Needs ${SMALLEST.columns}x${SMALLEST.rows}`;
    return ['Too small', needs, 'Q quits', score].slice(0, size.rows).map((line) => fitted(line));
  }

  const messages: Record<Phase, readonly string[]> = {
    ready: [...picture.aim.map((aim) => `${aim} Press a key to start.`), 'Press a key to start.'],
    running: picture.running ?? [''],
    paused: ['Paused. Press P to go on.'],
    over: picture.loss ?? ['Game over.'],
  };
  const fresh = `N new ${picture.ground}`;
  const endControls = snapshot.saveFailed
    ? [`S retry the save   R play again   ${fresh}   Q quit`, RETRY_CONTROLS]
    : [`R/Enter play again   ${fresh}   Q quit`, `R again  ${fresh}  Q quit`];
  const headings = picture.meters.map((meters) => `${score.padEnd(14)} ${meters}`);
  return [
    paint('bold', fitted(`${headings[0]}   seed: ${snapshot.seed}`, ...headings)),
    picture.warning ? paint(['bold', 'red'], fitted(...picture.warning)) : fitted(...messages[phase]),
    paint(snapshot.saveFailed ? 'red' : 'green', fitted(snapshot.note)),
    ...picture.field({ columns: width, rows: size.rows - TEXT_ROWS }, paint),
    paint('dim', fitted(...(phase === 'over' ? endControls : picture.controls))),
  ];
}
