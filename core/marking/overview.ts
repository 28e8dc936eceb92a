import { toLevel } from '../level/design';
import { titleFromName } from '../sheets/file-names';
import { type LevelRead, type LevelRefused, type Message, messageLine } from '../sheets/reading';
import { type Sketch, sketchOf } from '../sketch/sketch';
import type { Diagnosis } from '../solver/diagnose';
import { mendSentence, reasonSentences, verdictSentence } from '../solver/wording';
import { withCommas } from '../text/words';

export type Outcome = keyof typeof OUTCOME_WORDS;

/** In the order that they sort. */
export const OUTCOME_WORDS = {
  played: 'Played',
  winnable: 'Winnable',
  unwinnable: 'Unwinnable',
  undecided: 'Undecided',
  unreadable: 'Unreadable',
  missing: 'Missing',
  unmarked: 'Not marked',
};

export const OUTCOMES = Object.keys(OUTCOME_WORDS) as readonly Outcome[];

/** Strokes on a 24 × 24 grid, so that a verdict can be told without its colour. */
export const OUTCOME_SHAPES: Readonly<Record<Outcome, string>> = {
  played: 'M7 3.5v17L20.5 12z',
  winnable: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M7.5 12.5l3 3 6-6.5',
  unwinnable: 'M3 3h18v18H3zm5.5 5.5 7 7m0-7-7 7',
  undecided: 'M6 3h12c0 9-12 9-12 18h12C18 12 6 12 6 3',
  unreadable: 'M12 2.5 1.5 21h21zm0 7.5v4m0 3.5v.1',
  missing: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M8 12h8',
  unmarked: 'M5 12h.1m6.9 0h.1m6.9 0h.1',
};

export interface Note {
  readonly kind: 'problem' | 'reason' | 'mend' | 'warning';
  readonly text: string;
  /** The parts of a reader's message, which may quote the pupil's files. */
  readonly source?: Message;
}

/** What a table or a report shows of one level. It is small, so thousands can be kept. */
export interface Overview {
  readonly outcome: Outcome;
  readonly title: string;
  readonly notes: readonly Note[];
  readonly maze?: {
    readonly width: number;
    readonly height: number;
    readonly items: number;
    readonly sketch: Sketch;
  };
  readonly win?: { readonly moves: number; readonly optimal: boolean };
}

export function sizeText({ maze }: Overview): string {
  return maze ? `${maze.width} × ${maze.height}` : '';
}

export function noteText({ kind, text }: Note): string {
  return `${{ problem: '', reason: '', mend: 'Mend: ', warning: 'Warning: ' }[kind]}${text}`;
}

/** Each outcome that occurs, with a text such as "3 winnable". */
export function tallyOf(outcomes: readonly Outcome[]): { outcome: Outcome; text: string }[] {
  return OUTCOMES.flatMap((outcome) => {
    const times = outcomes.filter((one) => one === outcome).length;
    return times > 0 ? { outcome, text: `${withCommas(times)} ${OUTCOME_WORDS[outcome].toLowerCase()}` } : [];
  });
}

function notes(kind: Note['kind'], texts: readonly string[]): Note[] {
  return texts.map((text) => ({ kind, text }));
}

function readerNotes(kind: Note['kind'], messages: readonly Message[]): Note[] {
  return messages.map(({ file, sheet, row, cell, message }) => {
    const source = { file, sheet, row, cell, message };
    return { kind, text: messageLine(source), source };
  });
}

export function overviewOf({ title, design, drawing, warnings }: LevelRead, diagnosis: Diagnosis): Overview {
  const win = diagnosis.verdict === 'winnable' ? diagnosis : undefined;
  const mends =
    diagnosis.verdict === 'unwinnable' ? diagnosis.mends.map((one) => mendSentence(one, drawing)) : [];
  const { width, height, items } = design;
  return {
    outcome: diagnosis.verdict,
    title,
    maze: { width, height, items: items.length, sketch: sketchOf(toLevel(design), win?.route) },
    win: win && { moves: win.moves, optimal: win.optimal },
    notes: [
      ...notes('reason', diagnosis.verdict === 'undecided' ? [verdictSentence(diagnosis)] : []),
      ...notes('reason', reasonSentences(diagnosis)),
      ...notes('mend', mends),
      ...readerNotes('warning', warnings),
    ],
  };
}

export function unreadableOverview(
  file: string,
  { problems, warnings }: Pick<LevelRefused, 'problems' | 'warnings'>,
): Overview {
  return {
    outcome: 'unreadable',
    title: titleFromName(file),
    notes: [...readerNotes('problem', problems), ...readerNotes('warning', warnings)],
  };
}
