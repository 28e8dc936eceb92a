import { strFromU8 } from 'fflate';
import { type CellPlace, cellName, columnNumber, parseRange } from '../address';
import { areaOf, span } from '../find/ranges';
import { withoutEntities } from '../formats/parsing/xml';
import { linkedPath, linksPath, unescaped } from '../formats/read-xlsx';
import { MAX_CELLS } from '../limits';
import {
  cellsRead,
  type FormulaCell,
  type NamedRanges,
  namesOf,
  type Reference,
  referencesIn,
} from './references';
import {
  CannotKeep,
  type EditableFile,
  type NewCell,
  type RowChanges,
  type SheetChanges,
} from './sheet-changes';
import { contentTypeXml, linkXml, SHEET_VIEWS } from './write-workbook';
import {
  attributeOf,
  attributesWithout,
  type FoundTag,
  firstTag,
  spliced,
  type Tag,
  tagsIn,
  tagXml,
  UNKNOWN_BUILD,
  xlsxText,
} from './xml-tags';
import { unzipped, type ZipPart, zipOf } from './zip-files';

const BOOK = 'xl/workbook.xml';
const BOOK_LINKS = linksPath(BOOK);
const TYPES = '[content_types].xml';
const MAIN_NAMESPACE = /http:\/\/[\w.]+\/(ooxml\/)?spreadsheetml\/(2006\/)?main(?=["'])/;
const LINKS_NAMESPACE = /http:\/\/[\w.]+\/(ooxml\/)?officeDocument\/(2006\/)?relationships(?=["'])/;
const HAS_FORMULA = /<(\w+:)?f[\s/>]/;
const WHOLE_NUMBER = /^(0|[1-9]\d{0,8})$/;

const textOf = (tag: Tag, attribute: string): string => withoutEntities(attributeOf(tag, attribute) ?? '');

/** Each program chooses its own prefix for the tags, or none. */
const prefixOf = ({ name }: Tag): string => name.slice(0, name.indexOf(':') + 1);

/** The XML of a tab, cut into rows. A row is cut into cells only if it is needed. */
class TabXml {
  readonly head: string;
  readonly tail: string;
  private readonly data: FoundTag;
  private readonly rows: FoundTag[] = [];
  private readonly cells = new Map<number, Tag[]>();

  constructor(xml: string) {
    const data = firstTag(xml, 'sheetData');
    if (!data) throw new CannotKeep(UNKNOWN_BUILD);
    [this.data, this.head, this.tail] = [data, xml.slice(0, data.start), xml.slice(data.end)];
    // A row or cell with no address follows the one before it.
    let row = -1;
    for (const tag of tagsIn(data.content, 'row')) {
      row = Number(attributeOf(tag, 'r') ?? row + 2) - 1;
      this.rows[row] = tag;
    }
  }

  *formulas(tab: string, names: NamedRanges): Iterable<FormulaCell> {
    /** A formula that was filled down or across is written only in its first cell. */
    const firsts = new Map<string | undefined, CellPlace & { text: string }>();
    for (const [row, rowTag] of this.rows.entries()) {
      if (!HAS_FORMULA.test(rowTag?.content ?? '')) continue;
      for (const [column, cell] of this.cellsOf(row).entries()) {
        const formula = cell && firstTag(cell.content, 'f');
        if (!formula) continue;
        const [group, ref] = ['si', 'ref'].map((name) => attributeOf(formula, name));
        const own = { row, column, text: withoutEntities(formula.content) };
        if (own.text) firsts.set(group, own);
        const first = own.text ? own : (firsts.get(group) ?? own);
        const reads = cellsRead(first.text, tab, names, {
          row: row - first.row,
          column: column - first.column,
        });
        // An array formula fills all the cells of its range.
        const filled = group === undefined ? parseRange(ref ?? '') : undefined;
        if (filled && areaOf(filled) > MAX_CELLS) throw new CannotKeep(UNKNOWN_BUILD);
        for (const y of filled ? span(filled.top, filled.bottom) : [row])
          for (const x of filled ? span(filled.left, filled.right) : [column])
            yield { tab, row: y, column: x, reads, isShared: ref !== undefined };
      }
    }
  }

  /** The ranges over which formulas are shared. */
  sharedRanges(): string {
    return Array.from(tagsIn(this.data.content, 'f'), (formula) => attributeOf(formula, 'ref')).join(' ');
  }

  /** Piece by piece. All but the changed cells stays as it is written. */
  *changed(changes: SheetChanges, onProgress: (share: number) => void): Iterable<string> {
    const { name, attributes, content } = this.data;
    const height = Math.max(this.rows.length, changes.height);
    yield `${this.headWithSize(changes)}<${name}${attributes}>`;
    for (let row = 0; row < height; row++) {
      const [changed, old] = [changes.rows.get(row), this.rows[row]];
      if (changed) yield this.changedRow(changes, row, changed);
      else if (old) yield content.slice(old.start, old.end);
      if (row % Math.ceil(height / 100) === 0) onProgress(row / height);
    }
    yield `</${name}>${this.tail}`;
  }

  private tag(name: string, attributes: string, content = ''): Tag {
    return { name: prefixOf(this.data) + name, attributes, content };
  }

  private cellsOf(row: number): Tag[] {
    const cells: Tag[] = [];
    let column = -1;
    for (const tag of tagsIn(this.rows[row]?.content ?? '', 'c')) {
      const letters = attributeOf(tag, 'r')?.replace(/\d+/, '');
      column = letters ? columnNumber(letters.toUpperCase()) : column + 1;
      cells[column] = tag;
    }
    return cells;
  }

  /** A cell that isn't written has the format of its row, or else of its column. */
  private cellAt({ row, column }: CellPlace): Tag {
    const cells = this.cells.get(row) ?? this.cellsOf(row);
    this.cells.set(row, cells);
    if (cells[column]) return cells[column];
    const line = this.rows[row];
    if (line && /^(1|true)$/.test(textOf(line, 'customFormat')))
      return this.tag('c', ` s="${attributeOf(line, 's') ?? 0}"`);
    const col = [...tagsIn(this.head, 'col')].find(
      (one) => Number(attributeOf(one, 'min')) <= column + 1 && column < Number(attributeOf(one, 'max')),
    );
    return this.tag('c', ` s="${(col && attributeOf(col, 'style')) ?? 0}"`);
  }

  private newCell(
    changes: SheetChanges,
    place: CellPlace,
    { value, like = place, keepsFormula }: NewCell,
  ): Tag {
    const model = this.cellAt(like);
    const formula = HAS_FORMULA.test(model.content) ? firstTag(model.content, 'f') : undefined;
    if (formula && keepsFormula && value === '')
      return this.tag('c', attributesWithout(model, 't|vm'), tagXml(formula));
    // All but the first cell of a merged range show a text that they don't hold.
    const holdsValue = changes.textAt(like) === value && (model.content !== '') === (value !== '');
    if (holdsValue && (keepsFormula || !formula)) return model;
    const style = ` s="${attributeOf(model, 's') ?? 0}"`;
    if (value === '') return this.tag('c', style);
    if (WHOLE_NUMBER.test(value)) return this.tag('c', style, tagXml(this.tag('v', '', value)));
    const text = tagXml(this.tag('t', ' xml:space="preserve"', xlsxText(value)));
    return this.tag('c', `${style} t="inlineStr"`, tagXml(this.tag('is', '', text)));
  }

  private changedRow(changes: SheetChanges, row: number, changed: RowChanges): string {
    const cells: (Tag | null)[] = this.cellsOf(row);
    changed.forEach((cell, column) => {
      if (cell !== undefined) cells[column] = cell && this.newCell(changes, { row, column }, cell);
    });
    const content = cells.map((cell, column) => {
      if (!cell) return '';
      const isPlaced = cells[column - 1] || attributeOf(cell, 'r') !== undefined;
      if (isPlaced && !changed[column]) return tagXml(cell);
      return tagXml({
        ...cell,
        attributes: ` r="${cellName({ row, column })}"${attributesWithout(cell, 'r')}`,
      });
    });
    const attributes = attributesWithout(this.rows[row] ?? { attributes: '' }, 'r|spans');
    return tagXml(this.tag('row', ` r="${row + 1}"${attributes}`, content.join('')));
  }

  /** The tab has a note of its last cell, which some programs read no further than. */
  private headWithSize(changes: SheetChanges): string {
    const width = [...changes.rows.values()].reduce((most, { length }) => Math.max(most, length), 1);
    return this.head.replace(
      /(<(?:\w+:)?dimension\s+ref=")(?:\w+:)?([A-Z]+)(\d+)"/,
      (whole, start, letters, digits) => {
        const last = {
          row: Math.max(changes.height, digits) - 1,
          column: Math.max(width - 1, columnNumber(letters)),
        };
        return cellName(last) === letters + digits ? whole : `${start}A1:${cellName(last)}"`;
      },
    );
  }
}

/** The files in a workbook's zip, by their paths in small letters. Those that are changed become text. */
class Parts {
  constructor(readonly all: Map<string, ZipPart>) {}

  text(path: string): string {
    const [, pieces = []] = this.all.get(path) ?? [];
    return Array.from(pieces, (piece) => (typeof piece === 'string' ? piece : strFromU8(piece))).join('');
  }

  set(path: string, pieces: Iterable<string>): void {
    this.all.set(path, [this.all.get(path)?.[0] ?? path, pieces]);
  }

  /** The paths of the parts that a part refers to, by the ids that it gives them. */
  links(path: string): Map<string, string> {
    const links = [...tagsIn(this.text(linksPath(path)), 'Relationship')];
    return new Map(links.map((link) => [textOf(link, 'Id'), linkedPath(path, textOf(link, 'Target'))]));
  }

  /** It takes the workbook's own namespaces and prefixes: a strict workbook has others than the usual ones. */
  addTab(name: string): string {
    const book = this.text(BOOK);
    const [main, links] = [MAIN_NAMESPACE, LINKS_NAMESPACE].map((namespace) => namespace.exec(book)?.[0]);
    if (!main || !links) throw new CannotKeep(UNKNOWN_BUILD);
    const ids = Array.from(tagsIn(book, 'sheet'), (tab) => Number(attributeOf(tab, 'sheetId') ?? 0));
    let number = Math.max(0, ...ids) + 1;
    // Some programs see only the tabs whose parts have the usual names.
    while (this.all.has(`xl/worksheets/sheet${number}.xml`)) number++;
    const [id, path] = [`added${number}`, `worksheets/sheet${number}.xml`];
    const append = (part: string, list: string, xml: string): void =>
      this.change(part, list, (tag) =>
        tagXml({ ...tag, content: `${tag.content}<${prefixOf(tag)}${xml.slice(1)}` }),
      );
    append(
      BOOK,
      'sheets',
      `<sheet xmlns:r="${links}" name="${xlsxText(name)}" sheetId="${number}" r:id="${id}"/>`,
    );
    append(BOOK_LINKS, 'Relationships', linkXml(id, { type: 'worksheet', path }, links));
    append(TYPES, 'Types', contentTypeXml({ type: 'worksheet', path }));
    const views = firstTag(book, 'workbookView') ? SHEET_VIEWS : '';
    this.set(`xl/${path}`, [`<worksheet xmlns="${main}">${views}<sheetData/></worksheet>`]);
    return `xl/${path}`;
  }

  /** Has Excel work out the formulas, and list them afresh: it takes an outdated list for damage. */
  recalculateOnOpening(): void {
    const book = this.text(BOOK);
    const tags = [...tagsIn(book, 'sheets|functionGroups|externalReferences|definedNames|calcPr')];
    const last = tags[tags.length - 1];
    const own = last.name.endsWith('calcPr') ? last : { attributes: '', start: last.end, end: last.end };
    const attributes = `${attributesWithout(own, 'fullCalcOnLoad')} fullCalcOnLoad="1"`;
    this.set(BOOK, [spliced(book, own, `<${prefixOf(last)}calcPr${attributes}/>`)]);
    if (!this.all.delete('xl/calcchain.xml')) return;
    for (const path of [BOOK_LINKS, TYPES]) {
      const xml = this.text(path);
      const entry = [...tagsIn(xml, 'Relationship|Override')].find((tag) =>
        /calcChain/i.test(tag.attributes),
      );
      if (entry) this.set(path, [spliced(xml, entry, '')]);
    }
  }

  private change(path: string, name: string, changed: (tag: Tag) => string): void {
    const xml = this.text(path);
    const tag = firstTag(xml, name);
    if (!tag) throw new CannotKeep(UNKNOWN_BUILD);
    this.set(path, [spliced(xml, tag, changed(tag))]);
  }
}

/** An .xlsx or .xlsm workbook. Every part but the tabs that change is copied, whatever it is. */
export class XlsxFile implements EditableFile {
  readonly formulas: readonly FormulaCell[];
  private readonly parts: Parts;
  /** By the tabs' names. */
  private readonly paths: ReadonlyMap<string, string>;

  constructor(bytes: Uint8Array) {
    const entries = Object.entries(unzipped(bytes));
    const parts = new Parts(
      new Map(entries.map(([name, part]) => [name.replaceAll('\\', '/').toLowerCase(), [name, [part]]])),
    );
    const [book, links] = [parts.text(BOOK), parts.links(BOOK)];
    this.parts = parts;
    this.paths = new Map(
      Array.from(tagsIn(book, 'sheet'), (tab) => [
        unescaped(textOf(tab, 'name')),
        links.get(textOf(tab, '\\w+:id')) ?? '',
      ]),
    );
    if (this.paths.size === 0) throw new CannotKeep(UNKNOWN_BUILD);
    const tables = [...this.paths].flatMap(([tab, path]) =>
      [...tagsIn(this.linkedText(path), 'table')].map(
        (table) =>
          [textOf(table, 'displayName'), `'${tab.replaceAll("'", "''")}'!${textOf(table, 'ref')}`] as const,
      ),
    );
    const ranges = [...tagsIn(book, 'definedName')].map(
      (tag) => [textOf(tag, 'name'), withoutEntities(tag.content)] as const,
    );
    const names = namesOf([...tables, ...ranges]);
    this.formulas = [...this.paths].flatMap(([tab, path]) => {
      const xml = parts.text(path);
      return HAS_FORMULA.test(xml) && xml.includes('sheetData')
        ? [...new TabXml(xml).formulas(tab, names)]
        : [];
    });
  }

  references(tab: string): Reference[] {
    const path = this.paths.get(tab);
    if (!path) return [];
    const own = new TabXml(this.parts.text(path));
    // Excel's note of which warnings to hide does no harm wherever it points.
    const tail = own.tail.replace(/<(\w+:)?ignoredError\s[^>]*>/g, '');
    const local = `${tail} ${own.sharedRanges()} ${this.linkedText(path)}`;
    const others = [...this.parts.all.keys()].filter((other) => other.endsWith('.xml') && other !== path);
    return [
      ...referencesIn(withoutEntities(local), tab),
      ...others.flatMap((other) => {
        const xml = this.parts.text(other);
        const cells = firstTag(xml, 'sheetData|sst');
        return referencesIn(withoutEntities(cells ? xml.slice(cells.end) : xml), '');
      }),
    ];
  }

  with(tabs: readonly SheetChanges[], onProgress: (share: number) => void): Uint8Array {
    const parts = new Parts(new Map(this.parts.all));
    tabs.forEach((changes, index) => {
      const { tab = '' } = changes.sheet;
      const path = this.paths.get(tab) ?? parts.addTab(tab);
      const xml = new TabXml(parts.text(path));
      parts.set(
        path,
        xml.changed(changes, (share) => onProgress((index + share) / tabs.length)),
      );
    });
    if (tabs.some((changes) => changes.changedFormulas().length > 0)) parts.recalculateOnOpening();
    return zipOf(parts.all.values());
  }

  /** A tab's comments, tables and the like. */
  private linkedText(path: string): string {
    const linked = [...this.parts.links(path).values()].filter((other) => other.endsWith('.xml'));
    return linked.map((other) => this.parts.text(other)).join(' ');
  }
}
