import { type CellPlace, type CellRange, cellName, parseCell, rangeBetween } from '../../address';
import { MAX_ROWS } from '../../limits';
import { WHITE } from '../parsing/colours';
import type { XmlElement } from '../parsing/xml';
import { type ColourRule, conditionOf, cornerOf, SCALE_NAME } from '../shown/colour-rules';
import type { XlsxStyles } from './xlsx-styles';

/** Reads `A1:C3`, `A1`, `A:C` and `1:3`. */
function rangeOf(name: string): CellRange[] {
  const [first, last = first] = name.split(':');
  const corner = (part: string, letters: string, row: number): CellPlace | undefined =>
    parseCell(part) ?? parseCell(part + row) ?? parseCell(letters + part);
  const [one, other] = [corner(first, 'A', 1), corner(last, 'XFD', MAX_ROWS)];
  return one && other ? [rangeBetween(one, other)] : [];
}

function conditionIn(rule: XmlElement, corners: readonly CellPlace[]): ReturnType<typeof conditionOf> {
  const type = rule.get('type') ?? '';
  const formulas = [...rule.children('formula'), ...rule.children('f')].map(({ text }) =>
    text.replace(/^=/, ''),
  );
  const named = new Set(formulas.join().match(/\w+/g));
  // Programs differ in which corner of several ranges they write for.
  const origin = corners.find((corner) => named.has(cellName(corner))) ?? corners[0];
  if (type === 'cellIs') return conditionOf(rule.get('operator') ?? '', formulas.join(), origin);
  // Most other kinds come with a formula that says the same.
  if (formulas.length > 0) return conditionOf('expression', formulas[0], origin);
  if (type === 'top10')
    return conditionOf(rule.isOn('bottom') ? 'bottom' : 'top', rule.get('rank') ?? '', origin);
  const text = rule.get('text');
  return conditionOf(type, text === undefined ? '' : `"${text.replaceAll('"', '""')}"`, origin);
}

/** A tab's conditional formats by priority, with those that Excel keeps apart for its newer versions. */
export function rulesOf(tab: XmlElement, { colours, rulePaints, paintOf }: XlsxStyles): ColourRule[] {
  const newer =
    tab
      .child('extLst')
      ?.children()
      .flatMap((ext) => ext.children('conditionalFormattings')) ?? [];
  const groups = [tab, ...newer].flatMap((list) => list.children('conditionalFormatting'));
  const rules = groups.flatMap((group) => {
    const cells = (group.get('sqref') ?? group.child('sqref')?.text ?? '').split(/\s+/).flatMap(rangeOf);
    if (cells.length === 0) return [];
    const corners = [cornerOf(cells), cornerOf(cells.slice(0, 1))];
    return group.children('cfRule').map((rule) => {
      const [own, scale] = [rule.child('dxf'), rule.child('colorScale')];
      const shades = scale?.children('color') ?? [];
      return {
        ...conditionIn(rule, corners),
        cells,
        priority: Number(rule.get('priority')) || 0,
        stops: rule.isOn('stopIfTrue'),
        paint: own ? paintOf(own) : rulePaints[Number(rule.get('dxfId'))],
        ...(scale && {
          name: SCALE_NAME,
          scale: scale.children('cfvo').map((stop, at) => ({
            kind: stop.get('type') ?? '',
            value: stop.get('val') ?? stop.child('f')?.text ?? '',
            colour: colours(shades[at]) ?? WHITE,
          })),
        }),
      };
    });
  });
  return rules.sort((one, other) => one.priority - other.priority);
}
