import type { End } from '../../../level/roles';
import type { CellPlace, CellRange } from '../../address';
import { sum, tally } from '../../counting';
import type { Block } from '../../find/blocks';
import type { KeyLine } from '../../find/keys';
import type { CellLook, LookGrid } from '../../find/looks';
import { isBit, isEnd, type Text, textOf } from '../../find/meanings';
import { holds, span } from '../../find/ranges';
import type { Survey } from '../../find/survey';
import { cellOfTile, type Placement } from '../../placement';
import type { Answers, Look, Spot } from '../../reading';
import { type Border, styleAt } from '../../sheet';
import type { ItemRow } from '../tables/read-items';

/** All that is known of a sheet's maze before any cells are chosen. */
export interface Clues {
  readonly survey: Survey;
  readonly answers: Answers;
  /** The first rows of the list of items. */
  readonly listed: readonly ItemRow[];
  /** The one block to try, where the cells are settled though nobody chose them. */
  readonly only?: Block;
  /** The key that a drawing in these cells would have. */
  readonly keyFor: (range: CellRange) => KeyLine[];
}

/** All the cells of a drawing that share a text, or that share a fill. */
export interface LookGroup {
  /** Its place in the drawing's `groups`. */
  readonly index: number;
  readonly look: Look;
  /** For a group by text. */
  readonly text?: Text;
  /** For a group by fill, and otherwise empty. */
  readonly fill: string;
  readonly kinds: CellKind[];
  count: number;
}

/** All the cells of a drawing that share both their text and their fill. */
export interface CellKind {
  readonly text: LookGroup;
  readonly fill: LookGroup;
  /** What those two groups stand for. */
  readonly shown: Text;
  readonly paint: string;
  count: number;
  /** Whether its text can't be seen on its fill. */
  readonly isUnseen: boolean;
  /** Whether it is a letter of a word that is spelt across painted cells. */
  readonly isInWord: boolean;
  /** Where the first is in the drawing's `cells`. */
  readonly first: number;
}

/** A larger drawing is scored by its corners, which have its outer wall and the pattern of its corridors. */
const LONGEST_SCORED = 128;
const CORNER = 32;
/** It is also scored by so many lines from where each look first shows. */
const BAND = 14;
/** With more different rare numbers, they count the cells or the steps to them, and say nothing of what the cells are. */
const MOST_NUMBERS = 8;
const MOST_OTHER_TEXTS = 40;
/** A letter that stands in more cells of one colour is a tile. */
const MOST_IN_WORDS = 4;
const LONGEST_WORD = 8;
const NUMBERING: Text = { typed: '', key: ' numbering', kind: 'number', meanings: [] };
const WRITING: Text = { typed: '', key: ' writing', kind: 'word', meanings: [] };

/** Whether a group stands for many different texts, so that no answer can name it. */
export const isMixed = ({ text }: LookGroup): boolean => Boolean(text?.key.startsWith(' '));

export function lookOf(look: NonNullable<Answers['roles']>[number]['look'], looks: LookGrid): Look {
  if ('text' in look || 'fill' in look) return look;
  const cell = 'textOf' in look ? look.textOf : look.fillOf;
  // The cell may be in a key, which has been taken off the grid.
  const { sheet } = looks;
  const held = {
    text: textOf(sheet.rows[cell.row]?.[cell.column]),
    ...styleAt(sheet, cell.row, cell.column),
  };
  const { text, fill = '' } = looks.at(cell).id > 0 ? looks.at(cell) : held;
  return 'textOf' in look ? { text: text.key } : { fill };
}

function corners(lines: readonly number[], needed: readonly number[]): readonly number[] {
  if (lines.length <= LONGEST_SCORED) return lines;
  const kept = new Set(
    [...needed, ...needed.flatMap((line) => span(line - 1, line + BAND))].slice(
      0,
      LONGEST_SCORED - 2 * CORNER,
    ),
  );
  return lines.filter((line, at) => at < CORNER || at >= lines.length - CORNER || kept.has(line));
}

/** Where the floor is typed, a blank row is a mistake. Elsewhere it is open floor. */
function withoutBlankRows(
  looks: LookGrid,
  rows: readonly number[],
  columns: readonly number[],
): readonly number[] {
  const [left, right] = [columns[0], columns[columns.length - 1]];
  const isUsed = (row: number): boolean => looks.ids(row, left, right).some((id) => id > 0);
  const [first, last] = [rows.find(isUsed) ?? 0, rows.findLast(isUsed) ?? 0];
  const kept = rows.filter((row) => row < first || row > last || isUsed(row));
  if (kept.length === rows.length) return rows;
  const used = corners(kept.filter(isUsed), []);
  const texts = countTexts(countLooks(looks.crossing(used, corners(columns, [])), looks));
  const blanks = texts.find(([text]) => text.kind === 'blank')?.[1] ?? 0;
  const ground = texts.filter(([text]) => text.kind !== 'blank' && !isEnd(text.role));
  const floors =
    ground.find(([text]) => text.role === 'floor') ??
    ground.find(([text], at) => at > 0 && (isBit(text) || !text.role));
  return floors && floors[1] >= blanks ? kept : rows;
}

