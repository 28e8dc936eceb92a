import { MAX_SIDE } from '../../level/level';
import { cellName } from '../address';
import type { NewRows } from './design-rows';
import { xlsxText } from './xml-tags';
import { type ZipPart, zipOf } from './zip-files';

/** Colours every cell that holds a text, so that a symbol typed later is coloured too. */
export interface SymbolColour {
  readonly text: string;
  /** `#rrggbb` */
  readonly ink: string;
  readonly fill?: string;
}

export interface NewTab {
  readonly name: string;
  readonly rows: NewRows;
  /** In letters. A tab without them has square cells, to draw in. */
  readonly widths?: readonly number[];
  readonly colours?: readonly SymbolColour[];
}

const HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
/** Excel always writes views, and some of its versions are said to crash on printing a workbook without them. */
const BOOK_VIEWS = '<bookViews><workbookView/></bookViews>';
export const SHEET_VIEWS = '<sheetViews><sheetView workbookViewId="0"/></sheetViews>';
/** In letters of the font and in points: both come to about 26 pixels. */
const TILE_WIDTH = 3.7;
const TILE_HEIGHT = 19.5;
/** Square columns beyond the maze, so that it can grow. */
const SPARE_COLUMNS = 30;
const LONGEST_SYMBOL = 2;
/**
 * A cell with no address follows the one before it, which makes a large maze many times smaller.
 * Simple viewers need addresses, so a maze that is small enough for them has all of its own.
 */
const ADDRESSED_COLUMNS = 100;

/** Places in `CELL_STYLES`. The text format keeps `=1+1` and `007` as they are even after someone edits the cell. */
const STYLE = { tile: 1, text: 2, number: 3 } as const;
const CELL_STYLES = [
  { format: 0, align: 'general' },
  { format: 0, align: 'center' },
  { format: 49, align: 'left' },
  { format: 0, align: 'left' },
];

const argb = (colour: string): string => `FF${colour.slice(1).toUpperCase()}`;

function listXml(tag: string, entries: readonly string[]): string {
  return `<${tag} count="${entries.length}">${entries.join('')}</${tag}>`;
}

