import { familyOf } from '../../../level/roles';
import { HUES, type Hue, hueOfFill } from '../../find/colours';
import type { Meaning } from '../../find/meanings';
import type { Role } from '../../reading';
import type { CellKind, Drawing, LookGroup } from './drawing';

// The colours of keys and gates whose words name none.

export const isLock = (role: string): boolean => familyOf(role) === 'Keys' || familyOf(role) === 'Gates';

/** The colours of keys on which a text stands, not counting a floor of that colour. */
function huesUnder(drawing: Drawing, { text, kinds }: LookGroup): Hue[] {
  const isOwn = ({ fill }: CellKind): boolean =>
    fill.kinds.every((kind) => kind.text.text?.key || kind.count * 8 < drawing.cells.length);
  return text ? [...new Set(kinds.filter(isOwn).flatMap(({ fill }) => hueOfFill(fill.fill) ?? []))] : [];
}

/** One symbol for keys or for gates, on cells of several colours, takes the colour of each. */
export function inOwnHue(drawing: Drawing, { text: group, fill }: CellKind, role: Role): Role {
  if (!isLock(role) || isLock(group.text?.role ?? '') || huesUnder(drawing, group).length < 2) return role;
  return role.replace(/^\w+/, (hue) => hueOfFill(fill.fill) ?? hue) as Role;
}

/** Gives a key or a gate the colour of its cell, or of a partner that lacks one, or else one that is not in use. */
export function colourer(
  drawing: Drawing,
  meanings: readonly (readonly Meaning[])[],
): (group: LookGroup, meaning: Meaning) => Role {
  const locks = drawing.groups.flatMap((group) => {
    const [subject = '', [hue]] = [meanings[group.index][0]?.subject, huesUnder(drawing, group)];
    return isLock(subject)
      ? subject
      : hue && (subject === 'key' || subject === 'gate')
        ? `${hue}-${subject}`
        : [];
  });
  const spare = HUES.filter((hue) => !locks.some((lock) => lock.startsWith(hue)));
  const pairs = [
    ...new Set(meanings.flat().flatMap(({ subject, pair = '' }) => (subject === 'key' ? pair : []))),
  ];
  return (group, { subject, pair = '' }) => {
    if (subject !== 'key' && subject !== 'gate') return subject;
    const partner = HUES.find((hue) => !pair && !spare.includes(hue) && !locks.includes(`${hue}-${subject}`));
    const own = huesUnder(drawing, group)[0] ?? hueOfFill(group.fill);
    return `${own ?? partner ?? spare[Math.max(0, pairs.indexOf(pair))] ?? 'red'}-${subject}`;
  };
}