function breaksIn(ids: Int32Array, width: number, { all }: LookGrid): number {
  const isDrawn = all.map(({ text, fill }) =>
    Number(fill !== '' || (text.key !== '' && (text.kind !== 'word' || text.role !== undefined))),
  );
  const [rows, columns] = [new Uint8Array(ids.length / width), new Uint8Array(width)];
  ids.forEach((id, at) => {
    rows[Math.floor(at / width)] |= isDrawn[id];
    columns[at % width] |= isDrawn[id];
  });
  return [...rows.subarray(1, -1), ...columns.subarray(1, -1)].filter((isUsed) => !isUsed).length;
}

interface LookCount {
  readonly look: CellLook;
  readonly count: number;
  /** Where its first cell is. */
  readonly first: number;
}

/** The looks of some cells, in the order in which they first show. */
function countLooks(ids: Int32Array, { all }: LookGrid): LookCount[] {
  const [counts, firsts]: [Int32Array, number[]] = [new Int32Array(all.length), []];
  for (let at = 0; at < ids.length; at++) if (counts[ids[at]]++ === 0) firsts.push(at);
  return firsts.map((first) => ({ look: all[ids[first]], count: counts[ids[first]], first }));
}

/** The commonest first. */
const countTexts = (looks: readonly LookCount[]): [Text, number][] =>
  tally(looks.map(({ look, count }) => [look.text, count]));

/** A word that names an end, as `E X I T` does, is left to mark one. */
function isInWord(looks: LookGrid, { row, column }: CellPlace): boolean {
  const letterAt = (at: number): string => {
    const look = looks.at({ row, column: at });
    return look.fill && /^\p{L}$/u.test(look.text.key) && looks.countOf(look) <= MOST_IN_WORDS
      ? look.text.key
      : ' ';
  };
  if (letterAt(column) === ' ') return false;
  const [before, after] = [span(column - LONGEST_WORD, column - 1), span(column, column + LONGEST_WORD)].map(
    (part) => part.map(letterAt).join('').split(' '),
  );
  const word = before[before.length - 1] + after[0];
  return word.length > 2 && !isEnd(textOf(word).role);
}

function renumber(ids: Int32Array, numbers: Int32Array): void {
  for (let at = 0; at < ids.length; at++) ids[at] = numbers[ids[at]];
}

/** A block's cells, sorted into groups by their looks. */
export class Drawing implements Placement {
  readonly looks: LookGrid;
  readonly range: CellRange;
  readonly lines?: Border;
  readonly borders: boolean;
  readonly sheetRows: readonly number[];
  readonly sheetColumns: readonly number[];
  /** Its rows and columns, where only some of them are scored. */
  readonly whole: Placement;
  readonly key: readonly KeyLine[];
  /** The cells of the ends that the user or the list of items gives. */
  readonly givenEnds: Partial<Record<End, CellPlace>> = {};
  /** For each cell in reading order, its place in `kinds`. */
  readonly cells: Int32Array;
  /** How many inner rows and columns hold nothing, or only a caption. */
  readonly breaks: number;
  readonly kinds: CellKind[] = [];
  readonly groups: LookGroup[] = [];
  private readonly byName = new Map<string, LookGroup>();

  constructor(
    readonly clues: Clues,
    { range, borders }: Block,
    part: 'all' | 'corners',
  ) {
    const { survey, answers, listed } = clues;
    const { looks, sheet } = survey;
    const shown = (lines: number[], hidden: readonly number[] = []): number[] => {
      const skipped = new Set(answers.hidden || lines.length === 1 ? [] : hidden);
      const kept = lines.filter((line) => !skipped.has(line));
      return kept.length > 0 ? kept : lines.slice(0, 1);
    };
    const columns = shown(span(range.left, range.right), sheet.hiddenColumns);
    const allRows = shown(span(range.top, range.bottom), sheet.hiddenRows);
    const rows = borders ? allRows : withoutBlankRows(looks, allRows, columns);
    this.looks = looks;
    this.range = {
      top: rows[0],
      left: columns[0],
      bottom: rows[rows.length - 1],
      right: columns[columns.length - 1],
    };
    this.lines = borders;
    this.borders = borders !== undefined;
    this.whole = { sheetRows: rows, sheetColumns: columns, borders: this.borders };
    this.key = clues.keyFor(this.range);
    for (const end of ['start', 'exit'] as const) {
      const spot: Spot | undefined = answers[end] ?? listed.find(({ role }) => role === end)?.spot;
      if (spot) this.givenEnds[end] = 'row' in spot ? spot : cellOfTile(this.whole, spot);
    }

    const isLarge = part === 'corners' && Math.max(rows.length, columns.length) > LONGEST_SCORED;
    const firsts = isLarge
      ? [...looks.extents.values()].map(({ top, firstColumn }) => ({ row: top, column: firstColumn }))
      : [];
    const isInCorner = ({ row, column }: CellPlace): boolean =>
      row < range.top + CORNER && column < range.left + CORNER;
    const needed = [...Object.values(this.givenEnds), ...firsts.filter((cell) => !isInCorner(cell))].filter(
      (cell) => holds(range, cell),
    );
    this.sheetRows = isLarge
      ? corners(
          rows,
          needed.map(({ row }) => row),
        )
      : rows;
    this.sheetColumns = isLarge
      ? corners(
          columns,
          needed.map(({ column }) => column),
        )
      : columns;
    this.cells = looks.crossing(this.sheetRows, this.sheetColumns);
    this.breaks =
      part === 'all' || borders
        ? 0
        : breaksIn(this.cells, this.sheetColumns.length, looks) + (allRows.length - rows.length) / 2;
    this.sortCells();
  }

