import type { CellPlace } from '../../sheets/address';
import { guessSeparator } from '../../sheets/formats/csv-rows';
import { decodeText } from '../../sheets/formats/decode-text';
import { isFilled, numberIn, tidy } from '../../sheets/sheet';
import { changedCsv, encode } from '../../sheets/write/change-csv';
import { CannotKeep, SheetChanges } from '../../sheets/write/sheet-changes';
import { workbookOf } from '../../sheets/write/write-workbook';
import { count, plainText } from '../../text/words';
import { rounded } from '../assignment/assignment';
import { CannotMark } from '../hand-ins/limits';
import { hasGrade, noticeOf, type PupilResult } from '../pupils/result';
import type { GradebookEntry } from '../settings';
import { columnOrQuestion, type GradebookAnswers } from './choose-column';
import { is } from './headings';
import { isLocked } from './moodle-worksheet';
import type { Gradebook, GradeColumn } from './read-gradebook';

export interface FilledGradebook {
  readonly bytes: Uint8Array;
  readonly extension: string;
  /** Such as `12 marks in "Maze"`. */
  readonly holds: string;
  /** For the teacher: who was left out and why, and what was replaced. */
  readonly notices: readonly string[];
}

interface NewValue extends CellPlace {
  readonly value: string | number;
}

