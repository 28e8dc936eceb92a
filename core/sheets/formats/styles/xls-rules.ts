import { type CellPlace, type CellRange, columnName } from '../../address';
import { BLACK, mixed, WHITE } from '../parsing/colours';
import type { XlsRecords } from '../parsing/xls-records';
import { CONDITION_KINDS, type ColourRule, conditionOf, cornerOf, SCALE_NAME } from '../shown/colour-rules';
import { type CellColours, inksOf } from '../shown/paint';
import { PATTERN_SHARES, type XlsStyles } from './xls-styles';

const RECORD = { ranges: 0x1b0, rule: 0x1b1, newerRanges: 0x879, newerRule: 0x87a, extension: 0x87b };
const KIND = { formula: 2, scale: 3, bars: 4, icons: 6 };
/** The bits that say what a rule's format has, or leaves as it is. */
const HAS = { number: 25, font: 26, alignment: 27, border: 28, fill: 29, protection: 30 };
const LEAVES = { pattern: 16, patternColour: 17, paper: 18 };

const TOKEN = { minus: 0x13, brackets: 0x15, text: 0x17, hint: 0x19, truth: 0x1d, whole: 0x1e, number: 0x1f };
/** These come in three kinds, which differ only in their higher bits. */
const OPERAND = { call: 1, callWithCount: 2, cell: 4, nearCell: 12 };
const FIRST_OPERATOR = 3;
const OPERATORS = ['+', '-', '*', '/', '^', '&', '<', '<=', '=', '>=', '>', '<>'];
const SUM_HINT = 0x10;
/** By number, with how many values each takes if that is fixed. */
const FUNCTIONS: Readonly<Record<number, readonly [name: string, count?: number]>> = {
  1: ['IF'],
  3: ['ISERROR', 1],
  8: ['ROW'],
  9: ['COLUMN'],
  24: ['ABS', 1],
  32: ['LEN', 1],
  34: ['TRUE'],
  35: ['FALSE'],
  36: ['AND'],
  37: ['OR'],
  38: ['NOT', 1],
  39: ['MOD', 2],
  82: ['SEARCH'],
  112: ['LOWER', 1],
  113: ['UPPER', 1],
  115: ['LEFT'],
  116: ['RIGHT'],
  117: ['EXACT', 2],
  118: ['TRIM', 1],
  124: ['FIND'],
  127: ['ISTEXT', 1],
  128: ['ISNUMBER', 1],
  129: ['ISBLANK', 1],
};

function rangeIn(records: XlsRecords): CellRange {
  return { top: records.short(), bottom: records.short(), left: records.short(), right: records.short() };
}

function cellIn(records: XlsRecords, from: CellPlace): string {
  const [row, bits] = [records.short(), records.short()];
  const letters = bits & 0x4000 ? columnName((from.column + bits) & 0xff) : `$${columnName(bits & 0xff)}`;
  return letters + (bits & 0x8000 ? ((from.row + row) & 0xffff) + 1 : `$${row + 1}`);
}

/** A formula is stored with each operator after its values. Nothing if it has a token that isn't known. */
function formulaIn(records: XlsRecords, size: number, origin: CellPlace): string | undefined {
  const stack: string[] = [];
  const last = (count: number): string[] => stack.splice(stack.length - count);
  for (const end = records.left - size; records.left > Math.max(0, end); ) {
    const token = records.byte();
    const operand = token >= 0x20 ? token & 0x1f : undefined;
    if (OPERATORS[token - FIRST_OPERATOR]) stack.push(last(2).join(OPERATORS[token - FIRST_OPERATOR]));
    else if (token === TOKEN.minus) stack.push(`-${last(1)}`);
    else if (token === TOKEN.brackets) stack.push(`(${last(1)})`);
    else if (token === TOKEN.text) stack.push(`"${records.text(records.byte()).replaceAll('"', '""')}"`);
    else if (token === TOKEN.truth) stack.push(records.byte() ? 'TRUE' : 'FALSE');
    else if (token === TOKEN.whole) stack.push(String(records.short()));
    else if (token === TOKEN.number) stack.push(String(records.wide().getFloat64(0, true)));
    else if (token === TOKEN.hint && !(records.byte() & SUM_HINT)) records.skip(2);
    else if (operand === OPERAND.cell) stack.push(cellIn(records, { row: 0, column: 0 }));
    else if (operand === OPERAND.nearCell) stack.push(cellIn(records, origin));
    else if (operand === OPERAND.call || operand === OPERAND.callWithCount) {
      const given = operand === OPERAND.call ? undefined : records.byte();
      const [name, count = 0] = FUNCTIONS[records.short()] ?? [];
      if (!name) return undefined;
      stack.push(`${name}(${last(given ?? count)})`);
    } else return undefined;
  }
  return stack.join();
}

