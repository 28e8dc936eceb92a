import { MAX_SIDE } from '../../level/level';
import type { CellPlace } from '../address';
import { nameParts } from '../file-names';
import { Unreadable } from '../limits';
import { onceEach } from '../once-each';
import type { SheetKind } from '../reading';
import type { Sheet } from '../sheet';
import { type Block, findBlocks } from './blocks';
import { splitDrawnLines } from './drawn-lines';
import { keyFinder } from './keys';
import { LookGrid } from './looks';
import { headedTables, looseEntries, type Table, wholeTable } from './tables';

/** All that one sheet may hold, whatever the user has answered. */
export interface Survey {
  /** With a cell for each letter, where whole rows were typed into one cell. */
  readonly sheet: Sheet;
  /** What the name of the tab or file suggests. It only settles doubts: content decides. */
  readonly named?: SheetKind;
  /** Without the tables. */
  readonly looks: LookGrid;
  readonly blocks: readonly Block[];
  /** Those with headings. */
  readonly tables: readonly Table[];
  /** The sheet as one table, if it could be that and nothing else. */
  readonly whole?: Table;
  readonly findKey: ReturnType<typeof keyFinder>;
  /** Rows that look like items or settings, but have no headings over them. */
  readonly loose: readonly CellPlace[];
  /** Why it can't be read at all. */
  readonly refusal?: string;
}

/** Blank rows in a typed maze are passed over, so its drawing may be taller than it is. */
const TALLEST_DRAWING = 3 * MAX_SIDE;

function surveyAfresh(sheet: Sheet): Survey {
  const named = nameParts(sheet.tab ?? sheet.file).kind;
  const looks = new LookGrid(sheet);
  const hasWords = looks.all.some(({ text }) => text.typed.length > 1 && text.kind !== 'number');
  const whole = hasWords ? wholeTable(sheet, looks.range, named) : undefined;
  const tables = headedTables(looks);
  const isLongList = whole && tables.length === 0 && sheet.rows.length > TALLEST_DRAWING;
  for (const { range } of isLongList ? [whole] : tables) looks.erase(range);
  const [findKey, blocks, loose] = [keyFinder(looks), findBlocks(looks), looseEntries(looks)];
  return { sheet, named, looks, blocks, tables, whole, findKey, loose };
}

function surveyLetters(sheet: Sheet): Survey {
  try {
    return surveyAfresh(splitDrawnLines(sheet));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ...surveyAfresh({ ...sheet, rows: [], styleRows: [] }), refusal: error.message };
  }
}

/** Remembered for each sheet, so that reading it again with other answers is quick. */
export const surveyOf = onceEach(surveyLetters);
