import { type CellRange, rangeBetween } from '../address';
import { MAX_CELLS, TOO_MANY_CELLS, Unreadable } from '../limits';
import type { SheetFile } from '../reading';
import type { Sheet } from '../sheet';
import { otherFile } from './other-files';
import { type Calendar, dateText, numberText } from './parsing/cell-text';
import { compoundParts } from './parsing/compound-file';
import { readTabs } from './parsing/tabs';
import { XlsRecords } from './parsing/xls-records';
import { Book, type CellFormat } from './shown/book';
import { TabBuilder } from './shown/tab-builder';
import { XlsRules, XlsStyles } from './styles/xls-styles';

const RECORD = {
  formula: 0x06,
  note: 0x1c,
  calendar: 0x22,
  password: 0x2f,
  object: 0x5d,
  columns: 0x7d,
  tab: 0x85,
  packedNumbers: 0xbd,
  blanks: 0xbe,
  merges: 0xe5,
  drawing: 0xec,
  texts: 0xfc,
  sharedText: 0xfd,
  blank: 0x201,
  number: 0x203,
  text: 0x204,
  truth: 0x205,
  formulaText: 0x207,
  row: 0x208,
  window: 0x23e,
  packedNumber: 0x27e,
  beginning: 0x809,
} as const;
const EXCEL_97 = 0x600;
const ROW_IS_HIDDEN = 0x20;
const COLUMN_IS_HIDDEN = 1;
const ROW_HAS_FORMAT = 0x80;
const RIGHT_TO_LEFT = 0x40;
const ON_VIEW = 0x400;
/** The type and the length that come before a shape's corners. */
const ANCHOR = [0x10, 0xf0, 18, 0, 0, 0];
/** The button of a drop-down list, and the box of a note. */
const UNSHOWN_OBJECTS = [0x14, 0x19];
const ERRORS: Readonly<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};

interface Workbook {
  readonly tabs: { tab: string; hidden: boolean; start: number }[];
  readonly texts: string[];
  readonly styles: XlsStyles;
  readonly formats: CellFormat[];
  readonly calendar: Calendar;
}

async function readWorkbook(records: XlsRecords): Promise<Workbook> {
  const tabs: Workbook['tabs'] = [];
  const texts: string[] = [];
  const styles = new XlsStyles();
  let calendar: Calendar = 'from1900';
  for (let type = records.next(); type !== undefined; type = records.next()) {
    if (type === RECORD.beginning && records.short() !== EXCEL_97) throw otherFile('other-workbook');
    if (type === RECORD.password) throw otherFile('locked');
    if (type === RECORD.calendar && records.short() === 1) calendar = 'from1904';
    else if (type === RECORD.tab) {
      const [start, state, kind] = [records.long(), records.byte(), records.byte()];
      // The other kinds are charts and macros.
      if (kind === 0) tabs.push({ tab: records.text(records.byte()), hidden: (state & 3) !== 0, start });
    } else if (type === RECORD.texts) {
      records.skip(4);
      const count = records.long();
      if (count > MAX_CELLS) throw new Unreadable(TOO_MANY_CELLS);
      while (texts.length < count) texts.push(records.text());
    } else styles.take(type, records);
  }
  return { tabs, texts, styles, formats: await styles.formats(), calendar };
}

/** Thirty bits of a whole number or of a double, perhaps in hundredths. */
function unpackNumber(bits: number): number {
  const double = new DataView(new ArrayBuffer(8));
  double.setUint32(0, bits & ~3);
  return (bits & 2 ? bits >> 2 : double.getFloat64(0)) / (bits & 1 ? 100 : 1);
}

function truthText(value: number, isError: boolean): string {
  if (isError) return ERRORS[value] ?? '#N/A';
  return value ? 'TRUE' : 'FALSE';
}

function formulaValue(result: DataView): string | number {
  if (result.getUint16(6, true) !== 0xffff) return result.getFloat64(0, true);
  const kind = result.getUint8(0);
  // A text comes in a record of its own.
  return kind === 1 || kind === 2 ? truthText(result.getUint8(2), kind === 2) : '';
}

/** How each kind of cell gives its value, after its format. */
const VALUES: Readonly<
  Record<number, (records: XlsRecords, texts: readonly string[]) => string | number | undefined>
