import type { CellPlace } from '../../sheets/address';
import { guessSeparator } from '../../sheets/formats/csv-rows';
import { decodeText } from '../../sheets/formats/decode-text';
import { keyOf, numberIn, tidy } from '../../sheets/sheet';
import { changedCsv, encode } from '../../sheets/write/change-csv';
import { CannotKeep, SheetChanges } from '../../sheets/write/sheet-changes';
import { workbookOf } from '../../sheets/write/write-workbook';
import { count, listOf, quote } from '../../text/words';
import { rounded } from '../assignment/assignment';
import { CannotMark } from '../hand-ins/limits';
import { hasGrade, type PupilResult } from '../pupils/result';
import { matchPupils } from './match-pupils';
import type { Gradebook, GradeColumn } from './read-gradebook';

export interface FilledGradebook {
  readonly bytes: Uint8Array;
  /** The heading of the column with the marks. */
  readonly column: string;
  readonly filled: number;
  /** For the teacher: who was left out and why, and what was replaced. */
  readonly notices: readonly string[];
}

interface NewValue extends CellPlace {
  readonly value: string | number;
}

const NEW_COLUMN = 'Maze';
/** The game's own sentences in a Moodle comment. All else there is the teacher's, and stays. */
const SUMMARY = /Your maze: [\d.]+ out of [\d.]+\.( Still to do: [^.]*\.| The game couldn't open it\.)?/;

/** The extension that the filled copy needs. */
export function filledExtension({ sheet, file }: Gradebook): string {
  return sheet.tab === undefined ? (/\.(tsv|txt)$/i.exec(file.name)?.[1].toLowerCase() ?? 'csv') : 'xlsx';
}

/** The column that `wanted` names, or a new one. Throws `CannotMark` if the teacher must choose. */
export function chooseColumn(
  { columns, platform, sheet, headingRow }: Gradebook,
  wanted?: string,
): GradeColumn {
  const name = wanted?.trim() || (platform === 'none' ? NEW_COLUMN : undefined);
  const exact = columns.filter(({ heading }) => name === undefined || heading === name);
  // Canvas puts the assignment's id after its name.
  const alike = columns.filter(
    ({ heading }) => keyOf(heading.normalize('NFKC').replace(/ \(\d+\)$/, '')) === keyOf(name),
  );
  const found = exact.length > 0 || platform === 'none' ? exact : alike;
  const wouldReplace = !wanted && platform !== 'moodle' && found.length === 1 && found[0].filled > 0;
  if (found.length === 1 && !wouldReplace) return found[0];
  const isTaken = sheet.rows[headingRow].some((cell) => tidy(cell) === name);
  if (name && platform === 'none' && !isTaken) {
    const column = sheet.rows.reduce((most, { length }) => Math.max(most, length), 0);
    return { heading: name, column, filled: 0 };
  }
  if (columns.length === 0)
    throw new CannotMark('It has no column for marks. Make the assignment, then export it again.');
  if (wouldReplace)
    throw new CannotMark(
      `Its column "${found[0].heading}" has marks in it. Choose that column to replace them${platform === 'none' ? ', or name a new one' : ''}.`,
    );
  const choices = listOf(
    columns.map(({ heading }) => `"${heading}"`),
    'or',
  );
  throw new CannotMark(
    `${name && found.length === 0 ? `It has no column ${quote(name)} for marks. ` : ''}Choose the column to fill: ${choices}.`,
  );
}

/** Moodle shows a comment as HTML. */
function moodleComment(
  before: string,
  { points, outOf, ticks, comment, overview, changedFrom }: PupilResult,
): string {
  const unmet = ticks.filter(({ met }) => met === false).map(({ demand }) => demand);
  const checks = overview?.maze
    ? unmet.length > 0 && `Still to do: ${unmet.join('; ')}.`
    : changedFrom === undefined && "The game couldn't open it.";
  const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');
  const summary = joined(`Your maze: ${points} out of ${outOf}.`, checks);
  const summed = SUMMARY.test(before) ? before.replace(SUMMARY, summary) : joined(before.trim(), summary);
  const escaped = comment.trim().replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return joined(summed, !before.includes(escaped) && escaped);
}

/** Without `givenSign`, the gradebook's own numbers show which decimal sign to use. */
function filledText({ file, sheet }: Gradebook, values: readonly NewValue[], givenSign?: string): Uint8Array {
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
  for (const { row, name } of entries) rows[row][0] = name;
  for (const one of values) if (one.column === column) rows[one.row][1] = one.value;
  return workbookOf([{ name: 'marks', rows, widths: [32, 18] }]);
}

/** A copy of the gradebook with the marks in it. Throws `CannotMark`. */
export function fillGradebook(
  gradebook: Gradebook,
  results: readonly PupilResult[],
  wanted?: string,
): FilledGradebook {
  const { file, sheet, platform, headingRow, maximum = -1, comments } = gradebook;
  const target = chooseColumn(gradebook, wanted);
  const { column, heading } = target;
  if (results.some(({ outOf }) => outOf === 0))
    throw new CannotMark('There are no points to put in it. Give an assignment.');
  const isText = sheet.tab === undefined;
  const matches = matchPupils(gradebook, results);
  const graded = results.filter(hasGrade);
  const values: NewValue[] = [];
  const replaced: PupilResult[] = [];
  let sign = platform === 'none' ? undefined : '.';
  for (const result of graded) {
    const row = matches.get(result.key)?.row;
    if (row === undefined) continue;
    const cells = sheet.rows[row];
    const most = tidy(
      { moodle: cells[maximum], canvas: sheet.rows[maximum]?.[column], none: '' }[platform],
    ).normalize('NFKC');
    if (platform === 'moodle' && !numberIn(most))
      throw new CannotMark(`Row ${row + 1} has no number for Maximum Grade.`);
    const grade = rounded((result.points * (numberIn(most) || result.outOf)) / result.outOf);
    if (most.includes(',')) sign = ',';
    if (tidy(cells[column]) && numberIn(cells[column]) !== grade) replaced.push(result);
    values.push({ row, column, value: grade });
    if (comments !== undefined)
      values.push({ row, column: comments, value: moodleComment(cells[comments] ?? '', result) });
  }
  const filled = values.filter((one) => one.column === column).length;
  if (column >= sheet.rows[headingRow].length) {
    // Every row gets the new cell, as some programs refuse rows of different lengths.
    const blanks = gradebook.entries.map(({ row }) => ({ row, column, value: '' }));
    values.unshift(...blanks, { row: headingRow, column, value: heading });
  }
  const about = (pupils: readonly PupilResult[], what: string): string[] =>
    pupils.length > 0 ? [`${what}: ${pupils.map(({ label }) => label).join('; ')}.`] : [];
  const notices = [
    ...about(
      graded.filter(({ key }) => !matches.has(key)),
      'Left out, as no one row has their id or exactly their name',
    ),
    ...about(
      results.filter(({ waitsFor }) => waitsFor),
      "Left as it was, as the mark isn't final",
    ),
    ...about(
      results.filter((one) => !one.waitsFor && !hasGrade(one)),
      'Left as it was, as nothing was handed in',
    ),
    ...about(
      graded.filter(({ outdated }) => outdated),
      'Your decision stands, though the work or the assignment has changed',
    ),
    ...about(replaced, `Replaced ${count(replaced.length, 'earlier mark')}`),
    ...(isText
      ? []
      : [
          `${file.name} is a workbook, which isn't rewritten. The marks are in a new one, in the same rows: copy its second column into yours.`,
        ]),
  ];
  const bytes = isText ? filledText(gradebook, values, sign) : marksWorkbook(gradebook, target, values);
  return { bytes, column: heading, filled, notices };
}
