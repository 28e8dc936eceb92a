import { strFromU8, strToU8, zipSync } from 'fflate';
import type { CellPlace } from '../address';
import { span } from '../find/ranges';
import { withoutEntities } from '../formats/parsing/xml';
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
  withEntities,
} from './xml-tags';
import { unzipped } from './zip-files';

const CONTENT = 'content.xml';
const [ROWS, COLUMNS] = ['table:number-rows-repeated', 'table:number-columns-repeated'];
const [STYLE, USUAL_STYLE, FORMULA] = ['table:style-name', 'table:default-cell-style-name', 'table:formula'];
/** The attributes that hold a cell's value. */
const VALUE = '\\w+:(?:value-type|(?:\\w+-)?value|currency)';
const NO_CELL: Tag = { name: 'table:table-cell', attributes: '', content: '' };
const NO_ROW: Tag = { name: 'table:table-row', attributes: '', content: '' };
const TAB_NAME = `(?<![\\p{L}\\p{N}_$])\\$?('(?:[^']|''){1,255}'|[\\p{L}\\p{N}_]*)\\.(?=\\$?[A-Z\\d])`;
const ADDRESS = new RegExp(`(:?)${TAB_NAME}`, 'gu');

/** `$Maze.A1:.B2` as `Maze!A1:B2`. */
function inExcelSpelling(text = ''): string {
  return withoutEntities(text).replace(ADDRESS, (_, colon, tab) => colon || (tab && `${tab}!`));
}

/** Equal rows, columns or cells that follow each other are written once, with their number. */
interface Repeats<Found extends Tag = FoundTag> {
  readonly tag: Found;
  readonly first: number;
  readonly count: number;
}

const countOf = (tag: Tag, name: string): number => Math.max(1, Number(attributeOf(tag, name) ?? 1));
const lengthOf = (list: readonly Repeats[]): number => (list.at(-1)?.first ?? 0) + (list.at(-1)?.count ?? 0);

function repeatsIn(xml: string, names: string, repeated: string): Repeats[] {
  const list: Repeats[] = [];
  for (const tag of tagsIn(xml, names))
    list.push({ tag, first: lengthOf(list), count: countOf(tag, repeated) });
  return list;
}

function tagAt(list: readonly Repeats[], index: number): Tag | undefined {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (index < list[middle].first + list[middle].count) high = middle;
    else low = middle + 1;
  }
  return list[low]?.tag;
}

/** Cut so that each one that changes stands alone. Undefined if none does. */
function changedRepeats(
  { tag, first, count }: Repeats<Tag>,
  repeated: string,
  changeAt: (index: number, single: Tag) => Tag | undefined,
  changesEnd: number,
): string | undefined {
  const single = { ...tag, attributes: attributesWithout(tag, repeated) };
  const copies = (number: number): string =>
    number === 0
      ? ''
      : tagXml({ ...single, attributes: single.attributes + (number > 1 ? ` ${repeated}="${number}"` : '') });
  let [xml, done] = ['', first];
  for (let index = first; index < Math.min(first + count, changesEnd); index++) {
    const changed = changeAt(index, single);
    if (!changed) continue;
    xml += copies(index - done) + tagXml(changed);
    done = index + 1;
  }
  return xml ? xml + copies(first + count - done) : undefined;
}

function paragraphsXml(text: string): string {
  // A reader joins spaces and tabs, unless each is an element.
  const spelt = (line: string): string =>
    withEntities(line.replace(/[^\P{Cc}\t]|[\p{Noncharacter_Code_Point}\p{Cs}]/gu, ''))
      .replace(/(?<=^|\s) /g, '<text:s/>')
      .replaceAll('\t', '<text:tab/>');
  return text
    .split('\n')
    .map((line) => `<text:p>${spelt(line)}</text:p>`)
    .join('');
}

/** A cell's own text, and what else it holds, such as a comment or a picture. */
function contentOf({ content }: Tag): { text: string; rest: string } {
  const parts = { text: '', rest: '' };
  for (const { name, start, end } of tagsIn(content))
    parts[name === 'text:p' ? 'text' : 'rest'] += content.slice(start, end);
  return parts;
}

class TableXml {
  readonly name: string;
  private readonly rows: Repeats[];
  private readonly columns: Repeats[];
  private readonly cells = new Map<Tag, Repeats[]>();

  constructor(readonly table: FoundTag) {
    this.name = withoutEntities(attributeOf(table, 'table:name') ?? '');
    // A shape may hold a table of its own.
    const shapes = firstTag(table.content, 'shapes|table-column');
    const from = shapes?.name === 'table:shapes' ? shapes.end : 0;
    const grid = ' '.repeat(from) + table.content.slice(from);
    this.rows = repeatsIn(grid, 'table-row', ROWS);
    this.columns = repeatsIn(grid.slice(0, this.rows[0]?.tag.start), 'table-column', COLUMNS);
  }

