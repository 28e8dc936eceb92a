import type { CellPlace, CellRange } from './address';

export type Row = readonly string[];

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];
/** A `faint` line is a thin one that is pale, dotted or dashed. */
export type Border = 'none' | 'faint' | 'thin' | 'thick';

/** A line between two cells may belong to either of them, or to both. */
export interface CellStyle extends Readonly<Record<Side, Border>> {
  /** The colour that shows, after any colour rule: `#rrggbb` in small letters. White is the same as none. */
  readonly fill?: string;
  /** Its text can't be seen, as where it has the fill's colour. Never set for a blank cell. */
  readonly hidesText?: true;
}

export const PLAIN: CellStyle = { top: 'none', right: 'none', bottom: 'none', left: 'none' };

/** Something to tell the user about a sheet as a whole. */
export interface SheetNotice {
  /** An `unreadable` tab has no cells. The others matter only if the sheet is used. */
  readonly about: 'unreadable' | 'encoding' | 'direction';
  readonly message: string;
}

/** A colour rule that the game can't work out, so that its cells may show other colours than the game sees. */
export interface UnknownRule {
  readonly cells: readonly CellRange[];
  /** As its author would know it, such as `=COUNTIF(A:A,A1)>1` or `top 10`. */
  readonly name: string;
}

/**
 * A CSV file or one tab of a workbook, as its author sees it: a merged cell shows across its whole range,
 * and the fill of a row or column shows in its cells as far as the tab is used.
 */
export interface Sheet {
  readonly file: string;
  readonly tab?: string;
  readonly hidden: boolean;
  /** It was the tab on view when the workbook was saved. */
  readonly wasOnView?: boolean;
  /** In a file of several levels, the tab of the one maze that this sheet goes with. */
  readonly onlyFor?: string;
  /** Rows may differ in length, but each reaches at least as far as its last fill or border. */
  readonly rows: readonly Row[];
  /** Each different style once, with `PLAIN` first. */
  readonly styles: readonly CellStyle[];
  /** Where each cell's style is in `styles`. Missing rows and cells are plain. */
  readonly styleRows: readonly (Uint16Array | undefined)[];
  /** Zero-based and in order. Their cells are in `rows` like any others. */
  readonly hiddenRows?: readonly number[];
  readonly hiddenColumns?: readonly number[];
  readonly unknownRules?: readonly UnknownRule[];
  /** The cells that each picture, shape or note lies on. */
  readonly overlays?: readonly CellRange[];
  /** Formulas with no saved value. Their text is blank. */
  readonly unsavedFormulas: readonly CellPlace[];
  readonly notices: readonly SheetNotice[];
}

/** A visible sheet with nothing but text. */
export function textSheet(file: string, rows: readonly Row[]): Sheet {
  return {
    file,
    hidden: false,
    rows,
    styles: [PLAIN],
    styleRows: [],
    unsavedFormulas: [],
    notices: [],
  };
}

export const hasBorder = (style: CellStyle): boolean => SIDES.some((side) => style[side] !== 'none');

export function styleAt({ styles, styleRows }: Sheet, row: number, column: number): CellStyle {
  return styles[styleRows[row]?.[column] ?? 0];
}

const LONGEST_NUMBER = 40;
const LONGEST_KEY = 100;

/** Without the spaces around it, no-break and zero-width ones included. */
export function tidy(cell: string | undefined): string {
  if (!cell) return '';
  return (cell.includes('\u200B') ? cell.replaceAll('\u200B', '') : cell).trim();
}

export function isFilled(cell: string): boolean {
  return tidy(cell) !== '';
}

/** The text of a row that has just one filled cell. */
export function onlyCell(row: Row): string | undefined {
  const first = row.findIndex(isFilled);
  return first >= 0 && first === row.findLastIndex(isFilled) ? row[first] : undefined;
}

export function isEmpty(sheet: Sheet): boolean {
  return !sheet.rows.some((row) => row.some(isFilled));
}

/** A name or heading without its case, spaces and punctuation. One made only of signs stays as it is. */
export function keyOf(cell: string | undefined): string {
  const text = tidy(cell).slice(0, LONGEST_KEY).toLowerCase();
  return text.normalize('NFKC').replace(/[\s\p{P}\p{Cf}]/gu, '') || text;
}

/** Reads `3`, `3.0`, `3,0` and `3e+00`. */
export function numberIn(cell: string | undefined): number | undefined {
  const typed = tidy(cell);
  if (typed.length > LONGEST_NUMBER || !/^['+\-\u2212.,\d０-９]/.test(typed)) return undefined;
  const text = typed
    .replace(/^'/, '')
    .replace('\u2212', '-')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  const isNumber = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text);
  // Adding zero turns -0 into 0.
  return isNumber ? Number(text.replace(',', '.')) + 0 : undefined;
}

/** `1,000` and `1.000` are one in some countries and a thousand in others. */
export function couldBeThousands(text: string, largest: number): boolean {
  return /^[1-9]\d{0,2}[.,]000$/.test(text) && Number(text.replace(/\D/, '')) <= largest;
}

/** The numbers of the first rows that hold anything: enough to tell what a sheet is. */
export function openingRows({ rows }: Sheet): number[] {
  const found: number[] = [];
  for (let row = 0; row < rows.length && found.length < 30; row++) {
    if (rows[row].some(isFilled)) found.push(row);
  }
  return found;
}
