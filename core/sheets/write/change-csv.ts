import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { strFromU8, strToU8 } from 'fflate';
import { BYTE_ORDER_MARK, protect, unprotect } from '../formats/csv-text';
import { decodeExactly, type Encoding, LEADING_MARK, withoutEndMark } from '../formats/decode-text';
import { type Row, tidy } from '../sheet';
import { referencesIn } from './references';
import {
  CannotKeep,
  type EditableFile,
  type NewCell,
  type RowChanges,
  type SheetChanges,
} from './sheet-changes';

/** The last two are for mazes typed as `x o x` and `xox`. */
const SEPARATORS = [',', ';', '\t', '|', ' ', ''];
/** A byte order mark and Excel's `sep=` line take no row. */
const PREAMBLE = new RegExp(`${LEADING_MARK.source}?("?sep=[^\\r\\n"]"?[,;\\t ]*(\\r\\n?|\\n))?`, 'i');
const LETTER = /\P{M}\p{M}*/gu;

const ENCODERS: Readonly<Record<Encoding, (text: string) => Uint8Array>> = {
  'utf-8': utf8fromString,
  'utf-16le': (text) => utf16fromString(text, 'uint8-le'),
  'utf-16be': (text) => utf16fromString(text, 'uint8-be'),
  'windows-1252': windows1252fromString,
};

/** Undefined if the encoding lacks one of the letters. */
export function encode(text: string, encoding: Encoding): Uint8Array | undefined {
  try {
    return ENCODERS[encoding](text);
  } catch {
    return undefined;
  }
}

interface Line {
  readonly text: string;
  readonly end: string;
}

/** A file's lines, and their cells just as they are typed, with their quotes and spaces. */
class TypedText {
  readonly lines: Line[] = [];
  /** Whether a cell may be in quotes, as it may not in a maze of letters. */
  readonly hasQuotes: boolean;
  private readonly cell: string;
  private readonly split = new Map<number, readonly string[]>();

  constructor(
    text: string,
    readonly separator: string,
  ) {
    this.hasQuotes = separator !== ' ' && separator !== '';
    const plain = `[^${separator}\\r\\n]`;
    this.cell = `(?:[ \\xA0]*(?:"[^"]*")+[ \\xA0]*(?!${plain})|${plain}*)`;
    const cells =
      this.hasQuotes && text.includes('"') ? `${this.cell}(?:[${separator}]${this.cell})*` : '[^\\r\\n]*';
    for (const [whole, line, end] of text.matchAll(new RegExp(`(${cells})(\\r*\\n|\\r|$)`, 'g')))
      if (whole) this.lines.push({ text: line, end });
  }

  cellsOf(row: number): readonly string[] {
    const cells = this.split.get(row) ?? this.cut(this.lines[row]?.text ?? '');
    this.split.set(row, cells);
    return cells;
  }

  /** Whether a line, cut here, has the cells that the game read in it. */
  agrees(row: number, read: Row = []): boolean {
    const textOf = (typed = ''): string =>
      unprotect(
        typed.replace(/^\s*"(.*)"\s*$/s, (_, inner) => inner.replaceAll('""', '"').replace(/\r\n?/g, '\n')),
      );
    const cells = this.cellsOf(row);
    const same = (_: string, column: number): boolean => tidy(textOf(cells[column])) === tidy(read[column]);
    return (cells.length > read.length ? cells : read).every(same);
  }

  private cut(line: string): string[] {
    const { separator, cell } = this;
    if (!separator) return line.match(LETTER) ?? [];
    if (!this.hasQuotes || !line.includes('"')) return line.split(separator);
    return Array.from(
      (separator + line).matchAll(new RegExp(`[${separator}](${cell})`, 'g')),
      ([, one]) => one,
    );
  }
}

