import { type CellPlace, type CellRange, cellName, parseCell, rangeBetween } from '../../address';
import { cssColour, WHITE } from '../parsing/colours';
import type { XmlElement } from '../parsing/xml';
import { type ColourRule, conditionOf, cornerOf, SCALE_NAME } from '../shown/colour-rules';
import type { CellBox } from '../shown/used-area';
import type { OdsStyles } from './ods-styles';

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
