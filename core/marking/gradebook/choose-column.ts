import { keyOf, tidy } from '../../sheets/sheet';
import { listOf, quote } from '../../text/words';
import type { Gradebook, GradeColumn } from './read-gradebook';

/** What the teacher has said about where the marks go. */
export interface GradebookAnswers {
  /** A heading. In a plain sheet it may be a new one. */
  readonly column?: string;
  /** What the marks are scaled to. It counts before what the gradebook says. */
  readonly outOf?: number;
}

export interface GradebookQuestion {
  readonly about: keyof GradebookAnswers;
  readonly text: string;
}

const NEW_COLUMN = 'Maze';

/** Without Canvas's id for the assignment, or the `/20` that a teacher puts after it. */
const titleOf = (heading = ''): string =>
  keyOf(heading.normalize('NFKC').replace(/\s*([([].*\d.*|\/\s*\d+|out of \d+|\(?%\)?)$/i, ''));

function columnFor(gradebook: Gradebook, wanted?: string): GradeColumn | GradebookQuestion {
  const { columns, platform, sheet, headingRow } = gradebook;
  const ask = (text: string): GradebookQuestion => ({ about: 'column', text });
  const isPlain = platform === 'none';
  const hasUsual = columns.some(({ heading }) => titleOf(heading) === keyOf(NEW_COLUMN));
  const isOneOfThem = !isPlain || (gradebook.pointsRow !== undefined && columns.length > 0 && !hasUsual);
  const name = wanted || (isOneOfThem ? undefined : NEW_COLUMN);
  const exact = columns.filter(({ heading }) => name === undefined || heading === name);
  const found = exact.length > 0 ? exact : columns.filter(({ heading }) => titleOf(heading) === keyOf(name));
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
): Required<GradeColumn> | GradebookQuestion {
  const found = columnFor(gradebook, answers.column?.trim());
  if ('about' in found) return found;
  const { heading, highest = 0 } = found;
  const outOf = answers.outOf ?? found.outOf;
  const inBrackets = Number(/[([](\d+)[)\]]$/.exec(heading)?.[1] ?? total);
  const isNew = found.column >= gradebook.sheet.rows[gradebook.headingRow].length;
  const doubt =
    outOf === undefined
      ? !isNew &&
        (highest > total
          ? `has marks as high as ${highest}, but the assignment is out of ${total}`
          : (inBrackets !== total || gradebook.pointsRow !== undefined) && "doesn't say what it is out of")
      : outOf <= 0 && 'is out of 0';
  return doubt
    ? { about: 'outOf', text: `Its column "${heading}" ${doubt}. What should the marks be out of?` }
    : { ...found, highest, outOf: outOf ?? total };
}
