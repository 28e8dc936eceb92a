import { shorten } from '../../../text/words';
import type { CellPlace } from '../../address';
import type { Message, SheetKind, SheetPicture } from '../../reading';
import { type CellStyle, isFilled, type Row, type Sheet, styleAt, tidy } from '../../sheet';

const MAX_SIDE_SHOWN = 100;
const MAX_PICTURES = 12;
const LONGEST_TEXT = 30;

function windowStart(focus: number, length: number): number {
  if (focus < MAX_SIDE_SHOWN) return 0;
  return Math.min(focus - MAX_SIDE_SHOWN / 2, length - MAX_SIDE_SHOWN);
}

function pictureAround(sheet: Sheet, kind: SheetKind, focus: CellPlace): SheetPicture {
  const lastUsed = (cells: Row, row: number): number =>
    cells.findLastIndex((cell, column) => isFilled(cell) || styleAt(sheet, row, column).fill);
  const lastColumns = sheet.rows.map(lastUsed);
  const rowCount =
    Math.max(
      focus.row,
      lastColumns.findLastIndex((column) => column >= 0),
    ) + 1;
  const columnCount = lastColumns.reduce((most, column) => Math.max(most, column), focus.column) + 1;
  const corner = { row: windowStart(focus.row, rowCount), column: windowStart(focus.column, columnCount) };
  const styleOf = (x: number, y: number): CellStyle => styleAt(sheet, corner.row + y, corner.column + x);
  const rows = Array.from({ length: Math.min(MAX_SIDE_SHOWN, rowCount) }, (_, y) =>
    Array.from({ length: Math.min(MAX_SIDE_SHOWN, columnCount) }, (_, x) =>
      styleOf(x, y).hidesText
        ? ''
        : shorten(tidy(sheet.rows[corner.row + y]?.[corner.column + x]), LONGEST_TEXT),
    ),
  );
  const styles =
    sheet.styles.length > 1 ? rows.map((cells, y) => cells.map((_, x) => styleOf(x, y))) : undefined;
  const { file, tab, hiddenRows, hiddenColumns } = sheet;
  return { file, sheet: tab, kind, corner, rows, styles, hiddenRows, hiddenColumns, rowCount, columnCount };
}

function shows({ corner, rows }: SheetPicture, { row, column }: CellPlace): boolean {
  return rows[row - corner.row]?.[column - corner.column] !== undefined;
}

/** Collects the few pictures that show where messages point. */
export class Gallery {
  readonly pictures: SheetPicture[] = [];
  private readonly sheets: Sheet[] = [];

  /** The message, with the number of a picture that shows its first cell. */
  illustrate(message: Message, sheet: Sheet, kind: SheetKind): Message {
    const focus = message.marks?.[0] ?? { row: 0, column: 0 };
    const found = this.pictures.findIndex(
      (picture, index) => this.sheets[index] === sheet && shows(picture, focus),
    );
    if (found >= 0) return { ...message, picture: found };
    if (this.pictures.length === MAX_PICTURES) return message;
    this.sheets.push(sheet);
    return { ...message, picture: this.pictures.push(pictureAround(sheet, kind, focus)) - 1 };
  }
}
