import { type CellPlace, type CellRange, columnNumber, rangeBetween } from '../address';
import {
  MAX_CELLS,
  MAX_ROWS,
  MAX_UNZIPPED_BYTES,
  TOO_MANY_CELLS,
  TOO_MANY_ROWS,
  Unreadable,
} from '../limits';
import type { SheetFile } from '../reading';
import type { Sheet } from '../sheet';
import { type Calendar, dateText, numberText, UNSAVED, withLineFeeds } from './parsing/cell-text';
import { readTabs } from './parsing/tabs';
import { XmlElement } from './parsing/xml';
import { ZippedParts } from './parsing/zipped-parts';
import { Book } from './shown/book';
import { TabBuilder } from './shown/tab-builder';
import { readStyles, rulesOf, type XlsxStyles } from './styles/xlsx-styles';

/** What every tab of a workbook refers to. */
interface Workbook extends XlsxStyles {
  readonly parts: ZippedParts;
  readonly book: Book;
  readonly texts: readonly string[];
  readonly calendar: Calendar;
}

const CODE_OF_A = 65;
/** A cell with a style and a plain value at most, as every spreadsheet writes nearly all of its cells. */
const USUAL_CELL =
  /<c(?: r="([A-Z]{1,3})([1-9]\d*)")?(?: s="(\d+)")?(?: t="([sn])")?(?: ?\/>|>(?:<v>(\d+)<\/v>)?<\/c>)/y;

function placeOf(address: string): CellPlace {
  let digits = 0;
  while (digits < 4 && address.charCodeAt(digits) >= CODE_OF_A) digits++;
  const row = Number(address.slice(digits)) - 1;
  if (digits === 0 || digits === 4 || !Number.isInteger(row) || row < 0)
    throw new Error('a cell has a bad address');
  return { row, column: columnNumber(address.slice(0, digits).toUpperCase()) };
}

/** Letters that XML can't hold are written like `_x000D_`. */
export function unescaped(text: string): string {
  if (!text.includes('_x')) return withLineFeeds(text);
  return withLineFeeds(
    text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
  );
}

/** A text, whole or in runs of different styles. */
function richText(element: XmlElement): string {
  let text = element.child('t')?.text ?? '';
  for (const run of element.children('r')) text += run.child('t')?.text ?? '';
  return unescaped(text);
}

function cellText(cell: XmlElement, format: number, workbook: Workbook): string {
  const type = cell.get('t');
  const value = cell.child('v')?.text;
  if (value) return valueText(value, type, format, workbook);
  const inline = cell.child('is');
  if (inline) return richText(inline);
  return cell.child('f') && (value === undefined || type !== 'str') ? UNSAVED : '';
}

function valueText(value: string, type: string | undefined, format: number, workbook: Workbook): string {
  const { texts, formats, calendar } = workbook;
  if (type === 's') {
    const text = texts[Number(value)];
    if (text === undefined) throw new Error("a cell's text is missing");
    return text;
  }
  if (type === 'b') return value === '0' || value === 'false' ? 'FALSE' : 'TRUE';
  const number = type === undefined || type === 'n' ? Number(value) : Number.NaN;
  if (Number.isNaN(number)) return unescaped(value);
  return formats[format]?.isDate ? dateText(number, calendar) : numberText(number);
}

const isHidden = (line: XmlElement, size: string): boolean =>
  line.isOn('hidden') || Number(line.get(size)) === 0;

async function readTab(path: string, workbook: Workbook): Promise<Sheet> {
  const { parts, book, formats } = workbook;
  const tab = new TabBuilder(book);
  const style = (format: number): number => book.numberOf(formats[format]?.style);
  // A row or cell with no address follows the one before it.
  let row = -1;
  let column = -1;
  const open = (element: XmlElement): void => {
    if (element.name === 'sheetView')
      [tab.isRightToLeft, tab.wasOnView] = ['rightToLeft', 'tabSelected'].map((name) => element.isOn(name));
    if (element.name !== 'row') return;
    book.visit(10);
    row = placeOf(`A${element.get('r') ?? row + 2}`).row;
    if (row >= MAX_ROWS) throw new Unreadable(TOO_MANY_ROWS);
    column = -1;
    if (isHidden(element, 'ht')) tab.hide('row', row, 1);
    if (element.isOn('customFormat')) tab.styleRow(row, style(Number(element.get('s') ?? 0)));
  };
  const skim = (xml: string, start: number, parent: XmlElement): number => {
    if (parent.name !== 'row') return start;
    let end = start;
    USUAL_CELL.lastIndex = start;
    for (let found = USUAL_CELL.exec(xml); found; found = USUAL_CELL.exec(xml)) {
      const [, letters, digits, formatDigits, type, value] = found;
      const format = formatDigits ? Number(formatDigits) : 0;
      column = letters ? columnNumber(letters) : column + 1;
      if (digits) row = Number(digits) - 1;
      tab.cell(row, column, value ? valueText(value, type, format, workbook) : '', style(format));
      end = USUAL_CELL.lastIndex;
    }
    return end;
  };
  const take = (element: XmlElement, parent: XmlElement): boolean => {
    const { name } = element;
    if (name === 'c' && parent.name === 'row') {
      const address = element.get('r');
      if (address === undefined) column++;
      else ({ row, column } = placeOf(address));
      const format = Number(element.get('s') ?? 0);
      tab.cell(row, column, cellText(element, format, workbook), style(format));
    } else if (name === 'col') {
      const [first, last] = [Number(element.get('min')), Number(element.get('max'))];
      tab.styleColumns(first - 1, last - first + 1, style(Number(element.get('style') ?? 0)));
      if (isHidden(element, 'width')) tab.hide('column', first - 1, last - first + 1);
    } else if (name === 'mergeCell') {
      const [first, last = first] = (element.get('ref') ?? '').replaceAll('$', '').split(':').map(placeOf);
      tab.merge({ ...first, height: last.row - first.row + 1, width: last.column - first.column + 1 });
    } else return name === 'row';
    return true;
  };
  const rest = await parts.read(path, { skim, open, take });
  tab.rules = rulesOf(rest, workbook);
  // Pictures and notes only feed a warning, so a damaged one must not keep the maze shut.
  if (rest.child('drawing') ?? rest.child('legacyDrawing'))
    await readOverlays(path, parts, tab.overlays).catch(() => {});
  return tab.finish();
}

