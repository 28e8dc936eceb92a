import { limitLength, MAX_ROWS, Unreadable } from '../limits';
import type { SheetFile } from '../reading';
import type { Sheet } from '../sheet';
import { decodeText } from './decode-text';
import { cssBorder, cssColour, styleOf } from './parsing/colours';
import { withoutEntities } from './parsing/xml';
import { Book } from './shown/book';
import { MAX_COLUMNS, TabBuilder } from './shown/tab-builder';

const NO_CELLS =
  'This is a web page with no table of cells in it. Open the spreadsheet itself, or copy its cells.';

/** Each pattern here stops at the next `<` or at the end, so that no text is searched twice. */
const TAG =
  /<!--.*?(?:-->|$)|<(style|script|comment|title)\b[^<>]*>(.*?)(?:<\/\1\s*>|$)|<(\/?[a-z!][\w:]*)(?![\w:])([^<>]*)>/gis;
const ATTRIBUTE = /([\w:-]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|(\S*)))?/g;
const DRAWN = /^(color|background(-color)?|border(-(top|right|bottom|left))?)$/;
const LONGEST_VALUE = 200;
const HEAD_LENGTH = 1000;
const LONGEST_RULES = 4_000_000;
const REMEMBERED_TAGS = 10_000;

type Properties = Readonly<Record<string, string>>;

function attributesOf(tag: string): ReadonlyMap<string, string> {
  const found = Array.from(
    tag.matchAll(ATTRIBUTE),
    ([, name, double, single, bare]) => [name.toLowerCase(), double ?? single ?? bare ?? ''] as const,
  );
  return new Map(found);
}

/** The fill, the font's colour and the four borders among some CSS declarations. */
function propertiesOf(css: string): Properties {
  const properties: Record<string, string> = {};
  for (const declaration of css.toLowerCase().split(';')) {
    const [name, value = ''] = declaration.split(':', 2).map((part) => part.trim().slice(0, LONGEST_VALUE));
    if (!DRAWN.test(name)) continue;
    if (name === 'color') properties.ink = value;
    else if (name === 'border')
      Object.assign(properties, { top: value, right: value, bottom: value, left: value });
    else properties[name.startsWith('border') ? name.slice('border-'.length) : 'fill'] = value;
  }
  return properties;
}

interface CellKind {
  readonly style: number;
  readonly height: number;
  readonly width: number;
  /** Excel joins blank cells, and those that a text runs over, without meaning a merge. */
  readonly isMerge: boolean;
}

/** Excel styles its cells by class, Google Sheets and LibreOffice in each tag. */
class Styles {
  private readonly classes = new Map<string, Properties>();
  private readonly known = new Map<string, CellKind>();

  constructor(private readonly book: Book) {}

  /** Rules for every `td` are left out: Google Sheets draws its grid lines with one. */
  addRules(css: string): void {
    if (css.length > LONGEST_RULES) throw new Error('it has too many styles');
    for (const rule of css.split('}')) {
      const [selector, declarations = ''] = rule.split('{', 2);
      const name = /\.([\w-]+)$/.exec(selector.trimEnd().slice(-LONGEST_VALUE))?.[1];
      if (name) this.classes.set(name, propertiesOf(declarations));
    }
  }

  propertiesOf(attributes: ReadonlyMap<string, string>): Properties {
    const fill = attributes.get('bgcolor')?.slice(0, LONGEST_VALUE);
    const classes = (attributes.get('class') ?? '').split(/\s+/, 20).map((name) => this.classes.get(name));
    return Object.assign(
      {},
      fill && { fill },
      ...classes,
      propertiesOf(withoutEntities(attributes.get('style') ?? '')),
    );
  }

  cellKind(tag: string, rowFill = ''): CellKind {
    const key = `${rowFill}>${tag}`;
    const known = this.known.get(key);
    if (known) return known;
    const attributes = attributesOf(tag);
    const properties = this.propertiesOf(attributes);
    const span = (name: string, most: number): number =>
      Math.min(most, Math.max(1, Number.parseInt(attributes.get(name) ?? '', 10) || 1));
    const kind = {
      style: this.book.add({
        ...styleOf(cssColour(properties.fill ?? rowFill), (side) => cssBorder(properties[side])),
        ink: cssColour(properties.ink ?? ''),
      }),
      height: span('rowspan', MAX_ROWS),
      width: span('colspan', MAX_COLUMNS),
      isMerge: !/mso-ignore:\s*colspan/.test(tag),
    };
    if (this.known.size < REMEMBERED_TAGS) this.known.set(key, kind);
    return kind;
  }

