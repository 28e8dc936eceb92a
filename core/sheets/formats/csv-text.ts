import Papa from 'papaparse';
import { plainText } from '../../text/words';

/** Apostrophes count too, so that a text which already looks protected still reads back unchanged. */
const FORMULA_LIKE = /^[\s']*[=+\-@]|^'*[\t\r]/;
export const BYTE_ORDER_MARK = '\uFEFF';

/** Puts an apostrophe before a text which could be taken for a formula. */
export function protect(text: string): string {
  return FORMULA_LIKE.test(text) ? `'${text}` : text;
}

export function unprotect(cell: string): string {
  return cell.startsWith("'") && FORMULA_LIKE.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** Quotes also keep a cell whole in a file that has another separator. */
const OPTIONS = {
  newline: '\n',
  quotes: (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell),
};

/** CSV in which no text is a formula. Excel reads accents rightly only after a byte order mark. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  const text = Papa.unparse(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? protect(cell) : cell))),
    OPTIONS,
  );
  return `${/\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK : ''}${text}\n`;
}

/** For people to read. A level's own sheets must read back unchanged, so they take `toCsv`. */
export function reportCsv(rows: readonly (readonly (string | number)[])[]): string {
  return toCsv(rows.map((row) => row.map((cell) => (typeof cell === 'string' ? plainText(cell) : cell))));
}