/** What the game put in a Moodle comment before. All else there is the teacher's, and stays. */
const EARLIER =
  /Your (?:maze|runs): [\d.]+ out of [\d.]+\.( Still to do: [^.]*\.| The game couldn't open it\.)?( Your teacher adds: "[^"]*")?/;
const UPLOADING =
  'Moodle skips a row whose grade changed after the worksheet was downloaded. Fill a fresh one each time, or tick its box that allows updating records that were modified more recently. In a language other than English, tick it always.';

/** The extension that the filled copy needs. */
export function filledExtension({ sheet, file }: Gradebook): string {
  return sheet.tab === undefined ? (/\.(tsv|txt)$/i.exec(file.name)?.[1].toLowerCase() ?? 'csv') : 'xlsx';
}

/** Moodle shows a comment as HTML. */
function moodleComment(
  before: string,
  { points, outOf, ticks, comment, overview, changedFrom, solving }: PupilResult,
): string {
  const unmet = ticks.filter(({ met }) => met === false).map(({ demand }) => demand);
  const checks = overview?.maze
    ? unmet.length > 0 && `Still to do: ${unmet.join('; ')}.`
    : !solving && changedFrom === undefined && "The game couldn't open it.";
  const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');
  const summary = joined(`Your ${solving ? 'runs' : 'maze'}: ${points} out of ${outOf}.`, checks);
  const escaped = plainText(comment)
    .trim()
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  const isSaid = before.replace(EARLIER, '').includes(escaped);
  const own = joined(summary, !isSaid && `Your teacher adds: "${escaped.replaceAll('"', '&quot;')}"`);
  return EARLIER.test(before) ? before.replace(EARLIER, () => own) : joined(before.trim(), own);
}

/** Without `givenSign`, the gradebook's own numbers show which decimal sign to use. */
function filledText(
  { file, sheet, pupilColumns }: Gradebook,
  target: number,
  values: readonly NewValue[],
  givenSign?: string,
): Uint8Array {
  const { text, encoding } = decodeText(file.bytes);
  const ownSigns = sheet.rows.flat().map((cell) => /^\d+([.,])\d\d?$/.exec(tidy(cell))?.[1]);
  // Where commas are the custom, a spreadsheet takes 7.5 for the seventh of May.
  const sign = givenSign ?? ownSigns.find(Boolean) ?? (guessSeparator(text) === ';' ? ',' : '.');
  const spelt = (value: string | number): string =>
    typeof value === 'number'
      ? `${value}`.replace('.', sign)
      : value.replace(/\P{ASCII}/gu, (letter) => (encode(letter, encoding) ? letter : '?'));
  const changes = new SheetChanges(sheet);
  for (const cell of values) changes.set(cell, { value: spelt(cell.value) });
  // Canvas imports every column, so an old export would undo the marks of other assignments.
  const kept = pupilColumns && [...pupilColumns, target].sort((one, other) => one - other);
  for (const [row, cells] of kept ? sheet.rows.entries() : []) {
    const moved = kept?.map((column) => changes.at({ row, column }) ?? { value: '' }) ?? [];
    for (const column of cells.some(isFilled) ? cells.keys() : [])
      if (kept?.[column] !== column) changes.set({ row, column }, moved[column] ?? null);
  }
  try {
    return changedCsv(file.bytes, changes);
  } catch (error) {
    throw error instanceof CannotKeep ? new CannotMark(error.message) : error;
  }
}

/** A workbook may hold formulas, charts and macros, so the marks get one of their own, in the same rows. */
function marksWorkbook(
  { sheet, entries, headingRow }: Gradebook,
  { column, heading }: GradeColumn,
  values: readonly NewValue[],
): Uint8Array {
  const rows: (string | number)[][] = sheet.rows.map((cells) => [
    '',
    numberIn(cells[column]) ?? cells[column] ?? '',
  ]);
  rows[headingRow] = ['Name', heading];
  for (const { row, name } of entries) rows[row][0] = plainText(name);
  for (const one of values) if (one.column === column) rows[one.row][1] = one.value;
  return workbookOf([{ name: 'marks', rows, widths: [32, 18] }]);
}

/** A copy of the gradebook with the marks in it. The results are those of a marker that was given it. Throws `CannotMark`. */
export function fillGradebook(
  gradebook: Gradebook,
  results: readonly PupilResult[],
  answers: GradebookAnswers = {},
): FilledGradebook {
  const { file, sheet, platform, headingRow, worksheet, pointsRow = -1 } = gradebook;
  const { maximum = -1, comments = -1 } = worksheet ?? {};
  if (results.some(({ outOf }) => outOf === 0))
    throw new CannotMark('There are no points to put in it. Give an assignment.');
  const target = columnOrQuestion(gradebook, answers, results[0].outOf);
  if ('about' in target) throw new CannotMark(target.text);
  const { column, heading } = target;
  const names = new Map(gradebook.entries.map(({ row, name }) => [row, name]));
  const entriesOf = ({ entries = [] }: PupilResult): GradebookEntry[] =>
    entries.filter(({ row, name }) => names.get(row) === name);
  const graded = results.filter(hasGrade);
  const values: NewValue[] = [];
  const [replaced, excused, locked]: GradebookEntry[][] = [[], [], []];
  let sign = platform === 'none' ? undefined : '.';
  for (const result of graded)
    for (const entry of entriesOf(result)) {
      const { row } = entry;
      const cells = sheet.rows[row];
      const spared = is('notToMark', cells[column])
        ? excused
        : worksheet && isLocked(worksheet, cells, answers.unlocked) && locked;
      if (spared) {
        spared.push(entry);
        continue;
      }
      const most = tidy(cells[maximum] ?? sheet.rows[pointsRow]?.[column]).normalize('NFKC');
      const outOf = worksheet ? numberIn(most) : target.outOf;
      if (!outOf) throw new CannotMark(`Row ${row + 1} has no number for Maximum Grade.`);
      const grade = rounded((result.points * outOf) / result.outOf);
      if (most.includes(',')) sign = ',';
      if (tidy(cells[column]) && numberIn(cells[column]) !== grade) replaced.push(entry);
      values.push({ row, column, value: grade });
      if (comments >= 0)
        values.push({ row, column: comments, value: moodleComment(cells[comments] ?? '', result) });
    }
  const holds = `${count(values.filter((one) => one.column === column).length, 'mark')} in "${heading}"`;
  if (column >= sheet.rows[headingRow].length) {
    // Every row gets the new cell, as some programs refuse rows of different lengths.
    const blanks = gradebook.entries.map(({ row }) => ({ row, column, value: '' }));
    const points = pointsRow < 0 ? [] : [{ row: pointsRow, column, value: target.outOf }];
    values.unshift(...blanks, ...points, { row: headingRow, column, value: heading });
  }
  const isText = sheet.tab === undefined;
  const unmatched = graded.filter((one) => entriesOf(one).length === 0);
  const waiting = results.filter(({ waitsFor }) => waitsFor);
  const missing = results.filter((one) => !one.waitsFor && !hasGrade(one));
  const scaled = graded.filter(({ outdated }) => outdated);
  const notices = [
    results.some((one) => entriesOf(one).length > 0)
      ? noticeOf('Left out, as no one row has their id or their name', unmatched)
      : `None of the names or ids in ${file.name} could be matched to a hand-in. Its first pupil reads as "${gradebook.entries[0].name}".`,
    noticeOf("Left as it was, as the mark isn't final", waiting),
    noticeOf('Left as it was, as nothing was handed in', missing),
    noticeOf('Left as it was, as the cell says that they are excused or not to be marked', excused),
    noticeOf('Left as it was, as the grade is locked', locked),
    noticeOf("Your mark is scaled, as the assignment's total has changed", scaled),
    noticeOf(`Replaced ${count(replaced.length, 'earlier mark')}`, replaced),
    worksheet ? UPLOADING : [],
    isText
      ? []
      : `${file.name} is a workbook, which isn't rewritten. The marks are in a new one, in the same rows: copy its second column into yours.`,
  ].flat();
  const bytes = isText
    ? filledText(gradebook, column, values, sign)
    : marksWorkbook(gradebook, target, values);
  return { bytes, extension: filledExtension(gradebook), holds, notices };
}
