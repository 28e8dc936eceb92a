import type { JSX } from 'preact';
import { IDENTITIES } from '../../../../core/level/roles';
import { cellName } from '../../../../core/sheets/address';
import type { LookRole, Role } from '../../../../core/sheets/reading';
import { quote } from '../../../../core/text/words';
import { ITEM_PICTURES } from '../../../kit/art/item-pictures';
import { DOUG_PICTURES } from '../../../kit/art/pictures';
import { Icon } from '../../../kit/controls/icon';

export function roleName(role: Role | undefined): string {
  if (!role) return 'Not used';
  if (role === 'wall') return 'Wall';
  return role === 'floor' ? 'Floor' : IDENTITIES[role].name;
}

export function RolePicture({ role }: { role: Role }): JSX.Element {
  if (role === 'wall' || role === 'floor') return <span class={`role-picture ${role}`} />;
  return (
    <img class="role-picture" src={role === 'start' ? DOUG_PICTURES.down : ITEM_PICTURES[role]} alt="" />
  );
}

export function Meaning({ role }: { role?: Role }): JSX.Element {
  return (
    <>
      <Icon shape="next" />
      {role && <RolePicture role={role} />}
      {roleName(role)}
    </>
  );
}

export function lookName(
  { look, typed, sample }: LookRole,
  colour = `the colour of ${cellName(sample)}`,
): string {
  if ('text' in look) return look.text === '' ? 'an empty cell' : quote(typed);
  return look.fill === '' ? 'a cell with no colour' : colour;
}

/** A cell with this look. */
export function Swatch({ look, typed }: Pick<LookRole, 'look' | 'typed'>): JSX.Element {
  const background = ('fill' in look && look.fill) || '#fff';
  return (
    <span class="swatch cut-short" style={{ background }} aria-hidden="true">
      {'text' in look && typed}
    </span>
  );
}
