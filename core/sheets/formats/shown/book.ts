import { limitLength, MAX_CELLS, TOO_MANY_CELLS, Unreadable } from '../../limits';
import { type CellStyle, PLAIN } from '../../sheet';
import { BLACK, styleOf } from '../parsing/colours';
import type { CellColours } from './paint';

/** A cell's style as its file gives it, before any colour rule. */
export type OwnStyle = CellStyle & CellColours;

/** One of the formats that the cells of an Excel workbook name by number. */
export interface CellFormat {
  readonly style: OwnStyle;
  readonly isDate: boolean;
}

export const MAX_STYLES = 65_534;
const MAX_TABS = 1000;
/** Ranges may overlap, so the cells visited have a limit of their own. */
const MAX_VISITS = 5 * MAX_CELLS;
/** A long text may be repeated in millions of cells, and each is looked at. */
const MAX_LETTERS = 30 * MAX_CELLS;
/** Enough for a few rules that look at their neighbours, all over the largest maze. */
const MAX_RULE_STEPS = 40 * MAX_CELLS;

/** Each different style once, with `PLAIN` first. */
class StyleTable {
  readonly all: OwnStyle[] = [];
  private readonly numbers = new Map<string, number>();

  constructor() {
    this.numberOf(PLAIN);
  }

  numberOf(style: OwnStyle): number {
    const { fill, top, right, bottom, left, hidesText, ink, inks } = style;
    const key = [fill, top, right, bottom, left, hidesText, ink, inks].join(' ');
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (this.all.length === MAX_STYLES)
      throw new Unreadable('This file has too many different colours. Use fewer.');
    this.numbers.set(key, this.all.length);
    return this.all.push(style) - 1;
  }
}

/** What the tabs of one file share: their styles, and the limits. */
export class Book {
  readonly own = new StyleTable();
  readonly shown = new StyleTable();
  /** For each own style, the one that has only what shows in a blank cell. */
  readonly whenBlank: number[] = [0];
  /** Excel's automatic ink is black on any fill. LibreOffice's turns white on a dark one. */
  readonly automaticInk: string | undefined;
  cellsLeft = MAX_CELLS;
  ruleStepsLeft = MAX_RULE_STEPS;
  private readonly numbers = new Map<OwnStyle, number>();
  private visits = 0;
  private letters = 0;
  private tabs = 0;

  constructor(
    readonly file: string,
    program: 'excel' | 'libreOffice',
  ) {
    this.automaticInk = program === 'excel' ? BLACK : undefined;
  }

  /** As `add`, for one of a file's own styles, which many cells share. */
  numberOf(style: OwnStyle = PLAIN): number {
    let number = this.numbers.get(style);
    if (number === undefined) {
      number = this.add(style);
      this.numbers.set(style, number);
    }
    return number;
  }

  /** Where a style is in `own`. */
  add(style: OwnStyle): number {
    const ink = style.ink === this.automaticInk ? undefined : style.ink;
    const plain = this.own.numberOf(styleOf(style.fill, (side) => style[side]));
    const number = ink || style.inks ? this.own.numberOf({ ...style, ink }) : plain;
    this.whenBlank[plain] = plain;
    this.whenBlank[number] = plain;
    return number;
  }

  visit(cells: number): void {
    this.visits += cells;
    if (this.visits > MAX_VISITS) throw new Unreadable(TOO_MANY_CELLS);
  }

  countText(text: string, cells: number): void {
    limitLength(text);
    this.letters += text.length * cells;
    if (this.letters > MAX_LETTERS)
      throw new Unreadable("This file has too much text. Save the level's tabs in a file of their own.");
  }

  countTab(): void {
    if (++this.tabs > MAX_TABS)
      throw new Unreadable(
        `This workbook has more than ${MAX_TABS} tabs. Save the level's tabs in a file of their own.`,
      );
  }
}
