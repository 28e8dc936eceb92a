import type { Effect } from '../../level/items';
import { cellName } from '../../sheets/address';
import { namesOf } from '../../sheets/find/meanings';
import { toCsv } from '../../sheets/formats/csv-text';
import { failure, sheetsOf } from '../../sheets/formats/sheets-of';
import type { Message, SheetFile } from '../../sheets/reading';
import { couldBeThousands, isFilled, keyOf, numberIn, type Row, type Sheet, tidy } from '../../sheets/sheet';
import { nearest } from '../../text/nearest';
import { listOf, quote } from '../../text/words';
import {
  type Assignment,
  CHECK_NAMES,
  type Check,
  type CheckName,
  checkName,
  checkProblem,
  isItemCheck,
  MOST_CHECKS,
} from './assignment';

export type AssignmentReading =
  | { readonly ok: true; readonly assignment: Assignment }
  /** `recognised` is false for a file that is no assignment at all. */
  | { readonly ok: false; readonly recognised: boolean; readonly problems: readonly Message[] };

const HEADINGS = {
  check: /^(checks?|criteri(on|a)|requirements?)$/,
  least: /^(atleast|least|min|minimum|from)$/,
  most: /^(atmost|most|max|maximum|upto|to)$/,
  points: /^(points?|pts|marks?|scores?)$/,
};
type Columns = Record<keyof typeof HEADINGS, number>;

const singular = (name: string): string => keyOf(name).replace(/(?<=o)es$|s$/, '');
const spellings = (name: CheckName): string[] =>
  isItemCheck(name) ? [name, ...namesOf(name as Effect)] : [name];
const NAMES = new Map(
  CHECK_NAMES.flatMap((name) => spellings(name).map((one) => [singular(one), name] as const)),
);
const BLANK = /^([-–—]|n\/?a|null|none)?$/i;
const NO_HEADINGS =
  'This is not an assignment. Its first row needs the headings check, at least, at most and points.';

/** The check that these words are nearly, or whose name of several words they hold. */
function meantBy(typed: string): CheckName | undefined {
  const key = singular(typed);
  return (
    NAMES.get(nearest(key, NAMES.keys()) ?? '') ??
    CHECK_NAMES.find((name) => name.includes(' ') && key.includes(singular(name)))
  );
}

/** `check` alone is a heading only if there is a check just below it. */
function columnsIn(row: Row, below: Row = []): Columns | undefined {
  const [check, least, most, points] = Object.values(HEADINGS).map((heading) =>
    row.findIndex((cell) => heading.test(keyOf(cell))),
  );
  if (check < 0) return undefined;
  const isList = row.filter(isFilled).length === 1 && meantBy(below[check] ?? '');
  return isList || Math.max(least, most, points) >= 0 ? { check, least, most, points } : undefined;
}

function unknownCheck(typed: string): string {
  const meant = meantBy(typed);
  const help = meant
    ? `Did you mean "${checkName(meant)}"?`
    : `Use ${listOf(CHECK_NAMES.map(checkName), 'or')}.`;
  return `${quote(typed)} is not a check. ${help}`;
}

function readRows(sheet: Sheet, headingRow: number, columns: Columns): AssignmentReading {
  const problems: Message[] = [];
  const assignment: Check[] = [];
  const place = { file: sheet.file, sheet: sheet.tab };
  const readRow = (cells: Row, row: number): undefined => {
    if (row <= headingRow || problems.length > MOST_CHECKS || columnsIn(cells)) return;
    const say = (column: number, message: string): undefined => {
      problems.push({ ...place, row: row + 1, cell: cellName({ row, column }), message });
    };
    const typed = tidy(cells[columns.check]);
    const check = NAMES.get(singular(typed));
    const numbers = [columns.least, columns.most, columns.points];
    // A total, a note, or a row with neither a check nor a bound.
    if (!check && (/^(totals?|sum)$/.test(keyOf(typed)) || typed.startsWith('#'))) return;
    if (!typed && !numbers.slice(0, 2).some((column) => isFilled(cells[column] ?? ''))) return;
    const isNote = typed.split(/\s+/).length > 2 && !numbers.some((column) => isFilled(cells[column] ?? ''));
    if (!check)
      return isNote && !meantBy(typed)
        ? undefined
        : say(columns.check, typed ? unknownCheck(typed) : 'Name the check.');
    // Under a misspelt heading, a bound or the points would be lost without a word.
    const stray = cells.findIndex(
      (cell, column) => column > columns.check && !numbers.includes(column) && numberIn(cell) !== undefined,
    );
    if (numbers.includes(-1) && stray >= 0)
      return say(stray, 'Head the column of this number "at least", "at most" or "points".');
    const before = problems.length;
    const [least, most, points] = numbers.map((column) => {
      const text = tidy(cells[column]);
      if (BLANK.test(text)) return undefined;
      if (couldBeThousands(text, Infinity))
        return say(column, `Write ${quote(text)} with no comma or point.`);
      return numberIn(text) ?? say(column, `${quote(text)} is not a number.`);
    });
    if (problems.length > before) return;
    if (points === undefined && columns.points >= 0)
      return say(columns.points, 'Give this check its points.');
    const read = { check, least, most, points: points ?? 1 };
    const problem = checkProblem(read);
    if (problem) say(columns.check, problem);
    else assignment.push(read);
  };
  sheet.rows.forEach(readRow);
  const refuse = (message: string): unknown => problems.push({ ...place, message });
  if (assignment.length > MOST_CHECKS) refuse(`An assignment has at most ${MOST_CHECKS} checks.`);
  if (problems.length === 0 && assignment.length === 0)
    refuse('This assignment has no checks. Put one in each row below the headings.');
  return problems.length > 0 ? { ok: false, recognised: true, problems } : { ok: true, assignment };
}

/** It never throws: what goes wrong is a problem. */
export async function readAssignment(file: SheetFile): Promise<AssignmentReading> {
  try {
    for (const sheet of await sheetsOf(file)) {
      const columnsAt = (row: number): Columns | undefined =>
        columnsIn(sheet.rows[row] ?? [], sheet.rows[row + 1]);
      const row = sheet.hidden ? -1 : sheet.rows.findIndex((_, index) => columnsAt(index));
      const columns = columnsAt(row);
      if (columns) return readRows(sheet, row, columns);
    }
    return { ok: false, recognised: false, problems: [{ file: file.name, message: NO_HEADINGS }] };
  } catch (error) {
    return { ok: false, recognised: false, problems: [failure(file.name, error)] };
  }
}

export function assignmentSheet(assignment: Assignment): Uint8Array {
  const rows = assignment.map(({ check, least = '', most = '', points }) => [
    checkName(check),
    least,
    most,
    points,
  ]);
  return new TextEncoder().encode(toCsv([['check', 'at least', 'at most', 'points'], ...rows]));
}

export interface FoundAssignment {
  /** Its file's. */
  readonly name: string;
  readonly reading: AssignmentReading;
}

/** The first file that is meant as an assignment, with mistakes or without. */
export async function findAssignment(files: readonly SheetFile[]): Promise<FoundAssignment | undefined> {
  for (const file of files) {
    const reading = await readAssignment(file);
    if (reading.ok || reading.recognised) return { name: file.name, reading };
  }
  return undefined;
}
