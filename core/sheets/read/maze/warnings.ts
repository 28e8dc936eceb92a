import { cellOf, type Point } from '../../../level/level';
import { count, quote } from '../../../text/words';
import { type CellPlace, columnName, rangeName } from '../../address';
import { borderWalls, weightsOn } from '../../find/borders';
import { hueOfFill, isDark } from '../../find/colours';
import { isDrawnLine } from '../../find/drawn-lines';
import { isEnd, isGround, isPiece, likelyItem, numberInBrackets } from '../../find/meanings';
import { holds, isAcross } from '../../find/ranges';
import { cellOfTile } from '../../placement';
import { sameLook } from '../../reading';
import {
  type Candidate,
  type Counted,
  groupsWith,
  hasBitWalls,
  roleAt,
  wallsOf,
} from '../candidates/candidate';
import { type CellKind, isMixed, type LookGroup } from '../candidates/drawing';
import { type Edge, edgesOf, neighbourOf } from '../candidates/edges';
import { partsOf } from '../candidates/shape';
import { closedBy, keyedGroup } from '../candidates/told';
import type { Findings } from '../messages/findings';
import type { Ranking } from '../score/ranking';
import { DOORWAYS } from '../score/wall-terms';
import type { ItemsRead } from '../tables/read-items';
import { didYouMean, MOST_CELLS, roleName } from './questions';
import { isPainted, type Maze } from './read-maze';

const MANY_LOST = 0.4;
/** More than are ever listed, so that the list can say that there are more. */
const MOST_WARNED = 60;
const MOST_OVERLAYS = 2000;

/** One warning for each word or colour that ends as plain floor, though it differs from the floor. */
function warnOfLooks(
  candidate: Candidate,
  doubted: ReadonlySet<LookGroup>,
  { warnings }: Findings,
  items?: ItemsRead,
): void {
  const { drawing, chosen, roles } = candidate;
  const isClosed = closedBy(drawing);
  const floorKinds = new Set(drawing.kinds.filter((_, at) => roles[at] === 'floor'));
  const listed = (items?.rows ?? []).map(({ spot }) => ('row' in spot ? spot : cellOfTile(drawing, spot)));
  const taken = new Set(
    [...listed, ...Object.values(drawing.givenEnds)].map(({ row, column }) => `${row},${column}`),
  );
  const warn = (group: LookGroup, kinds: CellKind[], text: string): void => {
    const leftOut = isMixed(group) ? undefined : { look: group.look, typed: group.text?.typed ?? '' };
    for (const place of drawing.placesOf(kinds, MOST_CELLS))
      if (!taken.has(`${place.row},${place.column}`))
        warnings.add(JSON.stringify(group.look), place, () => text, undefined, leftOut);
  };
  const othersBy = (counts: Counted[], plain?: LookGroup): LookGroup[] =>
    counts
      .map(([group]) => group)
      .filter((group) => group !== plain && chosen[group.index].source === 'evidence' && !doubted.has(group))
      .slice(0, MOST_WARNED);

  const texts = groupsWith(candidate, 'floor', 'text');
  // A numbered route may have more cells than the blank floor round it.
  const [plainText] =
    texts.find(
      ([group, cells]) =>
        !isMixed(group) || !texts.some(([{ text }, blanks]) => !text?.key && blanks * 4 > cells),
    ) ?? [];
  for (const group of othersBy(texts, plainText)) {
    const { text } = group;
    const isPlain =
      !text?.key ||
      (text.kind === 'number' && plainText?.text?.kind === 'number') ||
      (text.key === '0' && hasBitWalls(candidate)) ||
      (isEnd(text.role) && text.kind === 'word') ||
      (isClosed(group) && text.kind !== 'word' && !isPainted(candidate));
    if (isPlain) continue;
    const what = isMixed(group) ? `This ${text.kind === 'number' ? 'number' : 'text'}` : quote(text.typed);
    warn(
      group,
      group.kinds.filter((kind) => floorKinds.has(kind)),
      isEnd(text.role)
        ? `${what} could mark the ${text.role}, but the ${text.role} is elsewhere, so the cell counts as floor.`
        : `${what} has no meaning, so the cell counts as floor.${didYouMean(group, likelyItem(text.typed))}`,
    );
  }
  // The floor's own colour is the one that an end stands on, though ice or the blank cells round the maze may outnumber it.
  const fills = groupsWith(candidate, 'floor', 'fill');
  const isUnderEnd = ([{ kinds }, cells]: (typeof fills)[number]): boolean =>
    cells * 4 > fills[0][1] && kinds.some((kind) => isEnd(roles[drawing.kinds.indexOf(kind)]));
  const [plain] = fills.find(isUnderEnd) ?? fills[0] ?? [];
  for (const group of othersBy(fills, plain).filter((one) => one.fill)) {
    // A word on its own colour is one thing, with one message.
    const kinds = group.kinds.filter(
      (kind) =>
        floorKinds.has(kind) &&
        (kind.text.kinds.length > 1 || !kind.text.text?.key || kind.text.text.kind === 'number'),
    );
    const advice =
      hueOfFill(group.fill) === 'blue'
        ? 'If it is ice, type Ice in it.'
        : 'If it is a sweet, type its name in it.';
    warn(
      group,
      kinds,
      isDark(group.fill) && !isClosed(group)
        ? 'This cell is coloured like a wall, but counts as floor. If it is a wall, type x in it, and if a sweet, its name.'
        : `This colour has no meaning, so the cell counts as floor. ${advice}`,
    );
  }
}

