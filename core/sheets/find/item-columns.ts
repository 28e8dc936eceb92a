import { isTile, ROLES } from '../../level/roles';
import { parseCell } from '../address';
import { isFilled, keyOf, numberIn, openingRows, type Row, type Sheet, tidy } from '../sheet';
import { finder, isSymbol, listed, roleOfEffect, roleOfName, textOf, wordKey } from './meanings';
import { countsAlong } from './rulers';
import { ITEM_HEADINGS } from './words';

/** Which column of an items sheet holds what; -1 where there is none. */
export interface ItemColumns {
  readonly name: number;
  readonly x: number;
  readonly y: number;
  /** Holds a cell's name, such as `D4`, in place of x and y. */
  readonly cell: number;
  readonly url: number;
  readonly effect: number;
  readonly headingRow?: number;
  readonly firstRow: number;
}

type Field = keyof typeof ITEM_HEADINGS;

const WIDEST_PLAIN_LIST = 40;

/** `X (from 0)` is the heading `x`. */
function headingKey(cell: string): string {
  // `rows` and `cols` give a grid's size.
  return /^\s*(row|col|column)s\b/i.test(cell) ? '' : wordKey(cell.split('(', 1)[0]);
}

const fieldsHeaded = finder(ITEM_HEADINGS);
const headingKeys: Partial<Record<Field, string[]>> = {};
/** The likeliest first. */
const keysFor = (field: Field): string[] =>
  (headingKeys[field] ??= listed(ITEM_HEADINGS[field]).map(wordKey));

export function isHeading(cell: string, field?: Field): boolean {
  return fieldsHeaded(headingKey(cell)).some((one) => one === (field ?? one));
}

const isNumber = (cell: string | undefined): boolean => numberIn(cell) !== undefined;
const isWord = (cell: string): boolean => tidy(cell).length > 1 && !isNumber(cell);

export function columnsUnder(cells: Row, row: number): ItemColumns | undefined {
  if (
    !cells.some(
      (cell) =>
        (isWord(cell) && isHeading(cell)) || (cell.length > 2 && isWord(cell) && !isSymbol(textOf(cell))),
    )
  )
    return undefined;
  const keys = cells.map(headingKey);
  const find = (field: Field): number =>
    keysFor(field)
      .map((key) => keys.indexOf(key))
      .find((column) => column >= 0) ?? -1;
  const [named, x, y, url, effect] = [find('name'), find('x'), find('y'), find('url'), find('effect')];
  const found = { x, y, cell: -1, url, effect, headingRow: row, firstRow: row + 1 };
  if (named >= 0 && x < 0 && y < 0 && find('cell') >= 0) return { ...found, name: named, cell: find('cell') };
  if (named >= 0 && (keys[x] === 'x' || keys[y] === 'y' || (x >= 0 && y >= 0))) {
    // With one coordinate missing it is still a list of items, if it isn't the title of a maze.
    if ((x >= 0 && y >= 0) || keys[named] === 'name') return { ...found, name: named };
  }
  if (x < 0 || y < 0 || keys.lastIndexOf(keys[x]) !== x) return undefined;
  const letters = keys.indexOf('a');
  if (letters >= 0 && countsAlong([0, 1, 2].map((index) => cells[letters + index]))) return undefined;
  return {
    ...found,
    name: keys.findIndex((key, column) => key !== '' && ![x, y, url, effect].includes(column)),
  };
}

export function headedColumns(sheet: Sheet): ItemColumns | undefined {
  for (const row of openingRows(sheet)) {
    const columns = columnsUnder(sheet.rows[row], row);
    if (columns) return columns;
  }
  return undefined;
}

function isAllTiles(cells: Row): boolean {
  return cells.every((cell) => !isFilled(cell) || isSymbol(textOf(cell)));
}

/** A row of tiles, unless it only numbers the columns. */
function isMazeLike(cells: Row): boolean {
  const filled = cells.filter(isFilled);
  return isAllTiles(cells) && !(filled.length > 2 && countsAlong(filled));
}

