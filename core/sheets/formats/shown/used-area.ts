import { MAX_SIDE } from '../../../level/level';
import { type CellPlace, cellName } from '../../address';
import { LEVEL_LIMITS, MAX_CELLS, MAX_ROWS, TOO_MANY_ROWS, Unreadable } from '../../limits';
import type { Book } from './book';

export interface CellBox extends CellPlace {
  readonly height: number;
  readonly width: number;
}

/** Cells without text count as used only this far: the side of the largest square that fits the limit. */
const STYLED_REACH = Math.floor(Math.sqrt(MAX_CELLS));
/** A narrow tab may go on down to the last row of the oldest spreadsheets. */
export const STYLED_ROWS = 65_535;
/** Where the rows of older spreadsheets end. */
const LAST_COLUMNS = [256, 1024];

const isEndlessDown = ({ height }: CellBox): boolean => height > MAX_SIDE;
const isEndlessAcross = ({ column, width }: CellBox): boolean =>
  width > MAX_SIDE || (width > 100 && LAST_COLUMNS.includes(column + width));
export const isEndless = (box: CellBox): boolean => isEndlessDown(box) || isEndlessAcross(box);

/** A tab is used as far as its last text, fill or border. A range that runs to the sheet's edge counts only where it begins. */
export class UsedArea {
  textHeight = 0;
  private textWidth = 0;
  private styledHeight = 0;
  private nearStyledHeight = 0;
  private styledWidth = 0;

  constructor(private readonly book: Book) {}

  get height(): number {
    return Math.max(this.textHeight, this.styledHeight);
  }

  get width(): number {
    return Math.max(this.textWidth, this.styledWidth);
  }

  /** The final size, which is taken from the cells that the workbook has left. */
  settle(): [height: number, width: number] {
    const { width, book } = this;
    const height =
      this.height * width > book.cellsLeft ? Math.max(this.textHeight, this.nearStyledHeight) : this.height;
    this.limitArea(height, width);
    book.cellsLeft -= height * width;
    return [height, width];
  }

  /** A tab becomes a full rectangle, so a single value in XFD1048576 would take seventeen billion cells. */
  private limitArea(height: number, width: number): void {
    if (height > MAX_ROWS) throw new Unreadable(TOO_MANY_ROWS);
    if (height * width <= this.book.cellsLeft && width <= MAX_ROWS) return;
    const corner = cellName({ row: height - 1, column: width - 1 });
    throw new Unreadable(
      `This workbook has too many cells: they reach as far as ${corner}. ${LEVEL_LIMITS} Delete whatever lies far outside the level.`,
    );
  }

  addText(row: number, column: number): void {
    if (row < this.textHeight && column < this.textWidth) return;
    this.textHeight = Math.max(this.textHeight, row + 1);
    this.textWidth = Math.max(this.textWidth, column + 1);
    this.limitArea(this.textHeight, this.textWidth);
  }

  /** Returns whether a style there is near enough to be kept. */
  addCell(row: number, column: number): boolean {
    if (row >= STYLED_ROWS || column >= STYLED_REACH) return false;
    this.styledHeight = Math.max(this.styledHeight, row + 1);
    if (row >= STYLED_REACH && (row + 1) * (column + 1) > MAX_CELLS) return false;
    if (row < STYLED_REACH) this.nearStyledHeight = Math.max(this.nearStyledHeight, row + 1);
    this.styledWidth = Math.max(this.styledWidth, column + 1);
    return true;
  }

  addBox(range: CellBox): void {
    const { row, column, height, width } = range;
    this.addCell(
      isEndlessDown(range) ? row : row + height - 1,
      isEndlessAcross(range) ? column : column + width - 1,
    );
  }
}
