import { quote } from '../../text/words';
import { hasLongRun, limitCount, limitFilledRows, MAX_CELLS, TOO_MANY_CELLS, Unreadable } from '../limits';
import type { SheetFile } from '../reading';
import { isFilled, type Sheet, type SheetNotice, textSheet } from '../sheet';
import { csvBatches, guessSeparator, parseBatch } from './csv-rows';
import { unprotect } from './csv-text';
import { decodeText } from './decode-text';

/** No row of a level is this long, and parsing one would take all the memory there is. */
const LONGEST_ROW = 1_000_000;

/** Spreadsheets on a Mac, and in other countries, give the same bytes other letters. */
function encodingNotices(text: string): SheetNotice[] {
  const at = text.search(/[^\p{ASCII}\u00A0]/u);
  if (at < 0) return [];
  const word = /[^\s,;|"]*$/.exec(text.slice(Math.max(0, at - 20), at))?.[0] ?? '';
  const rest = /^[^\s,;|"]*/.exec(text.slice(at, at + 20))?.[0] ?? '';
  const message = `This file doesn't say which alphabet it uses, so ${quote(word + rest)} may be misread. If it is, save the file again as "CSV UTF-8".`;
  return [{ about: 'encoding', message }];
}

export function read({ name, bytes }: SheetFile, onProgress: (share: number) => void): Sheet[] {
  const { text: whole, encoding } = decodeText(bytes);
  // Excel obeys this line and doesn't show it, so it takes no row number.
  const declared = /^"?sep=([^\n"])"?[,;\t ]*(\n|$)/i.exec(whole);
  const text = whole.slice(declared?.[0].length ?? 0);
  if (hasLongRun(text, '\n', LONGEST_ROW)) throw new Unreadable(TOO_MANY_CELLS);
  const separator = declared?.[1] ?? guessSeparator(text);
  limitCount(text, separator, MAX_CELLS);

  const rows: string[][] = [];
  let lengthRead = 0;
  let filledRows = 0;
  for (const batch of csvBatches(text, separator)) {
    lengthRead += batch.length;
    onProgress(Math.min(1, lengthRead / text.length));
    const parsed = parseBatch(batch, separator);
    filledRows += parsed.filter((row) => row.some(isFilled)).length;
    limitFilledRows(filledRows);
    const mayBeProtected = batch.includes("'");
    for (const row of parsed) rows.push(mayBeProtected ? row.map(unprotect) : row);
  }
  const notices = encoding === 'windows-1252' ? encodingNotices(text) : [];
  return [{ ...textSheet(name, rows), notices }];
}