  *formulas(names: NamedRanges): Iterable<FormulaCell> {
    for (const [cell, { row, column }, height, width] of this.cellsWith(/table:formula/, 'matrix-')) {
      if (height * width > MAX_CELLS) throw new CannotKeep(UNKNOWN_BUILD);
      const reads = cellsRead(inExcelSpelling(attributeOf(cell, FORMULA)), this.name, names);
      const isShared = cell.attributes.includes('number-matrix-');
      if (attributeOf(cell, FORMULA) === undefined) continue;
      for (const y of span(row, row + height - 1))
        for (const x of span(column, column + width - 1))
          yield { tab: this.name, row: y, column: x, reads, isShared };
    }
  }

  /** Merged cells, and those with a comment or a picture, all of which stay where they are. */
  *fixedCells(): Iterable<Reference> {
    const isFixed = /-spanned=["'](?!1["'])|<(office:annotation|draw:)/;
    for (const [, { row, column }, height, width] of this.cellsWith(isFixed, '(?:matrix-)?'))
      yield {
        tab: this.name.toLowerCase(),
        top: row,
        left: column,
        bottom: row + height - 1,
        right: column + width - 1,
      };
  }

  changed(changes: SheetChanges, onProgress: (share: number) => void): string {
    const { content } = this.table;
    const { height } = changes;
    const changeAt = (row: number, single: Tag): Tag | undefined => {
      const changed = changes.rows.get(row);
      if (row % Math.ceil(height / 100) === 0) onProgress(row / height);
      return changed && { ...single, content: this.changedCells(changes, row, changed) };
    };
    // New columns and rows go outside any groups that the old ones are in.
    const outermost = [...tagsIn(content, 'shapes|table-(?:header-)?rows?(?:-group)?')];
    const lists = outermost.filter(({ name }) => name !== 'table:shapes');
    const [start, end] = [lists[0]?.start ?? content.length, lists.at(-1)?.end ?? content.length];
    const width = [...changes.rows.values()].reduce((most, { length }) => Math.max(most, length), 0);
    const newColumns = width - lengthOf(this.columns);
    const pieces = [
      content.slice(0, start),
      newColumns > 0 ? `<table:table-column ${COLUMNS}="${newColumns}"/>` : '',
    ];
    let done = start;
    for (const repeats of this.rows) {
      const xml = changedRepeats(repeats, ROWS, changeAt, height);
      if (!xml) continue;
      pieces.push(content.slice(done, repeats.tag.start), xml);
      done = repeats.tag.end;
    }
    const first = lengthOf(this.rows);
    const blankRows = { tag: { ...NO_ROW, content: tagXml(NO_CELL) }, first, count: height - first };
    pieces.push(
      content.slice(done, end),
      changedRepeats(blankRows, ROWS, changeAt, height) ?? '',
      content.slice(end),
    );
    return tagXml({ ...this.table, content: pieces.join('') });
  }

  /** The cells whose XML fits a pattern, each with its place, and how many rows and columns it covers. */
  private *cellsWith(pattern: RegExp, spanned: string): Iterable<[Tag, CellPlace, number, number]> {
    for (const row of this.rows) {
      if (!pattern.test(row.tag.content)) continue;
      for (const { tag, first, count } of this.cellsOf(row.tag)) {
        if (!pattern.test(tag.attributes + tag.content)) continue;
        const [down, across] = ['rows', 'columns'].map((lines) =>
          countOf(tag, `table:number-${spanned}${lines}-spanned`),
        );
        yield [tag, { row: row.first, column: first }, row.count + down - 1, count + across - 1];
      }
    }
  }

  private cellsOf(row: Tag): Repeats[] {
    const cells = this.cells.get(row) ?? repeatsIn(row.content, '(?:covered-)?table-cell', COLUMNS);
    this.cells.set(row, cells);
    return cells;
  }

  /** A cell with no style of its own has that of its row, or else of its column. */
  private cellAt({ row, column }: CellPlace): { cell: Tag; style: string } {
    const line = tagAt(this.rows, row) ?? NO_ROW;
    const cell = tagAt(this.cellsOf(line), column) ?? NO_CELL;
    const usual =
      attributeOf(line, USUAL_STYLE) ?? attributeOf(tagAt(this.columns, column) ?? NO_CELL, USUAL_STYLE);
    return { cell, style: attributeOf(cell, STYLE) ?? usual ?? 'Default' };
  }

  private changedCells(changes: SheetChanges, row: number, changed: RowChanges): string {
    const line = tagAt(this.rows, row) ?? NO_ROW;
    const cells = this.cellsOf(line);
    const changeAt = (column: number, old: Tag): Tag | undefined => {
      const cell = changed[column];
      if (cell === undefined) return undefined;
      const { attributes, content } = cell
        ? this.newCell(changes, { row, column }, cell)
        : { attributes: ` ${STYLE}="Default"`, content: '' };
      return {
        name: old.name,
        attributes: attributes + attributesWithout(old, `${VALUE}|${STYLE}|${FORMULA}`),
        content: contentOf(old).rest + content,
      };
    };
    const changedXml = (repeats: Repeats<Tag>): string | undefined =>
      changedRepeats(repeats, COLUMNS, changeAt, changed.length);
    const first = lengthOf(cells);
    const added = changedXml({ tag: NO_CELL, first, count: changed.length - first }) ?? '';
    return (
      cells
        .map((repeats) => changedXml(repeats) ?? line.content.slice(repeats.tag.start, repeats.tag.end))
        .join('') + added
    );
  }

  /** Its style, formula and value. */
  private newCell(
    changes: SheetChanges,
    place: CellPlace,
    { value, like = place, keepsFormula }: NewCell,
  ): Omit<Tag, 'name'> {
    const { cell, style } = this.cellAt(like);
    const own = (names: string): string =>
      cell.attributes.match(new RegExp(`\\s(?:${names})\\s*=\\s*(?:"[^"]*"|'[^']*')`, 'g'))?.join('') ?? '';
    const start = ` ${STYLE}="${style}"${keepsFormula ? own(FORMULA) : ''}`;
    if (value === '') return { attributes: start, content: '' };
    // All but the first cell of a merged range show a text that they don't hold.
    if (changes.textAt(like) === value && cell.name === NO_CELL.name)
      return { attributes: start + own(VALUE), content: contentOf(cell).text };
    const type = /^(0|[1-9]\d{0,8})$/.test(value) ? `"float" office:value="${value}"` : '"string"';
    return { attributes: `${start} office:value-type=${type}`, content: paragraphsXml(value) };
  }
}

/** An OpenDocument spreadsheet, zipped or flat. All but the cells that change is copied, whatever it is. */
export class OdsFile implements EditableFile {
  readonly formulas: readonly FormulaCell[];
  private readonly parts?: Record<string, Uint8Array>;
  private readonly xml: string;
  private readonly body: FoundTag;
  private readonly tables: readonly TableXml[];

