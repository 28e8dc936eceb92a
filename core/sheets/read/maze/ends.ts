import type { DesignEnd } from '../../../level/design';
import { ITEMS } from '../../../level/items';
import {
  cellOf,
  type Grid,
  isFloor,
  isInside,
  MAX_ITEMS,
  type Point,
  pointOf,
  samePoint,
} from '../../../level/level';
import { ENDS, type End, type ItemRole } from '../../../level/roles';
import { pointName, quote } from '../../../text/words';
import { type CellPlace, cellName } from '../../address';
import { sum } from '../../counting';
import { isEnd, isPiece, roleOfName } from '../../find/meanings';
import { cellOfTile, placeText, tileOfCell } from '../../placement';
import type { PieceOrigin, PlacedGrid, Spot } from '../../reading';
import { type Candidate, roleAt } from '../candidates/candidate';
import type { Drawing } from '../candidates/drawing';
import { gapsIn } from '../candidates/shape';
import { doorwaysOf, type Ends, endsInGaps, signsAround } from '../candidates/signs';
import type { Findings, MessagePlace } from '../messages/findings';
import type { ItemRow, ItemsRead } from '../tables/read-items';

export const BOTH_ENDS = ['start', 'exit'] as const;
const LETTERS = { start: 'S', exit: 'E' } as const;

/** An end or an item that is drawn in its cell. */
export interface Marker extends Point {
  readonly role: ItemRole;
  readonly cell: CellPlace;
  readonly name: string;
}

/** One source's word on where an end is. */
interface EndMention {
  readonly point: Point;
  readonly origin: PieceOrigin;
  readonly findings: Findings;
  readonly place: MessagePlace;
}

export interface EndsRead {
  readonly ends: Partial<Record<End, DesignEnd>>;
  readonly origins: Readonly<Record<End, PieceOrigin>>;
  /** Where the sheets put each end, whatever the user chose. */
  readonly marked: Readonly<Record<End, readonly Point[]>>;
  /** How many walls gave way to an end that the user chose. */
  readonly opened: number;
}

const byEnd = <Value>(of: (end: End) => Value): Record<End, Value> => ({
  start: of('start'),
  exit: of('exit'),
});
const flagsFor = (ends: readonly End[]): string => ends.map((end) => `--${end} x,y`).join(' and ');

export function tileOfSpot(grid: PlacedGrid, spot: Spot): Point {
  return 'row' in spot ? tileOfCell(grid, spot) : { x: spot.x, y: spot.y };
}

export function outsideText({ width, height }: Grid): string {
  return `outside the maze, where x goes from 0 to ${width - 1} and y from 0 to ${height - 1}`;
}

export function inWallText(grid: PlacedGrid, point: Point): string {
  return `inside a wall (cell ${cellName(cellOfTile(grid, point))} of the maze)`;
}

/** In reading order. */
export function marksOf({ drawing, roles, deciders, chosen }: Candidate, grid: PlacedGrid): Marker[] {
  const shown = roles.map((role, at) => {
    if (!isPiece(role)) return undefined;
    const names = [chosen[deciders[at].index].line?.label.typed, deciders[at].text?.typed];
    return {
      role,
      name: names.find((name) => name && roleOfName(name) === role) ?? (isEnd(role) ? '' : ITEMS[role].name),
    };
  });
  const { cells, kinds } = drawing;
  const count = Math.min(
    2 * MAX_ITEMS,
    sum(kinds.entries(), ([at, kind]) => (shown[at] ? kind.count : 0)),
  );
  const marks: Marker[] = [];
  for (let at = 0; marks.length < count; at++) {
    const piece = shown[cells[at]];
    if (piece) marks.push({ ...piece, ...tileOfCell(grid, drawing.placeOf(at)), cell: drawing.placeOf(at) });
  }
  return marks;
}

function checkedPoint(end: End, mentions: readonly EndMention[], grid: PlacedGrid): Point | undefined {
  if (mentions.length > 1) {
    const text = `This is one ${end} of several, but a maze has only one. Keep one and remove the rest.`;
    for (const { findings, place } of mentions)
      findings.problems.add(`many ${end}`, place, () => text, flagsFor([end]));
    return undefined;
  }
  const [{ point, findings, place, origin }] = mentions;
  if (isFloor(grid, point)) return point;
  const chosen = origin.from === 'answer';
  const where = isInside(grid, point) ? inWallText(grid, point) : outsideText(grid);
  const mend = chosen ? 'Choose a floor tile instead.' : 'Move it to a floor tile.';
  findings.problems.say(
    `The ${chosen ? 'chosen ' : ''}${end} at ${pointName(point)} is ${where}. ${mend}`,
    place,
    flagsFor([end]),
  );
  return undefined;
}

