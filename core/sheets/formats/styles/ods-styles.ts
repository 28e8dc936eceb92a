import { type CellPlace, type CellRange, cellName, parseCell, rangeBetween } from '../../address';
import { PLAIN } from '../../sheet';
import { cssBorder, cssColour, styleOf, WHITE } from '../parsing/colours';
import type { XmlElement } from '../parsing/xml';
import type { OwnStyle } from '../shown/book';
import { type ColourRule, conditionOf, cornerOf, SCALE_NAME } from '../shown/colour-rules';
import { type CellColours, inksOf } from '../shown/paint';
import type { CellBox } from '../shown/used-area';

const MAX_PARENTS = 20;
const SIZES = { row: 'row-height', column: 'column-width' };
/** The conditions with which the parts of a number format are written, for the numbers that each is for. */
const SECTIONS = [/\(\)>=?0$/, /\(\)<=?0$/, /\(\)[<>]?=0$/];

/** One part of a number format in Excel's spelling, as far as its colour and whether it shows anything. */
function sectionOf(format: XmlElement | undefined): string {
  if (!format) return '0';
  const colour = format.child('text-properties')?.get('color');
  const shows = format
    .children()
    .some(({ name, text }) => (name === 'text' ? text.trim() : name !== 'map' && name !== 'text-properties'));
  return `${colour ? `[${colour}]` : ''}${shows ? '0' : ''}`;
}

/** Named styles, each of which takes what it doesn't say from its parent. */
export class OdsStyles {
  private readonly elements = new Map<string, XmlElement>();
  private readonly known = new Map<string, OwnStyle>();

  add(list: XmlElement | undefined): void {
    for (const style of list?.children() ?? []) {
      const family = style.name === 'style' ? style.get('family') : 'data';
      // LibreOffice's rules name a style as its users see it.
      for (const name of [style.get('display-name'), style.get('name')])
        if (name !== undefined) this.elements.set(`${family} ${name}`, style);
    }
  }

  isHidden(table: XmlElement): boolean {
    return this.property('table', table.get('style-name'), ['display']) === 'false';
  }

  isRightToLeft(table: XmlElement): boolean {
    return this.property('table', table.get('style-name'), ['writing-mode']) === 'rl-tb';
  }

  hidesLine(along: 'row' | 'column', line: XmlElement): boolean {
    const size = this.property(`table-${along}`, line.get('style-name'), [SIZES[along]]);
    return (line.get('visibility') ?? 'visible') !== 'visible' || Number.parseFloat(size ?? '') === 0;
  }

  has(cellStyle: string): boolean {
    return this.elements.has(`table-cell ${cellStyle}`);
  }

  cellStyle(name: string): OwnStyle {
    let style = this.known.get(name);
    if (!style && this.has(name)) {
      const { fill, ink, inks } = this.paint(name);
      const border = (side: string): string | undefined =>
        this.property('table-cell', name, [`border-${side}`, 'border']);
      style = { ...styleOf(fill, (side) => cssBorder(border(side))), ink, inks };
      this.known.set(name, style);
    }
    return style ?? PLAIN;
  }

  /** A rule's style changes only what it says itself, so it takes nothing from `Default`. */
  paint(name: string | undefined, isRule = false): CellColours {
    const inherited = (read: (style: XmlElement) => string | undefined): string | undefined =>
      this.inherited('table-cell', name, (style) =>
        isRule && style.get('name') === 'Default' ? undefined : read(style),
      );
    const fill = inherited((style) => style.child('table-cell-properties')?.get('background-color'));
    const ink = inherited((style) => {
      const font = style.child('text-properties');
      return font?.isOn('use-window-font-color') ? 'automatic' : font?.get('color');
    });
    return {
      fill: fill && (cssColour(fill) ?? WHITE),
      ink: ink && cssColour(ink),
      inks: inksOf(this.numberFormat(inherited((style) => style.get('data-style-name')))),
    };
  }

  /** The conditions that older programs keep in a cell's style. */
  conditions(name: string): XmlElement[] {
    return this.elements.get(`table-cell ${name}`)?.children('map') ?? [];
  }

  private numberFormat(name: string | undefined): string | undefined {
    const format = this.elements.get(`data ${name}`);
    if (!format) return undefined;
    const maps = format.children('map');
    const isFor = (map: XmlElement, section: RegExp): boolean => section.test(map.get('condition') ?? '');
    if (!maps.every((map) => SECTIONS.some((section) => isFor(map, section)))) return undefined;
    const [forNumbers, forText] = format.name === 'text-style' ? [undefined, format] : [format, undefined];
    const parts = SECTIONS.map((section) => {
      const map = maps.find((map) => isFor(map, section));
      return map ? this.elements.get(`data ${map.get('apply-style-name')}`) : forNumbers;
    });
    return [...parts, forText].map(sectionOf).join(';');
  }

  private property(family: string, name: string | undefined, names: readonly string[]): string | undefined {
    return this.inherited(family, name, (style) => {
      const properties = style.child(`${family}-properties`);
      return names.map((name) => properties?.get(name)).find(Boolean);
    });
  }

  private inherited(
    family: string,
    name: string | undefined,
    read: (style: XmlElement) => string | undefined,
  ): string | undefined {
    let style = this.elements.get(`${family} ${name}`);
    for (let depth = 0; style && depth < MAX_PARENTS; depth++) {
      const value = read(style);
      if (value) return value;
      style = this.elements.get(`${family} ${style.get('parent-style-name')}`);
    }
    return undefined;
  }
}

