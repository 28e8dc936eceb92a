// Moodle translates its grading worksheet's headings, but keeps the order of its columns.
import { isFilled, keyOf, numberIn, type Row, tidy } from '../../sheets/sheet';
import { CannotMark } from '../hand-ins/limits';
import { columnOf, is } from './headings';

/** A column that is lacking is -1. */
export interface WorksheetColumns {
  readonly id: number;
  readonly name: number;
  readonly group: number;
  /** Those that may hold the status. */
  readonly statuses: readonly number[];
  readonly grade: number;
  readonly maximum: number;
  readonly canChange: number;
  /** What that column may say of a grade that isn't locked. With none, all are locked. */
  readonly yes: readonly string[];
  /** False where the table of words can't say which of those means yes, or whether any does. */
  readonly isYesKnown: boolean;
  readonly comments: number;
}

/** `Participant 101` or `Teilnehmer/in101`. */
const PARTICIPANT = /^(\D{2,})[1-9]\d*$/;
/** When something was last modified, or a dash for never. */
const TIME = /^-$|\d:\d\d( [AP]M)?$/i;
/** `Last modified (grade)` */
const QUALIFIED = /^(.+)[(（].+[)）]$/;

/** In every language the status of a draft is a word, then "not submitted" in brackets. Others have none. */
export function saysDraft(status: string | undefined): boolean {
  return /^([^\d(（-]+[(（][^\d)）]+[)）]|draft)(\s*-|$)/i.test(tidy(status));
}

function wordsForYes(cells: readonly string[]): Pick<WorksheetColumns, 'yes' | 'isYesKnown'> {
  const words = [...new Map(cells.filter(Boolean).map((cell) => [keyOf(cell), cell])).values()];
  const known = words.filter((word) => is('yes', word));
  const yes = known.length > 0 ? known : words.filter((word) => !is('no', word));
  return { yes, isYesKnown: words.length === 0 || yes.length < words.length || known.length > 0 };
}

/** `unlocked` is the teacher's answer. Until it is given, a word that isn't known may be a lock. */
export function isLocked(
  { canChange, yes, isYesKnown }: WorksheetColumns,
  cells: Row,
  unlocked = '',
): boolean {
  const saysYes = (isYesKnown ? yes : [unlocked]).some((word) => keyOf(word) === keyOf(cells[canChange]));
  return isFilled(cells[canChange]) && !saysYes;
}

const firstOf = (...columns: (number | undefined)[]): number => columns.find((at = -1) => at >= 0) ?? -1;

/** Undefined if it is no such worksheet. `isHandedIn` tells the names on the hand-ins. */
export function worksheetColumns(
  headings: Row,
  below: readonly Row[],
  isHandedIn: (name: string) => boolean,
): WorksheetColumns | undefined {
  const headed = (key: string): number => headings.findIndex((cell) => keyOf(cell) === key);
  const isEnglish = headed('identifier') >= 0 && headed('grade') >= 0;
  const first = below.find((cells) => cells.some(isFilled)) ?? [];
  const id = isEnglish ? headed('identifier') : first.findIndex((cell) => PARTICIPANT.test(tidy(cell)));
  const prefixOf = (cells: Row): string | undefined => PARTICIPANT.exec(tidy(cells[id]))?.[1];
  const prefix = prefixOf(first);
  if (!isEnglish && (!prefix || prefixOf(headings) || is('name', headings[id]))) return undefined;
  const rows = below.filter((cells) =>
    isEnglish ? /\d$/.test(tidy(cells[id])) : prefixOf(cells) === prefix,
  );
  const cellsIn = (column: number): string[] => rows.map((cells) => tidy(cells[column]));
  const all = (column: number, test: (cell: string) => unknown): boolean => cellsIn(column).every(test);
  const places = [...headings.keys()];

  const isMaximum = (column: number): boolean =>
    column > id + 1 &&
    all(column, (cell) => numberIn(cell) && numberIn(cell) === numberIn(rows[0][column])) &&
    all(column - 1, (cell) => /^-?$/.test(cell) || numberIn(cell) !== undefined);
  const maximum = isEnglish ? headed('maximumgrade') : places.findLastIndex(isMaximum);
  const stems = headings.map((cell) => QUALIFIED.exec(tidy(cell))?.[1]);
  const isLastModified = (at: number): boolean =>
    !!stems[at] && stems.indexOf(stems[at]) !== stems.lastIndexOf(stems[at]);
  const holdsTimes = (at: number): boolean => all(at, (cell) => TIME.test(cell));
  // A school's own list may have such ids and a column of tens, but not what else Moodle writes.
  const hasTimes = places.some(isLastModified) && places.some(holdsTimes);
  const hasDecimals =
    all(maximum, (cell) => /[.,]\d\d$/.test(cell)) && /^(\p{Lu}\p{Ll}{3}|\p{Lo}{2})/u.test(prefix ?? '');
  const isInOrder = isEnglish || id === first.findIndex(isFilled);
  if (!isEnglish && !hasTimes && !(hasDecimals && isInOrder)) return undefined;
  if (!isInOrder) throw new CannotMark("Its columns aren't in Moodle's order. Download the worksheet again.");
  if (maximum < 0)
    throw new CannotMark(
      'It has no Maximum Grade that is one number for all. In Moodle, set the assignment to be graded by points, not by a scale, and download the worksheet again.',
    );

  const grade = isEnglish ? headed('grade') : maximum - 1;
  const between = places.filter((at) => at > id && at < grade);
  const status = columnOf('status', headings);
  // Blind marking leaves the names out, and the status comes first.
  const holdsNames = (at: number): boolean =>
    at !== status &&
    !is('group', headings[at]) &&
    !cellsIn(at).some(saysDraft) &&
    (between.length > 1 ? 2 * new Set(cellsIn(at)).size > rows.length : cellsIn(at).some(isHandedIn));
  const name = firstOf(columnOf('name', headings), between.slice(0, 1).find(holdsNames));
  const group = firstOf(
    columnOf('group', headings),
    between.find((at) => at !== name && cellsIn(at).some(isHandedIn)),
  );
  const saysYesOrNo = places.findIndex(
    (at) => (isEnglish || at > maximum) && all(at, (cell) => is('yes', cell) || is('no', cell)),
  );
  const beforeTimes = places.findIndex((at) => at > maximum && (isLastModified(at) || holdsTimes(at))) - 1;
  const isTwoWords = !isEnglish && beforeTimes > maximum && new Set(cellsIn(beforeTimes)).size <= 2;
  const canChange = firstOf(headed('gradecanbechanged'), saysYesOrNo, isTwoWords ? beforeTimes : -1);
  const last = headings.findLastIndex(isFilled);
  const endsInComments = last > maximum && last !== canChange && !stems[last] && !holdsTimes(last);
  return {
    id,
    name,
    group,
    statuses: status < 0 ? between.filter((at) => at !== name && at !== group) : [status],
    grade,
    maximum,
    canChange,
    ...wordsForYes(cellsIn(canChange)),
    comments: isEnglish ? headed('feedbackcomments') : endsInComments ? last : -1,
  };
}