/** The way of cutting the text that gives the very cells that were read, in every row that matters. */
function typedText(text: string, { sheet, rows }: SheetChanges): TypedText {
  const longest = sheet.rows.reduce(
    (best, { length }, row) => (length > sheet.rows[best].length ? row : best),
    0,
  );
  const used = new Set([longest, ...rows.keys()]);
  for (const cells of rows.values()) for (const cell of cells) if (cell?.like) used.add(cell.like.row);
  for (const separator of SEPARATORS) {
    const typed = new TypedText(text, separator);
    if ([...used].every((row) => typed.agrees(row, sheet.rows[row]))) return typed;
  }
  throw new CannotKeep(
    `The cells of ${sheet.file} can't be told apart safely. Open it in a spreadsheet and save it as CSV again.`,
  );
}

function changedLine(typed: TypedText, changes: SheetChanges, row: number, changed: RowChanges): string {
  const { separator } = typed;
  const old = typed.cellsOf(row);
  const spelling = ({ value, like }: NewCell, column: number): string => {
    if (like && changes.textAt(like) === value) return (typed.cellsOf(like.row)[like.column] ?? '').trim();
    const text = protect(value);
    if (!typed.hasQuotes) {
      if (separator ? !/\s/.test(text) : (text.match(LETTER) ?? []).length < 2) return text;
      throw new CannotKeep(`${changes.sheet.file} has one letter for each tile, and no room for more.`);
    }
    const isQuoted =
      /["\r\n]/.test(text) || text.includes(separator) || (old[column] ?? old.at(-1))?.startsWith('"');
    return isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const cells = [...old];
  changed.forEach((cell, column) => {
    const text = cell ? spelling(cell, column) : '';
    // The spaces around a cell stay, since they line the columns up.
    const [, before = '', after = ''] =
      (!text.startsWith('"') && /^(\s*)\S(?:.*\S)?(\s*)$/s.exec(cells[column] ?? '')) || [];
    cells[column] = text && before + text + after;
  });
  while (
    cells.length > 0 &&
    !cells.at(-1) &&
    (changed[cells.length - 1] === null || !(cells.length - 1 in cells))
  )
    cells.pop();
  return Array.from(cells, (cell) => cell || (separator ? '' : ' ')).join(separator);
}

/** A text file with some cells changed. Its encoding, separator and line ends stay, as does every other byte. */
export function changedCsv(bytes: Uint8Array, changes: SheetChanges): Uint8Array {
  const { text, encoding } = decodeExactly(bytes);
  const preamble = PREAMBLE.exec(text)?.[0] ?? '';
  const body = withoutEndMark(text);
  const typed = typedText(body.slice(preamble.length), changes);
  const lines = typed.lines.map((line) => line.text);
  for (const [row, changed] of changes.rows) lines[row] = changedLine(typed, changes, row, changed);
  const isGone = (row: number): boolean =>
    !lines[row] && (changes.rows.has(row) || row >= typed.lines.length);
  while (lines.length > 0 && isGone(lines.length - 1)) lines.pop();
  const endOf = (row: number): string =>
    row === lines.length - 1
      ? (typed.lines.at(-1)?.end ?? '\n')
      : typed.lines[row]?.end || typed.lines[0]?.end || '\n';
  const changed = preamble + Array.from(lines, (line = '', row) => line + endOf(row)).join('');
  const encoded = encode(changed + text.slice(body.length), encoding);
  if (!encoded) throw new CannotKeep(`The alphabet of ${changes.sheet.file} lacks some of the new letters.`);
  return encoded;
}

export function csvFile(bytes: Uint8Array): EditableFile {
  const isAscii = (some: Uint8Array): boolean => some.every((byte) => byte < 128);
  return {
    // A text file saves no results of formulas, so none can be outdated.
    formulas: [],
    references: () => referencesIn(decodeExactly(bytes).text.match(/=.*/g)?.join(' ') ?? '', ''),
    with([changes]): Uint8Array {
      const changed = changedCsv(bytes, changes);
      // Excel reads a file's first accent rightly only after a byte order mark.
      return isAscii(bytes) && !isAscii(changed) ? strToU8(BYTE_ORDER_MARK + strFromU8(changed)) : changed;
    },
  };
}
