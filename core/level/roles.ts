import { EFFECTS, type Effect, type Family, type Identity, ITEMS } from './items';

export type End = 'start' | 'exit';

export const ENDS: Readonly<Record<End, Identity>> = {
  start: {
    name: 'Start',
    colour: '#2f9be0',
    summary: 'Marks the start',
    editorKey: '5',
    letter: 'S',
  },
  exit: {
    name: 'Door',
    colour: '#14a679',
    summary: 'Marks the exit',
    editorKey: '6',
    letter: 'E',
  },
};

/** What an author can put on a floor cell: an item or an end. */
export type ItemRole = Effect | End;

export const IDENTITIES: Readonly<Record<ItemRole, Identity>> = { ...ITEMS, ...ENDS };
/** The sweets, the ends, and then the tiles. */
export const ROLES: readonly ItemRole[] = [
  ...EFFECTS.filter((effect) => !isTile(effect)),
  'start',
  'exit',
  ...EFFECTS.filter(isTile),
];

/** Any item but a sweet. Its name is an everyday word, such as Ice, which a sheet may mean otherwise. */
export function isTile(role: string | undefined): boolean {
  return EFFECTS.includes(role as Effect) && !ITEMS[role as Effect].isSweet;
}

export function familyOf(role: string): Family | undefined {
  return Object.hasOwn(ITEMS, role) ? ITEMS[role as Effect].family : undefined;
}

/** One entry of a list that shows each family once. */
interface FamilyEntry<Member> {
  readonly family?: Family;
  readonly members: readonly Member[];
}

export function byFamily<Member extends string>(roles: readonly Member[]): FamilyEntry<Member>[] {
  return [...new Set(roles.map((role) => familyOf(role) ?? role))].map((kind) => {
    const members = roles.filter((role) => (familyOf(role) ?? role) === kind);
    return { family: familyOf(members[0]), members };
  });
}