function warnOfUnseen(candidate: Candidate, { warnings }: Findings): void {
  const { looks, range } = candidate.drawing;
  for (const place of looks.find(({ unseen }) => unseen?.role && unseen.role !== 'floor', MOST_CELLS / 10)) {
    const [role, { unseen }] = [holds(range, place) && roleAt(candidate, place), looks.at(place)];
    if (
      !role ||
      !unseen ||
      (role === 'wall' && !isPiece(unseen.role)) ||
      (role === 'wall' && unseen.kind === 'sign')
    )
      continue;
    const outcome = role === unseen.role ? 'but it still counts' : `so it counts as ${role}`;
    warnings.add(
      `unseen ${outcome}`,
      place,
      () => `This cell holds ${quote(unseen.typed)} in a colour that can't be seen, ${outcome}.`,
    );
  }
}

/** Lines that part two floor cells, where they are no graph paper. */
function warnOfBorders({ drawing, roles }: Candidate, { warnings }: Findings): void {
  const { looks, sheetRows, sheetColumns, cells } = drawing;
  const { length } = sheetColumns;
  for (const weight of weightsOn(looks.sheet).toReversed()) {
    const lines = borderWalls(looks.sheet, sheetRows, sheetColumns, weight);
    const [lined, open]: number[][] = [[], []];
    cells.forEach((kind, at) => {
      const room = (2 * Math.floor(at / length) + 1) * (2 * length + 1) + 2 * (at % length) + 1;
      const isFloor = (other: number): boolean => roles[kind] === 'floor' && roles[cells[other]] === 'floor';
      if ((at + 1) % length > 0 && isFloor(at + 1)) (lines[room + 1] ? lined : open).push(at);
      if (isFloor(at + length)) (lines[room + 2 * length + 1] ? lined : open).push(at);
    });
    const text =
      'This cell has a border that looks like a wall, but the walls of this maze are whole cells, so it is not used.';
    if (lined.length === 0) continue;
    if (open.length > lined.length / 4 && weight !== 'faint')
      for (const at of new Set(lined)) warnings.guess(text, drawing.placeOf(at));
    return;
  }
}

