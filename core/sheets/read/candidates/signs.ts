import { isFloor, type Point, samePoint } from '../../../level/level';
import type { End } from '../../../level/roles';
import type { CellPlace } from '../../address';
import { endOfColour } from '../../find/colours';
import { isEnd } from '../../find/meanings';
import { isAcross, lineBeyond } from '../../find/ranges';
import { tileOfCell } from '../../placement';
import type { PlacedGrid } from '../../reading';
import { SIDES, type Side } from '../../sheet';
import type { Drawing } from './drawing';

/** In order of strength. */
const KINDS = ['label', 'arrow', 'colour', 'unread'] as const;

/** Something in or near a maze's edge that may point out an end. */
export interface Sign {
  readonly cell: CellPlace;
  readonly side: Side;
  /** Counted outward from the edge, which is 0. */
  readonly depth: number;
  readonly kind: (typeof KINDS)[number];
  /** The ends that it could mean, the likelier first. */
  readonly ends: readonly End[];
}

/** A sign, and the tile of the gap that it stands at. */
export interface Doorway extends Point {
  readonly sign: Sign;
  readonly end?: End;
  /** It has a wall on each side. A label may also stand at an open edge. */
  readonly isGap: boolean;
}

/** How many cells a word may stand from its doorway: outward, and along the wall. */
const DEPTHS = [1, 0, 2, 3];
const ASKEW = [0, 1, -1, 2, -2];
const MOST_SIGNS = 40;
const POINTING: Readonly<Record<string, Side>> = {
  'arrow-up': 'top',
  'arrow-right': 'right',
  'arrow-down': 'bottom',
  'arrow-left': 'left',
};

function meaningAt(
  { looks, key }: Drawing,
  cell: CellPlace,
  side: Side,
  depth: number,
): Pick<Sign, 'kind' | 'ends'> | undefined {
  const { text, fill } = looks.at(cell);
  const near = (down: number, across: number): ReturnType<typeof looks.at> =>
    looks.at({ row: cell.row + down, column: cell.column + across });
  const beside = isAcross(side) ? [near(0, -1), near(0, 1)] : [near(-1, 0), near(1, 0)];
  const way = POINTING[text.role ?? ''];
  if (way)
    return depth < 2 && isAcross(way) === isAcross(side)
      ? { kind: 'arrow', ends: [way === side ? 'exit' : 'start'] }
      : undefined;
  if (text.kind === 'blank' || text.kind === 'number') {
    const end = depth === 1 && fill && beside.every((look) => look.fill !== fill) && endOfColour(fill);
    return end ? { kind: 'colour', ends: [end] } : undefined;
  }
  // A letter among others is part of a ruler, and a word beside a number is part of a table.
  if (text.kind === 'sign' && (depth > 1 || beside.some((look) => look.text.kind === 'sign')))
    return undefined;
  const isInKey = key.some(
    ({ place, look }) =>
      place.row === cell.row &&
      place.column === cell.column &&
      looks.at(cell).fill !== ('fill' in look && look.fill),
  );
  if (depth > 1 && (isInKey || near(0, 1).text.kind === 'number')) return undefined;
  const meanings = text.meanings.filter(({ subject }) => isEnd(subject));
  const ends = meanings.map(({ subject }) => subject as End);
  if (text.role) return isEnd(text.role) && depth > 0 ? { kind: 'label', ends } : undefined;
  const isListed = beside.some((look) => look.text.key && depth > 0);
  return (depth < 2 && !isListed) || ends.length > 0 ? { kind: 'unread', ends } : undefined;
}

/** The strongest first. */
export function signsAround(drawing: Drawing): Sign[] {
  const { looks, range, sheetRows, sheetColumns } = drawing;
  const signs: Sign[] = [];
  for (const depth of DEPTHS) {
    for (const side of SIDES) {
      const line = lineBeyond(range, side, depth);
      const along = isAcross(side) ? sheetColumns : sheetRows;
      for (const at of depth > 0 ? [along[0] - 1, ...along, along[along.length - 1] + 1] : along) {
        const cell = isAcross(side) ? { row: line, column: at } : { row: at, column: line };
        const look = looks.at(cell);
        const meaning =
          look.id > 0 && looks.countOf(look) < MOST_SIGNS && meaningAt(drawing, cell, side, depth);
        if (meaning) signs.push({ ...meaning, cell, side, depth });
      }
    }
  }
  return signs.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind)).slice(0, MOST_SIGNS);
}

