import { isInside, type Point, type Size } from '../level/level';
import { cellName } from '../sheets/address';
import { cellOfTile, type Placement } from '../sheets/placement';

/** A rectangle of tiles, by its top left one. */
export interface Area extends Point, Size {}

export function areaBetween(one: Point, other: Point): Area {
  return {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + 1,
    height: Math.abs(one.y - other.y) + 1,
  };
}

export function contains(area: Area, { x, y }: Point): boolean {
  return isInside(area, { x: x - area.x, y: y - area.y });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The nearest tile of the grid. */
export function keptInside({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** A tile's cell in the saved sheet. */
export function addressOf(placement: Placement, tile: Point): string {
  return cellName(cellOfTile(placement, tile));
}

/** `B2:D5` */
export function rangeOf(placement: Placement, area: Area): string {
  const last = { x: area.x + area.width - 1, y: area.y + area.height - 1 };
  return `${addressOf(placement, area)}:${addressOf(placement, last)}`;
}
