import type { Design, DesignItem } from '../level/design';
import type { Effect } from '../level/items';
import { cellOf, isInside, type Point, pointOf, samePoint } from '../level/level';
import type { End } from '../level/roles';
import type { Mend } from '../solver/mends';
import { itemsByCell, limitItems, newItem } from './items';
import { line, type Shape } from './shapes';

/** Floor leaves a sweet where it is; the eraser takes it too. */
type TilePaint = 'wall' | 'floor' | 'eraser' | Effect;
export type Paint = TilePaint | End;

export function isEnd(paint: Paint): paint is End {
  return paint === 'start' || paint === 'exit';
}

/** Paints round the two ends, so every design stays playable. If nothing changes, the answer is `design` itself. */
export function paintShape(design: Design, shape: Shape, paint: TilePaint): Design {
  const [start, exit] = [cellOf(design, design.start), cellOf(design, design.exit)];
  const wall = Number(paint === 'wall');
  const effect = paint === 'wall' || paint === 'floor' || paint === 'eraser' ? undefined : paint;
  const sweets = itemsByCell(design);
  const removed = new Set<DesignItem>();
  const added: DesignItem[] = [];
  let { walls, items } = design;
  shape(design, (cell) => {
    if (cell === start || cell === exit) return;
    const sweet = walls[cell] || sweets.size === 0 ? undefined : sweets.get(cell);
    if (walls[cell] !== wall) {
      if (walls === design.walls) walls = walls.slice();
      walls[cell] = wall;
    }
    if (paint === 'floor' || sweet?.effect === effect) return;
    if (sweet) removed.add(sweet);
    if (effect) added.push(newItem(design, effect, pointOf(design, cell)));
    limitItems(items.length - removed.size + added.length);
  });
  if (removed.size + added.length > 0) items = items.filter((item) => !removed.has(item)).concat(added);
  return walls === design.walls && items === design.items ? design : { ...design, walls, items };
}

/** Whether a tile is on the edge, between two walls. An end counts as one, since it fills its gap. */
function isGap(design: Design, at: Point): boolean {
  const { width, height, walls, start, exit } = design;
  const isOnEdge = ({ x, y }: Point): boolean =>
    isInside(design, { x, y }) && (x === 0 || y === 0 || x === width - 1 || y === height - 1);
  const isClosed = (tile: Point): boolean =>
    walls[cellOf(design, tile)] === 1 || samePoint(tile, start) || samePoint(tile, exit);
  const beside = [-1, 1].flatMap((step) => [
    { x: at.x + step, y: at.y },
    { x: at.x, y: at.y + step },
  ]);
  return Math.min(width, height) > 2 && isOnEdge(at) && beside.filter(isOnEdge).every(isClosed);
}

/** Walls up the gap in the outer wall that an end has left. */
export function closedBehind(before: Design, after: Design, left: Point): Design {
  return isGap(before, left) && isGap(after, left) ? paintShape(after, line(left, left), 'wall') : after;
}

/** The end keeps its row's details and clears its new tile. Put on the other end, it trades places with it. */
export function moveEnd(design: Design, end: End, { x, y }: Point): Design {
  const from = design[end];
  if (samePoint(from, { x, y })) return design;
  const other = end === 'start' ? 'exit' : 'start';
  const traded = samePoint(design[other], { x, y }) && {
    [other]: { ...design[other], x: from.x, y: from.y },
  };
  const cleared = paintShape(design, line({ x, y }, { x, y }), 'eraser');
  return closedBehind(design, { ...cleared, ...traded, [end]: { ...from, x, y } }, from);
}

export function mended(design: Design, mend: Mend): Design {
  if (mend.kind === 'sweet') return paintShape(design, line(mend, mend), mend.effect);
  return { ...design, settings: { ...design.settings, stamina: mend.stamina } };
}
