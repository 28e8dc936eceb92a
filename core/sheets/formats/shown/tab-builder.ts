import type { CellPlace, CellRange } from '../../address';
import { isAcross } from '../../find/ranges';
import { limitFilledRows, MAX_ROWS, TOO_MANY_CELLS, Unreadable } from '../../limits';
import {
  type Border,
  type CellStyle,
  hasBorder,
  type Sheet,
  type SheetNotice,
  type Side,
  textSheet,
} from '../../sheet';
import { UNSAVED } from '../parsing/cell-text';
import { styleOf, WHITE } from '../parsing/colours';
import type { Book } from './book';
import { type ColourRule, formulaPainter } from './colour-rules';
import { shownStyles } from './shown-styles';
import { type CellBox, isEndless, STYLED_ROWS, UsedArea } from './used-area';

const MIRRORED: SheetNotice = {
  about: 'direction',
  message:
    'This tab runs from right to left. The game has column A on the left, so the maze plays as its mirror image.',
};

type Run = readonly [first: number, count: number];

export const MAX_COLUMNS = 16_384;

/** How many rules are tried on a blank cell, to see how far the tab is used. */
const MARGIN_RULES = 100;

/** Gathers a tab's cells from any format, and gives the sheet that they show. */
export class TabBuilder {
  /** Its spreadsheet shows column A on the right. */
  isRightToLeft = false;
  wasOnView = false;
  readonly overlays: CellRange[] = [];
  /** By priority. */
  rules: readonly ColourRule[] = [];
  private readonly hidden: Record<keyof CellPlace, Run[]> = { row: [], column: [] };
  private readonly texts: string[][] = [];
  /** One more than each style's number, so that 0 can mean that the cell has none of its own. */
  private readonly ownStyles: Uint16Array[] = [];
  private readonly endless: { range: CellBox; style: number }[] = [];
  private readonly merges: CellBox[] = [];
  private readonly rowStyles = new Map<number, number>();
  private columnStyles?: Uint16Array;
  private readonly used: UsedArea;
  private filledRows = 0;
  private hasUnsaved = false;

  constructor(private readonly book: Book) {
    book.countTab();
    this.used = new UsedArea(book);
  }

  /** The style of cells that have none of their own, nor one from their row. It comes before the cells. */
  styleColumns(column: number, width: number, own: number): void {
    const style = this.book.whenBlank[own];
    if (style === 0 || !(column >= 0 && width > 0)) return;
    this.book.visit(Math.min(width, MAX_COLUMNS));
    this.columnStyles ??= new Uint16Array(MAX_COLUMNS);
    this.columnStyles.fill(style, column, column + width);
    this.used.addBox({ row: 0, column, height: MAX_ROWS, width });
  }

  /** The style of a row's cells that have none of their own. It comes before them. */
  styleRow(row: number, own: number): void {
    const style = this.book.whenBlank[own];
    if (row >= STYLED_ROWS && row >= this.used.textHeight) return;
    this.rowStyles.set(row, style);
    if (style !== 0) this.used.addCell(row, 0);
  }

  hide(along: keyof CellPlace, first: number, count: number): void {
    if (first >= 0) this.keep(this.hidden[along], [first, count]);
  }

  cell(row: number, column: number, text: string, own: number): void {
    this.book.visit(1);
    if (!(row >= 0 && column >= 0)) throw new Error('a cell has a bad address');
    if (text !== '') this.setText(row, column, text);
    const inherited = this.inherited(row, column);
    const whenBlank = this.book.whenBlank[own];
    const style = text === '' ? whenBlank : own;
    if (style === inherited) return;
    // A path that is drawn across many filled rows or columns needs the wall beyond it.
    const isAmidFill =
      inherited !== 0 &&
      (this.rowStyles.get(row - 1) === inherited || this.columnStyles?.[column + 1] === inherited);
    const margin = isAmidFill ? 1 : 0;
    const isUsed = whenBlank !== inherited && this.used.addCell(row + margin, column + margin);
    if (isUsed || text !== '') this.setStyle(row, column, style);
  }

