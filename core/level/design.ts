import { type Effect, ITEMS } from './items';
import { cellOf, type Grid, type Level, type Point, pointOf } from './level';
import type { Presentation } from './presentation';
import { DEFAULT_SETTINGS, type Settings } from './settings';

/** What a row of the items sheet says besides its place. */
export interface RowDetails {
  /** As the author wrote it. */
  readonly name: string;
  readonly url: string;
  /** One text for each of the design's `extraColumns`. */
  readonly extra: readonly string[];
}

export interface DesignItem extends Point, RowDetails {
  readonly effect: Effect;
}

/** An end has details only where a row of the items sheet gave it. */
export type DesignEnd = Point & Partial<RowDetails>;

export interface DesignSettings extends Omit<Settings, 'stamina'> {
  /** With `auto`, stamina is on only if the level has an item that turns it on. */
  readonly stamina: number | 'off' | 'auto';
}

/** What a level has where its author sets nothing. */
export const NO_SETTINGS: Pick<Design, 'title' | 'settings'> = {
  title: '',
  settings: { ...DEFAULT_SETTINGS, stamina: 'auto' },
};

/** A level as its author wrote it: what the sheets hold and the editor changes. Plain data. */
export interface Design extends Grid, Presentation {
  /** From the settings sheet; empty where it gives none. */
  readonly title: string;
  readonly start: DesignEnd;
  readonly exit: DesignEnd;
  readonly items: readonly DesignItem[];
  /** Headings of the items sheet's columns that the game has no use for. */
  readonly extraColumns: readonly string[];
  readonly settings: DesignSettings;
}

function staminaOf({ settings, items }: Design): number | null {
  if (settings.stamina === 'off') return null;
  if (settings.stamina !== 'auto') return settings.stamina;
  return items.some((item) => ITEMS[item.effect].turnsStaminaOn) ? DEFAULT_SETTINGS.stamina : null;
}

export function toLevel(design: Design): Level {
  return {
    width: design.width,
    height: design.height,
    walls: design.walls,
    start: { x: design.start.x, y: design.start.y },
    exit: { x: design.exit.x, y: design.exit.y },
    items: new Map(design.items.map((item) => [cellOf(design, item), item.effect])),
    settings: { ...design.settings, stamina: staminaOf(design) },
  };
}

export function plainItem(effect: Effect, { x, y }: Point): DesignItem {
  return { x, y, effect, name: ITEMS[effect].name, url: '', extra: [] };
}

export function toDesign(level: Level, title: string): Design {
  return {
    ...level,
    title,
    items: [...level.items].map(([cell, effect]) => plainItem(effect, pointOf(level, cell))),
    extraColumns: [],
    settings: { ...level.settings, stamina: level.settings.stamina ?? 'off' },
  };
}

export type ItemCounts = Readonly<Partial<Record<Effect, number>>>;

export function countItems({ items }: Design): ItemCounts {
  const counts: Partial<Record<Effect, number>> = {};
  for (const { effect } of items) counts[effect] = (counts[effect] ?? 0) + 1;
  return counts;
}
