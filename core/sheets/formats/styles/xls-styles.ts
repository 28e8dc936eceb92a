import { type CellPlace, type CellRange, columnName } from '../../address';
import { MEGABYTE } from '../../limits';
import type { Border, Side } from '../../sheet';
import { isDateFormat } from '../parsing/cell-text';
import {
  BLACK,
  fromChannels,
  mixed,
  PALETTE,
  PATTERNS,
  seenLine,
  styleOf,
  tinted,
  WHITE,
} from '../parsing/colours';
import type { XlsRecords } from '../parsing/xls-records';
import { ZippedParts } from '../parsing/zipped-parts';
import type { CellFormat } from '../shown/book';
import { CONDITION_KINDS, type ColourRule, conditionOf, cornerOf, SCALE_NAME } from '../shown/colour-rules';
import { type CellColours, inksOf } from '../shown/paint';
import { LINES, themeColours, weightOf } from './xlsx-styles';

const RECORD = {
  font: 0x31,
  palette: 0x92,
  format: 0xe0,
  numberFormat: 0x41e,
  trueColours: 0x87d,
  theme: 0x896,
};
const FIRST_OWN_COLOUR = 8;
/** No font has this number. */
const SKIPPED_FONT = 4;
const HAS_TRUE_COLOURS = 1 << 25;
/** The numbers of a format's true colours. */
const PARTS = { pattern: 4, paper: 5, top: 7, bottom: 8, left: 9, right: 10, ink: 13 };
const [RGB, THEMED] = [2, 3];
const FULL_TINT = 32_767;
/** What a workbook has that stores no theme of its own. */
const USUAL_THEME = 'ffffff 000000 eeece1 1f497d 4f81bd c0504d 9bbb59 8064a2 4bacc6 f79646 0000ff 800080'
  .split(' ')
  .map((digits) => `#${digits}`);
const PATTERN_SHARES = [...PATTERNS.values()];

/** A cell format's font and number format, and its three fields of bits. */
type PackedFormat = readonly [font: number, id: number, lines: number, pattern: number, colours: number];
type TrueColour = readonly [kind: number, tint: number, value: number];

const rgb = (bits: number): string => fromChannels([0, 8, 16].map((shift) => (bits >>> shift) & 0xff));

/** A workbook's styles, gathered from their records. */
export class XlsStyles {
  readonly palette = [...PALETTE];
  readonly codes = new Map<number, string>();
  private readonly packed: PackedFormat[] = [];
  private readonly inks: number[] = [];
  /** By format, then by part. The palette has only the nearest of its 56. */
  private readonly trueColours: Map<number, TrueColour>[] = [];
  private zippedTheme?: Uint8Array;

  take(type: number, records: XlsRecords): void {
    if (type === RECORD.numberFormat) this.codes.set(records.short(), records.text());
    else if (type === RECORD.font) {
      records.skip(4);
      if (this.inks.push(records.short()) === SKIPPED_FONT) this.inks.push(-1);
    } else if (type === RECORD.format && this.packed.length <= 0xffff) {
      const [font, id] = [records.short(), records.short()];
      records.skip(6);
      this.packed.push([font, id, records.long(), records.long(), records.short()]);
    } else if (type === RECORD.palette) {
      for (let at = 0, count = records.short(); at < count; at++)
        this.palette[FIRST_OWN_COLOUR + at] = rgb(records.long());
    } else if (type === RECORD.trueColours) this.takeTrueColours(records);
    else if (type === RECORD.theme && records.left > 16) {
      records.skip(16);
      this.zippedTheme = records.bytes(records.left);
    }
  }

  async formats(): Promise<CellFormat[]> {
    const theme = await this.theme().catch((): string[] => []);
    return this.packed.map(([font, id, lines, pattern, colours], format) => {
      const colour = (part: keyof typeof PARTS, index: number): string | undefined => {
        const exact = pattern & HAS_TRUE_COLOURS ? this.trueColours[format]?.get(PARTS[part]) : undefined;
        const [kind, tint = 0, value = 0] = exact ?? [];
        const base = kind === RGB ? rgb(value) : kind === THEMED && theme[value];
        return base ? tinted(base, tint / FULL_TINT) : this.palette[index & 0x7f];
      };
      const sides: Record<Side, [kind: number, ink: number]> = {
        left: [lines, lines >>> 16],
        right: [lines >>> 4, lines >>> 23],
        top: [lines >>> 8, pattern],
        bottom: [lines >>> 12, pattern >>> 7],
      };
      const border = (side: Side): Border =>
        seenLine(weightOf(LINES[sides[side][0] & 0xf]), colour(side, sides[side][1]));
      const share = PATTERN_SHARES[pattern >>> 26];
      const fill = share
        ? mixed(colour('pattern', colours) ?? BLACK, colour('paper', colours >>> 7) ?? BLACK, share)
        : undefined;
      const code = this.codes.get(id);
      return {
        style: { ...styleOf(fill, border), ink: colour('ink', this.inks[font] ?? -1), inks: inksOf(code) },
        isDate: isDateFormat(id, code),
      };
    });
  }

  private takeTrueColours(records: XlsRecords): void {
    records.skip(14);
    const colours = new Map<number, TrueColour>();
    this.trueColours[records.short()] = colours;
    records.skip(4);
    while (records.left >= 4) {
      const [part, size] = [records.short(), records.short()];
      const end = Math.max(0, records.left - Math.max(0, size - 4));
      if (records.left - end >= 8)
        colours.set(part, [records.short(), (records.short() << 16) >> 16, records.long()]);
      records.skip(records.left - end);
    }
  }

  private async theme(): Promise<string[]> {
    if (!this.zippedTheme) return USUAL_THEME;
    return themeColours(
      await new ZippedParts(this.zippedTheme, MEGABYTE, () => {}).read('theme/theme/theme1.xml'),
    );
  }
}

const RULE_RECORD = { ranges: 0x1b0, rule: 0x1b1, newerRanges: 0x879, newerRule: 0x87a, extension: 0x87b };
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
    if (type === RULE_RECORD.ranges) {
      records.skip(12);
      this.cells = Array.from({ length: records.short() }, () => records.range());
      this.origin = cornerOf(this.cells);
    } else if (type === RULE_RECORD.newerRanges || type === RULE_RECORD.extension) {
      records.skip(4);
      this.cells = [records.range()];
    } else if (type === RULE_RECORD.rule && this.cells.length > 0) this.takeRule(records);
    else if (type === RULE_RECORD.newerRule) {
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