  groupOf(look: Look): LookGroup | undefined {
    return this.byName.get('text' in look ? `text ${look.text}` : `fill ${look.fill}`);
  }

  placeOf(cell: number): CellPlace {
    const { length } = this.sheetColumns;
    return { row: this.sheetRows[Math.floor(cell / length)], column: this.sheetColumns[cell % length] };
  }

  /** Its place in `cells`, or -1. */
  cellAt({ row, column }: CellPlace): number {
    const [y, x] = [this.sheetRows.indexOf(row), this.sheetColumns.indexOf(column)];
    return x < 0 || y < 0 ? -1 : y * this.sheetColumns.length + x;
  }

  kindAt(place: CellPlace): CellKind | undefined {
    return this.kinds[this.cells[this.cellAt(place)]];
  }

  /** The cells of some kinds, in reading order. */
  placesOf(kinds: readonly CellKind[], most: number): CellPlace[] {
    const wanted = new Set(kinds);
    const isWanted = this.kinds.map((kind) => wanted.has(kind));
    const count = Math.min(
      most,
      sum(kinds, (kind) => kind.count),
    );
    const places: CellPlace[] = [];
    for (let cell = 0; places.length < count; cell++)
      if (isWanted[this.cells[cell]]) places.push(this.placeOf(cell));
    return places;
  }

  private sortCells(): void {
    const { cells, looks } = this;
    const named = (this.clues.answers.roles ?? []).map(({ look }) => lookOf(look, looks));
    const counted = countLooks(cells, looks);
    const rare = countTexts(counted)
      .filter(([text, count], rank) => text.key && !text.role && (rank > 2 || count * 12 < cells.length))
      .map(([text]) => text)
      .filter(
        ({ key }) =>
          ![...named, ...this.key.map(({ look }) => look)].some(
            (look) => 'text' in look && look.text === key,
          ),
      );
    const numbering = rare.filter(({ key, meanings }) => /\d/.test(key) && meanings.length === 0);
    const others = rare
      .filter(({ key, meanings }) => !/\d/.test(key) && meanings.length === 0)
      .slice(MOST_OTHER_TEXTS);
    const shownAs = new Map([
      ...(numbering.length > MOST_NUMBERS ? numbering : []).map((text) => [text, NUMBERING] as const),
      ...others.map((text) => [text, WRITING] as const),
    ]);
    const kindOfName = new Map<string, number>();
    const numbers = new Int32Array(looks.all.length);
    for (const { look, count, first } of counted) {
      const { fill, unseen } = look;
      const text = shownAs.get(look.text) ?? look.text;
      const index = kindOfName.get(`${fill} ${text.key}`) ?? this.kinds.length;
      kindOfName.set(`${fill} ${text.key}`, index);
      this.kinds[index] ??= {
        text: this.added({ text: text.key }, text),
        fill: this.added({ fill }),
        shown: text,
        paint: fill,
        count: 0,
        first,
        isUnseen: unseen === look.text,
        isInWord: text.kind === 'sign' && isInWord(looks, this.placeOf(first)),
      };
      this.kinds[index].count += count;
      numbers[look.id] = index;
    }
    renumber(cells, numbers);
    for (const kind of this.kinds)
      for (const group of [kind.text, kind.fill]) {
        group.kinds.push(kind);
        group.count += kind.count;
      }
  }

  private added(look: Look, text?: Text): LookGroup {
    const known = this.groupOf(look);
    if (known) return known;
    const group = {
      index: this.groups.length,
      look,
      text,
      fill: 'fill' in look ? look.fill : '',
      kinds: [],
      count: 0,
    };
    this.groups.push(group);
    this.byName.set('text' in look ? `text ${look.text}` : `fill ${look.fill}`, group);
    return group;
  }
}

export const isAllOver = ({ cells }: Drawing, { count }: LookGroup): boolean =>
  count > 4 && count * 8 >= cells.length;
