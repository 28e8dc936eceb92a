import type { CellPlace } from '../sheets/address';
import { textOf } from '../sheets/find/meanings';
import { type Look, type LookRole, sameLook } from '../sheets/reading';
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

const isBlank = ({ look }: LookRole): boolean => sameLook(look, { text: '' });
const isUnfilled = ({ look }: LookRole): boolean => sameLook(look, { fill: '' });

/** The looks worth showing, those with a role first. Numbering is left out, and so is a second name for "empty". */
export function listedLooks(looks: readonly LookRole[]): LookRole[] {
  const hasFills = looks.some(({ look }) => 'fill' in look);
  const isBlankListed = looks.some((one) => isBlank(one) && (one.role || !hasFills));
  const isListed = (one: LookRole): boolean => {
    if (isBlank(one)) return isBlankListed;
    if (isUnfilled(one)) return Boolean(one.role) || (!isBlankListed && looks.some(isBlank));
    return Boolean(one.role) || 'fill' in one.look || textOf(one.typed).kind !== 'number';
  };
  return looks
    .filter(isListed)
    .map((one): LookRole => (isBlank(one) || isUnfilled(one) ? { role: 'floor', ...one } : one))
    .sort((one, other) => Number(!one.role) - Number(!other.role) || other.count - one.count);
}

/** The look that a click on a cell means: its text, unless that is only blank or numbering. */
export function lookIn(sheet: SheetCells, cell: CellPlace, looks: readonly LookRole[]): Look {
  const text = { text: textOf(textIn(sheet, cell)).key };
  const fill = { fill: styleIn(sheet, cell).fill ?? '' };
  const listed = listedLooks(looks);
  const likeliest = text.text === '' && fill.fill !== '' ? [fill, text] : [text, fill];
  return likeliest.find((look) => listed.some((one) => sameLook(one.look, look))) ?? likeliest[0];
}