function stylesXml(colours: readonly SymbolColour[]): string {
  const plain = 'fontId="0" fillId="0" borderId="0"';
  const styles = CELL_STYLES.map(
    ({ format, align }) =>
      `<xf numFmtId="${format}" ${plain} xfId="0" applyNumberFormat="1" applyAlignment="1"><alignment horizontal="${align}" vertical="center"/></xf>`,
  );
  const rules = colours.map(
    ({ ink, fill }) =>
      `<dxf><font><color rgb="${argb(ink)}"/></font>${fill ? `<fill><patternFill patternType="solid"><bgColor rgb="${argb(fill)}"/></patternFill></fill>` : ''}</dxf>`,
  );
  return [
    `${HEAD}<styleSheet ${MAIN}>`,
    // Column widths are counted in letters of this font, which every spreadsheet draws alike.
    listXml('fonts', ['<font><sz val="10"/><name val="Arial"/></font>']),
    listXml(
      'fills',
      ['none', 'gray125'].map((type) => `<fill><patternFill patternType="${type}"/></fill>`),
    ),
    listXml('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
    listXml('cellStyleXfs', [`<xf numFmtId="0" ${plain}/>`]),
    listXml('cellXfs', styles),
    listXml('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    listXml('dxfs', rules),
    '</styleSheet>',
  ].join('');
}

function sizesXml({ rows, widths }: NewTab, columns: number): string {
  const column = (min: number, max: number, width: number, style: number): string =>
    `<col min="${min}" max="${max}" width="${width}" style="${style}" customWidth="1"/>`;
  const cols = widths
    ? widths.map((width, index) => column(index + 1, index + 1, width, 0))
    : [column(1, columns + SPARE_COLUMNS, TILE_WIDTH, STYLE.tile)];
  const last = cellName({ row: Math.max(rows.length, 1) - 1, column: columns - 1 });
  return `<dimension ref="A1:${last}"/>${SHEET_VIEWS}<sheetFormatPr defaultRowHeight="${TILE_HEIGHT}" customHeight="1"/><cols>${cols.join('')}</cols>`;
}

function coloursXml(colours: readonly SymbolColour[], all: readonly SymbolColour[]): string {
  if (colours.length === 0) return '';
  const rules = colours.map(
    (rule, index) =>
      `<cfRule type="expression" dxfId="${all.indexOf(rule)}" priority="${index + 1}"><formula>A1="${xlsxText(rule.text)}"</formula></cfRule>`,
  );
  const last = cellName({ row: MAX_SIDE - 1, column: MAX_SIDE + SPARE_COLUMNS });
  return `<conditionalFormatting sqref="A1:${last}">${rules.join('')}</conditionalFormatting>`;
}

/** The rows of a tab, one at a time. Each different text is added to `texts`, the workbook's list of them. */
function* rowsXml({ rows, widths }: NewTab, texts: Map<string, number>, onRow: () => void): Iterable<string> {
  const known = new Map<string | number, string>();
  const cellXml = (value: string | number): string => {
    if (typeof value === 'number') return `<c s="${STYLE.number}"><v>${value}</v></c>`;
    if (!texts.has(value)) texts.set(value, texts.size);
    const style = !widths && value.length <= LONGEST_SYMBOL ? STYLE.tile : STYLE.text;
    const xml = `<c s="${style}" t="s"><v>${texts.get(value)}</v></c>`;
    known.set(value, xml);
    return xml;
  };
  for (const [row, cells] of rows.entries()) {
    const line = cells.map((value, column) => {
      if (value === '') return '';
      const xml = known.get(value) ?? cellXml(value);
      return column >= ADDRESSED_COLUMNS && cells[column - 1] !== ''
        ? xml
        : `<c r="${cellName({ row, column })}"${xml.slice('<c'.length)}`;
    });
    yield `<row r="${row + 1}" ht="${TILE_HEIGHT}" customHeight="1">${line.join('')}</row>`;
    onRow();
  }
}

interface PartLink {
  readonly type: string;
  readonly path: string;
}

export function linkXml(id: string, { type, path }: PartLink, links = LINKS): string {
  return `<Relationship Id="${id}" Type="${links}/${type}" Target="${path}"/>`;
}

export function contentTypeXml({ type, path }: PartLink): string {
  return `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
}

/** The small parts that say where the others are. */
function indexParts(tabs: readonly NewTab[]): ZipPart<string>[] {
  const parts = [
    ...tabs.map((_, index) => ({ type: 'worksheet', path: `worksheets/sheet${index + 1}.xml` })),
    ...['styles', 'sharedStrings'].map((type) => ({ type, path: `${type}.xml` })),
  ];
  const linksXml = (links: readonly PartLink[]): string[] => [
    `${HEAD}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">`,
    ...links.map((part, index) => linkXml(`rId${index + 1}`, part)),
    '</Relationships>',
  ];
  const types = [{ type: 'sheet.main', path: 'workbook.xml' }, ...parts].map(contentTypeXml);
  const names = tabs.map(
    ({ name }, index) => `<sheet name="${xlsxText(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return [
    [
      '[Content_Types].xml',
      [
        `${HEAD}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
        '<Default Extension="xml" ContentType="application/xml"/>',
        ...types,
        '</Types>',
      ],
    ],
    ['_rels/.rels', linksXml([{ type: 'officeDocument', path: 'xl/workbook.xml' }])],
    [
      'xl/workbook.xml',
      [`${HEAD}<workbook ${MAIN} xmlns:r="${LINKS}">${BOOK_VIEWS}<sheets>`, ...names, '</sheets></workbook>'],
    ],
    ['xl/_rels/workbook.xml.rels', linksXml(parts)],
  ];
}

/** The parts of an .xlsx workbook, to be gone through in order. */
export function workbookParts(
  tabs: readonly NewTab[],
  onProgress: (share: number) => void = () => {},
): ZipPart<string>[] {
  const texts = new Map<string, number>();
  const colours = tabs.flatMap((tab) => tab.colours ?? []);
  const rowCount = tabs.reduce((sum, { rows }) => sum + rows.length, 0);
  let rowsDone = 0;
  const onRow = (): void => {
    if (++rowsDone % Math.ceil(rowCount / 100) === 0) onProgress(rowsDone / rowCount);
  };
  function* tabXml(tab: NewTab): Iterable<string> {
    const columns = tab.rows.reduce((most, { length }) => Math.max(most, length), 1);
    yield `${HEAD}<worksheet ${MAIN}>${sizesXml(tab, columns)}<sheetData>`;
    yield* rowsXml(tab, texts, onRow);
    yield `</sheetData>${coloursXml(tab.colours ?? [], colours)}</worksheet>`;
  }
  function* textsXml(): Iterable<string> {
    yield `${HEAD}<sst ${MAIN}>`;
    for (const text of texts.keys()) yield `<si><t xml:space="preserve">${xlsxText(text)}</t></si>`;
    yield '</sst>';
  }
  return [
    ...indexParts(tabs),
    ['xl/styles.xml', [stylesXml(colours)]],
    ...tabs.map((tab, index): ZipPart<string> => [`xl/worksheets/sheet${index + 1}.xml`, tabXml(tab)]),
    // Last, since the tabs fill it.
    ['xl/sharedStrings.xml', textsXml()],
  ];
}

/** The same tabs always give the same bytes. */
export function workbookOf(tabs: readonly NewTab[], onProgress?: (share: number) => void): Uint8Array {
  return zipOf(workbookParts(tabs, onProgress));
}