  constructor(bytes: Uint8Array) {
    this.parts = strFromU8(bytes.subarray(0, 2)) === 'PK' ? unzipped(bytes) : undefined;
    const content = this.parts ? (this.parts[CONTENT] ?? new Uint8Array()) : bytes;
    this.xml = strFromU8(content);
    const body = firstTag(this.xml, 'spreadsheet');
    // Every known program writes UTF-8 and uses these prefixes, which new cells then use too.
    const isUsual = ['office', 'table', 'text'].every((prefix) => this.xml.includes(`xmlns:${prefix}=`));
    if (!body || !isUsual || (this.xml.includes('\uFFFD') && strToU8(this.xml).length !== content.length))
      throw new CannotKeep(UNKNOWN_BUILD);
    this.body = body;
    this.tables = Array.from(tagsIn(body.content, 'table'), (table) => new TableXml(table));
    const names = namesOf(
      Array.from(tagsIn(body.content, 'named-range|named-expression'), (tag) => [
        withoutEntities(attributeOf(tag, 'table:name') ?? ''),
        inExcelSpelling(attributeOf(tag, 'table:(?:cell-range-address|expression)')),
      ]),
    );
    this.formulas = this.tables.flatMap((table) => [...table.formulas(names)]);
  }

  references(tab: string): Reference[] {
    // A base cell is only where the cursor stood.
    const addresses = /\s(?!table:formula|\w+:base-cell-address)[\w:-]+="([^"]*\.\$?[A-Z]+\$?\d[^"]*)"/g;
    const texts = Array.from(this.body.content.matchAll(addresses), ([, text]) => inExcelSpelling(text));
    const own = this.tables.find(({ name }) => name === tab);
    return [...referencesIn(texts.join(' '), tab), ...(own?.fixedCells() ?? [])];
  }

  with(tabs: readonly SheetChanges[], onProgress: (share: number) => void): Uint8Array {
    const { end } = this.tables[this.tables.length - 1].table;
    const newTable = (name: string): TableXml =>
      new TableXml({
        name: 'table:table',
        attributes: ` table:name="${withEntities(name)}"`,
        content: '',
        start: end,
        end,
      });
    const changed = tabs.map((changes, index) => {
      const { tab = '' } = changes.sheet;
      const own = this.tables.find(({ name }) => name === tab) ?? newTable(tab);
      return {
        place: own.table,
        xml: own.changed(changes, (share) => onProgress((index + share) / tabs.length)),
      };
    });
    const content = changed
      .sort((one, other) => one.place.start - other.place.start)
      .reduceRight((all, { place, xml }) => spliced(all, place, xml), this.body.content);
    const bytes = strToU8(spliced(this.xml, this.body, tagXml({ ...this.body, content })));
    if (!this.parts) return bytes;
    // The format is known by its first part, which must not be packed.
    const { mimetype, ...rest } = this.parts;
    return zipSync(
      { ...(mimetype && { mimetype: [mimetype, { level: 0 }] }), ...rest, [CONTENT]: bytes },
      { level: 1 },
    );
  }
}
