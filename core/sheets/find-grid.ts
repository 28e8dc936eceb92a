import { isDrawnLine, splitDrawnLines } from './drawn-lines';
import { eraseRulers } from './rulers';
import { type Sheet, tidy } from './sheet';
import { tallyTiles } from './tile-runs';
import { isGround, isTile, TILE, TileSheet, tileReader } from './tiles';

/** Where in a sheet the maze lies, and what it is made of. */
export interface FoundGrid {
  readonly sheet: Sheet;
  readonly tiles: TileSheet;
  /** The maze's rows that hold anything. */
  readonly filledRows: readonly number[];
  /** How many cells hold each tile. Blanks count only between two filled cells. */
  readonly tally: Int32Array;
  /** What stands around the maze, in words. */
  readonly surroundings: readonly string[];
}

const MAX_KINDS_OF_SLIP = 5;

function filledTiles(tiles: TileSheet, row: number): Uint8Array {
  return tiles.row(row).filter((tile) => tile !== TILE.blank);
}

/** A title such as "A" or "Start" that is also a tile: alone in the corner, above a row with no holes. */
function isLoneTitle(tiles: TileSheet, row: number, next: number): boolean {
  const column = tiles.first(row);
  if (column !== tiles.last(row) || column > tiles.first(next)) return false;
  const below = tiles.row(next).subarray(tiles.first(next), tiles.last(next) + 1);
  const tile = tiles.at(row, column);
  const isDigitOverLetters = (tile === TILE.zero || tile === TILE.one) && below.includes(TILE.wall);
  const couldBeGround = isGround(tile) && tidy(tiles.texts[row][column]).length === 1 && !isDigitOverLetters;
  return !couldBeGround && below.length >= 3 && !below.includes(TILE.blank);
}

/** A row beside the maze that is a faulty part of it. Dropping it as a title would change the maze unseen. */
function isFaultyMazeRow(tiles: TileSheet, row: number, neighbour: number): boolean {
  const filled = filledTiles(tiles, row);
  const texts = tiles.texts[row].filter((_, column) => tiles.at(row, column) !== TILE.blank).map(tidy);
  const width = tiles.last(neighbour) - tiles.first(neighbour) + 1;
  const drawn = texts.join('').replace(/[,;|\t]/g, '');
  if (drawn.length * 2 > width && /^[\sxow#%.0-3]+$/i.test(drawn) && isDrawnLine(drawn)) return true;
  if (Math.abs(row - neighbour) > 1 || filled.length < 2 || filled.length * 2 <= width) return false;
  const sharesGround = filled.some((tile) => isGround(tile) && tiles.row(neighbour).includes(tile));
  return sharesGround || texts.every((text) => text.length === 1) || new Set(texts).size * 2 <= texts.length;
}

/** Blanks words that stand to the left or right of every tile. Returns whether there were any. */
function eraseSideNotes(tiles: TileSheet, rows: readonly number[]): boolean {
  let left = Number.POSITIVE_INFINITY;
  let right = -1;
  for (const row of rows) {
    const cells = tiles.row(row);
    right = Math.max(right, cells.findLastIndex(isTile));
    if (right >= 0 && cells.some(isTile)) left = Math.min(left, cells.findIndex(isTile));
  }
  let erased = false;
  const eraseWords = (cells: Uint8Array): void => {
    if (!cells.includes(TILE.word)) return;
    cells.fill(TILE.blank);
    erased = true;
  };
  const isClear = (column: number): boolean => rows.every((row) => tiles.at(row, column) === TILE.blank);
  if (left > 1 && isClear(left - 1)) for (const row of rows) eraseWords(tiles.row(row).subarray(0, left));
  // Right beside the maze, only varied words are remarks: one word repeated is a misspelt wall.
  const remarks = rows
    .filter((row) => tiles.at(row, right + 1) !== TILE.blank)
    .map((row) => tidy(tiles.texts[row][right + 1]));
  const areRemarks =
    new Set(remarks).size * 2 > Math.max(2, remarks.length) && remarks.every((text) => text.length > 2);
  if (isClear(right + 1) || areRemarks)
    for (const row of rows) eraseWords(tiles.row(row).subarray(right + 1));
  return erased;
}

/** A maze with slips has a few unknown symbols; a table of something else has many different ones. */
function isSomeOtherTable(tiles: TileSheet, rows: readonly number[], tally: Int32Array): boolean {
  const ground = tally[TILE.wall] + tally[TILE.floor] + tally[TILE.zero] + tally[TILE.one];
  if (ground === 0) return true;
  if ((tally[TILE.stray] + tally[TILE.word]) * 6 < ground) return false;
  const unknown = new Set<string>();
  return rows.some((row) =>
    tiles.texts[row].some(
      (text, column) => tiles.at(row, column) >= TILE.stray && unknown.add(text).size > MAX_KINDS_OF_SLIP,
    ),
  );
}

/** Finds the maze among a sheet's margins, titles, notes and rulers. Undefined where there is none. */
export function findGrid(source: Sheet, wall?: string): FoundGrid | undefined {
  const read = tileReader(wall);
  const sheet = splitDrawnLines(source, read);
  const tiles = new TileSheet(sheet, read);
  const surroundings = eraseRulers(tiles) ? ['the numbers or letters around the maze'] : [];

  const rows: number[] = [];
  for (let row = 0; row < tiles.height; row++) if (tiles.first(row) >= 0) rows.push(row);
  let top = rows.findIndex((row) => tiles.isMazeRow(row));
  let bottom = rows.findLastIndex((row) => tiles.isMazeRow(row));
  if (top < 0) return undefined;
  const firstBelowTitle = rows.findIndex((row, index) => index > top && tiles.isMazeRow(row));
  if (firstBelowTitle > 0 && isLoneTitle(tiles, rows[top], rows[firstBelowTitle])) top = firstBelowTitle;
  while (top > 0 && isFaultyMazeRow(tiles, rows[top - 1], rows[top])) top--;
  while (bottom + 1 < rows.length && isFaultyMazeRow(tiles, rows[bottom + 1], rows[bottom])) bottom++;

  const mazeRows = rows.slice(top, bottom + 1);
  if (top > 0) surroundings.push('the title rows above the maze');
  if (eraseSideNotes(tiles, mazeRows) || bottom + 1 < rows.length)
    surroundings.push('the notes around the maze');

  const filledRows = mazeRows.filter((row) => tiles.first(row) >= 0);
  const tally = tallyTiles(
    filledRows.map((row) => tiles.row(row).subarray(tiles.first(row), tiles.last(row) + 1)),
  );
  if (isSomeOtherTable(tiles, filledRows, tally)) return undefined;
  return { sheet, tiles, filledRows, tally, surroundings };
}
