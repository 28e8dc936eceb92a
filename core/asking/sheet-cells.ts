import type { CellPlace } from '../sheets/address';
import type { CellStyle, Sheet } from '../sheets/sheet';

/** A sheet to show. Its cells are numbers, since millions of strings are slow to send from a worker. */
export interface SheetCells extends Omit<Sheet, 'rows'> {
  readonly columns: number;
  /** Each different text once, with the empty one first. */
  readonly texts: readonly string[];
  readonly textRows: readonly Uint32Array[];
}

export function sheetCells({ rows, ...sheet }: Sheet): SheetCells {
  const numbers = new Map([['', 0]]);
  const textRows = rows.map((row) => {
    const numbered = new Uint32Array(row.length);
    for (let column = 0; column < row.length; column++) {
      const number = numbers.get(row[column]) ?? numbers.size;
      if (number === numbers.size) numbers.set(row[column], number);
      numbered[column] = number;
    }
    return numbered;
  });
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 0);
  return { ...sheet, columns, texts: [...numbers.keys()], textRows };
}

/** Empty where its author can't see it. */
export function textIn(sheet: SheetCells, cell: CellPlace): string {
  return styleIn(sheet, cell).hidesText ? '' : sheet.texts[sheet.textRows[cell.row]?.[cell.column] ?? 0];
}

export function styleIn({ styles, styleRows }: SheetCells, { row, column }: CellPlace): CellStyle {
  return styles[styleRows[row]?.[column] ?? 0];
}