  /** Many cells that are alike. */
  repeat(range: CellBox, text: string, own: number): void {
    const style = text === '' ? this.book.whenBlank[own] : own;
    const { row, column, height, width } = range;
    if (text !== '') this.used.addText(row + height - 1, column + width - 1);
    else if (style === 0) return;
    else if (isEndless(range)) {
      this.useEndless(range, style);
      this.keep(this.endless, { range, style });
      return;
    }
    for (let down = 0; down < height; down++) {
      for (let across = 0; across < width; across++) this.cell(row + down, column + across, text, style);
    }
  }

  merge(range: CellBox): void {
    if (range.row >= 0 && range.column >= 0 && range.height * range.width > 1) this.keep(this.merges, range);
  }

  finish(): Sheet {
    for (const range of this.merges) {
      const { row, column } = range;
      if (this.texts[row]?.[column] || (this.ownStyles[row]?.[column] ?? 0) > 1) this.used.addBox(range);
    }
    this.useRuledMargin();
    const [height, width] = this.used.settle();
    const blank = Array<string>(width).fill('');
    const rows = Array.from({ length: height }, (_, row) => {
      const texts = this.texts[row];
      return texts ? texts.concat(blank.slice(texts.length)) : blank;
    });
    const own = { rows, styleRows: rows.map((_, row) => this.stylesOfRow(row, width)), blank };
    for (const { range, style } of this.endless) {
      this.eachRow(own, range, (row, end) => stylesIn(own, row).fill(style, range.column, end));
    }
    const { styleRows, unknownRules } = shownStyles(this.book, own, this.rules);
    const area = { rows, styleRows, blank };
    for (const range of this.merges) this.spread(area, range);
    const unsavedFormulas = this.hasUnsaved ? takeUnsaved(rows) : [];
    const notices = this.isRightToLeft ? [MIRRORED] : [];
    return {
      ...textSheet(this.book.file, rows),
      styles: this.book.shown.all,
      styleRows,
      hiddenRows: this.hiddenAmong('row', height),
      hiddenColumns: this.hiddenAmong('column', width),
      unknownRules,
      wasOnView: this.wasOnView,
      overlays: this.overlays,
      unsavedFormulas,
      notices,
    };
  }

  private keep<Item>(list: Item[], item: Item): void {
    if (list.push(item) > MAX_ROWS) throw new Unreadable(TOO_MANY_CELLS);
  }

  private hiddenAmong(along: keyof CellPlace, used: number): number[] {
    const found: number[] = [];
    for (const [first, count] of this.hidden[along].sort(([one], [other]) => one - other)) {
      const from = Math.max(first, (found.at(-1) ?? -1) + 1);
      for (let at = from; at < Math.min(used, first + count); at++) found.push(at);
    }
    return found;
  }

  /** A rule that fills blank cells may draw the wall beyond the last path. */
  private useRuledMargin(): void {
    const { height, width } = this.used;
    const filling = this.rules.slice(0, MARGIN_RULES).filter((rule) => {
      const painter = rule.paint?.fill && rule.paint.fill !== WHITE ? formulaPainter(rule) : undefined;
      const textAt = (row: number, column: number): string => this.texts[row]?.[column] ?? '';
      return painter?.goesByText && painter.paintAt(textAt, height, width);
    });
    for (const cells of new Set(filling.map((rule) => rule.cells))) {
      for (const { top, left, bottom, right } of cells)
        if (top < height && left < width) this.used.addCell(Math.min(bottom, height), Math.min(right, width));
    }
  }

  private inherited(row: number, column: number): number {
    return (
      (this.rowStyles.size > 0 ? this.rowStyles.get(row) : undefined) ?? this.columnStyles?.[column] ?? 0
    );
  }

  /** A broad fill may be the wall beyond a path. A single line only goes on past the drawing. */
  private useEndless(range: CellBox, style: number): void {
    const { row, height, width } = range;
    const last = this.endless.at(-1);
    const joinsLast = last?.style === style && last.range.row + last.range.height === row;
    if (width === 1) this.used.addBox({ ...range, row: 0 });
    else if (height === 1 && !joinsLast) this.used.addBox({ ...range, column: 0, width: MAX_COLUMNS });
    else this.used.addBox(range);
  }

