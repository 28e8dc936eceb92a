import type { Design, RowDetails } from '../../level/design';
import type { Point } from '../../level/level';
import { IDENTITIES, type ItemRole, isTile } from '../../level/roles';
import { roleOfName } from '../find/meanings';

/** An end or a sweet, with all that a row of the items table would say of it. */
export interface Piece extends Point, RowDetails {
  readonly role: ItemRole;
}

/** The start, the exit, then the sweets. */
export function piecesOf({ start, exit, items, extraColumns }: Design): Piece[] {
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

export const hasUsualName = ({ name, role }: Piece): boolean => roleOfName(name) === role;

/** What the effect column says. A tile's name yields to any other row's effect for it, so its own is spelt out. */
export const effectText = (piece: Piece): string =>
  hasUsualName(piece) && !isTile(piece.role) ? '' : piece.role;

/** Whether a symbol in the maze says all that there is to say of it. */
export const isPlain = (piece: Piece): boolean =>
  hasUsualName(piece) && !piece.url && !piece.extra.some(Boolean);

/** The same for pieces that differ only in their place, or in which of its usual names they go by. */
export function kindOf(piece: Piece): string {
  return isPlain(piece) ? piece.role : JSON.stringify([piece.role, piece.name, piece.url, piece.extra]);
}

export const placeAndKindOf = (piece: Piece): string => `${piece.x},${piece.y},${kindOf(piece)}`;

/** Whether two designs are one level with the same details. Sweets that are drawn in have no order. */
export function saySame(one: Design, other: Design): boolean {
  const summary = (design: Design): string => {
    const { width, height, title, extraColumns, settings } = design;
    const pieces = piecesOf(design).map(placeAndKindOf).sort();
    return JSON.stringify([width, height, title, extraColumns, Object.entries(settings).sort(), pieces]);
  };
  return summary(one) === summary(other) && one.walls.every((wall, cell) => wall === other.walls[cell]);
}
