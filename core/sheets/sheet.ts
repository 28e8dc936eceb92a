export type Row = readonly string[];

/** A CSV file or one tab of a workbook, as text. Rows may differ in length. */
export interface Sheet {
  readonly file: string;
  readonly tab?: string;
  readonly rows: readonly Row[];
  /** Some rows, by number, as text with one letter for each cell and one between cells. Quicker than `rows`. */
  readonly letterLines?: ReadonlyMap<number, string>;
  /** What its file holds besides the text of cells, such as "formulas". */
  readonly features: readonly string[];
}

export const COLOURS = 'cell colours';
export const FORMULAS = 'formulas';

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
