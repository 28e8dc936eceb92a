import type { ItemRole } from '../../level/roles';
import { type CellPlace, type CellRange, parseCell } from '../address';
import { isFilled, numberIn, type Row, type Sheet } from '../sheet';
import {
  columnsByCell,
  columnsUnder,
  guessedColumns,
  headedColumns,
  type ItemColumns,
  isHeading,
} from './item-columns';
import type { CellLook, LookGrid } from './looks';
import { isEnd, isGround, roleOfName, type Text } from './meanings';
import { holds, span } from './ranges';
import {
  isPresentation,
  isTellingSetting,
  type SettingsColumns,
  settingNamed,
  settingsColumns,
  settingsHeaded,
  settingsUnder,
} from './settings-columns';

interface TableOf<Kind, Columns> {
  readonly kind: Kind;
  readonly columns: Columns;
  readonly range: CellRange;
  /** The sheet's rows, with all that is not the table left blank. */
  readonly rows: readonly Row[];
}
export type ItemsTable = TableOf<'items', ItemColumns>;
export type SettingsTable = TableOf<'settings', SettingsColumns>;
export type Table = ItemsTable | SettingsTable;

const MOST_HEADINGS = 200;
const MOST_LOOSE = 2000;

function rowsWithin(rows: readonly Row[], { top, left, bottom, right }: CellRange): Row[] {
  const margin = Array<string>(left).fill('');
  return rows
    .slice(0, bottom + 1)
    .map((cells, row) => (row < top ? [] : [...margin, ...cells.slice(left, right + 1)]));
}

/** A table reaches as far as an empty column on either side. What lies beyond is only beside it. */
function asWideAsTable({ rows }: Sheet, range: CellRange, own: readonly number[]): CellRange {
  const isUsed = (column: number): boolean => rows.some((cells) => isFilled(cells[column] ?? ''));
  let [left, right] = [Math.min(...own.filter((column) => column >= 0)), Math.max(...own)];
  while (isUsed(left - 1)) left--;
  while (isUsed(right + 1)) right++;
  return { ...range, left, right };
}

/** A sheet that is one table, with or without headings. */
export function wholeTable(sheet: Sheet, range: CellRange, expected: string | undefined): Table | undefined {
  const { rows } = sheet;
  const items = (columns: ItemColumns): ItemsTable => {
    const { name, x, y, cell, url, effect } = columns;
    return {
      kind: 'items',
      columns,
      rows,
      range: asWideAsTable(sheet, range, [name, x, y, cell, url, effect]),
    };
  };
  const headed = headedColumns(sheet);
  if (headed) return items(headed);
  const settings = settingsColumns(sheet, expected === 'settings');
  if (settings)
    return {
      kind: 'settings',
      columns: settings,
      rows,
      range: asWideAsTable(sheet, range, [settings.name, settings.value]),
    };
  const guessed = guessedColumns(sheet, expected === 'items') ?? columnsByCell(sheet);
  return guessed && items(guessed);
}

/** The unbroken run of headings around one, short of any maze that it touches. */
function headingsAround(looks: LookGrid, { row, column }: CellPlace): CellRange {
  const textAt = (at: number): CellLook['text'] => looks.at({ row, column: at }).text;
  const isTitle = (at: number): boolean => {
    const text = textAt(at);
    if (text.key === 'x') return [at - 1, at + 1].some((beside) => textAt(beside).key === 'y');
    return text.kind !== 'blank' && !isGround(text);
  };
  let [left, right] = [column, column];
  while (isTitle(left - 1)) left--;
  while (isTitle(right + 1)) right++;
  return { top: row, bottom: row, left, right };
}

function headedAs(
  rows: readonly Row[],
  headings: CellRange,
): Pick<ItemsTable, 'kind' | 'columns'> | Pick<SettingsTable, 'kind' | 'columns'> | undefined {
  const cells = rows[headings.top].map((cell, column) =>
    holds(headings, { row: headings.top, column }) ? cell : '',
  );
  const items = columnsUnder(cells, headings.top);
  if (items) return { kind: 'items', columns: items } as const;
  const settings = settingsUnder(cells, headings.top);
  return settings && ({ kind: 'settings', columns: settings } as const);
}