function warnOfOverlays(candidate: Candidate, { warnings }: Findings): void {
  const { looks, range } = candidate.drawing;
  const text =
    "The game can't read the picture, shape or note on this cell. If it marks a sweet or an end, type its name in the cell.";
  const places = (looks.sheet.overlays ?? []).filter((place) => holds(range, place));
  for (const place of places.slice(0, MOST_OVERLAYS)) {
    const role = roleAt(candidate, place);
    if (!role || isPiece(role)) continue;
    // A picture that was dragged into place may begin in the cell above or before.
    const touchesFloor = [place.row, place.row + 1].some((row) =>
      [place.column, place.column + 1].some((column) => roleAt(candidate, { row, column }) === 'floor'),
    );
    if (touchesFloor) warnings.guess(text, place);
    else warnings.say(text, place);
  }
}

function warnOfKey({ drawing, chosen }: Candidate, { warnings }: Findings): void {
  for (const line of drawing.key) {
    const { label, place } = line;
    const group = keyedGroup(drawing, line);
    if (!group) continue;
    const { role, source, line: used } = chosen[group.index];
    if (!label.role && source === 'known' && isEnd(role) && label.meanings[0]?.subject !== role)
      warnings.say(
        `The game doesn't know ${quote(label.typed)}, so ${quote(group.text?.typed ?? '')} is the ${role}, as usual.`,
        place,
      );
    const isOverruled =
      source === 'answer' || (source === 'key' && used && used !== line && sameLook(used.look, line.look));
    const isSameLock = label.role?.split('-')[1] === role.split('-')[1] && /key|gate/.test(role);
    if (label.role && isOverruled && !isSameLock && !label.meanings.some(({ subject }) => subject === role))
      warnings.say(
        `The key makes this ${quote(roleName(label.role))}, but ${source === 'key' ? 'an earlier line of it' : 'your answer'} makes it ${quote(roleName(role))}, which is used.`,
        place,
      );
  }
}

/** Where the floor is typed, a hole or a short row is a mistake. */
function checkTypedFloor({ drawing, roles }: Candidate, { problems, warnings, sheet }: Findings): void {
  const { range, kinds, clues } = drawing;
  const blanks = kinds.filter(({ text, fill }, at) => roles[at] === 'floor' && !text.text?.key && !fill.fill);
  for (const place of drawing.placesOf(blanks, MOST_CELLS)) {
    const { length } = sheet.rows[place.row] ?? [];
    // A workbook's rows have no ends, only blank cells.
    if (sheet.tab !== undefined || place.column < length || clues.answers.cells)
      warnings.add('hole', place, () => 'This cell is empty, so it counts as floor. Fill it in to be sure.');
    else if (place.column === range.right) {
      const size = `${count(Math.max(0, length - range.left), 'cell')}, but the maze is ${drawing.sheetColumns.length} wide`;
      problems.add(
        'short row',
        { row: place.row },
        () =>
          `This row is too short: it has ${size}. Fill it with walls or floor as far as column ${columnName(range.right)}.`,
      );
    }
  }
}

/** Cells that touch the maze and look like its own. Where every tile is typed, they are a mistake to be mended. */
function checkEdges(
  { drawing, chosen }: Candidate,
  isTyped: boolean,
  { problems, warnings }: Findings,
): void {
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
        problems.add(
          'long row',
          place,
          () =>
            `This cell sticks out of the maze, whose other cells are ${rangeName(range)}. Delete it, or fill its whole ${isAcross(side) ? 'row' : 'column'} with walls and floor.`,
        );
      else warnings.add('outside', place, () => `This cell is not used, as the maze is ${rangeName(range)}.`);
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

/** Tells of all in and beside a drawing that seems to mean something, and was not used. */
export function warnOfUnused(
  candidate: Candidate,
  doubted: ReadonlySet<LookGroup>,
  findings: Findings,
  items?: ItemsRead,
): void {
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
  warnOfKey(candidate, findings);
  warnOfLooks(candidate, doubted, findings, items);
  warnOfUnseen(candidate, findings);
  warnOfOverlays(candidate, findings);
  if (!borders) warnOfBorders(candidate, findings);
  if (isTyped) checkTypedFloor(candidate, findings);
  if (!clues.answers.cells && !borders) checkEdges(candidate, isTyped, findings);
}
