import Papa from 'papaparse';
import { counted } from '../counting';
import { MAX_CELLS, TOO_MANY_CELLS, Unreadable } from '../limits';
import { numberIn, onlyCell, openingRows, type Sheet, tidy } from '../sheet';

const BATCH_LENGTH = 65_536;
const SPACES = ' \u00A0';

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function skipSpaces(text: string, from: number, step: 1 | -1): number {
  let at = from;
  while (at >= 0 && at < text.length && SPACES.includes(text[at])) at += step;
  return at;
}

function endsCell(letter: string | undefined, separator: string): boolean {
  return letter === undefined || letter === separator || letter === '\n';
}

/** The cell that opens with a quote, well formed, and where it ends. Unclosed, the quote is plain text. */
function quotedCell(text: string, opening: number, separator: string): { cell: string; end: number } {
  const closing = closingQuote(text, opening);
  let end = closing < 0 ? opening : skipSpaces(text, closing + 1, 1);
  if (endsCell(text[end], separator)) {
    const inner = text.slice(opening + 1, closing);
    const needsQuotes = inner.includes(separator) || inner.includes('"') || inner.includes('\n');
    return { cell: needsQuotes ? `"${inner}"` : inner, end };
  }
  end = opening;
  while (!endsCell(text[end], separator)) end++;
  return { cell: `"${text.slice(opening, end).split('"').join('""')}"`, end };
}

/**
 * Cuts CSV into runs of whole rows with well-formed quotes. Given the whole text, Papa Parse lets one stray
 * quote swallow the rows after it, keeps quotes that follow a space, and can take quadratic time.
 */
export function* csvBatches(text: string, separator: string): Generator<string> {
  const lineEndFrom = (from: number): number => {
    const found = text.indexOf('\n', from);
    return found < 0 ? text.length : found;
  };
  let at = 0;
  let quote = text.indexOf('"');
  while (at < text.length) {
    let batch = '';
    let end = lineEndFrom(Math.min(at + BATCH_LENGTH, text.length - 1));
    while (quote >= 0 && quote < end) {
      const before = skipSpaces(text, quote - 1, -1);
      if (endsCell(text[before], separator)) {
        const quoted = quotedCell(text, quote, separator);
        batch += text.slice(at, before + 1) + quoted.cell;
        at = quoted.end;
        if (at > end) end = lineEndFrom(at);
      }
      quote = text.indexOf('"', Math.max(at, quote + 1));
    }
    yield batch + text.slice(at, end);
    at = end + 1;
  }
}

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 16_384;
const PACKED_SAMPLE_LENGTH = 200;

export function parseBatch(batch: string, delimiter: string): string[][] {
  return batch === '' ? [[]] : Papa.parse<string[]>(batch, { delimiter, newline: '\n' }).data;
}

/** A number, a word or one sign: what a cell holds when a row is cut in the right places. */
function isSimple(cell: string): boolean {
  return /^([\p{L}\p{M}_]+|[^\s,;|]\uFE0F?)$/u.test(tidy(cell)) || numberIn(cell) !== undefined;
}

/** Simple cells count for a separator, and most of all in a row as long as its neighbour. */
function evidence(rows: readonly string[][]): number {
  return rows.reduce((sum, row, at) => {
    if (row.length < 2) return sum;
    const inStep =
      rows.length === 1 || [rows[at - 1], rows[at + 1]].some((near) => near?.length === row.length);
    return sum + row.filter(isSimple).length * (inStep ? 1 : 0.25) + row.length / (4 * SAMPLE_LENGTH);
  }, 0);
}

/** Bars are walls beside lines such as +--+, and in lines of one length, unless enough of them line up as a table's do. */
function isLineArt(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => line.includes('|') && !/^ *\|[-|:]*-\|\s*$/.test(line));
  const [[bars, aligned] = ['', 0]] = counted(rows.map((line) => line.replace(/[^|]/g, ' ').trimEnd()));
  const hasRule = lines.some((line) => /^ *[+-][ +-]*[+-] *$/.test(line));
  const isTable = hasRule
    ? aligned === rows.length && /(\| *){6}/.test(bars)
    : aligned > 0.75 * rows.length && !/^ *\| *\|$/.test(bars);
  return !isTable && (hasRule || rows.every(({ length }) => length === rows[0].length));
}

/** Whether a sign parts cells. It is only a tile where each line with it lies between two as long that lack it. */
function partsCells(sign: string, lines: readonly string[]): boolean {
  const isAmid = (line: string, at: number): boolean =>
    [lines[at - 1], lines[at + 1]].every((near) => near?.length === line.length && !near.includes(sign));
  return (
    lines.some((line, at) => line.includes(sign) && !isAmid(line, at)) && !(sign === '|' && isLineArt(lines))
  );
}

/** Merely counting separators is fooled by `3,0` and by prose. */
export function guessSeparator(text: string): string {
  const first = Math.max(0, text.search(/[^\s,;"]/));
  const sample = text
    .slice(text.lastIndexOf('\n', first) + 1, first + SAMPLE_LENGTH)
    .slice(-2 * SAMPLE_LENGTH);
  const lines = sample.split('\n');
  const present = SEPARATORS.filter((one) => partsCells(one, lines));
  // Where commas are tiles, a tab stands for no separator.
  if (present.length < 2) return present[0] ?? (sample.includes(',') ? '\t' : ',');
  const scores = present.map((separator) =>
    evidence([...csvBatches(sample, separator)].flatMap((batch) => parseBatch(batch, separator))),
  );
  return present[scores.indexOf(Math.max(...scores))];
}

/** A spreadsheet that expects another separator puts each row of a CSV file in one cell, and saves it so. */
export function splitPackedRows(sheet: Sheet): Sheet {
  const opening = openingRows(sheet).map((row) => onlyCell(sheet.rows[row]));
  if (opening.length < 2 || opening.includes(undefined)) return sheet;
  const sample = opening.map((line = '') => line.slice(0, PACKED_SAMPLE_LENGTH));
  const separator = guessSeparator(sample.join('\n'));
  const packed = sample.filter((line) => line.split(separator).filter(isSimple).length > 1);
  if (packed.length * 2 <= opening.length) return sheet;
  const lines = sheet.rows.map(onlyCell);
  if (lines.reduce((sum, line = '') => sum + line.length, 0) > 2 * MAX_CELLS)
    throw new Unreadable(TOO_MANY_CELLS);
  const rows = lines.map((line, row) => (line ? parseBatch(line, separator).flat() : sheet.rows[row]));
  return { ...sheet, rows };
}
