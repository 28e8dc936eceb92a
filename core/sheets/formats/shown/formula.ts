import { type CellPlace, parseCell } from '../../address';
import { UNSAVED } from '../parsing/cell-text';

/** A blank cell is undefined, and any error is NaN. */
export type Value = number | string | boolean | undefined;
export type TextAt = (row: number, column: number) => string;
type Term = (textAt: TextAt, row: number, column: number) => Value;
type Operation = (...values: Value[]) => Value;

export interface Formula {
  readonly valueAt: Term;
  /** Cells with the same text give the same value, wherever they are. */
  readonly goesByText: boolean;
  readonly tokens: number;
}

const ERROR = Number.NaN;
const LONGEST_FORMULA = 1000;
/** As in Excel. */
const LONGEST_SEARCH = 255;
const TOKEN = /"(?:[^"]|"")*"|[\d.]+(?:e[+-]?\d+)?|[\w$.]+|<>|<=|>=|\S/gi;

/** A sheet keeps only texts, so one that is spelt as a number counts as that number. */
export function valueIn(text: string): Value {
  if (text === '' || text === UNSAVED) return undefined;
  if (text === 'TRUE' || text === 'FALSE') return text === 'TRUE';
  if (text[0] === '#' && /^#(N\/A|[A-Z/0]+[!?])$/.test(text)) return ERROR;
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

const textOf = (value: Value): string =>
  typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
const numberOf = (value: Value): number => (value === '' ? ERROR : Number(value ?? 0));
export const isTrue = (value: Value): boolean => typeof value !== 'string' && Boolean(value);

const KINDS = ['number', 'string', 'boolean'];
const comparable = (value: Value): Value => (typeof value === 'string' ? (valueIn(value) ?? '') : value);

/** Excel's order: numbers, then texts in any case, then truths. A blank is the emptiest of the other's kind. */
function order(first: Value, second: Value): number {
  const [one, other] = [comparable(first), comparable(second)];
  if (one !== undefined && other !== undefined && typeof one !== typeof other)
    return KINDS.indexOf(typeof one) - KINDS.indexOf(typeof other);
  if (typeof (one ?? other) !== 'string') return numberOf(one) - numberOf(other);
  const [text, otherText] = [textOf(one).toLowerCase(), textOf(other).toLowerCase()];
  return Number(text > otherText) - Number(text < otherText);
}

/** `?` is any letter and `*` any run of them, unless after `~`. Piece by piece, as `.*` could take for ever. */
function search(wanted: string, within: string): number {
  if (wanted.length > LONGEST_SEARCH) return ERROR;
  let first: number | undefined;
  let at = 0;
  for (const [piece] of wanted.matchAll(/(?:~[*?~]|[^*])+/g)) {
    const source = piece.replace(/~[*?~]|[^\w\s]/g, (sign) => (sign === '?' ? '.' : `\\${sign.at(-1)}`));
    const found = within.slice(at).match(new RegExp(source, 'is'));
    if (found?.index === undefined) return ERROR;
    first ??= found.index;
    at += found.index + found[0].length;
  }
  return within === '' && wanted !== '' ? ERROR : 1 + (wanted[0] === '*' ? 0 : (first ?? 0));
}

/** From the loosest to the tightest. */
const OPERATORS: readonly Readonly<Record<string, Operation>>[] = [
  {
    '=': (one, other) => order(one, other) === 0,
    '<>': (one, other) => order(one, other) !== 0,
    '<': (one, other) => order(one, other) < 0,
    '>': (one, other) => order(one, other) > 0,
    '<=': (one, other) => order(one, other) <= 0,
    '>=': (one, other) => order(one, other) >= 0,
  },
  { '&': (one, other) => textOf(one) + textOf(other) },
  {
    '+': (one, other) => numberOf(one) + numberOf(other),
    '-': (one, other) => numberOf(one) - numberOf(other),
  },
  {
    '*': (one, other) => numberOf(one) * numberOf(other),
    '/': (one, other) => numberOf(one) / (numberOf(other) || ERROR),
  },
];

const FUNCTIONS: Readonly<Record<string, Operation>> = {
  TRUE: () => true,
  FALSE: () => false,
  AND: (...values) => values.every(isTrue),
  OR: (...values) => values.some(isTrue),
  NOT: (value) => !isTrue(value),
  IF: (test, yes, no = false) => (Number.isNaN(test) ? ERROR : isTrue(test) ? yes : no),
  ISERROR: (value) => Number.isNaN(value),
  ISBLANK: (value) => value === undefined,
  ISTEXT: (value) => typeof value === 'string',
  ISNUMBER: (value) => Number.isFinite(value),
  ISBETWEEN: (value, one, other) => order(value, one) * order(value, other) <= 0,
  ISEVEN: (value) => Math.trunc(numberOf(value)) % 2 === 0,
  ISODD: (value) => Math.abs(Math.trunc(numberOf(value))) % 2 === 1,
  ABS: (value) => Math.abs(numberOf(value)),
  MOD: (value, by) => numberOf(value) - numberOf(by) * Math.floor(numberOf(value) / numberOf(by)),
  LEN: (text) => textOf(text).length,
  TRIM: (text) => textOf(text).split(' ').filter(Boolean).join(' '),
  UPPER: (text) => textOf(text).toUpperCase(),
  LOWER: (text) => textOf(text).toLowerCase(),
  LEFT: (text, count = 1) => textOf(text).slice(0, numberOf(count)),
  RIGHT: (text, count = 1) => textOf(text).substring(textOf(text).length - numberOf(count)),
  EXACT: (one, other) => textOf(one) === textOf(other),
  FIND: (wanted, within, from = 1) => textOf(within).indexOf(textOf(wanted), numberOf(from) - 1) + 1 || ERROR,
  SEARCH: (wanted, within, from = 1) =>
    search(textOf(wanted), textOf(within).slice(numberOf(from) - 1)) + numberOf(from) - 1,
};
/** Any other gives an error if it is given one. */
const TAKES_ERRORS = /^(IF|IS(ERROR|BLANK|TEXT|NUMBER))$/;

function applied(operation: Operation, terms: readonly Term[], takesErrors = false): Term {
  return (textAt, row, column) => {
    const values = terms.map((term) => term(textAt, row, column));
    return !takesErrors && values.includes(ERROR) ? ERROR : operation(...values);
  };
}

/** A formula in Excel's spelling, as it is written for the cell `origin`. Nothing if any of it is unknown. */
export function parseFormula(source: string, origin: CellPlace): Formula | undefined {
  if (source.length > LONGEST_FORMULA) return undefined;
  const tokens = source.match(TOKEN) ?? [];
  let at = 0;
  let goesByText = true;
  let isKnown = true;
  const takes = (token: string): boolean => tokens[at] === token && ++at > 0;
  const unknown = (): Term => {
    isKnown = false;
    return () => ERROR;
  };
  const closed = (term: Term): Term => (takes(')') ? term : unknown());

  const reference = (name: string): Term => {
    const cell = parseCell(name);
    if (!cell) return unknown();
    const [keepsColumn, keepsRow] = [name[0] === '$', name.includes('$', 1)];
    const [down, across] = [cell.row - origin.row, cell.column - origin.column];
    goesByText &&= keepsRow ? keepsColumn : !keepsColumn && down === 0 && across === 0;
    return (textAt, row, column) =>
      valueIn(textAt(keepsRow ? cell.row : row + down, keepsColumn ? cell.column : column + across));
  };
  const call = (name: string): Term => {
    if (name === 'ROW' || name === 'COLUMN') {
      goesByText = false;
      return closed((_, row, column) => 1 + (name === 'ROW' ? row : column));
    }
    if (!FUNCTIONS[name]) return unknown();
    const terms = tokens[at] === ')' ? [] : [expression()];
    while (takes(',')) terms.push(expression());
    return closed(applied(FUNCTIONS[name], terms, TAKES_ERRORS.test(name)));
  };
  const operand = (): Term => {
    if (takes('-')) return applied((value) => -numberOf(value), [operand()]);
    if (takes('(')) return closed(expression());
    const token = tokens[at++] ?? '';
    const name = token.toUpperCase();
    if (takes('(')) return call(name);
    if (name === 'TRUE' || name === 'FALSE') return () => name === 'TRUE';
    if (!/^(".|[\d.])/s.test(token)) return reference(token);
    const value = token[0] === '"' ? token.slice(1, -1).replaceAll('""', '"') : Number(token);
    return () => value;
  };
  const expression = (level = 0): Term => {
    const operators = OPERATORS[level];
    if (!operators) return operand();
    let term = expression(level + 1);
    while (Object.hasOwn(operators, tokens[at]))
      term = applied(operators[tokens[at++]], [term, expression(level + 1)]);
    return term;
  };
  const valueAt = expression();
  return isKnown && at === tokens.length ? { valueAt, goesByText, tokens: at } : undefined;
}