/** The last row of a table. It goes on past a blank row only with another entry. */
function bottomOf(looks: LookGrid, headings: CellRange, kind: Table['kind']): number {
  const { rows } = looks.sheet;
  let bottom = headings.top;
  let mayBeNotes = false;
  for (let row = bottom + 1; row < rows.length; row++) {
    const cells = rows[row].slice(headings.left, headings.right + 1).filter(isFilled);
    if (cells.length === 0) continue;
    // `Author` or `Tip` after a gap may begin some notes, so it brings no other kind of row into the table.
    if (kind === 'settings' && isPresentation(settingNamed(cells[0]))) mayBeNotes ||= row > bottom + 1;
    else if (mayBeNotes) break;
    const firstWord = span(headings.left, headings.right)
      .map((column) => ({ row, column }))
      .find((place) => looks.at(place).text.kind === 'word');
    const isEntry =
      kind === 'items'
        ? firstWord &&
          cells.some((cell) => numberIn(cell) !== undefined || parseCell(cell)) &&
          !isTellingSetting(cells[0])
        : settingNamed(cells[0]);
    if (isEntry) bottom = row;
    else if (firstWord && headedAs(rows, headingsAround(looks, firstWord))) break;
    else if (row === bottom + 1 && (firstWord || !isGround(looks.at({ row, column: headings.left }).text)))
      bottom = row;
    else break;
  }
  return bottom;
}

/** The tables with headings, wherever they lie on a sheet. */
export function headedTables(looks: LookGrid): Table[] {
  const { rows } = looks.sheet;
  const isTitle = ({ text }: CellLook): boolean =>
    text.kind === 'word' && (isHeading(text.typed) || settingsHeaded(text.typed).length > 0);
  const tables: Table[] = [];
  for (const place of looks.find(isTitle, MOST_HEADINGS)) {
    if (tables.some(({ range }) => holds(range, place))) continue;
    const headings = headingsAround(looks, place);
    const headed = headedAs(rows, headings);
    if (!headed) continue;
    const range = { ...headings, bottom: bottomOf(looks, headings, headed.kind) };
    const own = rowsWithin(rows, range);
    // Any table of points has an x and a y, but a list of items has names.
    const isNamed = (cells: Row): boolean => /\p{L}/u.test(cells[headed.columns.name] ?? '');
    if (
      headed.kind === 'settings' ||
      range.bottom === range.top ||
      own.slice(range.top + 1).some(isNamed) ||
      isHeading(own[range.top][headed.columns.name] ?? '', 'name')
    )
      tables.push({ ...headed, range, rows: own });
  }
  return tables;
}

const VALUE_AT_END = /(?: is | ?[:=] ?)(?:\d{1,9}|off)$/;
const GIVES_PLACE = /\b(in|at|on|cell) ([a-z]{1,2}\d{1,3}\b|\(?\d+, ?\d)/;
const NAME_AND_PLACE = /^([a-z ]+)(?:[:=,] ?[a-z]{1,2}\d{1,3}\b|[:=, ]+\(?\d+, ?\d)/;
const GIVES_STAMINA = /\b(has|have|with|doug|doug gets) \d+ stamina|stamina( of)? (\d+|off)\b/;
const LONGEST_SENTENCE = 200;

function itemsPlacedBy({ key }: Text): ItemRole[] {
  const sentence = key.slice(0, LONGEST_SENTENCE);
  const words =
    (GIVES_PLACE.test(sentence) ? sentence.match(/\p{L}+/gu) : NAME_AND_PLACE.exec(sentence)?.slice(1)) ?? [];
  return words
    .flatMap((word, at) => roleOfName(word + words[at + 1]) ?? roleOfName(word) ?? [])
    .filter((role) => !isEnd(role));
}

/** Rows such as `Snickers,3,1`, `stamina,20` or `Stamina: 20` that belong to no table, and sentences such as `put a Snickers in D4` where the sheet has none. */
export function looseEntries(looks: LookGrid): CellPlace[] {
  const present = new Set(
    looks.all.flatMap(({ text }) => (text.role && itemsPlacedBy(text).length === 0 ? text.role : [])),
  );
  const asks = (text: Text): boolean =>
    GIVES_STAMINA.test(text.key.slice(0, LONGEST_SENTENCE)) ||
    itemsPlacedBy(text).some((role) => !present.has(role));
  const isName = ({ text }: CellLook): unknown =>
    text.kind === 'word' &&
    (roleOfName(text.key) || asks(text) || isTellingSetting(text.key.replace(VALUE_AT_END, '')));
  return looks.find(isName, MOST_LOOSE).filter((place) => {
    const [name, one, other] = [0, 1, 2].map((by) => looks.at({ ...place, column: place.column + by }).text);
    const setting = name.key.replace(VALUE_AT_END, '');
    if (isTellingSetting(setting))
      return setting !== 'title' && (setting !== name.key || one.kind === 'number');
    return (
      asks(name) || parseCell(one.typed) !== undefined || (one.kind !== 'blank' && other.kind === 'number')
    );
  });
}
