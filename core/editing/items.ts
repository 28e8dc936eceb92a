import { type Design, type DesignItem, plainItem } from '../level/design';
import type { Effect } from '../level/items';
import { cellOf, MAX_ITEMS, type Point } from '../level/level';
import { ITEMS_LIMIT } from '../sheets/limits';

/** An edit that can't be made. Its message is written for the user. */
export class EditRefused extends Error {}

export function limitItems(count: number): void {
  if (count > MAX_ITEMS) throw new EditRefused(`That would be more than the limit of ${ITEMS_LIMIT}.`);
}

type ItemsByCell = ReadonlyMap<number, DesignItem>;

const indexes = new WeakMap<Design['items'], { readonly width: number; readonly byCell: ItemsByCell }>();

/** By cell number. Most edits keep the list of items, and then they keep its index too. */
export function itemsByCell(design: Design): ItemsByCell {
  const known = indexes.get(design.items);
  if (known?.width === design.width) return known.byCell;
  const byCell = new Map<number, DesignItem>();
  for (const item of design.items) byCell.set(cellOf(design, item), item);
  indexes.set(design.items, { width: design.width, byCell });
  return byCell;
}

/** Blank in each of the design's extra columns, as it would read back. */
export function newItem(design: Design, effect: Effect, at: Point): DesignItem {
  return { ...plainItem(effect, at), extra: design.extraColumns.map(() => '') };
}
