import { type CellPlace, type CellRange, cellName } from '../address';
import { isFilled, type Sheet, styleAt } from '../sheet';
import type { FormulaCell, Reference } from './references';

/** A file that can't take an edit and keep all else. Its message says why, in a sentence for the user. */
export class CannotKeep extends Error {}

export interface NewCell {
  readonly value: string;
  /** The cell of the sheet as it was read whose formatting it takes. Without one it keeps its own. */
  readonly like?: CellPlace;
  /** It is that very cell, not a copy of what it shows. A formula with a blank value is left to be worked out. */
  readonly keepsFormula?: boolean;
}

/** A cell that is null is gone, with its formatting. The holes are cells that stay as they are. */
export type RowChanges = readonly (NewCell | null | undefined)[];

/** A file in a format that the game can change cells in. */
export interface EditableFile {
  readonly formulas: readonly FormulaCell[];
  /** What else in the file may name cells of a tab. */
  references(tab: string): Reference[];
  with(tabs: readonly SheetChanges[], onProgress: (share: number) => void): Uint8Array;
}

const EDGES = { row: ['top', 'bottom'], column: ['left', 'right'] } as const;

/** The cells of one sheet that are to change. */
export class SheetChanges {
  readonly rows = new Map<number, (NewCell | null | undefined)[]>();
  private readonly insertions: { along: keyof CellPlace; before: number; count: number }[] = [];
  /** By row and column. */
  private readonly formulas: FormulaCell[][] = [];

  /** `isLetters` where each row of the maze was one text, with a letter for each tile. */
  constructor(
    readonly sheet: Sheet,
    private readonly file?: EditableFile,
    readonly isLetters = false,
  ) {
    for (const formula of file?.formulas.filter(({ tab }) => tab === sheet.tab) ?? []) {
      this.formulas[formula.row] ??= [];
      this.formulas[formula.row][formula.column] = formula;
    }
  }

  /** As it was read. */
  textAt({ row, column }: CellPlace): string {
    return this.sheet.rows[row]?.[column] ?? '';
  }

  /** A cell as it was read, to put somewhere else. */
  copyOf(place: CellPlace): NewCell {
    return { value: this.textAt(place), like: place };
  }

  /** A cell as it now is. Null where there is none. */
  at(place: CellPlace): NewCell | null {
    const changed = this.rows.get(place.row)?.[place.column];
    if (changed !== undefined) return changed;
    return place.column < this.oldWidthOf(place.row) ? { ...this.copyOf(place), keepsFormula: true } : null;
  }

  set({ row, column }: CellPlace, cell: NewCell | null): void {
    const cells = this.rows.get(row) ?? [];
    this.rows.set(row, cells);
    cells[column] = cell;
  }

  get height(): number {
    const old = Math.max(this.sheet.rows.length, this.formulas.length);
    return [...this.rows.keys()].reduce((most, row) => Math.max(most, row + 1), old);
  }

  widthOf(row: number): number {
    return Math.max(this.oldWidthOf(row), this.rows.get(row)?.length ?? 0);
  }

  /** Where a cell that was read now is. */
  moved(place: CellPlace): CellPlace {
    const now = { row: place.row, column: place.column };
    for (const { along, before, count } of this.insertions) if (now[along] >= before) now[along] += count;
    return now;
  }

  /** The formulas whose cells change. */
  changedFormulas(): FormulaCell[] {
    return this.formulas.flat().filter(({ row, column }) => this.rows.get(row)?.[column] !== undefined);
  }

  /** Whether a formula that reads a range may now give another result. */
  altersAnyOf({ top, left, bottom, right }: CellRange): boolean {
    const altersRow = (row: number): boolean => {
      const cells = this.rows.get(row) ?? [];
      for (let column = left; column <= Math.min(right, cells.length - 1); column++) {
        if (cells[column] === undefined) continue;
        if (this.formulas[row]?.[column] || (cells[column]?.value ?? '') !== this.textAt({ row, column }))
          return true;
      }
      return false;
    };
    return top === bottom
      ? altersRow(top)
      : [...this.rows.keys()].some((row) => row >= top && row <= bottom && altersRow(row));
  }

  /** Whether anything, such as a formula, a comment or a hidden line, would be out of place if some rows or columns moved. */
  isTiedTo(along: keyof CellPlace, first: number, last: number): boolean {
    const { tab = '', hiddenRows = [], hiddenColumns = [] } = this.sheet;
    const { file } = this;
    const ranges = [
      ...(file?.formulas.flatMap(({ reads }) => reads) ?? []),
      ...(file?.references(tab) ?? []),
    ];
    // A range that reaches right across them, as a colour rule for the whole tab does, still holds them afterwards.
    const edges = ranges
      .filter((range) => range.tab === tab.toLowerCase() && range[EDGES[along][1]] < Infinity)
      .flatMap((range) => EDGES[along].map((edge) => range[edge]));
    return [...edges, ...(along === 'row' ? hiddenRows : hiddenColumns)].some(
      (line) => line >= first && line <= last,
    );
  }

  hasFormulaIn(row: number): boolean {
    return row in this.formulas;
  }

  /** The first cell with any text, fill or formula, from one corner to another. */
  filledWithin(first: CellPlace, last: CellPlace): CellPlace | undefined {
    for (let { row } = first; row <= last.row; row++) {
      for (let { column } = first; column <= Math.min(last.column, this.widthOf(row)); column++)
        if (this.isUsed({ row, column })) return { row, column };
    }
    return undefined;
  }

  /** Frees the rows or columns from one corner to another, and one more as a margin, by inserting new ones if need be. */
  makeRoom(along: keyof CellPlace, first: CellPlace, last: CellPlace): void {
    const count = last[along] - first[along] + 1;
    const inTheWay = count > 0 && this.filledWithin(first, { ...last, [along]: last[along] + 1 });
    if (!inTheWay) return;
    const { height } = this;
    const widths = Array.from({ length: height }, (_, row) => this.widthOf(row));
    const used = along === 'row' ? height : widths.reduce((most, width) => Math.max(most, width));
    if (this.isTiedTo(along, first[along], used - 1 + count))
      throw new CannotKeep(
        `The level needs more room, but cell ${cellName(inTheWay)} of ${this.sheet.file} is in the way, and a formula, a comment or the like is tied to the cells that would have to move. Insert ${along}s there in your spreadsheet program first.`,
      );
    const from = { row: 0, column: 0, [along]: first[along] };
    for (let row = height - 1; row >= from.row; row--) {
      for (let column = widths[row] - 1; column >= from.column; column--) {
        const place = { row, column };
        const cell = this.at(place);
        this.set({ ...place, [along]: place[along] + count }, cell && { ...cell, like: cell.like ?? place });
        this.set(place, null);
      }
    }
    this.insertions.push({ along, before: first[along], count });
  }

  private oldWidthOf(row: number): number {
    return Math.max(this.sheet.rows[row]?.length ?? 0, this.formulas[row]?.length ?? 0);
  }

  private isUsed(place: CellPlace): boolean {
    const cell = this.at(place);
    if (!cell) return false;
    const { row, column } = cell.like ?? place;
    const isFormula = cell.keepsFormula === true && this.formulas[row]?.[column] !== undefined;
    return isFormula || isFilled(cell.value) || styleAt(this.sheet, row, column).fill !== undefined;
  }
}
