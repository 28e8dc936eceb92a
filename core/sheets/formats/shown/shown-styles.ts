import type { CellRange } from '../../address';
import { areaOf, overlap } from '../../find/ranges';
import type { Row, UnknownRule } from '../../sheet';
import { styleOf } from '../parsing/colours';
import { type Book, MAX_STYLES } from './book';
import {
  type ColourRule,
  changesColours,
  formulaPainter,
  STEPS_PER_TOKEN,
  scalePainter,
  type WorkableRule,
} from './colour-rules';
import type { TextAt } from './formula';
import { type CellColours, hides, kindOfText } from './paint';

type StyleRows = (Uint16Array | undefined)[];

/** The used cells of a tab, with the numbers of their own styles. */
export interface Cells {
  readonly rows: readonly Row[];
  readonly styleRows: StyleRows;
}

const REMEMBERED_TEXTS = 200_000;
const STEPS_PER_STYLE = 200;
const LONGEST_NAME = 100;

class TooCostly extends Error {}

/** The rules that lie over a cell, by priority, and the styles that they have given so far. */
class Layers {
  /** By own style: one shown style for any text, or one for each text. */
  readonly known: (number | Map<string, number> | undefined)[] = [];
  /** Those that must be asked about every cell. */
  readonly byPlace: readonly WorkableRule[];
  private readonly next = new Map<WorkableRule, Layers>();

  constructor(readonly painters: readonly WorkableRule[] = []) {
    this.byPlace = painters.filter(({ goesByText }) => !goesByText);
  }

  with(painter: WorkableRule, spend: (steps: number) => void): Layers {
    if (this.painters.at(-1) === painter) return this;
    let layers = this.next.get(painter);
    if (!layers) {
      spend(STEPS_PER_STYLE + STEPS_PER_TOKEN * this.painters.length);
      layers = new Layers([...this.painters, painter]);
      this.next.set(painter, layers);
    }
    return layers;
  }
}

function paintCells(
  book: Book,
  { rows, styleRows }: Cells,
  painters: readonly WorkableRule[],
  { spend, textAt }: Meter,
): StyleRows {
  const width = rows[0]?.length ?? 0;
  const bare = new Layers();
  const over = Array<Layers>(width).fill(bare);
  const edges = new Set(
    painters.flatMap(({ rule }) => rule.cells.flatMap(({ top, bottom }) => [top, bottom + 1])),
  );
  let remembered = 0;

  const layRules = (row: number): void => {
    over.fill(bare);
    for (const painter of painters) {
      spend(painter.rule.cells.length);
      for (const { top, left, bottom, right } of painter.rule.cells) {
        if (row < top || row > bottom) continue;
        spend(2 * (right - left + 1));
        for (let column = left; column <= right; column++) over[column] = over[column].with(painter, spend);
      }
    }
  };
  const paintOf = (painter: WorkableRule, row: number, column: number): CellColours | undefined => {
    spend(painter.steps);
    return painter.paintAt(textAt, row, column);
  };
  /** Each of a cell's colours comes from the first rule that gives it one. */
  const workOut = (own: number, row: number, column: number): number => {
    let fill: CellColours['fill'];
    let ink: CellColours['ink'];
    let inks: CellColours['inks'];
    for (const painter of over[column].painters) {
      const paint = paintOf(painter, row, column);
      fill ??= paint?.fill;
      ink ??= paint?.ink;
      inks ??= paint?.inks;
      if (paint && painter.rule.stops) break;
    }
    // Scales leave room for the styles that cells have of their own.
    if (fill) spend(book.shown.all.length > MAX_STYLES / 2 ? Infinity : STEPS_PER_STYLE);
    const style = book.own.all[own];
    const paint = {
      fill: fill ?? style.fill,
      ink: ink ?? style.ink ?? book.automaticInk,
      inks: inks ?? style.inks,
    };
    const shown = styleOf(paint.fill, (side) => style[side]);
    return book.shown.numberOf(hides(paint, rows[row][column]) ? { ...shown, hidesText: true } : shown);
  };
  const shownAt = (own: number, row: number, column: number): number => {
    const layers = over[column];
    let known = layers.known[own];
    if (known === undefined) {
      const { fill, ink = book.automaticInk, inks } = book.own.all[own];
      const isFixed = layers === bare && !inks && !hides({ fill, ink }, 'x');
      known = isFixed ? workOut(own, row, column) : new Map();
      layers.known[own] = known;
    }
    if (typeof known === 'number') return known;
    let key = rows[row][column];
    for (const painter of layers.byPlace) key += paintOf(painter, row, column) ? '+' : '-';
    let shown = known.get(key);
    if (shown === undefined) {
      const kind = layers === bare ? kindOfText(key) : undefined;
      shown = (kind && known.get(kind)) || workOut(own, row, column);
      if (kind) known.set(kind, shown);
      if (remembered++ < REMEMBERED_TEXTS) known.set(key, shown);
    }
    return shown;
  };

  return rows.map((_, row) => {
    if (edges.has(row)) layRules(row);
    const own = styleRows[row];
    if (!own && painters.length === 0) return undefined;
    const shown = new Uint16Array(width);
    for (let column = 0; column < width; column++)
      shown[column] = shownAt(own ? own[column] : 0, row, column);
    return shown;
  });
}

