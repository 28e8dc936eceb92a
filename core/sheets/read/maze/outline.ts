import { cellOf, type Point } from '../../../level/level';
import { count } from '../../../text/words';
import { type CellPlace, type CellRange, rangeName } from '../../address';
import { isDrawnLine } from '../../find/drawn-lines';
import { isGround, numberInBrackets } from '../../find/meanings';
import { isAcross } from '../../find/ranges';
import { type Candidate, groupsWith, wallsOf } from '../candidates/candidate';
import { type Edge, edgesOf, neighbourOf } from '../candidates/edges';
import { partsOf } from '../candidates/shape';
import type { Findings, MessagePlace } from '../messages/findings';
import type { Ranking } from '../score/ranking';
import { DOORWAYS } from '../score/wall-terms';
import { MOST_CELLS } from './questions';
import { isPainted, type Maze } from './read-maze';

const MANY_LOST = 0.4;

/** A ragged edge is best mended, but the author may also take the maze as it is. */
function askAboutEdge(
  findings: Findings,
  range: CellRange,
  kind: string,
  place: MessagePlace,
  text: string,
): void {
  findings.ask({ about: 'drawing' }, text, `--cells ${rangeName(range)}`, place, kind);
}

/** Where the floor is typed, a hole or a short row is a mistake. */
function checkTypedFloor({ drawing, roles }: Candidate, findings: Findings): void {
  const { warnings, sheet } = findings;
  const { range, kinds, clues } = drawing;
  const blanks = kinds.filter(({ text, fill }, at) => roles[at] === 'floor' && !text.text?.key && !fill.fill);
  for (const place of drawing.placesOf(blanks, MOST_CELLS)) {
    const { length } = sheet.rows[place.row] ?? [];
    // A workbook's rows have no ends, only blank cells.
    if (sheet.tab !== undefined || place.column < length || clues.answers.cells)
      warnings.add('hole', place, () => 'This cell is empty, so it counts as floor. Fill it in to be sure.');
    else if (place.column === range.right) {
      const size = `${count(Math.max(0, length - range.left), 'cell')}, but the maze is ${drawing.sheetColumns.length} wide`;
      askAboutEdge(
        findings,
        range,
        'short row',
        { row: place.row },
        `This row is too short: it has ${size}. Add the missing walls or floor, anywhere in the row.`,
      );
    }
  }
}

