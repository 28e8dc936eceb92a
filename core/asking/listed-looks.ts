import type { CellPlace } from '../sheets/address';
import { textOf } from '../sheets/find/meanings';
import { type Look, type LookRole, sameLook } from '../sheets/reading';
import { type SheetCells, styleIn, textIn } from './sheet-cells';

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
