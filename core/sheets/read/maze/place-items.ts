import type { DesignItem } from '../../../level/design';
import { cellOf, isFloor, isInside, MAX_ITEMS, type Point, samePoint } from '../../../level/level';
import { pointName, quote } from '../../../text/words';
import { cellName } from '../../address';
import { isArrow, isEnd } from '../../find/meanings';
import { ITEMS_LIMIT } from '../../limits';
import type { PieceOrigin, PlacedGrid } from '../../reading';
import type { Ends } from '../candidates/signs';
import type { Findings } from '../messages/findings';
import { type ItemRow, type ItemsRead, TOO_MANY_ITEMS } from '../tables/read-items';
import { BOTH_ENDS, inWallText, type Marker, outsideText, tileOfSpot } from './ends';

export interface PlacedItem {
  readonly item: DesignItem;
  readonly origin: PieceOrigin;
}

function warnIfFromOne({ rows, findings }: ItemsRead, grid: PlacedGrid): void {
  const fitsOneLower = ({ spot }: ItemRow): boolean =>
    'x' in spot && isFloor(grid, { x: spot.x - 1, y: spot.y - 1 });
  const misplaced = rows.find(({ spot }) => !isFloor(grid, tileOfSpot(grid, spot)));
  if (!misplaced || !rows.every(fitsOneLower)) return;
  // Where an end is misplaced the level is refused, and this is how to mend it.
  findings[findings.problems.any ? 'problems' : 'warnings'].say(
    'This sheet seems to count from 1, but the top left tile is x 0, y 0. Subtract 1 from every x and y, and all the items land on floor.',
    { row: misplaced.row },
  );
}

/** The sweets that have a floor tile to themselves: the table's, then the drawing's. Others get a warning. */
export function placeItems(
  grid: PlacedGrid,
  marks: readonly Marker[],
  onMaze: Findings,
  table: ItemsRead | undefined,
  ends: Ends,
): PlacedItem[] {
  const placed = new Map<number, PlacedItem>();
  const obstacle = (point: Point): [kind: string, where: () => string, mend: string] | undefined => {
    const end = BOTH_ENDS.find((which) => ends[which] && samePoint(ends[which], point));
    if (!isInside(grid, point)) return ['outside', () => outsideText(grid), 'Check its x and y.'];
    if (!isFloor(grid, point)) return ['wall', () => inWallText(grid, point), 'Move it to a floor tile.'];
    if (end) return [end, () => `on the ${end}`, 'Move it to another tile.'];
    const { origin } = placed.get(cellOf(grid, point)) ?? {};
    if (origin?.from !== 'row') return undefined;
    return ['taken', () => `on the item of row ${origin.row + 1}`, 'Move it to a free tile.'];
  };
  const place = (item: DesignItem, origin: PieceOrigin, findings: Findings, at: string): void => {
    const blocked = obstacle(item);
    if (!blocked) {
      placed.set(cellOf(grid, item), { item, origin });
      return;
    }
    const [kind, where, mend] = blocked;
    findings.warnings.add(
      kind,
      origin.from === 'cell' ? origin.cell : origin.from === 'row' ? { row: origin.row } : {},
      () => `${quote(item.name || item.effect)} at ${at} is ${where()}, so it is left out. ${mend}`,
    );
  };

  for (const { row, role, spot, name, url, extra } of table?.rows ?? []) {
    if (isEnd(role) || !table) continue;
    place(
      { ...tileOfSpot(grid, spot), effect: role, name, url, extra },
      { from: 'row', row },
      table.findings,
      'row' in spot ? cellName(spot) : pointName(spot),
    );
  }
  const extra = table?.extraColumns.map(() => '') ?? [];
  for (const mark of marks) {
    const { x, y, role, cell, name } = mark;
    // An arrow in a doorway only points it out.
    if (isArrow(role) && BOTH_ENDS.some((end) => ends[end] && samePoint(ends[end], mark))) continue;
    // A sweet may be both drawn and listed, to give it a picture.
    if (isEnd(role) || placed.get(cellOf(grid, { x, y }))?.item.effect === role) continue;
    place({ x, y, effect: role, name, url: '', extra }, { from: 'cell', cell }, onMaze, cellName(cell));
  }
  const listed = table?.rows.filter(({ role }) => !isEnd(role)).length ?? 0;
  if (listed > MAX_ITEMS) table?.findings.problems.say(TOO_MANY_ITEMS);
  else if (placed.size > MAX_ITEMS)
    onMaze.problems.say(`This maze has more than the limit of ${ITEMS_LIMIT}. Take some out.`);
  if (table) warnIfFromOne(table, grid);
  return [...placed.values()];
}
