import { ITEMS } from '../../level/items';
import { commonest } from '../counting';
import { MAX_CELLS, MAZE_LIMIT, Unreadable } from '../limits';
import { isFilled, onlyCell, openingRows, type Sheet, textSheet } from '../sheet';
import { isGround, isSymbol, type Text, textOf } from './meanings';

const LETTERS_JUDGED = 200;
const ROWS_JUDGED = 30;
const FEW_STRETCHES = 4;
const LINE_ART = '+-|_';
/** Two letters that can't both be tiles of a spaced-out row. */
const OUT_OF_STEP = /\S(\s\s)*\S/u;
/** Programs put a maze's size, or its start, in a line above or below it. */
const SIZE_LINE = /^\s*\d+\s+\d+\s*$/;
const HYPHENATED = /^\s*[^-](-[^-])+\s*$/u;

/** An emoji may be followed by an unseen mark, which is no cell of its own. */
const UNSEEN = '\uFE0F';
const lettersOf = (line: string): string[] => [...line.replaceAll(UNSEEN, '')];

type Reader = (cell: string) => Text;

/** Reads as a wall any letter that the lines are full of, as `*` or `M` may be, and as no prose is. */
function readerFor(sheet: Sheet): Reader {
  const lines = openingRows(sheet).flatMap((row) => onlyCell(sheet.rows[row]) ?? []);
  const letters = lines.flatMap((line) => [...line.slice(0, LETTERS_JUDGED)]).filter(isFilled);
  const usual = commonest(letters) ?? '';
  const own = LINE_ART.includes(usual) ? LINE_ART : usual;
  const isFull = letters.filter((letter) => own.includes(letter)).length * 3 >= letters.length;
  if (!isFull || lines.filter((line) => [...own].some((letter) => line.includes(letter))).length < 3)
    return textOf;
  return (cell) => textOf(cell !== '' && own.includes(cell) ? 'x' : cell);
}

/** Whether a text is a row of a maze with no separators, such as `#A  #`, rather than words. */
export function isDrawnLine(text: string, read: Reader = textOf): boolean {
  const tiles = lettersOf(text.trim().slice(0, LETTERS_JUDGED)).filter(isFilled).map(read);
  const ground = tiles.filter(isGround).length;
  // Items may fill a corridor.
  const paving = tiles.filter(({ role }) => role && role in ITEMS).length;
  const unknown = tiles.filter((tile) => !isSymbol(tile) && !tile.role).length;
  return ground > unknown && (ground + paving) * 3 >= tiles.length;
}

function isDrawing({ rows, styleRows }: Sheet, read: Reader): boolean {
  // Beside coloured or lined cells, a row's only text is its number, or a sweet's name.
  const isStyled = (row?: Uint16Array): boolean => (row?.filter(Boolean).length ?? 0) > 2;
  if (styleRows.slice(0, LETTERS_JUDGED).filter(isStyled).length > 2) return false;
  let balance = 0;
  let judged = 0;
  for (let row = 0; row < rows.length && judged < ROWS_JUDGED; row++) {
    if (!rows[row].some(isFilled)) continue;
    judged++;
    const line = onlyCell(rows[row]);
    if (line === undefined) balance -= Number(rows[row].some((cell) => isGround(read(cell))));
    else if (line.trim().length > 1 && !textOf(line).role) {
      balance += Number(isDrawnLine(line, read));
    }
  }
  return balance > 0;
}

/** Whether spaces stand between the tiles, as in `x o o x`, rather than for floor. */
function areSpacedOut(lines: readonly string[]): boolean {
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines.every((line) => {
    for (let at = indent + 1; at < line.length; at += 2) if (line[at] !== ' ') return false;
    return true;
  });
}

