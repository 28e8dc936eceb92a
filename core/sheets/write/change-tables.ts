import type { Design } from '../../level/design';
import { samePoint } from '../../level/level';
import { type CellPlace, cellName, columnName } from '../address';
import { span } from '../find/ranges';
import { settingNamed } from '../find/settings-columns';
import { cellOfTile, type Placement } from '../placement';
import type { TablePlace } from '../reading';
import { isFilled, tidy } from '../sheet';
import { effectText, hasUsualName, type ListedItem, type NewRows, settingsRows } from './design-rows';
import type { NewCell, SheetChanges } from './sheet-changes';

/** A row that the items table is to have. */
export interface WantedRow {
  readonly item: ListedItem;
  /** The row that listed it before, if any did. */
  readonly own?: number;
  /** The row to copy, which listed an item of the same kind. */
  readonly model?: { readonly item: ListedItem; readonly row: number };
}

/** Texts by column. */
type Values = ReadonlyMap<number, string>;

class TableEditor {
  readonly rows: number[];
  readonly columns: number[];
  private readonly added = new Set<number>();

  constructor(
    private readonly changes: SheetChanges,
    { cells }: TablePlace,
  ) {
    this.columns = span(cells.left, cells.right);
    this.rows = span(cells.top, cells.bottom).filter((row) =>
      this.columns.some((column) => this.isFilled(row, column)),
    );
  }

  isFilled(row: number, column: number): boolean {
    return isFilled(this.changes.textAt({ row, column }));
  }

  /** Whether a row holds anything outside the table. */
  hasNeighbour(row: number): boolean {
    return this.changes.sheet.rows[row].some(
      (text, column) => isFilled(text) && !this.columns.includes(column),
    );
  }

  /** Where a row that was read now begins. */
  startOf(row: number): CellPlace {
    return this.changes.moved({ row, column: this.columns[0] });
  }

  /** Adds a column at the right, and gives its number. */
  addColumn(heading: string): number {
    const column = this.columns[this.columns.length - 1] + 1;
    const [first, last] = [this.rows[0], this.rows[this.rows.length - 1]].map((row) => ({
      ...this.startOf(row),
      column: this.startOf(row).column + this.columns.length,
    }));
    this.changes.makeRoom('column', first, last);
    this.changes.set(first, { value: heading, like: { row: this.rows[0], column: this.columns[0] } });
    this.added.add(column);
    this.columns.push(column);
    return column;
  }

  /** Where each of some new rows under the table begins. */
  append(count: number): CellPlace[] {
    const last = this.startOf(this.rows[this.rows.length - 1]);
    const corner = { row: last.row + count, column: last.column + this.columns.length - 1 };
    this.changes.makeRoom('row', { ...last, row: last.row + 1 }, corner);
    return Array.from({ length: count }, (_, at) => ({ ...last, row: last.row + 1 + at }));
  }

  /** Makes a row a copy of one that was read, but for some values. With no model, it empties the row. */
  write(start: CellPlace, model: number | undefined, values: Values = new Map()): void {
    const { changes } = this;
    this.columns.forEach((column, at) => {
      const [place, like] = [
        { ...start, column: start.column + at },
        { row: model ?? -1, column },
      ];
      const value = values.get(column) ?? (this.added.has(column) ? '' : changes.textAt(like));
      const cell: NewCell | null =
        value || column < (changes.sheet.rows[like.row]?.length ?? 0) ? { value, like } : null;
      const now = changes.at(place);
      if (now?.value !== cell?.value || now?.like?.row !== cell?.like?.row) changes.set(place, cell);
    });
  }
}

/** Closes the gaps that removed rows leave, unless that would part a row from its formulas, its comments or what is beside it. */
function inRowOrder(
  changes: SheetChanges,
  table: TableEditor,
  oldRows: readonly number[],
  wanted: readonly WantedRow[],
): readonly (WantedRow | undefined)[] {
  const moving = oldRows.filter((row, index) => wanted.at(index)?.own !== row);
  const isTied =
    moving.length > 0 &&
    (moving.some((row) => changes.hasFormulaIn(row) || table.hasNeighbour(row)) ||
      changes.isTiedTo('row', moving[0], moving[moving.length - 1]));
  if (!isTied) return wanted;
  const byRow = new Map(wanted.map((one) => [one.own, one]));
  const added = wanted.filter(({ own }) => own === undefined);
  return [...oldRows.map((row) => byRow.get(row) ?? added.shift()), ...added];
}

