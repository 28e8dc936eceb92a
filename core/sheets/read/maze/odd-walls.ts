import { familyOf } from '../../../level/roles';
import { quote } from '../../../text/words';
import { type CellPlace, cellName } from '../../address';
import { areAlike } from '../../find/colours';
import { isEnd, isPiece } from '../../find/meanings';
import { grown, holds } from '../../find/ranges';
import { type Candidate, roleAt, wallsOf } from '../candidates/candidate';
import { FEW_CELLS } from '../candidates/choices';
import { isMixed, type LookGroup } from '../candidates/drawing';
import type { Findings } from '../messages/findings';
import type { Ranking } from '../score/ranking';
import type { Scored } from '../score/score';
import { LEADS } from '../score/weights';
import { lookName } from './offers';
import { MOST_CELLS } from './questions';

/** With so many colours in its walls, any may be rare. */
const MANY_COLOURS = 10;
const MOST_TOLD = 100;

/** Among walls of paint or of the author's own sign, a letter such as x may mark a spot. */
const mayMarkSpot = ({ chosen }: Candidate, { text, index }: LookGroup, main: LookGroup): boolean =>
  !main.text?.role && /^[a-z]$/.test(text?.key ?? '') && chosen[index].source === 'known';

/** A colour that the outer wall lacks may be sweets or a route, if it is rare or the maze is nearly as good without it. */
function mayBeFloor(
  { drawing, chosen }: Candidate,
  group: LookGroup,
  candidates: Ranking['candidates'],
): boolean {
  const [best] = candidates;
  const isNearlyAsGood = (one: Scored): boolean =>
    one.drawing === best.drawing &&
    one.score > best.score - LEADS.apart &&
    one.terms.solidShare < best.terms.solidShare &&
    one.chosen[one.drawing.groupOf(group.look)?.index ?? -1]?.role === 'floor';
  return (
    chosen[group.index].source === 'evidence' &&
    (group.count <= FEW_CELLS || candidates.some(isNearlyAsGood)) &&
    (!best.terms.closed ||
      drawing.placesOf(group.kinds, MOST_CELLS).every((place) => holds(grown(drawing.range, -1), place)))
  );
}

/** Tells of walls that are unlike the others, and may be something else. */
export function warnOfOddWalls(
  candidate: Candidate,
  { candidates }: Ranking,
  doubted: ReadonlySet<LookGroup>,
  { warnings }: Findings,
): void {
  const { drawing, chosen } = candidate;
  const walls = wallsOf(candidate);
  const ends = Object.values(drawing.givenEnds).map(cellName);
  const [main, second] = walls;
  const messageFor = (group: LookGroup): string | undefined => {
    if (group !== main && mayMarkSpot(candidate, group, main))
      return `${lookName(group)} counts as a wall, though the other walls are ${main.fill ? 'coloured in' : lookName(main)}.`;
    // Among many colours, a route may have more cells than any other.
    const isOdd = group.fill && !areAlike(group.fill, (group === main ? second : main).fill);
    return isOdd && walls.length <= MANY_COLOURS && mayBeFloor(candidate, group, candidates)
      ? 'This colour counts as a wall, but may be a sweet or a route. If it is a sweet, type its name in it.'
      : undefined;
  };
  for (const group of walls.filter((one) => second && !doubted.has(one))) {
    const message = messageFor(group);
    if (!message) continue;
    const kinds = group.kinds.filter(({ fill }) => fill === group || chosen[fill.index].role !== 'wall');
    for (const place of drawing.placesOf(kinds, MOST_CELLS))
      if (!ends.includes(cellName(place))) warnings.guess(message, place, JSON.stringify(group.look));
  }
}

/** A word on an inner wall's paint either opens the wall, as an item's name does, or is lost in it. */
export function warnOfWordsOnWalls(
  candidate: Candidate,
  doubted: ReadonlySet<LookGroup>,
  { warnings }: Findings,
): void {
  const { drawing, roles, chosen } = candidate;
  const [main] = wallsOf(candidate);
  const isInnerWall = ({ row, column }: CellPlace): boolean =>
    holds(grown(drawing.range, -1), { row, column }) &&
    [-1, 1]
      .flatMap((by) => [
        { row: row + by, column },
        { row, column: column + by },
      ])
      .some((near) => roleAt(candidate, near) === 'floor');
  const written = main?.fill ? main.kinds.filter(({ count }) => count * 4 < main.count) : [];
  for (const kind of written) {
    const [{ text, shown, isUnseen }, role] = [kind, roles[drawing.kinds.indexOf(kind)]];
    const isLost = role === 'wall' && shown.kind === 'word' && shown.meanings[0]?.subject !== 'wall';
    // A gate belongs in a wall.
    const isOpened = isPiece(role) && !isEnd(role) && familyOf(role) !== 'Gates';
    const isSettled =
      doubted.has(text) || chosen[text.index].source === 'answer' || isUnseen || isMixed(text);
    if (isSettled || !(isLost || isOpened)) continue;
    const outcome = isLost ? 'has no meaning there, so the wall stays' : 'makes a hole in it';
    for (const place of drawing.placesOf([kind], MOST_TOLD).filter(isInnerWall))
      warnings.guess(`${quote(shown.typed)} is written on a wall, and ${outcome}.`, place);
  }
}