function paintIn(records: XlsRecords, { palette, codes }: XlsStyles): CellColours {
  const [flags, hasOwnCode] = [records.long(), records.short() & 1];
  const is = (bit: number): boolean => ((flags >>> bit) & 1) === 1;
  const paint: { -readonly [Key in keyof CellColours]: CellColours[Key] } = {};
  if (is(HAS.number)) {
    const first = records.short();
    paint.inks = inksOf(hasOwnCode ? records.text() : codes.get(first >>> 8));
  }
  if (is(HAS.font)) {
    records.skip(80);
    paint.ink = palette[records.long()];
    records.skip(34);
  }
  records.skip((is(HAS.alignment) ? 8 : 0) + (is(HAS.border) ? 8 : 0));
  if (is(HAS.fill)) {
    const [pattern, colours] = [records.short() >>> 10, records.short()];
    const share = is(LEAVES.pattern) ? 1 : PATTERN_SHARES[pattern];
    const ink = is(LEAVES.patternColour) ? undefined : palette[colours & 0x7f];
    const paper = is(LEAVES.paper) ? undefined : palette[(colours >>> 7) & 0x7f];
    paint.fill = share === 1 ? paper : mixed(ink ?? BLACK, paper ?? WHITE, share ?? 0);
  }
  records.skip(is(HAS.protection) ? 2 : 0);
  return paint;
}

/** A tab's conditional formats, gathered from their records. Of those over a cell, the first that holds applies. */
export class XlsRules {
  readonly all: ColourRule[] = [];
  private cells: CellRange[] = [];
  private origin: CellPlace = { row: 0, column: 0 };

  constructor(private readonly styles: XlsStyles) {}

  take(type: number, records: XlsRecords): void {
    if (type === RECORD.ranges) {
      records.skip(12);
      this.cells = Array.from({ length: records.short() }, () => rangeIn(records));
      this.origin = cornerOf(this.cells);
    } else if (type === RECORD.newerRanges || type === RECORD.extension) {
      records.skip(4);
      this.cells = [rangeIn(records)];
    } else if (type === RECORD.rule && this.cells.length > 0) this.takeRule(records);
    else if (type === RECORD.newerRule) {
      records.skip(12);
      const kind = records.byte();
      const name = kind === KIND.scale ? SCALE_NAME : 'a rule from a newer Excel';
      // A scale without stops may change any colour, and can't be worked out.
      if (kind !== KIND.bars && kind !== KIND.icons)
        this.all.push({ cells: this.cells, origin: this.origin, name, scale: [] });
    }
  }

  private takeRule(records: XlsRecords): void {
    const { cells, origin } = this;
    const [kind, comparison, size] = [records.byte(), records.byte(), records.short() + records.short()];
    const paint = paintIn(records, this.styles);
    const operands = formulaIn(records, size, origin);
    const known = kind === KIND.formula ? 'expression' : CONDITION_KINDS[comparison - 1];
    const condition =
      operands && known ? conditionOf(known, operands, origin) : { name: 'a rule of another kind', origin };
    this.all.push({ ...condition, cells, paint, stops: true });
  }
}