/** Excel's names for the kinds of condition. */
const KINDS = new Map(
  Object.entries({
    '=': 'equal',
    '!=': 'notEqual',
    '<': 'lessThan',
    '>': 'greaterThan',
    '<=': 'lessThanOrEqual',
    '>=': 'greaterThanOrEqual',
    'not-between': 'notBetween',
    'contains-text': 'containsText',
    'not-contains-text': 'notContainsText',
    'begins-with': 'beginsWith',
    'ends-with': 'endsWith',
    'is-error': 'containsErrors',
    'is-no-error': 'notContainsErrors',
    'formula-is': 'expression',
    'is-true-formula': 'expression',
  }),
);
const CONDITION = /^(?:\w+:)?(?:cell-content(?:\(\)|-is-))?\s*(?:([<>!]?=|[<>])(.*)|([\w-]+)(?:\((.*)\))?)$/s;

const MOST_RANGES = 100_000;

/** Reads `Tab.A1` and `$'My tab'.$A$1`. */
const placeOf = (address = ''): CellPlace | undefined =>
  parseCell(address.slice(address.lastIndexOf('.') + 1));

function rangesOf(addresses = ''): CellRange[] {
  return addresses
    .replace(/'[^']*'/g, '')
    .split(' ')
    .flatMap((range) => {
      const [first, last = first] = range.split(':').map(placeOf);
      return first && last ? [rangeBetween(first, last)] : [];
    });
}

/** `OR([.A1];[$Tab.B1])` is `OR(A1,B1)`, if `base` is a cell of that tab. */
function inExcelSpelling(formula: string, base = ''): string {
  const own = base.slice(0, base.lastIndexOf('.')).replace(/^\$/, '');
  return formula.replace(
    /"[^"]*"|\[\$?([^[\]:]{0,100})\.([\w$]+)(?:(:)\.([\w$]+))?\]|;/g,
    (whole, tab, first, colon = '', last = '') => {
      if (whole === ';') return ',';
      return tab === '' || tab === own ? first + colon + last : whole;
    },
  );
}

/** Of the conditions over a cell, only the first that holds applies. */
function ruleOf(element: XmlElement, cells: readonly CellRange[], styles: OdsStyles): ColourRule {
  const base = element.get('base-cell-address');
  const origin = placeOf(base) ?? cornerOf(cells);
  if (element.name === 'color-scale') {
    const scale = element.children().map((stop) => ({
      kind: stop.get('type')?.replace(/imum$/, '') ?? '',
      value: inExcelSpelling(stop.get('value')?.replace(/^=/, '') ?? ''),
      colour: cssColour(stop.get('color') ?? '') ?? WHITE,
    }));
    return { cells, origin, name: SCALE_NAME, scale };
  }
  const [, sign, compared, word = element.name, listed = ''] =
    CONDITION.exec(element.get('value') ?? element.get('condition') ?? '') ?? [];
  const kind = KINDS.get(sign ?? word) ?? word.replaceAll('-', ' ');
  const operands = inExcelSpelling(compared ?? listed, base);
  const rule = {
    ...conditionOf(kind, operands, origin),
    cells,
    stops: true,
    paint: styles.paint(element.get('apply-style-name') ?? element.get('style'), true),
  };
  // Unlike Excel, LibreOffice puts no text above or below a number.
  if (!/Than|etween/.test(kind)) return rule;
  return { ...rule, formula: `AND(ISTEXT(${cellName(origin)})=ISTEXT(${operands}),${rule.formula})` };
}

/** The rules in LibreOffice's list of a tab's conditional formats. */
export function listedRules(list: XmlElement, styles: OdsStyles): ColourRule[] {
  return list.children().flatMap((format) => {
    const cells = rangesOf(format.get('target-range-address'));
    return cells.length > 0 ? format.children().map((element) => ruleOf(element, cells, styles)) : [];
  });
}

/** The rules that a tab's cells have in their styles. */
export class StyleRules {
  /** By style. Null for one without conditions. */
  private readonly cells = new Map<string, CellRange[] | null>();
  private ranges = 0;

  constructor(private readonly styles: OdsStyles) {}

  add(style: string, { row, column, height, width }: CellBox): void {
    let cells = this.cells.get(style);
    if (cells === undefined && this.styles.has(style)) {
      cells = this.styles.conditions(style).length > 0 ? [] : null;
      this.cells.set(style, cells);
    }
    if (!cells) return;
    const range = { top: row, left: column, bottom: row + height - 1, right: column + width - 1 };
    const last = cells.at(-1);
    // Past the limit, ranges only grow: they then say roughly where the rules are that weren't worked out.
    const joins = last && ((last.top === row && last.right + 1 === column) || ++this.ranges > MOST_RANGES);
    if (!joins) cells.push(range);
    else
      cells[cells.length - 1] = {
        ...range,
        top: last.top,
        left: Math.min(last.left, column),
        right: Math.max(last.right, range.right),
      };
  }

  all(): ColourRule[] {
    const rules = [...this.cells].flatMap(([style, cells]) =>
      cells ? this.styles.conditions(style).map((map) => ruleOf(map, cells, this.styles)) : [],
    );
    return this.ranges > MOST_RANGES ? rules.map((rule) => ({ ...rule, formula: undefined })) : rules;
  }
}