function looksLikeItem(cells: Row): boolean {
  if (cells.findLastIndex(isFilled) - cells.findIndex(isFilled) > WIDEST_PLAIN_LIST) return false;
  const numbers = cells.filter(isNumber).length;
  // "Start,1,1" is an item, but a longer row of tiles belongs to a maze.
  return cells.some(isWord) && (isAllTiles(cells) ? numbers === 2 : numbers >= 2);
}

/** A list such as `Snickers,D4`, under any headings or none. */
export function columnsByCell(sheet: Sheet): ItemColumns | undefined {
  const opening = openingRows(sheet);
  const nameIn = (cells: Row): number =>
    cells.findIndex((cell, at) => cell.length > 2 && parseCell(cells[at + 1] ?? '') && roleOfName(cell));
  const entries = opening.filter((row) => nameIn(sheet.rows[row]) >= 0);
  if (entries.length === 0 || entries.length * 2 < opening.length) return undefined;
  const name = nameIn(sheet.rows[entries[0]]);
  const firstRow = opening.find((row) => parseCell(sheet.rows[row][name + 1] ?? '')) ?? 0;
  return { name, x: -1, y: -1, cell: name + 1, url: -1, effect: -1, firstRow };
}

// A column of notes may say Ice or Toffee, so the sweets and the ends decide the columns if they can.
const isSureName = (cell: string): boolean => roleOfName(cell) !== undefined && !isTile(roleOfName(cell));
const EFFECT_KEYS = ROLES.map(keyOf);
const spellsEffect = (cell: string): boolean => EFFECT_KEYS.includes(keyOf(cell));
const isSureEffect = (cell: string): boolean => spellsEffect(cell) && !isTile(roleOfEffect(cell));

/** The columns of a list with no headings, told by what they hold. `expected` allows names that are all new. */
export function guessedColumns(sheet: Sheet, expected: boolean): ItemColumns | undefined {
  const opening = openingRows(sheet);
  const namesItem = (cells: Row): boolean =>
    cells.some((cell) => isWord(cell) && roleOfName(cell)) && cells.some(isNumber);
  const begins = opening.findIndex((row) => looksLikeItem(sheet.rows[row]));
  if (begins < 0 || opening.slice(0, begins).some((row) => isMazeLike(sheet.rows[row]))) return undefined;
  const items = opening.map((row) => sheet.rows[row]).filter(looksLikeItem);
  if (items.length * 2 < opening.length - begins) return undefined;

  const width = Math.max(...items.map((cells) => cells.findLastIndex(isFilled) + 1));
  const columns = Array.from({ length: width }, (_, column) => column);
  const tally = (column: number, test: (cell: string, cells: Row) => unknown): number =>
    items.filter((cells) => test(cells[column] ?? '', cells)).length;
  const mostly = (test: (cell: string) => unknown): number[] =>
    columns.filter((column) => tally(column, test) * 2 > items.length);

  const isPicture = (cell: string): boolean => /\.(png|jpe?g|gif|svg|webp)$|^https?:/i.test(tidy(cell));
  const url = columns.find((column) => tally(column, isPicture) > 0) ?? -1;
  const words = mostly(isWord).filter((column) => column !== url);
  const namedBy = (isName: (cell: string) => unknown): number | undefined =>
    words.find((column) => tally(column, isName) > tally(column, isSureEffect));
  const name = namedBy(isSureName) ?? namedBy(roleOfName) ?? words[0];
  const isEffect = (cell: string, cells: Row): boolean =>
    isSureEffect(cell) || (spellsEffect(cell) && !isSureName(cells[name] ?? ''));
  const effect =
    columns.find((column) => column !== name && tally(column, isEffect) * 2 > tally(column, isFilled)) ?? -1;
  const numbers = mostly(isNumber);
  const after = numbers.filter((column) => column > name);
  const [x, y] = after.length >= 2 ? after : numbers.slice(-2);
  if (name === undefined || y === undefined) return undefined;
  if (!expected && effect < 0 && tally(name, roleOfName) === 0) return undefined;
  // A faulty first item must get its message, not pass for a title.
  const firstRow = opening.find((row, index) => index === begins || namesItem(sheet.rows[row])) ?? 0;
  return { name, x, y, cell: -1, url, effect, firstRow };
}
