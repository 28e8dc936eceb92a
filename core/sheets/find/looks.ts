import type { CellPlace, CellRange } from '../address';
import type { Row, Sheet } from '../sheet';
import { roughly } from './colours';
import { isKnown, isPiece, type Text, textOf } from './meanings';
import { areaOf, heightOf, type Use, widthOf } from './ranges';

/** A text on a fill. Cells that look alike share one. */
export interface CellLook {
  readonly id: number;
  readonly text: Text;
  /** Empty for none. */
  readonly fill: string;
  /** What the cell holds, where its author can't see it. */
  readonly unseen?: Text;
}

/** How many cells have one look, the smallest range that holds them, and the column of the first. */
export interface Extent extends CellRange {
  readonly count: number;
  readonly firstColumn: number;
}

/** Past so many different texts, those that mean nothing look alike. It bounds the work. */
const MOST_TEXTS = 2000;
/** Likewise, past so many colours, those that are close look alike. */
const MOST_FILLS = 200;
const RECENT_SLOTS = 256;

/** A sheet as its author sees it, with each cell turned into the number of its look. */
export class LookGrid {
  /** By number. The first is the empty cell. */
  readonly all: CellLook[] = [];
  readonly range: CellRange;
  private readonly cells: Int32Array;
  private readonly starts: Int32Array;
  private readonly byCell = new Map<string, number>();
  private readonly byKey = new Map<string, number>();
  private counted?: ReadonlyMap<CellLook, Extent>;

  constructor(readonly sheet: Sheet) {
    const { rows } = sheet;
    this.plainLook('');
    this.starts = new Int32Array(rows.length + 1);
    let width = 0;
    for (let row = 0; row < rows.length; row++) {
      this.starts[row + 1] = this.starts[row] + rows[row].length;
      width = Math.max(width, rows[row].length);
    }
    const bottom = rows.findLastIndex((cells, row) => cells.some(Boolean) || sheet.styleRows[row]);
    this.range = { top: 0, left: 0, bottom, right: width - 1 };
    this.cells = new Int32Array(this.starts[rows.length]);
    const recent = { texts: Array<string>(RECENT_SLOTS).fill(''), ids: new Int32Array(RECENT_SLOTS) };
    const lookUp = (cell: string): number => this.byCell.get(cell) ?? this.plainLook(cell);
    rows.forEach((texts, row) => {
      numberRow(texts, this.cells, this.starts[row], recent.texts, recent.ids, lookUp);
    });
    if (sheet.styles.some(({ fill, hidesText }) => fill || hidesText)) this.addStyles();
  }

  /** Every look that the sheet has, but the empty one. */
  get extents(): ReadonlyMap<CellLook, Extent> {
    if (this.counted) return this.counted;
    const [counts, seen]: [Int32Array, number[]] = [new Int32Array(this.all.length * FIELDS), []];
    for (let row = 0; row <= this.range.bottom; row++)
      countRow(this.ids(row, 0, this.range.right), row, counts, seen);
    const extentOf = (id: number): [CellLook, Extent] => {
      const [count, top, bottom, left, right, firstColumn] = counts.subarray(id * FIELDS);
      return [this.all[id], { count, top, bottom, left, right, firstColumn }];
    };
    this.counted = new Map(seen.filter((id) => id > 0).map(extentOf));
    return this.counted;
  }

  /** How many cells have a look. The empty one has none. */
  countOf(look: CellLook): number {
    return this.extents.get(look)?.count ?? 0;
  }

  /** A row's look numbers from one column to another, or as far as the row goes. */
  ids(row: number, left: number, right: number): Int32Array {
    const [start = 0, end = 0] = row < 0 ? [] : [this.starts[row], this.starts[row + 1]];
    return this.cells.subarray(start + left, Math.min(end, start + right + 1));
  }

  at({ row, column }: CellPlace): CellLook {
    if (row < 0 || column < 0 || row > this.range.bottom) return this.all[0];
    const index = this.starts[row] + column;
    return this.all[index < this.starts[row + 1] ? this.cells[index] : 0];
  }

  /** Takes a table out of the way, and leaves no hole in a painted page that it is written on. */
  erase({ top, left, bottom, right }: CellRange): void {
    const [last, page] = [right, right + 1].map((column) => this.at({ row: bottom, column }));
    const id = last.text.key && !page.text.key && page.fill === last.fill ? page.id : 0;
    for (let row = top; row <= bottom; row++) this.ids(row, left, right).fill(id);
    this.counted = undefined;
  }

  /** Which rows and columns hold a look that `inked` has a 1 for. */
  use(range: CellRange, inked: Uint8Array): Use {
    const use = { rows: new Uint8Array(heightOf(range)), columns: new Uint8Array(widthOf(range)) };
    let unused = 0;
    for (let y = 0; y < use.rows.length; y++) {
      const ids = this.ids(range.top + y, range.left, range.right);
      // Once every column is used, as by a top wall, a row's first ink is all that matters.
      use.rows[y] = unused < 0 ? Number(ids.some((id) => inked[id])) : markInk(ids, inked, use.columns);
      if (unused >= 0) unused = use.columns.indexOf(0, unused);
    }
    return use;
  }

  /** The first cells whose look passes a test, in reading order. The empty look never does. */
  find(test: (look: CellLook) => unknown, most: number): CellPlace[] {
    const wanted = Uint8Array.from(this.all, (look) => Number(look.id > 0 && Boolean(test(look))));
    const found: CellPlace[] = [];
    for (let row = wanted.includes(1) ? 0 : Infinity; row <= this.range.bottom; row++) {
      const ids = this.ids(row, 0, this.range.right);
      for (let column = 0; column < ids.length; column++)
        if (wanted[ids[column]] && found.push({ row, column }) >= most) return found;
    }
    return found;
  }