function warnOfRival(
  end: End,
  { origin, point, findings }: EndMention,
  rival: EndMention,
  grid: PlacedGrid,
): void {
  const { file, tab } = findings.sheet;
  const source =
    origin.from === 'cell'
      ? `the mark in ${cellName(origin.cell)}`
      : `row ${origin.from === 'row' && origin.row + 1} of ${tab === undefined ? file : `the tab ${quote(tab)}`}`;
  rival.findings.warnings.guess(
    `This cell marks the ${end}, but ${source} puts it ${placeText(grid, point)}, which is used. Remove one of them.`,
    rival.place,
  );
}

/** Green with red is a pair of ends, but either alone may be a sweet or a trap. */
function warnOfLoneColour(
  { looks, key }: Drawing,
  grid: PlacedGrid,
  ends: Ends,
  drawn: readonly End[],
  { warnings }: Findings,
): void {
  const [end, other] = drawn.filter(
    (one) =>
      ends[one] &&
      !looks.at(cellOfTile(grid, ends[one])).text.key &&
      !key.some(({ label }) => label.role === one),
  );
  const point = end && !other && ends[end];
  const gap = point && endsInGaps(gapsIn(grid), { ...ends, [end]: undefined })[end];
  if (gap && !samePoint(gap, point))
    warnings.guess(
      `This coloured cell is taken for the ${end}, though there is a gap ${placeText(grid, gap)}. To choose, type ${LETTERS[end]} in one of them.`,
      cellOfTile(grid, point),
    );
}

function withDetails(end: End, point: Point, rows: readonly ItemRow[] = []): DesignEnd {
  const row = rows.find(({ role }) => role === end);
  if (!row || (row.name === ENDS[end].name && row.url === '' && !row.extra.some(Boolean))) return point;
  return { ...point, name: row.name, url: row.url, extra: row.extra };
}

function unmarkedText(missing: readonly End[]): string {
  const letters = missing.map((end) => `${LETTERS[end]} in the ${end} cell`).join(' and ');
  const rows = missing.map((end) => `a ${ENDS[end].name} row`).join(' and ');
  return `Where ${missing.length > 1 ? 'are the start and the exit' : `is the ${missing[0]}`}? Type ${letters}, or add ${rows} to the items sheet.`;
}

/** Adds the ends that nobody marked: in the gaps of the outer wall, or else a start on the first floor tile. */
export function endsByShape(grid: Grid, known: Ends): Ends {
  const { start, exit } = endsInGaps(gapsIn(grid), known);
  if (start || !exit) return { start, exit };
  let tile = grid.walls.indexOf(0);
  if (tile === cellOf(grid, exit)) tile = grid.walls.indexOf(0, tile + 1);
  return { start: tile < 0 ? undefined : pointOf(grid, tile), exit };
}

