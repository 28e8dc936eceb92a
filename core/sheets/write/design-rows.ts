import type { Design, RowDetails } from '../../level/design';
import type { Point } from '../../level/level';
import { presentationOf } from '../../level/presentation';
import { IDENTITIES, type ItemRole, isTile } from '../../level/roles';
import { isHeading } from '../find/item-columns';
import { roleOfName } from '../find/meanings';
import { toCsv } from '../formats/csv-text';
import type { SheetKind } from '../reading';

/** An end or a sweet, with all that a row of the items table would say of it. */
export interface ListedItem extends Point, RowDetails {
  readonly role: ItemRole;
}

/** The start, the exit, then the sweets. */
export function itemsAndEnds({ start, exit, items, extraColumns }: Design): ListedItem[] {
  const all = [{ ...start, effect: 'start' } as const, { ...exit, effect: 'exit' } as const, ...items];
  return all.map(({ x, y, effect: role, name = IDENTITIES[role].name, url = '', extra = [] }) => ({
    x,
    y,
    role,
    name,
    url,
    extra: extraColumns.map((_, column) => extra[column] ?? ''),
  }));
}

export const hasUsualName = ({ name, role }: ListedItem): boolean => roleOfName(name) === role;

/** What the effect column says. A tile's name yields to any other row's effect for it, so its own is spelt out. */
export const effectText = (item: ListedItem): string =>
  hasUsualName(item) && !isTile(item.role) ? '' : item.role;

/** Whether a symbol in the maze says all that there is to say of it. */
export const isPlain = (item: ListedItem): boolean =>
  hasUsualName(item) && !item.url && !item.extra.some(Boolean);

/** The same for items that differ only in their place, or in which of its usual names they go by. */
export function kindOf(item: ListedItem): string {
  return isPlain(item) ? item.role : JSON.stringify([item.role, item.name, item.url, item.extra]);
}

export const placeAndKindOf = (item: ListedItem): string => `${item.x},${item.y},${kindOf(item)}`;

/** Whether two designs are one level with the same details. Sweets that are drawn in have no order. */
export function isSameLevel(one: Design, other: Design): boolean {
  const summary = (design: Design): string => {
    const { width, height, title, extraColumns, settings } = design;
    const items = itemsAndEnds(design).map(placeAndKindOf).sort();
    const rules = Object.entries(settings).sort();
    return JSON.stringify([width, height, title, presentationOf(design), extraColumns, rules, items]);
  };
  return summary(one) === summary(other) && one.walls.every((wall, cell) => wall === other.walls[cell]);
}

export type NewRows = (string | number)[][];

export function mazeRows({ width, height, walls }: Design): NewRows {
  return Array.from({ length: height }, (_, y) => {
    const row: string[] = [];
    for (let cell = y * width; row.length < width; cell++) row.push(walls[cell] ? 'x' : 'o');
    return row;
  });
}

export function itemRows(items: readonly ListedItem[], extraColumns: readonly string[]): NewRows {
  // An extra column headed "effect" would be taken for the real one if that were left out.
  const withEffects =
    !items.every(hasUsualName) || extraColumns.some((heading) => isHeading(heading, 'effect'));
  const effect = (text: string): string[] => (withEffects ? [text] : []);
  return [
    ['name', 'x', 'y', 'url', ...effect('effect'), ...extraColumns],
    ...items.map((item) => {
      const { name, x, y, url, extra } = item;
      return [name, x, y, url, ...effect(effectText(item)), ...extra];
    }),
  ];
}

export function settingsRows(design: Design): NewRows {
  const { stamina, heal, trap, range } = design.settings;
  return [
    ['setting', 'value'],
    ['title', design.title],
    ['stamina', stamina === 'auto' ? '' : stamina],
    ['heal', heal],
    ['trap', trap],
    ['range', range],
    ...Object.entries(presentationOf(design)),
  ];
}

/** A design as three sheets: a maze of x and o alone, and two lists. */
export function designRows(design: Design): Record<SheetKind, NewRows> {
  return {
    'maze-layout': mazeRows(design),
    items: itemRows(itemsAndEnds(design), design.extraColumns),
    settings: settingsRows(design),
  };
}

export function toCsvSheets(design: Design): Record<SheetKind, string> {
  const rows = designRows(design);
  return {
    'maze-layout': toCsv(rows['maze-layout']),
    items: toCsv(rows.items),
    settings: toCsv(rows.settings),
  };
}
