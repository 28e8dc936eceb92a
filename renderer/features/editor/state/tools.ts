import type { Tool } from '../../../../core/editing/gesture';
import { itemsByCell } from '../../../../core/editing/items';
import type { Paint } from '../../../../core/editing/paint';
import type { Design } from '../../../../core/level/design';
import { ITEMS } from '../../../../core/level/items';
import { cellOf, type Point, samePoint } from '../../../../core/level/level';
import { byFamily, ENDS, IDENTITIES, type ItemRole, ROLES } from '../../../../core/level/roles';

export interface Labelled {
  readonly name: string;
  readonly key: string;
}

export const TOOL_LABELS: Readonly<Record<Tool, Labelled>> = {
  brush: { name: 'Brush', key: 'B' },
  line: { name: 'Line', key: 'L' },
  rectangle: { name: 'Rectangle', key: 'R' },
  block: { name: 'Block', key: 'K' },
  fill: { name: 'Fill', key: 'F' },
  select: { name: 'Select', key: 'S' },
};

const ROLE_LABELS = Object.fromEntries(
  ROLES.map((role) => [role, { name: IDENTITIES[role].name, key: IDENTITIES[role].editorKey }]),
) as Record<ItemRole, Labelled>;

/** Wall and floor have the letters that they have in a sheet. */
export const PAINT_LABELS: Readonly<Record<Paint, Labelled>> = {
  wall: { name: 'Wall', key: 'X' },
  floor: { name: 'Floor', key: 'O' },
  eraser: { name: 'Eraser', key: 'E' },
  ...ROLE_LABELS,
};

/** One for each button of the toolbox. */
export const PAINT_GROUPS = byFamily(Object.keys(PAINT_LABELS) as Paint[]);

export const PLAY_KEY = 'F5';
export const COMMAND_KEY = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

/** What a tile holds, by the author's own name for it. */
export function tileName(design: Design, at: Point): string {
  const end = (['start', 'exit'] as const).find((which) => samePoint(design[which], at));
  if (end) return design[end].name || ENDS[end].name;
  const sweet = itemsByCell(design).get(cellOf(design, at));
  if (sweet) return sweet.name || ITEMS[sweet.effect].name;
  return PAINT_LABELS[design.walls[cellOf(design, at)] ? 'wall' : 'floor'].name;
}