/** Gives an items table these rows in place of `oldRows`. Notes and rows that were left out stay where they are. */
export function changeItems(
  changes: SheetChanges,
  place: TablePlace,
  placement: Placement,
  oldRows: readonly number[],
  wanted: readonly WantedRow[],
  extraColumns: readonly string[],
): void {
  const table = new TableEditor(changes, place);
  const { name, x, y, cell } = place.columns;
  const known = new Set(Object.values(place.columns));
  const extras = table.columns.filter(
    (column) => !known.has(column) && table.rows.some((row) => table.isFilled(row, column)),
  );
  const needs = (heading: string, test: (item: ListedItem) => unknown): number =>
    place.columns[heading] ??
    (wanted.some(({ item, model }) => !model && test(item)) ? table.addColumn(heading) : -1);
  const [url, effect] = [needs('url', (item) => item.url), needs('effect', (item) => !hasUsualName(item))];
  for (const heading of extraColumns.slice(extras.length)) extras.push(table.addColumn(heading));
  const isLettered =
    oldRows.length > 0 && /^[a-z]+$/i.test(tidy(changes.textAt({ row: oldRows[0], column: x })));
  const placeValues = (item: ListedItem): [number, string][] => {
    const at = cellOfTile(placement, item);
    if (cell !== undefined) return [[cell, cellName(at)]];
    return [
      [x, isLettered ? columnName(at.column) : `${item.x}`],
      [y, `${isLettered ? at.row + 1 : item.y}`],
    ];
  };
  const kindValues = (item: ListedItem): [number, string][] => [
    [name, item.name],
    [url, item.url],
    [effect, effectText(item)],
    ...extras.map((column, at): [number, string] => [column, item.extra[at] ?? '']),
  ];

  const ordered = inRowOrder(changes, table, oldRows, wanted);
  const added = table.append(Math.max(0, wanted.length - oldRows.length));
  const last = oldRows.at(-1) ?? table.rows[table.rows.length - 1] + 1;
  [...oldRows.map((row) => table.startOf(row)), ...added].forEach((start, index) => {
    const { item, model } = ordered.at(index) ?? {};
    if (!item) table.write(start, undefined);
    else if (!model) table.write(start, last, new Map([...kindValues(item), ...placeValues(item)]));
    else table.write(start, model.row, new Map(samePoint(model.item, item) ? [] : placeValues(item)));
  });
}

/** The rows of the settings that differ, under their headings. */
export function changedSettings(before: Design, after: Design): NewRows {
  const [old, [headings, ...rows]] = [settingsRows(before), settingsRows(after)];
  const cleared = old
    .slice(1)
    .flatMap(([name]) => (rows.some(([kept]) => kept === name) ? [] : [[name, '']]));
  const isNew = ([name, value]: NewRows[number]): boolean =>
    !old.some((row) => row[0] === name && row[1] === value);
  return [headings, ...rows.filter(isNew), ...cleared];
}

export function changeSettings(changes: SheetChanges, place: TablePlace, [, ...settings]: NewRows): void {
  const table = new TableEditor(changes, place);
  const { name, value } = place.columns;
  const rowsOf = (setting: unknown): number[] =>
    table.rows.filter((row) => settingNamed(changes.textAt({ row, column: name })) === setting);
  for (const [setting, text] of settings) {
    for (const row of rowsOf(setting)) {
      const like = { row, column: value };
      changes.set(changes.moved(like), { value: `${text}`, like });
    }
  }
  const missing = settings.filter(([setting]) => rowsOf(setting).length === 0);
  table.append(missing.length).forEach(({ row, column }, index) => {
    [name, value].forEach((own, field) => {
      changes.set({ row, column: column + own - table.columns[0] }, { value: `${missing[index][field]}` });
    });
  });
}

/** Writes a new table under all that a sheet has, with an empty row between. */
export function addTable(changes: SheetChanges, left: number, rows: NewRows): void {
  let top = changes.height;
  while (
    top > 0 &&
    !changes.filledWithin({ row: top - 1, column: 0 }, { row: top - 1, column: changes.widthOf(top - 1) })
  )
    top--;
  rows.forEach((cells, row) => {
    cells.forEach((value, column) => {
      changes.set({ row: (top && top + 1) + row, column: left + column }, { value: `${value}` });
    });
  });
}