/** Gives the function that cuts a line into tiles, unless it is out of step with the others. */
function splitterFor(drawn: readonly string[]): (line: string) => string[] | undefined {
  // A line of another length than most, such as the maze's size or a row with a slip, says nothing of the spacing.
  const usual = commonest(drawn.map((line) => line.trim().length));
  const even = drawn.filter((line) => line.trim().length === usual);
  const long = (even.length * 2 > drawn.length ? even : drawn).filter((line) => line.trim().length > 2);
  if (long.length > 1 && long.every((line) => HYPHENATED.test(line)))
    return (line) => (HYPHENATED.test(line) ? line.trim().split('-') : undefined);
  const areFarApart = long.length > 2 && !long.some((line) => /\S ?\S/.test(line));
  if (!areFarApart && areSpacedOut(long.length > 1 ? long : drawn)) {
    const tileColumn = (long[0] ?? drawn[0]).search(/\S/) % 2;
    return (line) =>
      OUT_OF_STEP.test(line.replaceAll(UNSEEN, ''))
        ? undefined
        : lettersOf(line).filter((_, column) => column % 2 === tileColumn);
  }
  // Tiles of several letters, as in `## .. ##`, show by being as many in every line.
  const wordsOf = (line: string): string[] => line.trim().split(/\s+/);
  const rows = drawn.filter((line, at) => (at > 0 && at < drawn.length - 1) || !SIZE_LINE.test(line));
  const { length } = wordsOf(rows[0] ?? '');
  // Gaps, or numbers at the sides, may cut every line into as many stretches too, but those are few and long.
  const areTiles = (words: readonly string[]): boolean =>
    words.length === length && (length > FEW_STRETCHES || words.every((word) => lettersOf(word).length < 3));
  return Math.min(length, rows.length) > 2 && rows.map(wordsOf).every(areTiles) ? wordsOf : lettersOf;
}

/** A title such as "Boxes", or a kiss, is spelt in tiles, but mostly not in those of the rows beside it. */
function isCaption(line: string, rows: readonly string[], read: Reader): boolean {
  const letters = [...line.toLowerCase()].filter(isFilled);
  if (!/^[a-z]{3,}$/.test(letters.join('')) || rows.length < 2) return false;
  const drawing = rows.slice(0, ROWS_JUDGED).join('').toLowerCase();
  const tiles = letters.filter((letter) => isGround(read(letter)) && drawing.includes(letter));
  return line.trim().length !== rows[0].trim().length && tiles.length * 2 < letters.length;
}

/** Gives each letter its own cell, in a sheet that has a whole row of the maze in one. */
export function splitDrawnLines(sheet: Sheet): Sheet {
  const read = readerFor(sheet);
  if (!isDrawing(sheet, read)) return sheet;
  const size = sheet.rows.reduce((sum, row) => sum + (onlyCell(row)?.length ?? 0), 0);
  if (size > 2 * MAX_CELLS || sheet.rows.length > MAX_CELLS / LETTERS_JUDGED) {
    throw new Unreadable(`This maze is bigger than the limit of ${MAZE_LIMIT}. Make it smaller.`);
  }
  const cells = sheet.rows.map(onlyCell);
  const plain = cells.map(
    (line) => line && (/^\s*\S(\s+\S)?\s*$/.test(line.slice(0, 5000)) || isDrawnLine(line, read)),
  );
  // Between two rows that are as long, a line is one more, whatever it holds.
  const sure = cells.map(
    (line = '', row) =>
      plain[row] ||
      [row - 1, row + 1].every((near) => plain[near] && cells[near]?.trim().length === line.trim().length),
  );
  // A row may be full of the author's own signs, which the other rows have too.
  const signs = new Set(
    cells.filter((_, row) => sure[row]).flatMap((line = '') => [...line.slice(0, LETTERS_JUDGED)]),
  );
  const isInSigns = (line = ''): boolean =>
    [...line.slice(0, LETTERS_JUDGED).trimEnd()].every(
      (sign) => signs.has(sign) || isSymbol(read(sign)) || read(sign).role,
    );
  const lines = cells.map((line, row) => (sure[row] || isInSigns(line) ? line : undefined));
  const drawnIn = (some: typeof lines): string[] => some.filter((line) => line !== undefined);
  const [first, ...below] = drawnIn(lines);
  const [last, ...above] = drawnIn(lines).reverse();
  if (isCaption(first, below, read)) lines[lines.indexOf(first)] = undefined;
  if (isCaption(last, above, read)) lines[lines.lastIndexOf(last)] = undefined;
  const split = splitterFor(drawnIn(lines));
  const rows = sheet.rows.map((row, index) => (lines[index] && split(lines[index])) || row);
  return { ...textSheet(sheet.file, rows), tab: sheet.tab, notices: sheet.notices };
}