  /** The look number of each cell where some rows and columns cross. */
  crossing(rows: readonly number[], columns: readonly number[]): Int32Array {
    const [left, right] = [columns[0], columns[columns.length - 1]];
    const cells = new Int32Array(rows.length * columns.length);
    rows.forEach((row, y) => {
      const ids = this.ids(row, left, right);
      if (columns.length === right - left + 1) cells.set(ids, y * columns.length);
      else
        for (let x = 0; x < columns.length; x++) cells[y * columns.length + x] = ids[columns[x] - left] ?? 0;
    });
    return cells;
  }

  private plainLook(cell: string): number {
    const isCrowded = this.byCell.size >= MOST_TEXTS;
    // With so many texts, working out what each means would take longer than reading the file.
    const kind = /\d/.test(cell) ? 'number' : 'word';
    const isOther = isCrowded && cell.length > 1 && (kind === 'number' || !isKnown(cell));
    const text: Text = isOther
      ? { typed: cell, key: ` any other ${kind}`, kind, meanings: [] }
      : textOf(cell);
    const id = this.byKey.get(text.key) ?? this.add({ text, fill: '' });
    this.byKey.set(text.key, id);
    if (!isOther) this.byCell.set(cell, id);
    return id;
  }

  private add(look: Omit<CellLook, 'id'>): number {
    return this.all.push({ ...look, id: this.all.length }) - 1;
  }

  private addStyles(): void {
    const { styles, styleRows } = this.sheet;
    const byStyle = new Map<string, number[]>();
    const isMotley = new Set(styles.map(({ fill }) => fill)).size > MOST_FILLS;
    const fills = styles.map(({ fill = '' }) => (isMotley && fill ? roughly(fill) : fill));
    const styledLooks = styles.map(({ hidesText = '' }, at) => {
      const fill = fills[at];
      if (!byStyle.has(fill + hidesText)) byStyle.set(fill + hidesText, []);
      return fill || hidesText ? byStyle.get(fill + hidesText) : undefined;
    });
    const styled = (id: number, style: number): number => {
      const [{ text }, fill, { hidesText }] = [this.all[id], fills[style], styles[style]];
      return id > 0 || fill ? this.add({ text, fill, ...(hidesText && id > 0 && { unseen: text }) }) : 0;
    };
    styleRows.forEach((styleRow, row) => {
      const ids = this.ids(row, 0, (styleRow?.length ?? 0) - 1);
      for (let column = 0; styleRow && column < ids.length; column++) {
        const looks = styledLooks[styleRow[column]];
        if (!looks) continue;
        looks[ids[column]] ??= styled(ids[column], styleRow[column]);
        ids[column] = looks[ids[column]];
      }
    });
    if (this.all.some(({ unseen }) => unseen)) this.blankUnseen();
  }

  /** Text that can't be seen is blank, unless it is just another name for its fill, as a black 1 on black is, or names an end or an item. */
  private blankUnseen(): void {
    const cellsOn = new Map([['', areaOf(this.range)]]);
    for (const [{ fill }, { count }] of this.extents) {
      if (fill) cellsOn.set(fill, (cellsOn.get(fill) ?? 0) + count).set('', (cellsOn.get('') ?? 0) - count);
    }
    for (const [{ id, text, fill, unseen }, { count }] of this.extents) {
      const isBlank = unseen && !isPiece(unseen.role) && count * 2 <= (cellsOn.get(fill) ?? 0);
      this.all[id] = isBlank
        ? { id, text: this.all[0].text, fill, unseen }
        : { id, text, fill, unseen: isPiece(text.role) ? unseen : undefined };
    }
    this.counted = undefined;
  }
}

// These loops see every cell of a maze. Each is a small function of its own, so that it is compiled early.

/** Most cells repeat a text just seen, which is quicker to compare than to look up. */
function numberRow(
  texts: Row,
  into: Int32Array,
  start: number,
  recent: string[],
  ids: Int32Array,
  lookUp: (cell: string) => number,
): void {
  for (let column = 0; column < texts.length; column++) {
    const cell = texts[column];
    if (cell.length === 0) continue;
    const slot = cell.charCodeAt(0) & (RECENT_SLOTS - 1);
    if (recent[slot] !== cell) {
      recent[slot] = cell;
      ids[slot] = lookUp(cell);
    }
    into[start + column] = ids[slot];
  }
}

/** A look's count, top, bottom, left, right and first column. */
const FIELDS = 6;

function countRow(ids: Int32Array, row: number, counts: Int32Array, seen: number[]): void {
  for (let x = 0; x < ids.length; x++) {
    const at = ids[x] * FIELDS;
    if (counts[at]++ === 0) {
      seen.push(ids[x]);
      counts[at + 1] = row;
      counts.fill(x, at + 3, at + FIELDS);
    }
    counts[at + 2] = row;
    if (x < counts[at + 3]) counts[at + 3] = x;
    if (x > counts[at + 4]) counts[at + 4] = x;
  }
}

function markInk(ids: Int32Array, inked: Uint8Array, columns: Uint8Array): number {
  let any = 0;
  for (let x = 0; x < ids.length; x++) {
    any |= inked[ids[x]];
    columns[x] |= inked[ids[x]];
  }
  return any;
}