/** Counts what the rules cost against the book's allowance. */
interface Meter {
  readonly spend: (steps: number) => void;
  readonly textAt: TextAt;
}

function meterOf(book: Book, rows: readonly Row[]): Meter {
  const spend = (steps: number): void => {
    book.ruleStepsLeft -= steps;
    if (book.ruleStepsLeft < 0) throw new TooCostly();
  };
  const textAt: TextAt = (row, column) => {
    const text = rows[row]?.[column] ?? '';
    spend(STEPS_PER_TOKEN * (1 + text.length));
    return text;
  };
  return { spend, textAt };
}

function within(rows: readonly Row[], cells: readonly CellRange[]): CellRange[] {
  const used = { top: 0, left: 0, bottom: rows.length - 1, right: (rows[0]?.length ?? 0) - 1 };
  return cells.map((range) => overlap(range, used)).filter((range) => areaOf(range) > 0);
}

const unknown = (rules: readonly ColourRule[]): UnknownRule[] =>
  rules.filter(changesColours).map(({ cells, name }) => ({ cells, name: name.slice(0, LONGEST_NAME) }));

/** The style that each cell shows, after the tab's rules. If they would take too long, none is worked out. */
export function shownStyles(
  book: Book,
  cells: Cells,
  allRules: readonly ColourRule[],
): { styleRows: StyleRows; unknownRules: UnknownRule[] } {
  const meter = meterOf(book, cells.rows);
  // Rules often share their ranges, of which there may be thousands.
  const shared = new Set(allRules.map((rule) => rule.cells));
  const used = new Map([...shared].map((ranges) => [ranges, within(cells.rows, ranges)]));
  const rules = allRules
    .map((rule) => ({ ...rule, cells: used.get(rule.cells) ?? [] }))
    .filter((rule) => rule.cells.length > 0 && (rule.stops || changesColours(rule)));
  try {
    const painters = rules.map((rule) => {
      meter.spend(STEPS_PER_STYLE * (rule.cells.length + 1) + STEPS_PER_TOKEN * (rule.formula?.length ?? 0));
      return rule.scale ? scalePainter(rule, meter.textAt) : formulaPainter(rule);
    });
    const workable = painters.filter((painter) => painter !== undefined);
    const unknownRules = unknown(rules.filter((_, at) => !painters[at]));
    return { styleRows: paintCells(book, cells, workable, meter), unknownRules };
  } catch (error) {
    if (!(error instanceof TooCostly)) throw error;
    return { styleRows: paintCells(book, cells, [], meter), unknownRules: unknown(rules) };
  }
}
