import { EFFECTS, type Effect } from '../../../core/level/items';
import { type ItemRole, ROLES } from '../../../core/level/roles';

const FILES = import.meta.glob<string>(['./*.svg', '!./{doug-*,kathi}.svg'], {
  base: '../../../assets/sprites',
  import: 'default',
  eager: true,
});

/** Addresses, for an `img`: `ice` is `assets/sprites/ice.svg`. They are apart from Doug's, since Home needs only those. */
export const ITEM_PICTURES = Object.fromEntries(
  ROLES.map((role) => [role, FILES[`./${role}.svg`]]),
) as Readonly<Record<ItemRole, string>>;

/** How an item looks once Doug's keys have opened it, such as `red-gate-open.svg`. */
export const OPEN_PICTURES: Readonly<Partial<Record<Effect, string>>> = Object.fromEntries(
  EFFECTS.map((effect) => [effect, FILES[`./${effect}-open.svg`]]).filter(([, address]) => address),
);
