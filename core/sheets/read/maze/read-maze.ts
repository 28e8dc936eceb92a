import { MAX_SIDE } from '../../../level/level';
import type { CellPlace } from '../../address';
import { sum } from '../../counting';
import { isPiece } from '../../find/meanings';
import { heightOf, widthOf } from '../../find/ranges';
import { MAZE_LIMIT } from '../../limits';
import type { DrawingPlace, DrawingRead, LookRole, PlacedGrid } from '../../reading';
import { type Candidate, candidateOf, gridOf, groupsWith } from '../candidates/candidate';
import { choicesIn } from '../candidates/choices';
import { Drawing, isMixed, type LookGroup } from '../candidates/drawing';
import type { Findings } from '../messages/findings';
import type { Scored } from '../score/score';
import { carriedOver } from '../score/search';
import type { ItemsRead } from '../tables/read-items';
import { type EndsRead, marksOf, settleEnds } from './ends';
import { type PlacedItem, placeItems } from './place-items';

/** A maze as far as it could be read. While a question is open, it is the best guess. */
export interface Maze extends EndsRead {
  readonly grid: PlacedGrid;
  readonly drawing: DrawingRead;
  readonly items: readonly PlacedItem[];
}

/** More would be of no use to anyone who reads the list. */
const MOST_LISTED = 60;

export function placeOf({ looks: { sheet }, range, borders }: Drawing): DrawingPlace {
  return { file: sheet.file, ...(sheet.tab !== undefined && { tab: sheet.tab }), cells: range, borders };
}

export const sampleOf = (drawing: Drawing, { kinds }: LookGroup): CellPlace =>
  drawing.placeOf(kinds[0].first);

/** Whether the walls are fills or borders, so that texts with no meaning are only writing. */
export function isPainted(candidate: Candidate): boolean {
  const walls = groupsWith(candidate, 'wall', 'fill');
  const [[floor] = []] = groupsWith(candidate, 'floor', 'fill');
  return (
    candidate.drawing.borders ||
    sum(walls, ([fill, count]) => (fill.fill && fill !== floor ? count : -4 * count)) > 0
  );
}

/** A candidate with all of its cells, or undefined with a problem where it is too big. */
export function inFull(scored: Scored, { problems }: Findings): Candidate | undefined {
  const { clues, range, lines, whole, cells } = scored.drawing;
  const [width, height] = [whole.sheetColumns, whole.sheetRows].map(({ length }) =>
    lines ? 2 * length + 1 : length,
  );
  if (Math.max(width, height) > MAX_SIDE) {
    problems.say(
      `This maze is ${width} × ${height} tiles, and the limit is ${MAZE_LIMIT}. Make it smaller, or delete any stray cells far from it.`,
    );
    return undefined;
  }
  if (cells.length === widthOf(range) * heightOf(range)) return scored;
  const drawing = new Drawing(clues, { range, borders: lines }, 'all');
  return candidateOf(drawing, carriedOver(scored, drawing, choicesIn(drawing)));
}

/** Texts, then fills, each with the commonest first. A look has a role only where it has a say. */
function looksOf(candidate: Candidate, doubted: ReadonlySet<LookGroup>): LookRole[] {
  const { drawing, chosen, deciders, roles } = candidate;
  const painted = isPainted(candidate);
  const hasFills = drawing.groups.some(({ fill }) => fill);
  const saying = new Set(
    drawing.kinds.flatMap(({ text, fill }, at) =>
      roles[at] !== 'floor'
        ? deciders[at]
        : [text, fill].filter(
            (group) => chosen[group.index].source !== 'evidence' || painted === !group.text,
          ),
    ),
  );
  const listOf = (isText: boolean): LookGroup[] =>
    drawing.groups
      .filter((group) => Boolean(group.text) === isText && !isMixed(group) && (isText || hasFills))
      .sort((one, other) => other.count - one.count)
      .filter(({ index }, at) => at < MOST_LISTED || chosen[index].role !== 'floor');
  return [...listOf(true), ...listOf(false)].map((group) => {
    const [{ look, count }, { role, source }, sample] = [
      group,
      chosen[group.index],
      sampleOf(drawing, group),
    ];
    const hasSay =
      saying.has(group) || doubted.has(group) || source === 'answer' || (isPiece(role) && source === 'key');
    const { typed } = drawing.looks.at(sample).text;
    return {
      look,
      count,
      sample,
      typed,
      ...(hasSay && { role, source: doubted.has(group) ? 'guess' : source }),
    };
  });
}

/** The maze that a candidate gives. `doubted` are the looks that are being asked about. */
export function mazeOf(
  candidate: Candidate,
  findings: Findings,
  items?: ItemsRead,
  doubted: ReadonlySet<LookGroup> = new Set(),
): Maze {
  const { drawing } = candidate;
  const grid = gridOf(candidate);
  const marks = marksOf(candidate, grid);
  const ends = settleEnds(candidate, grid, marks, findings, items);
  const walls = drawing.borders
    ? sum(grid.walls, Number)
    : sum(groupsWith(candidate, 'wall', 'fill'), ([, count]) => count) - ends.opened;
  return {
    ...ends,
    grid,
    drawing: { ...placeOf(drawing), ...drawing.whole, walls, looks: looksOf(candidate, doubted) },
    items: placeItems(grid, marks, findings, items, ends.ends),
  };
}
