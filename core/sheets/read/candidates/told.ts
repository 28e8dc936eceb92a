import { areAlike } from '../../find/colours';
import type { KeyLine } from '../../find/keys';
import { isBit, isEnd, isGround, isPiece, textOf } from '../../find/meanings';
import { type Role, sameLook } from '../../reading';
import { type Drawing, isAllOver, type LookGroup, lookOf } from './drawing';

// What the user's answers and the sheet's key say of a drawing's looks.

/** The roles that the user's answers give. */
export function answeredRoles(drawing: Drawing, inDigits: boolean): Map<LookGroup, Role> {
  const { roles = [], wall } = drawing.clues.answers;
  const answered = new Map<LookGroup, Role>();
  const named = textOf(wall);
  if (named.key && named.role !== 'wall' && (inDigits || !isBit(named))) {
    for (const group of drawing.groups) {
      const { text } = group;
      const isOtherGround =
        named.role === 'floor' ? text?.role === 'wall' : text && isBit(named) && isBit(text);
      if (text?.key === named.key) answered.set(group, 'wall');
      else if (isOtherGround) answered.set(group, 'floor');
    }
  }
  for (const { look, role } of roles) {
    const group = drawing.groupOf(lookOf(look, drawing.looks));
    if (group) answered.set(group, role);
  }
  return answered;
}

/** Whether the user has seen a look, and named other looks as the walls. */
export function closedBy(drawing: Drawing): (group: LookGroup) => boolean {
  const { roles = [], basis } = drawing.clues.answers;
  const hasWall = roles.some(
    ({ look, role }) => role === 'wall' && drawing.groupOf(lookOf(look, drawing.looks)),
  );
  return ({ look }) => hasWall && (!basis || basis.looks.some((seen) => sameLook(seen.look, look)));
}

/** The group that a line of the key speaks of. Its colour may have been picked again, and come out a little different. */
export function keyedGroup(drawing: Drawing, { look, label }: KeyLine): LookGroup | undefined {
  const isFree = (group: LookGroup): boolean => !drawing.key.some((line) => sameLook(line.look, group.look));
  const shades = (fill: string): LookGroup[] =>
    drawing.groups.filter(
      (group) => group.fill && areAlike(group.fill, fill) && isFree(group) && !isAllOver(drawing, group),
    );
  const exact = drawing.groupOf(look);
  const [group, other] = exact ? [exact] : 'fill' in look && look.fill && label.role ? shades(look.fill) : [];
  if (!group || other) return undefined;
  // As in `0,start`, where the start is one of the floor's cells.
  const isGroundUsed =
    isEnd(label.meanings[0]?.subject) || (isPiece(label.role) && group.text && isGround(group.text));
  return isGroundUsed && isAllOver(drawing, group) ? undefined : group;
}
