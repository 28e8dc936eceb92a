import { parseCell, rangeBetween } from '../address';
import { MAX_UNZIPPED_ODS_BYTES, MEGABYTE, Unreadable } from '../limits';
import type { SheetFile } from '../reading';
import type { Sheet } from '../sheet';
import { otherFile } from './other-files';
import { numberText, UNSAVED } from './parsing/cell-text';
import { unreadableTab } from './parsing/tabs';
import { XmlElement, XmlParser, type XmlVisitor } from './parsing/xml';
import { ZippedParts } from './parsing/zipped-parts';
import { Book } from './shown/book';
import { MAX_COLUMNS, TabBuilder } from './shown/tab-builder';
import { listedRules, OdsStyles, StyleRules } from './styles/ods-styles';

const MAX_SPACES = 100;
const OVERLAYS = new Set(['annotation', 'frame', 'custom-shape', 'line', 'connector', 'g']);

function countIn(element: XmlElement, name: string): number {
  const value = element.get(name);
  if (value === undefined) return 1;
  if (!/^\d{1,10}$/.test(value)) throw new Error('a count is not a number');
  return Math.max(1, Number(value));
}

function paragraphText(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  if (node.name === 's') return ' '.repeat(Math.min(MAX_SPACES, countIn(node, 'c')));
  if (node.name === 'tab') return '\t';
  if (node.name === 'line-break') return '\n';
  return node.content.length === 1
    ? paragraphText(node.content[0])
    : node.content.map(paragraphText).join('');
}

