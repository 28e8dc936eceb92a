import type { Point } from '../../../level/level';
import type { End } from '../../../level/roles';
import { howMany, sum } from '../../counting';
import { endOfColour } from '../../find/colours';
import { isArrow, isEnd, isPiece } from '../../find/meanings';
import { grown, holds } from '../../find/ranges';
import { cellOfTile, tileOfCell } from '../../placement';
import type { PlacedGrid } from '../../reading';
import { type Candidate, roleAt } from '../candidates/candidate';
import { isLock } from '../candidates/locks';
import { doorwaysOf, type Ends, endsInGaps, type Sign } from '../candidates/signs';
import type { Terms } from './weights';

const LISTED_ITEMS = 8;

const isBetweenWalls = ({ width, walls }: PlacedGrid, x: number, y: number): boolean =>
  [-1, 1].every((way) => walls[y * width + x + way * (x > 0 && x < width - 1 ? 1 : width)]);

/** Scores how well a candidate accounts for the start and the exit, and returns where it puts them. It needs the walls' terms. */
export function scoreEnds(
  terms: Terms,
  { drawing, chosen, roles }: Candidate,
  grid: PlacedGrid,
  signs: readonly Sign[],
  gaps: () => Point[][],
): { ends: Ends; signed: End[] } {
  const { kinds, givenEnds, range, clues } = drawing;
  const ends: Ends = {};
  for (const end of ['start', 'exit'] as const) {
    const given = givenEnds[end];
    const marks = kinds.filter((_, at) => roles[at] === end);
    const kind = given ? drawing.kindAt(given) : marks[0];
    const cell = given ?? (kind && drawing.placeOf(kind.first));
    if (cell && holds(range, cell)) ends[end] = tileOfCell(grid, cell);
    else if (given) terms.misplaced += 2;
    if (!kind || !cell) continue;
    terms.markedEnds++;
    if (given && roles[kinds.indexOf(kind)] === 'wall') terms.misplaced++;
    // People do type an end on the outer wall, to make a doorway, and on its own red or green.
    else if (chosen[kind.fill.index].role === 'wall')
      terms.endsOnWall += holds(grown(range, -1), cell) && endOfColour(kind.paint) !== end ? 1 : 0.25;
    const others = sum(
      marks,
      (mark) =>
        mark.count - Number(mark === kind || (Boolean(given) && chosen[mark.text.index].source === 'known')),
    );
    terms.extraEnds += clues.answers[end] ? Math.max(0, Math.log1p(others) - 1) : Math.log2(1 + others);
  }
  const signed: End[] = [];
  const isInvented = (end: End): boolean =>
    chosen.some(({ role, evidence }) => role === end && evidence === 'unknown');
  for (const { end, x, y, isGap, sign } of signs.length > 0 ? doorwaysOf(signs, grid, ends) : []) {
    if (end && isGap && sign.kind === 'label' && isInvented(end)) terms.extraEnds++;
    if (!end || ends[end]) continue;
    // A sign beside an open field may as well be a mark in it.
    terms.signedEnds += isBetweenWalls(grid, x, y) ? 1 : terms.ring;
    if (isGap) signed.push(end);
    ends[end] = { x, y };
  }
  const all = ends.start && ends.exit ? ends : endsInGaps(gaps(), ends);
  terms.gapEnds = Object.keys(all).length - Object.keys(ends).length;
  return { ends: all, signed };
}

/** Scores the looks that are taken for ends and items, and where the listed items fall. */
export function scorePieces(terms: Terms, candidate: Candidate): void {
  const { drawing, chosen, roles, deciders } = candidate;
  const { groups, clues, whole } = drawing;
  const used = new Set(deciders.filter((_, at) => isPiece(roles[at])));
  const credited = new Set<string>();
  for (const { index, count } of used) {
    const { evidence, role } = chosen[index];
    // A maze has each end once, however many looks could be it, and its arrows are one guess.
    const name = isArrow(role) ? 'arrows' : role;
    if ((isArrow(role) || (isEnd(role) && evidence !== 'unknown')) && credited.has(name)) continue;
    credited.add(name);
    if (evidence) terms[evidence] += isEnd(role) && count > 1 && evidence !== 'unknown' ? 0.5 : 1;
  }
  // Any alphabet has letters that hint at something, so each hint counts for less than the one before.
  terms.likely = Math.log2(1 + terms.likely);
  terms.itemsIgnored = howMany(
    groups,
    ({ text, index }) =>
      isPiece(text?.role) &&
      !isEnd(text.role) &&
      !isPiece(chosen[index].role) &&
      !['guess', 'key'].includes(chosen[index].source),
  );

  const present = new Set<string>([...roles, ...clues.listed.map(({ role }) => role)]);
  const partnerOf = (lock: string): string =>
    lock.endsWith('key') ? lock.replace('key', 'gate') : lock.replace('gate', 'key');
  terms.unpaired = howMany(present, (role) => isLock(role) && !present.has(partnerOf(role)));

  // Where only its corners are scored, most of a maze's items are out of sight.
  const items =
    drawing.sheetRows === whole.sheetRows
      ? clues.listed.filter(({ role }) => !isEnd(role)).slice(0, LISTED_ITEMS)
      : [];
  const lost = howMany(items, ({ spot }) => {
    const role = roleAt(candidate, 'row' in spot ? spot : cellOfTile(whole, spot));
    return !role || role === 'wall';
  });
  terms.misplaced += lost / Math.max(2, items.length);
}
