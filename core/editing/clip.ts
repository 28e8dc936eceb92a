import type { Design, DesignEnd, DesignItem } from '../level/design';
import { cellOf, type Grid, type Point, samePoint } from '../level/level';
import { type Area, contains } from './area';
import { limitItems } from './items';
import { closedBehind, moveEnd } from './paint';
import { resized } from './resize';

/** A piece of a level. Its places count from its own top left tile. */
export interface Clip extends Grid, Pick<Design, 'items' | 'extraColumns'> {
  /** Only cells from a spreadsheet mark an end: a level can't have a copy of one. */
  readonly start?: Point;
  readonly exit?: Point;
}

function shifted<Placed extends Point>(placed: Placed, x: number, y: number): Placed {
  return { ...placed, x: placed.x + x, y: placed.y + y };
}

export function copyArea(design: Design, area: Area): Clip {
  const { width, height } = area;
  const walls = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const first = cellOf(design, { x: area.x, y: area.y + row });
    walls.set(design.walls.subarray(first, first + width), row * width);
  }
  const items = design.items.filter((item) => contains(area, item));
  return {
    width,
    height,
    walls,
    items: items.map((item) => shifted(item, -area.x, -area.y)),
    extraColumns: design.extraColumns,
  };
}

function stamp(walls: Uint8Array, design: Design, clip: Grid, at: Point): void {
  for (let row = 0; row < clip.height; row++) {
    const cells = clip.walls.subarray(row * clip.width, (row + 1) * clip.width);
    walls.set(cells, cellOf(design, { x: at.x, y: at.y + row }));
  }
}

/** Each end keeps a floor tile to itself. */
function withEndsClear(design: Design): Design {
  const { start, exit, walls } = design;
  walls[cellOf(design, start)] = 0;
  walls[cellOf(design, exit)] = 0;
  return {
    ...design,
    items: design.items.filter((item) => !samePoint(item, start) && !samePoint(item, exit)),
  };
}

/** Sweets from another level bring the extra columns that they have filled in. */
function withColumnsOf(clip: Clip, design: Design): { design: Design; items: readonly DesignItem[] } {
  if (clip.extraColumns === design.extraColumns) return { design, items: clip.items };
  const unused = [...design.extraColumns.keys()];
  const extraColumns = [...design.extraColumns];
  const sources = new Map<number, number>();
  clip.extraColumns.forEach((heading, column) => {
    const match = unused.findIndex((index) => extraColumns[index] === heading);
    if (match >= 0) sources.set(unused.splice(match, 1)[0], column);
    else if (clip.items.some(({ extra }) => extra[column]))
      sources.set(extraColumns.push(heading) - 1, column);
  });
  const items = clip.items.map((item) => ({
    ...item,
    extra: extraColumns.map((_, column) => item.extra[sources.get(column) ?? -1] ?? ''),
  }));
  if (extraColumns.length === design.extraColumns.length) return { design, items };
  const padded = <Row extends DesignEnd>(row: Row): Row =>
    row.extra ? { ...row, extra: extraColumns.map((_, column) => row.extra?.[column] ?? '') } : row;
  const [start, exit] = [padded(design.start), padded(design.exit)];
  return { design: { ...design, extraColumns, start, exit, items: design.items.map(padded) }, items };
}

/** Replaces what lies under the clip. The level grows if the clip reaches past its edge. */
export function pasteClip(into: Design, clip: Clip, at: Point): Design {
  const size = {
    width: Math.max(into.width, at.x + clip.width),
    height: Math.max(into.height, at.y + clip.height),
  };
  const { design, items: arriving } = withColumnsOf(clip, resized(into, size, false));
  const area = { x: at.x, y: at.y, width: clip.width, height: clip.height };
  let marked = design;
  for (const end of ['start', 'exit'] as const) {
    const mark = clip[end];
    if (mark) marked = moveEnd(marked, end, shifted(mark, at.x, at.y));
  }
  const walls = marked.walls.slice();
  stamp(walls, marked, clip, at);
  const kept = marked.items.filter((item) => !contains(area, item));
  const items = kept.concat(arriving.map((item) => shifted(item, at.x, at.y)));
  limitItems(items.length);
  return withEndsClear({ ...marked, walls, items });
}

/** Moves all that an area holds, ends included, and leaves floor. Sweets keep their rows in the items sheet. */
export function moveArea(design: Design, area: Area, to: Point): Design {
  const carried = <Placed extends Point>(placed: Placed): Placed =>
    contains(area, placed) ? shifted(placed, to.x - area.x, to.y - area.y) : placed;
  const [start, exit] = [carried(design.start), carried(design.exit)];
  if (samePoint(area, to) || samePoint(start, exit)) return design;
  const walls = design.walls.slice();
  stamp(walls, design, { ...area, walls: new Uint8Array(area.width * area.height) }, area);
  stamp(walls, design, copyArea(design, area), to);
  const target = { ...area, x: to.x, y: to.y };
  const items = design.items.filter((item) => contains(area, item) || !contains(target, item)).map(carried);
  return [design.start, design.exit]
    .filter((end) => contains(area, end) && !contains(target, end))
    .reduce(
      (moved, end) => closedBehind(design, moved, end),
      withEndsClear({ ...design, walls, start, exit, items }),
    );
}