/** Where a part lists those that it refers to. */
export function linksPath(path: string): string {
  return path.replace(/[^/]*$/, '_rels/$&.rels');
}

/** The path, in small letters, that a link in a part leads to. */
export function linkedPath(from: string, link: string): string {
  const target = link.replaceAll('\\', '/');
  const steps: string[] = [];
  for (const step of (target.startsWith('/') ? target : from.replace(/[^/]*$/, '') + target).split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/').toLowerCase();
}

/** The parts that one refers to. */
async function linksOf(
  path: string,
  parts: ZippedParts,
): Promise<{ id?: string; type: string; path: string }[]> {
  return (await parts.read(linksPath(path))).children().map((link) => ({
    id: link.get('Id'),
    type: link.get('Type')?.split('/').pop() ?? '',
    path: linkedPath(path, link.get('Target') ?? ''),
  }));
}

/** A column's usual width, in the units of a drawing. Where only a picture's size is saved, it gives the least reach. */
const USUAL_SIDE = 610_000;

/** The first and the last row, or column, that a picture lies on. */
function reachOf(anchor: XmlElement, along: 'row' | 'col'): [number, number] {
  const numberAt = (corner: string, name: string): number =>
    Number(anchor.child(corner)?.child(name)?.text ?? 0);
  const [first, size] = [
    numberAt('from', along),
    Number(anchor.child('ext')?.get(along === 'row' ? 'cy' : 'cx')),
  ];
  const end = anchor.child('to')
    ? numberAt('to', along) + Math.sign(numberAt('to', `${along}Off`))
    : first + Math.round((numberAt('from', `${along}Off`) + size) / USUAL_SIDE);
  return [first, end > first ? end - 1 : first];
}

async function readOverlays(tabPath: string, parts: ZippedParts, ranges: CellRange[]): Promise<void> {
  const take = (element: XmlElement): boolean => {
    if (element.name === 'comment') {
      const place = placeOf(element.get('ref')?.split(':')[0] ?? '');
      ranges.push(rangeBetween(place, place));
    } else if (element.name.endsWith('CellAnchor')) {
      const [[top, bottom], [left, right]] = [reachOf(element, 'row'), reachOf(element, 'col')];
      ranges.push({ top, left, bottom, right });
    } else return false;
    return true;
  };
  for (const { type, path } of await linksOf(tabPath, parts))
    if (type === 'drawing' || type === 'comments') await parts.read(path, { take });
}

async function readTexts(parts: ZippedParts, path: string | undefined): Promise<string[]> {
  const texts: string[] = [];
  const take = (element: XmlElement): boolean => {
    if (element.name !== 'si') return false;
    if (texts.push(richText(element)) > MAX_CELLS) throw new Unreadable(TOO_MANY_CELLS);
    return true;
  };
  if (path) await parts.read(path, { take });
  return texts;
}

/** Every tab of an .xlsx or .xlsm workbook that has cells. Macros are never looked at. */
export async function read(
  { name, bytes }: SheetFile,
  onProgress: (share: number) => void,
): Promise<Sheet[]> {
  const parts = new ZippedParts(bytes, MAX_UNZIPPED_BYTES, onProgress);
  const mainPath = 'xl/workbook.xml';
  const main = await parts.read(mainPath);
  const related = await linksOf(mainPath, parts);
  const [textsPath, stylesPath, themePath] = ['sharedStrings', 'styles', 'theme'].map(
    (wanted) => related.find(({ type }) => type === wanted)?.path,
  );
  const has = (path: string | undefined): path is string => path !== undefined && parts.entries.has(path);
  const theme = has(themePath) ? await parts.read(themePath) : undefined;
  const program = main.child('fileVersion')?.get('appName') === 'Calc' ? 'libreOffice' : 'excel';
  const workbook: Workbook = {
    parts,
    book: new Book(name, program),
    texts: await readTexts(parts, has(textsPath) ? textsPath : undefined),
    ...readStyles(stylesPath ? await parts.read(stylesPath) : new XmlElement(''), theme),
    calendar: main.child('workbookPr')?.isOn('date1904') ? 'from1904' : 'from1900',
  };

  const byId = new Map(related.map((relation) => [relation.id, relation]));
  const tabs = (main.child('sheets')?.children() ?? []).flatMap((tab) => {
    const { type = 'worksheet', path = '' } = byId.get(tab.get('id')) ?? {};
    // A chart on a tab of its own has no cells.
    if (type !== 'worksheet') return [];
    const hidden = (tab.get('state') ?? 'visible') !== 'visible';
    return { tab: unescaped(tab.get('name') ?? ''), hidden, read: () => readTab(path, workbook) };
  });
  return readTabs(name, tabs);
}