  private setText(row: number, column: number, text: string): void {
    this.used.addText(row, column);
    this.book.countText(text, 1);
    if (!this.texts[row]) {
      limitFilledRows(++this.filledRows);
      this.texts[row] = [];
    }
    const texts = this.texts[row];
    while (texts.length < column) texts.push('');
    texts[column] = text;
    this.hasUnsaved ||= text === UNSAVED;
  }

  private setStyle(row: number, column: number, style: number): void {
    let styles = this.ownStyles[row];
    if (!styles || column >= styles.length) {
      const longer = new Uint16Array(2 * column + 16);
      if (styles) longer.set(styles);
      styles = longer;
      this.ownStyles[row] = longer;
    }
    styles[column] = style + 1;
  }

  private stylesOfRow(row: number, width: number): Uint16Array | undefined {
    const own = this.ownStyles[row];
    if (!own && !this.rowStyles.get(row) && !this.columnStyles) return undefined;
    const shown = new Uint16Array(width);
    for (let column = 0; column < width; column++) {
      shown[column] =
        own && column < own.length && own[column] > 0 ? own[column] - 1 : this.inherited(row, column);
    }
    return shown;
  }

  /** Visits the part of a range that is used: each of its rows, with the column after its last. */
  private eachRow({ rows, blank }: Area, range: CellBox, visit: (row: number, end: number) => void): void {
    const end = Math.min(range.column + range.width, blank.length);
    if (end <= range.column) return;
    for (let row = range.row; row < Math.min(range.row + range.height, rows.length); row++) {
      this.book.visit(end - range.column);
      visit(row, end);
    }
  }

  /** The first cell shows across the range, with no lines inside it. */
  private spread(area: Area, range: CellBox): void {
    const { rows, styleRows, blank } = area;
    const { book } = this;
    const { row: top, column: left } = range;
    const [bottom, right] = [top + range.height - 1, left + range.width - 1];
    const edges = { top, right, bottom, left };
    const text = rows[top]?.[left] ?? '';
    const first = book.shown.all[styleRows[top]?.[left] ?? 0];
    const lined = (border: (side: Side) => Border): number =>
      book.shown.numberOf({ ...first, ...styleOf(undefined, border) });
    const inner = lined(() => 'none');
    const edgeStyle = (row: number, column: number, own: CellStyle): number => {
      if (!hasBorder(first) && !hasBorder(own)) return inner;
      const border = (side: Side): Border => (first[side] === 'none' ? own[side] : first[side]);
      return lined((side) => ((isAcross(side) ? row : column) === edges[side] ? border(side) : 'none'));
    };
    this.eachRow(area, range, (row, end) => {
      if (rows[row] === blank) rows[row] = blank.slice();
      book.countText(text, end - left);
      rows[row].fill(text, left, end);
      const styles = stylesIn(area, row);
      for (let column = left; column < end; column++) {
        const isInner = row > top && row < bottom && column > left && column < right;
        styles[column] = isInner ? inner : edgeStyle(row, column, book.shown.all[styles[column]]);
      }
    });
  }
}

/** The used part of a tab. Rows without text share `blank`. */
interface Area {
  readonly rows: string[][];
  readonly styleRows: (Uint16Array | undefined)[];
  readonly blank: string[];
}

function stylesIn({ styleRows, blank }: Area, row: number): Uint16Array {
  styleRows[row] ??= new Uint16Array(blank.length);
  return styleRows[row];
}

function takeUnsaved(rows: string[][]): CellPlace[] {
  const places: CellPlace[] = [];
  rows.forEach((texts, row) => {
    for (let column = texts.indexOf(UNSAVED); column >= 0; column = texts.indexOf(UNSAVED, column)) {
      places.push({ row, column });
      texts[column] = '';
    }
  });
  return places;
}