> = {
  [RECORD.blank]: () => '',
  [RECORD.blanks]: () => '',
  [RECORD.number]: (records) => records.wide().getFloat64(0, true),
  [RECORD.packedNumber]: (records) => unpackNumber(records.long()),
  [RECORD.packedNumbers]: (records) => unpackNumber(records.long()),
  [RECORD.text]: (records) => records.text(),
  [RECORD.sharedText]: (records, texts) => texts[records.long()],
  [RECORD.truth]: (records) => truthText(records.byte(), records.byte() === 1),
  [RECORD.formula]: (records) => formulaValue(records.wide()),
};

/** The cells under the shape that a drawing record holds. */
function anchorIn(bytes: Uint8Array): CellRange | undefined {
  const at = bytes.findIndex((_, from) => ANCHOR.every((byte, by) => bytes[from + by] === byte));
  const [left, top, right, bottom] = [8, 12, 16, 20].map((by) => bytes[at + by] + 256 * bytes[at + by + 1]);
  return at < 0 ? undefined : { top, left, bottom, right };
}

function readTab(records: XlsRecords, { texts, styles, formats, calendar }: Workbook, book: Book): Sheet {
  const tab = new TabBuilder(book);
  const rules = new XlsRules(styles);
  const style = (format: number): number => book.numberOf(formats[format]?.style);
  let [row, column, format] = [0, 0, 0];
  let anchor: CellRange | undefined;
  for (let type = records.next(); type !== undefined; type = records.next()) {
    book.visit(1);
    if (type in VALUES) {
      const isRun = type === RECORD.blanks || type === RECORD.packedNumbers;
      row = records.short();
      column = records.short() - 1;
      // A run ends with the number of its last column.
      do {
        format = records.short();
        const value = VALUES[type](records, texts);
        if (value === undefined) throw new Error("a cell's text is missing");
        const shown = formats[format]?.isDate ? dateText : numberText;
        tab.cell(row, ++column, typeof value === 'string' ? value : shown(value, calendar), style(format));
      } while (isRun && records.left > 2);
    } else if (type === RECORD.formulaText) tab.cell(row, column, records.text(), style(format));
    else if (type === RECORD.window) {
      const flags = records.short();
      [tab.isRightToLeft, tab.wasOnView] = [RIGHT_TO_LEFT, ON_VIEW].map((flag) => (flags & flag) !== 0);
    } else if (type === RECORD.note) {
      const place = { row: records.short(), column: records.short() };
      tab.overlays.push(rangeBetween(place, place));
    } else if (type === RECORD.drawing) anchor = anchorIn(records.rest());
    else if (type === RECORD.object) {
      if (anchor && !UNSHOWN_OBJECTS.includes(records.rest()[4])) tab.overlays.push(anchor);
    } else if (type === RECORD.row) {
      const number = records.short();
      records.skip(10);
      const flags = records.short();
      if (flags & ROW_HAS_FORMAT) tab.styleRow(number, style(records.short() & 0xfff));
      if (flags & ROW_IS_HIDDEN) tab.hide('row', number, 1);
    } else if (type === RECORD.columns) {
      const [first, last, width] = [records.short(), Math.min(255, records.short()), records.short()];
      tab.styleColumns(first, last - first + 1, style(records.short()));
      if (width === 0 || records.short() & COLUMN_IS_HIDDEN) tab.hide('column', first, last - first + 1);
    } else if (type === RECORD.merges) {
      for (let count = records.short(); count > 0; count--) {
        const { top, bottom, left, right } = records.range();
        tab.merge({ row: top, column: left, height: bottom - top + 1, width: right - left + 1 });
      }
    } else rules.take(type, records);
  }
  tab.rules = rules.all;
  return tab.finish();
}

/** Every tab of a workbook in the format of Excel 97 to 2003. */
export async function read({ name, bytes }: SheetFile): Promise<Sheet[]> {
  const stream = compoundParts(bytes).get('workbook')?.() ?? new Uint8Array();
  const workbook = await readWorkbook(new XlsRecords(stream, 0));
  const book = new Book(name, 'excel');
  const tabs = workbook.tabs.map(({ tab, hidden, start }) => ({
    tab,
    hidden,
    read: () => readTab(new XlsRecords(stream, start), workbook, book),
  }));
  return readTabs(name, tabs);
}
