// Formulas, comments, merged cells and charts all name cells by their addresses, so one pattern finds them all.
import { type CellPlace, type CellRange, columnNumber } from '../address';

export interface Reference extends CellRange {
  /** In small letters, as a formula may spell it with any. */
  readonly tab: string;
}

export interface FormulaCell extends CellPlace {
  readonly tab: string;
  readonly reads: readonly Reference[];
  /** Its cell can't be changed alone, as other cells share the formula. */
  readonly isShared: boolean;
}

/** What each named range stands for, by its name in small letters. Several tabs may use one name. */
export type NamedRanges = ReadonlyMap<string, string>;

const [COLUMN, ROW] = ['\\$?[A-Z]{1,3}', '\\$?[1-9]\\d{0,6}'];
const REFERENCE = new RegExp(
  `(?<![\\p{L}\\p{N}_.:$])(?:'((?:[^']|''){1,255})'!|([\\p{L}\\p{N}_.]+)!)?` +
    `(${COLUMN}${ROW}(?::${COLUMN}${ROW})?|${COLUMN}:${COLUMN}|${ROW}:${ROW})(?![\\p{L}\\p{N}_(!])`,
  'gu',
);
const NO_OFFSET: CellPlace = { row: 0, column: 0 };

/** `tab` is that of the addresses which name none. `offset` moves those without a `$`, as filling a formula does. */
export function referencesIn(text: string, tab: string, offset = NO_OFFSET): Reference[] {
  return Array.from(text.matchAll(REFERENCE), ([, quoted, plain, cells]) => {
    const ends = (pattern: RegExp, numberOf: (name: string) => number, by: number): number[] => {
      const found = Array.from(cells.matchAll(pattern), ([, pin, name]) => numberOf(name) + (pin ? 0 : by));
      return found.length > 0 ? [Math.min(...found), Math.max(...found)] : [0, Infinity];
    };
    const [top, bottom] = ends(/(\$?)(\d+)/g, (digits) => Number(digits) - 1, offset.row);
    const [left, right] = ends(/(\$?)([A-Z]+)/g, columnNumber, offset.column);
    return { tab: (quoted?.replaceAll("''", "'") ?? plain ?? tab).toLowerCase(), top, left, bottom, right };
  });
}

export function namesOf(meanings: Iterable<readonly [name: string, meaning: string]>): NamedRanges {
  const names = new Map<string, string>();
  for (const [name, meaning] of meanings)
    names.set(name.toLowerCase(), `${names.get(name.toLowerCase()) ?? ''} ${meaning}`);
  return names;
}

/** The cells that a formula reads, by their addresses or through names. */
export function cellsRead(formula: string, tab: string, names: NamedRanges, offset?: CellPlace): Reference[] {
  const texts = new Set([formula]);
  for (const text of texts)
    for (const [word] of text.matchAll(/[\p{L}_][\p{L}\p{N}_.]*/gu))
      texts.add(names.get(word.toLowerCase()) ?? '');
  return referencesIn([...texts].join(' '), tab, offset);
}