/**
 * The strongest sign at each gap, with the end that it gives. A label right at its gap always has its say. One further
 * off could be a title, so it needs the other end to be known. An arrow or a colour only stands in for an unmarked end.
 */
export function doorwaysOf(
  signs: readonly Sign[],
  grid: PlacedGrid,
  marked: Partial<Record<End, Point>>,
): Doorway[] {
  const found: (Doorway & { isFacing: boolean })[] = [];
  for (const sign of signs) {
    const { side, depth, kind } = sign;
    const { x, y } = tileOfCell(grid, sign.cell);
    const edge = side === 'top' || side === 'left' ? 0 : (isAcross(side) ? grid.height : grid.width) - 1;
    const tileAt = (by: number): Point => (isAcross(side) ? { x: x + by, y: edge } : { x: edge, y: y + by });
    const step = grid.borders ? 2 : 1;
    const isGap = (by: number): boolean =>
      isFloor(grid, tileAt(by)) &&
      [-1, 1].every((way) => [1, 2, 3].some((far) => !isFloor(grid, tileAt(by + way * far * step))));
    const isWord = sign.ends.length > 0 && depth > 0 && (kind === 'label' || kind === 'unread');
    const askew = (isWord ? ASKEW : [0]).find(
      (by) => isGap(by * step) || (kind === 'label' && depth === 1 && by === 0 && isFloor(grid, tileAt(0))),
    );
    const gap = askew !== undefined && tileAt(askew * step);
    const isOutdone =
      gap &&
      found.some(
        (one) =>
          Math.abs(one.x - gap.x) + Math.abs(one.y - gap.y) <= 2 &&
          (one.sign.kind !== kind || one.sign.ends[0] === sign.ends[0]),
      );
    if (gap && !isOutdone)
      found.push({ ...gap, sign, isGap: isGap(askew * step), isFacing: depth <= 1 && askew === 0 });
  }
  const labels = found.filter(({ sign }) => sign.kind === 'label');
  const isTaken = (end: End, by: Doorway): boolean =>
    Boolean(marked[end]) ||
    labels.some((one) => one !== by && one.sign.ends.length === 1 && one.sign.ends[0] === end);
  return found.map((one) => {
    const { kind, ends } = one.sign;
    const end = ends.find((which) => !isTaken(which, one)) ?? ends[0];
    const other = end === 'start' ? 'exit' : 'start';
    const isHeeded =
      kind === 'label'
        ? one.isFacing ||
          marked[other] ||
          labels.some((label) => label !== one && label.sign.ends.includes(other))
        : end &&
          !isTaken(end, one) &&
          !(marked[other] && samePoint(marked[other], one)) &&
          (kind !== 'unread' || one.isFacing);
    return { ...one, end: isHeeded ? end : undefined };
  });
}

/** A longer opening is a missing wall, not a doorway. */
const WIDEST_DOORWAY = 3;

export type Ends = Partial<Record<End, Point>>;

/** Adds the ends that nobody marked, where the gaps in the outer wall leave no doubt. */
export function endsInGaps(allGaps: readonly Point[][], known: Ends): Ends {
  const marked = known.start ?? known.exit;
  if (known.start && known.exit) return known;
  const gaps = allGaps.filter((gap) => !gap.some((point) => marked && samePoint(point, marked)));
  if (gaps.some((gap) => gap.length > WIDEST_DOORWAY)) return known;
  if (gaps.length === 2 && !marked) return { start: gaps[0][0], exit: gaps[1][0] };
  return gaps.length === 1 ? { ...known, [known.exit ? 'start' : 'exit']: gaps[0][0] } : known;
}