/** The start and the exit. Where either is in doubt it is undefined, with a problem and a question. */
export function settleEnds(
  candidate: Candidate,
  grid: PlacedGrid,
  marks: readonly Marker[],
  findings: Findings,
  items?: ItemsRead,
): EndsRead {
  const { drawing } = candidate;
  const { answers } = drawing.clues;
  // A cell or row that couldn't be read may be the very one that marks an end.
  const allRead = !findings.problems.any && !items?.findings.problems.any;
  const mentionAt = ({ x, y }: Point, cell: CellPlace): EndMention => ({
    point: { x, y },
    origin: { from: 'cell', cell },
    findings,
    place: cell,
  });
  const listed = byEnd((end) =>
    (items?.rows ?? [])
      .filter(({ role }) => role === end)
      .map(
        ({ row, spot }): EndMention => ({
          point: tileOfSpot(grid, spot),
          origin: { from: 'row', row },
          findings: items?.findings ?? findings,
          place: { row },
        }),
      )
      .filter(({ point }, index, all) => index === 0 || !samePoint(point, all[0].point)),
  );
  // The colour under a listed sweet is the sweet's.
  const isUnderItem = (mark: Marker): unknown =>
    !drawing.looks.at(mark.cell).text.role &&
    items?.rows.some(({ spot, role }) => !isEnd(role) && samePoint(tileOfSpot(grid, spot), mark));
  const drawn = byEnd((end) =>
    marks.filter((mark) => mark.role === end && !isUnderItem(mark)).map((mark) => mentionAt(mark, mark.cell)),
  );
  const doorways = doorwaysOf(
    signsAround(drawing),
    grid,
    byEnd((end) => (listed[end][0] ?? drawn[end][0])?.point),
  );
  const signed = byEnd((end) =>
    doorways.filter((one) => one.end === end).map((one) => mentionAt(one, one.sign.cell)),
  );
  const sources = byEnd((end) => [listed[end], drawn[end], signed[end]].filter(({ length }) => length > 0));
  const mentions = byEnd((end): EndMention[] => {
    const point = answers[end] && tileOfSpot(grid, answers[end]);
    if (!point) return sources[end][0] ?? [];
    return [
      {
        point,
        origin: { from: 'answer' },
        findings,
        place: isInside(grid, point) ? cellOfTile(grid, point) : {},
      },
    ];
  });
  const origins = byEnd((end): PieceOrigin => mentions[end][0]?.origin ?? { from: 'shape' });
  const marked = byEnd((end) => sources[end].flat().map(({ point }) => point));

  let ends: Ends = byEnd((end) =>
    mentions[end].length > 0 ? checkedPoint(end, mentions[end], grid) : undefined,
  );
  if (ends.start && ends.exit && samePoint(ends.start, ends.exit)) {
    const moved = origins.start.from === 'answer' ? 'start' : 'exit';
    const [{ findings: source, place }] = mentions[moved];
    source.problems.say(
      `The start and the exit are both at ${pointName(ends.start)}. Move one of them.`,
      place,
      flagsFor([moved]),
    );
    ends[moved] = undefined;
  }
  let opened = 0;
  for (const end of BOTH_ENDS) {
    const [point, given] = [ends[end], answers[end]];
    if (point && given && 'row' in given && roleAt(candidate, given) === 'wall') {
      opened++;
      findings.warnings.say(`This cell is drawn as a wall, but it is the ${end} that you chose.`, given);
    }
    if (!point || given) continue;
    const away = (mention: EndMention): number =>
      Math.abs(mention.point.x - point.x) + Math.abs(mention.point.y - point.y);
    const rival = sources[end]
      .slice(1)
      .flat()
      .find((mention) => away(mention) > Number(signed[end].includes(mention)));
    if (rival) warnOfRival(end, mentions[end][0], rival, grid);
  }

  let missing = BOTH_ENDS.filter((end) => mentions[end].length > 0 && !ends[end]);
  if (missing.length === 0 && !(ends.start && ends.exit)) ends = endsByShape(grid, ends);
  const isOnlyDrawn = (end: End): boolean =>
    mentions[end].length === 1 && mentions[end] === drawn[end] && signed[end].length === 0;
  warnOfLoneColour(drawing, grid, ends, BOTH_ENDS.filter(isOnlyDrawn), findings);
  // An end that the sheet doesn't mark for sure may be told apart by reading order alone, and writing near it may say otherwise.
  const unsure = doorways.find(
    ({ sign, end }) =>
      (sign.kind === 'unread' && (end || BOTH_ENDS.every((one) => origins[one].from === 'shape'))) ||
      (!end && sign.kind === 'label' && BOTH_ENDS.every((one) => origins[one].from === 'shape')),
  );
  if (unsure && ends.start && ends.exit && !(answers.start && answers.exit))
    findings.warnings.guess(
      `${quote(drawing.looks.at(unsure.sign.cell).text.typed)} may mark an end, but the game can't be sure, so the start is ${unsure.end ? '' : 'the first gap, '}${placeText(grid, ends.start)}. To choose, type S and E in the gaps.`,
      unsure.sign.cell,
    );
  if (missing.length === 0 && allRead) {
    missing = BOTH_ENDS.filter((end) => !ends[end]);
    if (grid.walls.indexOf(0) === grid.walls.lastIndexOf(0)) {
      findings.problems.say('This maze has no room for a start and an exit. Type o in the cells to walk on.');
      return { ends: {}, origins, marked, opened };
    }
    if (missing.length > 0) findings.problems.say(unmarkedText(missing), {}, flagsFor(missing));
  }
  if (missing.length > 0) findings.questions.push({ about: 'ends', missing });
  return {
    ends: byEnd((end) => ends[end] && withDetails(end, ends[end], items?.rows)),
    origins,
    marked,
    opened,
  };
}
