import { keyOf, type Row, tidy } from '../../sheets/sheet';
import { listOf, quote } from '../../text/words';
import type { Roster } from '../settings';
import { is, statedMaximum, unexplainedNumber } from './headings';
import { isLocked } from './moodle-worksheet';
import type { Gradebook, GradeColumn } from './read-gradebook';

/** What the teacher has said about where the marks go. */
export interface GradebookAnswers {
  /** A heading. In a plain sheet it may be a new one. */
  readonly column?: string;
  /** What the marks are scaled to. It counts before what the gradebook says. */
  readonly outOf?: number;
  /** What a worksheet in an unknown language says of a grade that can be changed. */
  readonly unlocked?: string;
}

export interface GradebookQuestion {
  readonly about: keyof GradebookAnswers;
  readonly text: string;
}

const NEW_COLUMN = 'Maze';

/** Without Canvas's id for the assignment, or the `/20` that a teacher puts after it. `(week 2)` is part of a title. */
function titleOf(heading: string): string {
  const [ending = ''] = /([([][^([]*|\/\s*\d+|out of \d+|%)$/i.exec(heading.normalize('NFKC')) ?? [];
  const isAdded = (statedMaximum(ending) ?? unexplainedNumber(ending)) !== undefined;
  return keyOf(heading.normalize('NFKC').slice(0, isAdded ? -ending.length : undefined));
}

function columnFor(gradebook: Gradebook, wanted?: string): GradeColumn | GradebookQuestion {
  const { columns, platform, sheet, headingRow, pointsRow = -1 } = gradebook;
  const ask = (text: string): GradebookQuestion => ({ about: 'column', text });
  const isPlain = platform === 'none';
  const hasUsual = columns.some(({ heading }) => titleOf(heading) === keyOf(NEW_COLUMN));
  const isClassroom = sheet.rows[pointsRow]?.some((cell) => is('points', cell));
  const isOneOfThem = !isPlain || (isClassroom && columns.length > 0 && !hasUsual);
  const name = wanted || (isOneOfThem ? undefined : NEW_COLUMN);
  const exact = columns.filter(({ heading }) => name === undefined || heading === name);
  const alike = columns.filter(({ heading }) => titleOf(heading) === keyOf(name));
  // In a plain sheet, `Maze (1)` with marks in it, or beside `Maze (2)`, is other work's.
  const isOtherWork = isPlain && (alike.length > 1 || alike[0]?.filled > 0);
  const found = exact.length > 0 || isOtherWork ? exact : alike;
  if (found.length === 1) {
    if (wanted || platform === 'moodle' || found[0].filled === 0) return found[0];
    return ask(
      `Its column "${found[0].heading}" has marks in it. Choose that column to replace them${isPlain ? ', or name a new one' : ''}.`,
    );
  }
  if (name && isPlain && found.length === 0 && !sheet.rows[headingRow].some((cell) => tidy(cell) === name))
    return {
      heading: name,
      column: sheet.rows.reduce((most, { length }) => Math.max(most, length), 0),
      outOf: statedMaximum(name),
      filled: 0,
    };
  const choices = listOf(
    columns.map(({ heading }) => `"${heading}"`),
    'or',
  );
  const lacking = name && found.length === 0 ? `It has no column ${quote(name)} for marks. ` : '';
  return ask(`${lacking}${choices ? `Choose the column to fill: ${choices}.` : 'Name a new one.'}`);
}

/** Where the marks go and what they are scaled to, or what the teacher must say first. `total` is the assignment's. */
export function columnOrQuestion(
  gradebook: Gradebook,
  answers: GradebookAnswers,
  total: number,
): (GradeColumn & { readonly outOf: number }) | GradebookQuestion {
  const found = columnFor(gradebook, answers.column?.trim());
  if ('about' in found) return found;
  const { worksheet, sheet, headingRow } = gradebook;
  if (worksheet && !worksheet.isYesKnown && !answers.unlocked)
    return {
      about: 'unlocked',
      text: `Its column ${quote(sheet.rows[headingRow][worksheet.canChange])} tells whether a grade can be changed, and the game doesn't know ${listOf(worksheet.yes.map(quote), 'or')}. What is the word for yes?`,
    };
  const { heading, highest = 0, mayBeOutOf = [] } = found;
  const outOf = answers.outOf ?? found.outOf;
  const doubt =
    outOf === undefined
      ? highest > total
        ? `has marks as high as ${highest}, but the assignment is out of ${total}`
        : mayBeOutOf.some((number) => number !== total) && "doesn't say what it is out of"
      : outOf <= 0 && 'is out of 0';
  // A worksheet has its maximum in every row.
  return doubt && !worksheet
    ? { about: 'outOf', text: `The column "${heading}" ${doubt}. What should the marks be out of?` }
    : { ...found, outOf: outOf ?? total };
}

/** Who is in the class, and who takes no mark. Until the column is plain, any of them may excuse a pupil. */
export function rosterOf(gradebook: Gradebook, { column, unlocked }: GradebookAnswers = {}): Roster {
  const { platform, entries, columns, sheet, worksheet } = gradebook;
  const found = columnFor(gradebook, column?.trim());
  const isSettled = !('about' in found) && (column || columns.includes(found));
  const takesNoMark = (cells: Row): boolean =>
    (isSettled ? [found] : columns).some((one) => is('notToMark', cells[one.column])) ||
    (!!worksheet && isLocked(worksheet, cells, unlocked));
  return {
    platform,
    entries: entries.map((entry) =>
      takesNoMark(sheet.rows[entry.row]) ? { ...entry, takesNoMark: true } : entry,
    ),
  };
}
