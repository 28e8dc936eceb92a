import { type CellPlace, type CellRange, cellName } from '../../address';
import type { UnknownRule } from '../../sheet';
import { mixed } from '../parsing/colours';
import { isTrue, parseFormula, type TextAt, valueIn } from './formula';
import type { CellColours } from './paint';

export interface ScaleStop {
  /** `min`, `max`, `percent` or `percentile`. With any other, the value stands for itself. */
  readonly kind: string;
  /** A formula. */
  readonly value: string;
  readonly colour: string;
}

/** A conditional format of any file. One with neither a formula nor a scale is of a kind that isn't known. */
export interface ColourRule extends UnknownRule {
  /** The cell that its formulas are written for. */
  readonly origin: CellPlace;
  /** True where `paint` applies. */
  readonly formula?: string;
  readonly paint?: CellColours;
  readonly scale?: readonly ScaleStop[];
  /** Where it applies, no later rule does. */
  readonly stops?: boolean;
}

/** A rule that can be worked out. */
export interface WorkableRule {
  readonly rule: ColourRule;
  readonly goesByText: boolean;
  /** Roughly what one cell costs. */
  readonly steps: number;
  paintAt(textAt: TextAt, row: number, column: number): CellColours | undefined;
}

export const SCALE_NAME = 'a colour scale';
export const STEPS_PER_TOKEN = 5;

/** By Excel's names. `@` is the cell, and `#` what it is compared with. */
const CONDITIONS = new Map(
  Object.entries({
    between: 'ISBETWEEN(@,#)',
    notBetween: 'NOT(ISBETWEEN(@,#))',
    equal: '@=#',
    notEqual: '@<>#',
    greaterThan: '@>#',
    lessThan: '@<#',
    greaterThanOrEqual: '@>=#',
    lessThanOrEqual: '@<=#',
    containsText: 'ISNUMBER(SEARCH(#,@))',
    notContainsText: 'ISERROR(SEARCH(#,@))',
    beginsWith: 'LEFT(@,LEN(#))=#',
    endsWith: 'RIGHT(@,LEN(#))=#',
    containsBlanks: 'LEN(TRIM(@))=0',
    notContainsBlanks: 'LEN(TRIM(@))>0',
    containsErrors: 'ISERROR(@)',
    notContainsErrors: 'NOT(ISERROR(@))',
    expression: '#',
  }),
);
/** The comparisons come first, in the order of their numbers in an .xls file. */
export const CONDITION_KINDS = [...CONDITIONS.keys()];

/** The formula of a kind of rule, and its name. `operands` are formulas with commas between them. */
export function conditionOf(
  kind: string,
  operands: string,
  origin: CellPlace,
): Pick<ColourRule, 'formula' | 'name' | 'origin'> {
  const formula = CONDITIONS.get(kind)?.replace(/[@#]/g, (sign) =>
    sign === '@' ? cellName(origin) : operands,
  );
  const words = `${kind.replace(/[A-Z]/g, ' $&').toLowerCase()} ${operands}`.trim();
  return { formula, origin, name: formula ? `=${formula}` : words };
}

export function cornerOf(cells: readonly CellRange[]): CellPlace {
  const least = (side: 'top' | 'left'): number =>
    cells.reduce((one, range) => Math.min(one, range[side]), Infinity);
  return { row: least('top'), column: least('left') };
}

export function changesColours({ paint, scale }: ColourRule): boolean {
  return Boolean(scale ?? paint?.fill ?? paint?.ink ?? paint?.inks);
}

export function formulaPainter(rule: ColourRule): WorkableRule | undefined {
  const formula = rule.formula && parseFormula(rule.formula, rule.origin);
  if (!formula) return undefined;
  const { paint = {} } = rule;
  return {
    rule,
    goesByText: formula.goesByText,
    steps: formula.tokens * STEPS_PER_TOKEN,
    paintAt: (textAt, row, column) => (isTrue(formula.valueAt(textAt, row, column)) ? paint : undefined),
  };
}

function sortedNumbers(cells: readonly CellRange[], textAt: TextAt): Float64Array {
  const numbers: number[] = [];
  for (const { top, left, bottom, right } of cells) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const value = valueIn(textAt(row, column));
        if (Number.isFinite(value)) numbers.push(value as number);
      }
    }
  }
  return Float64Array.from(numbers).sort();
}

/** The rule's cells must lie within the used ones. */
export function scalePainter(rule: ColourRule, textAt: TextAt): WorkableRule | undefined {
  const { scale = [], cells, origin } = rule;
  const numbers = sortedNumbers(cells, textAt);
  const [least = 0, most = 0] = [numbers[0], numbers.at(-1)];
  const levels = scale.map(({ kind, value }) => {
    if (kind === 'min' || kind === 'max') return kind === 'min' ? least : most;
    const amount = Number(parseFormula(value, origin)?.valueAt(textAt, origin.row, origin.column));
    if (kind === 'percent') return least + ((most - least) * amount) / 100;
    if (kind !== 'percentile') return amount;
    const rank = ((numbers.length - 1) * amount) / 100;
    const [below = 0, above = 0] = [numbers[Math.floor(rank)], numbers[Math.ceil(rank)]];
    return below + (above - below) * (rank % 1);
  });
  if (levels.length < 2 || levels.includes(Number.NaN)) return undefined;
  const paintAt: WorkableRule['paintAt'] = (textAt, row, column) => {
    const value = valueIn(textAt(row, column));
    if (typeof value !== 'number' || Number.isNaN(value)) return undefined;
    const next = levels.findIndex((level) => value < level);
    if (next <= 0) return { fill: scale.at(next)?.colour };
    const share = (value - levels[next - 1]) / (levels[next] - levels[next - 1]);
    return { fill: mixed(scale[next].colour, scale[next - 1].colour, share) };
  };
  return { rule, goesByText: true, steps: (20 + scale.length) * STEPS_PER_TOKEN, paintAt };
}
