/** A spreadsheet cell, zero-based. */
export interface CellPlace {
  readonly row: number;
  readonly column: number;
}

const LETTERS = 26;
const CODE_OF_A = 65;

/** 0 is `A`, 26 is `AA`. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(CODE_OF_A + (column % LETTERS));
  return column < LETTERS ? letter : columnName(Math.floor(column / LETTERS) - 1) + letter;
}

/** The zero-based column of a name in capitals. */
export function columnNumber(name: string): number {
  let count = 0;
  for (let index = 0; index < name.length; index++) {
    count = count * LETTERS + name.charCodeAt(index) - CODE_OF_A + 1;
  }
  return count - 1;
}

/** Column 3 of row 2 is `D3`. */
export function cellName({ row, column }: CellPlace): string {
  return `${columnName(column)}${row + 1}`;
}
