import { MEGABYTE } from '../../limits';
import type { Border, Side } from '../../sheet';
import { isDateFormat } from '../parsing/cell-text';
import { BLACK, fromChannels, mixed, PALETTE, PATTERNS, seenLine, styleOf, tinted } from '../parsing/colours';
import type { XlsRecords } from '../parsing/xls-records';
import { ZippedParts } from '../parsing/zipped-parts';
import type { OwnStyle } from '../shown/book';
import { inksOf } from '../shown/paint';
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
export const PATTERN_SHARES = [...PATTERNS.values()];

/** A cell format's font and number format, and its three fields of bits. */
type PackedFormat = readonly [font: number, id: number, lines: number, pattern: number, colours: number];
type TrueColour = readonly [kind: number, tint: number, value: number];

export interface XlsFormat {
  readonly style: OwnStyle;
  readonly isDate: boolean;
}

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

  async formats(): Promise<XlsFormat[]> {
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