  /** A cell with the colour of a tag inside it, which is where LibreOffice puts it. */
  inked(cell: CellKind, tag: string): CellKind {
    const key = `${cell.style}<${tag}`;
    let style = this.known.get(key)?.style;
    if (style === undefined) {
      const attributes = attributesOf(tag);
      const ink = cssColour(
        this.propertiesOf(attributes).ink ?? attributes.get('color')?.slice(0, LONGEST_VALUE) ?? '',
      );
      style = ink ? this.book.add({ ...this.book.own.all[cell.style], ink }) : cell.style;
      if (this.known.size < REMEMBERED_TAGS) this.known.set(key, { ...cell, style });
    }
    return { ...cell, style };
  }
}

/** One table, as its tags go by. End tags may be missing. */
class HtmlTable {
  private readonly tab: TabBuilder;
  /** For each column, the first row that no cell above reaches into. */
  private readonly freeFrom: number[] = [];
  private row = -1;
  private column = 0;
  private rowFill?: string;
  private cell?: CellKind;
  private text = '';

  constructor(
    private readonly book: Book,
    private readonly styles: Styles,
  ) {
    this.tab = new TabBuilder(book);
  }

  addText(html: string): void {
    if (!this.cell || html === '') return;
    limitLength(this.text + html);
    this.text += withoutEntities(html.replace(/[ \t\n]+/g, ' '));
  }

  addTag(name: string, rest: string): void {
    if (this.cell && (name === 'br' || name === '/p')) this.text += '\n';
    limitLength(this.text);
    limitLength(rest);
    if (this.cell && (name === 'font' || name === 'span')) this.cell = this.styles.inked(this.cell, rest);
    if (!/^\/?t[rdh]$/.test(name)) return;
    this.endCell();
    if (name === 'tr') {
      this.book.visit(10);
      this.row++;
      this.column = 0;
      this.rowFill = this.styles.propertiesOf(attributesOf(rest)).fill;
    } else if (!name.startsWith('/')) {
      // One row may be copied without its own tag.
      this.row = Math.max(0, this.row);
      this.cell = this.styles.cellKind(rest, this.rowFill);
    }
  }

  finish(): Sheet {
    this.endCell();
    return this.tab.finish();
  }

  private endCell(): void {
    const { cell, row, freeFrom } = this;
    const text = this.text.trim();
    this.cell = undefined;
    this.text = '';
    if (!cell) return;
    const { style, height, width, isMerge } = cell;
    let { column } = this;
    while (freeFrom[column] > row) column++;
    this.book.visit(column + width - this.column);
    this.column = column + width;
    for (let at = column; height > 1 && at < Math.min(this.column, MAX_COLUMNS); at++)
      freeFrom[at] = row + height;
    this.tab.cell(row, column, text, style);
    if (isMerge) this.tab.merge({ row, column, height, width });
    else this.tab.repeat({ row, column, height, width }, '', style);
  }
}

/** The tables of a page, such as the one that a spreadsheet puts on the clipboard. */
export function read({ name, bytes }: SheetFile, onProgress: (share: number) => void): Sheet[] {
  const html = decodeText(bytes).text;
  const program = /<meta [^<>]*LibreOffice/.test(html.slice(0, HEAD_LENGTH)) ? 'libreOffice' : 'excel';
  const book = new Book(name, program);
  const styles = new Styles(book);
  const sheets: Sheet[] = [];
  let table: HtmlTable | undefined;
  let depth = 0;
  let at = 0;
  for (const { 0: whole, 1: block, 2: inner, 3: spelt = '', 4: rest = '', index } of html.matchAll(TAG)) {
    table?.addText(html.slice(at, index));
    at = index + whole.length;
    const tag = spelt.toLowerCase();
    if (block?.toLowerCase() === 'style') styles.addRules(inner);
    else if (tag === 'table') {
      if (++depth === 1) table = new HtmlTable(book, styles);
    } else if (tag === '/table' && table) {
      if (--depth > 0) continue;
      sheets.push(table.finish());
      table = undefined;
    } else if (depth === 1) table?.addTag(tag, rest);
    if (tag === 'tr') onProgress(at / html.length);
  }
  if (table) throw new Error('its table is cut short');
  if (sheets.length === 0) throw new Unreadable(NO_CELLS);
  return sheets.length === 1
    ? sheets
    : sheets.map((sheet, number) => ({ ...sheet, tab: `Table ${number + 1}` }));
}