/** A number is its value, whatever its format, as in the other workbooks. */
function cellText(cell: XmlElement): string {
  const type = cell.get('value-type');
  if (type === undefined && cell.content.length === 0) return cell.get('formula') ? UNSAVED : '';
  if (type === 'date') return cell.get('date-value') ?? '';
  if (type === 'boolean') return cell.isOn('boolean-value') ? 'TRUE' : 'FALSE';
  const value = type === 'string' ? undefined : cell.get('value');
  const shown = cell.children('p').map(paragraphText).join('\n');
  // Errors and truth values may be stored as numbers too.
  if (value && !/^(#[A-Z]|Err:|TRUE$|FALSE$)/.test(shown)) return numberText(Number(value));
  return shown || (cell.get('string-value') ?? '');
}

/** One table, as its elements go by. */
class OdsTable {
  private readonly tab: TabBuilder;
  /** For each column: its cells' usual style, and where the columns that were declared with it end. */
  private readonly columns: { style: string; end: number }[] = [];
  private readonly styleRules: StyleRules;
  private row = 0;
  private height = 0;
  private rowStyle?: string;
  private column = 0;

  constructor(
    private readonly book: Book,
    private readonly styles: OdsStyles,
    element: XmlElement,
  ) {
    this.tab = new TabBuilder(book);
    this.styleRules = new StyleRules(styles);
    this.tab.isRightToLeft = styles.isRightToLeft(element);
  }

  addColumns(element: XmlElement, isFolded: boolean): void {
    const end = Math.min(MAX_COLUMNS, this.columns.length + countIn(element, 'number-columns-repeated'));
    const run = { style: element.get('default-cell-style-name') ?? 'Default', end };
    if (isFolded || this.styles.hidesLine('column', element))
      this.tab.hide('column', this.columns.length, end - this.columns.length);
    while (this.columns.length < end) this.columns.push(run);
  }

  beginRow(element: XmlElement, isFolded: boolean): void {
    this.book.visit(10);
    this.row += this.height;
    this.height = countIn(element, 'number-rows-repeated');
    if (isFolded || this.styles.hidesLine('row', element)) this.tab.hide('row', this.row, this.height);
    this.rowStyle = element.get('default-cell-style-name');
    this.column = 0;
  }

  addCells(cell: XmlElement): void {
    const { row, height, tab } = this;
    const end = this.column + countIn(cell, 'number-columns-repeated');
    const text = cellText(cell);
    const [down, across] = [countIn(cell, 'number-rows-spanned'), countIn(cell, 'number-columns-spanned')];
    for (let copy = 0; down * across > 1 && copy < height; copy++) {
      tab.merge({ row: row + copy, column: this.column, height: down, width: across });
    }
    for (const overlay of cell.children().filter(({ name }) => OVERLAYS.has(name))) {
      const from = { row, column: this.column };
      const to = parseCell(overlay.get('end-cell-address')?.split('.').pop() ?? '');
      tab.overlays.push(rangeBetween(from, to ?? from));
    }
    const ownStyle = cell.get('style-name') ?? this.rowStyle;
    while (this.column < end) {
      const { column } = this;
      const run = ownStyle === undefined ? this.columns[column] : { style: ownStyle, end };
      this.column = Math.min(end, run?.end ?? end);
      this.book.visit(1);
      const range = { row, column, height, width: this.column - column };
      tab.repeat(range, text, run ? this.book.numberOf(this.styles.cellStyle(run.style)) : 0);
      if (run) this.styleRules.add(run.style, range);
    }
  }

  /** LibreOffice lists all of a tab's rules, and repeats only the simpler ones in its cells' styles. */
  finish(element: XmlElement): Sheet {
    const list = element.child('conditional-formats');
    this.tab.rules = list ? listedRules(list, this.styles) : this.styleRules.all();
    return this.tab.finish();
  }
}

type OnProgress = (share: number) => void;

async function visitZipped(bytes: Uint8Array, visitor: XmlVisitor, onProgress: OnProgress): Promise<void> {
  const parts = new ZippedParts(bytes, MAX_UNZIPPED_ODS_BYTES, onProgress);
  const manifest = parts.entries.has('meta-inf/manifest.xml')
    ? await parts.read('meta-inf/manifest.xml')
    : new XmlElement('');
  if (manifest.children().some((entry) => entry.child('encryption-data'))) throw otherFile('locked');
  if (parts.entries.has('styles.xml')) await parts.read('styles.xml', visitor);
  await parts.read('content.xml', visitor);
}

/** A flat file has the same parts in one text. */
function visitFlat(bytes: Uint8Array, visitor: XmlVisitor, onProgress: OnProgress): void {
  const [parser, decoder] = [new XmlParser(visitor), new TextDecoder()];
  for (let at = 0; at < bytes.length; at += MEGABYTE) {
    parser.write(decoder.decode(bytes.subarray(at, at + MEGABYTE), { stream: true }));
    onProgress(at / bytes.length);
  }
  parser.end();
}

/** Every tab of an OpenDocument spreadsheet. */
export async function read({ name, bytes }: SheetFile, onProgress: OnProgress): Promise<Sheet[]> {
  const styles = new OdsStyles();
  // Hidden tabs have limits of their own, so that they never take the room that a visible one needs.
  const [visibleBook, hiddenBook] = [0, 1].map(() => new Book(name, 'libreOffice'));
  const sheets: Sheet[] = [];
  let table: OdsTable | undefined;
  let about = { tab: '', hidden: false };
  /** A chart or a shape may hold a table of its own. */
  let depth = 0;
  /** Groups of rows or columns that are closed, or lie in one that is. */
  const folded = new WeakSet<XmlElement>();
  const inTable = (work: (table: OdsTable) => void): void => {
    try {
      if (table) work(table);
    } catch (error) {
      if (!about.hidden) throw error;
      sheets.push({ ...unreadableTab(name, error), ...about });
      table = undefined;
    }
  };
  const open = (element: XmlElement, parent: XmlElement): void => {
    if (element.name === 'table-row' && depth === 1)
      inTable((table) => table.beginRow(element, folded.has(parent)));
    else if (element.name.endsWith('-group') && (folded.has(parent) || element.get('display') === 'false'))
      folded.add(element);
    else if (parent.name === 'body' && depth === 0 && element.name !== 'spreadsheet')
      throw otherFile('document');
    else if (element.name === 'table' && ++depth === 1) {
      about = { ...about, tab: element.get('name') ?? '', hidden: styles.isHidden(element) };
      table =
        parent.name === 'spreadsheet'
          ? new OdsTable(about.hidden ? hiddenBook : visibleBook, styles, element)
          : undefined;
    }
  };
  const take = (element: XmlElement, parent: XmlElement): boolean => {
    const { name } = element;
    if (depth === 0 && (name === 'styles' || name === 'automatic-styles')) styles.add(element);
    else if (name === 'table') {
      if (--depth === 0) inTable((table) => sheets.push({ ...table.finish(element), ...about }));
    } else if (depth !== 1) return false;
    else if (name === 'table-cell' || name === 'covered-table-cell')
      inTable((table) => table.addCells(element));
    else if (name === 'table-column') inTable((table) => table.addColumns(element, folded.has(parent)));
    else return name === 'table-row';
    return true;
  };
  const isZipped = String.fromCharCode(bytes[0], bytes[1]) === 'PK';
  await (isZipped ? visitZipped : visitFlat)(bytes, { open, take }, onProgress);
  if (sheets.length === 0)
    throw new Unreadable('This workbook has no tabs. Draw a maze in it, and save it again.');
  return sheets;
}