/** Cells that touch the maze and look like its own. Where every tile is typed, they are a mistake to be mended. */
function checkEdges({ drawing, chosen }: Candidate, isTyped: boolean, findings: Findings): void {
  const { looks, range } = drawing;
  const isOwn = (place: CellPlace): boolean => {
    const { byText, byFill } = neighbourOf(drawing, looks.at(place));
    const isInKey = drawing.key.some(
      ({ sample }) => sample.row === place.row && sample.column === place.column,
    );
    // Such as the end of `Start = (1,1)`, which a comma has cut off.
    const isInNote =
      (place.row < range.top || place.row > range.bottom) &&
      numberInBrackets(looks.sheet.rows[place.row]?.[place.column] ?? '') !== undefined;
    return (
      !isInKey &&
      !isInNote &&
      [byText, byFill].some(
        (group) => group && (chosen[group.index].role === 'wall' || (group.text && isGround(group.text))),
      )
    );
  };
  for (const { side, beyond, beyondLooks, length } of edgesOf(drawing).filter(({ hasRuler }) => !hasRuler)) {
    const texts = beyond.map((place) => looks.at(place).text).filter(({ key }) => key);
    const packed = texts.map(({ typed }) => typed.replace(/[,;|\t]/g, '')).join('');
    const isPacked =
      isAcross(side) &&
      texts.length === 1 &&
      packed.length * 2 > length &&
      /^[\sxow#%.0-3]+$/i.test(packed) &&
      isDrawnLine(packed);
    const isMistyped =
      beyondLooks.size === 1 &&
      texts.length > 1 &&
      texts[0].key.length < 5 &&
      (/^\p{L}$/u.test(texts[0].key) || texts[0].meanings.length > 0);
    const isBackground =
      new Set([...beyondLooks.keys()].map(({ fill }) => fill)).size === 1 &&
      texts.length * 3 < length &&
      looks.at(beyond[0]).fill;
    const isPaintedOn =
      beyond.filter((place) => looks.at(place).fill).length > 2 &&
      new Set(beyond.map((place) => looks.at(place).fill)).size > 1 &&
      texts.length === 0;
    const isTitle = side === 'top' && texts.some(({ kind, role }) => kind === 'word' && !role);
    for (const place of isBackground || (isTitle && !isPacked)
      ? []
      : beyond.filter(
          (one) =>
            isOwn(one) ||
            ((isPacked || isMistyped) && looks.at(one).text.key) ||
            (isPaintedOn && !isTyped && looks.at(one).fill),
        )) {
      if (isTyped)
        askAboutEdge(
          findings,
          range,
          'long row',
          place,
          `This cell sticks out of the maze, whose other cells are ${rangeName(range)}. Delete it or another that is one too many, or fill its whole ${isAcross(side) ? 'row' : 'column'} with walls and floor.`,
        );
      else
        findings.warnings.add(
          'outside',
          place,
          () => `This cell is not used, as the maze is ${rangeName(range)}.`,
        );
    }
  }
}

/** Where neither a wall, a frame nor the floor itself shows where a maze ends, its cells are a guess. */
export function warnOfExtent(
  { candidates: [{ drawing, roles, terms }], areMarginsOpen }: Ranking,
  { grid, ends }: Maze,
  { warnings }: Findings,
): void {
  const { kinds, range, borders, clues } = drawing;
  const floorPaints = new Set(kinds.flatMap(({ paint }, at) => (roles[at] === 'floor' ? paint : [])));
  const isUnmarked = ({ outermost, within, beyondLooks, length, ...edge }: Edge): boolean => {
    // Where the ends aren't joined, the way may lead out by any blank cell.
    const [kind] =
      [...outermost].find(
        ([one, cells]) =>
          !kinds[one].shown.key && (terms.joined ? cells * 2 > length : roles[one] === 'floor'),
      ) ?? [];
    if (kind === undefined || edge.isFramed || edge.isMeasured || edge.hasRuler) return false;
    // Paint that runs on for two lines with nothing on it may be the page.
    const isSpare = outermost.get(kind) === length && within.get(kind) === length;
    return (
      isSpare ||
      [...beyondLooks.keys()].some(
        ({ fill }) => fill === kinds[kind].paint || (fill && floorPaints.has(fill)),
      )
    );
  };
  const isOpen = (start: Point): boolean => {
    const { partAt, onEdge } = partsOf(grid);
    return onEdge[partAt[cellOf(grid, start)]] > 2 * DOORWAYS;
  };
  if (clues.answers.cells || borders || !ends.start) return;
  const losesWalls = terms.lostWalls > MANY_LOST;
  if (losesWalls || (edgesOf(drawing).some(isUnmarked) && isOpen(ends.start)))
    warnings.guess(
      `This maze has no outer wall, so it is taken to be ${rangeName(range)}${losesWalls ? ', without the walls beyond' : ''}. If that is wrong, draw a wall all the way round it.`,
    );
  else if (areMarginsOpen)
    warnings.guess(
      `The colour round this maze may be its outer wall or only a background, so the maze is taken to be ${rangeName(range)}. If that is wrong, choose other cells, or draw one outer wall like the other walls and clear the rest.`,
    );
}

/** Tells of holes in a drawing, and of cells that stick out of it. */
export function checkOutline(candidate: Candidate, findings: Findings): void {
  const { borders, clues } = candidate.drawing;
  const floors = groupsWith(candidate, 'floor', 'text');
  const [[floor] = []] = floors;
  const blank = candidate.drawing.groupOf({ text: '' });
  const typedFloor = floors.find(([{ text }]) => text?.key);
  const isTyped =
    (!isPainted(candidate) ||
      (floor?.text?.role === 'floor' && wallsOf(candidate)[0]?.text?.role === 'wall')) &&
    floor !== undefined &&
    (typedFloor?.[1] ?? 0) >= (blank?.count ?? 0) &&
    (!blank || candidate.chosen[blank.index].source === 'evidence');
  if (isTyped) checkTypedFloor(candidate, findings);
  if (!clues.answers.cells && !borders) checkEdges(candidate, isTyped, findings);
}
