import { quote } from '../../../text/words';
import { borderWalls, weightsOn } from '../../find/borders';
import { hueOfFill, isDark } from '../../find/colours';
import { isEnd, isPiece, likelyItem } from '../../find/meanings';
import { holds, meet, overlap, span } from '../../find/ranges';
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
import { closedBy, keyedGroup } from '../candidates/told';
import type { Findings } from '../messages/findings';
import type { ItemsRead } from '../tables/read-items';
import { didYouMean, MOST_CELLS, roleName } from './questions';
import { isPainted } from './read-maze';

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
        : `${what} has no meaning, so the cell counts as floor.${text.role ? '' : didYouMean(group, likelyItem(text.typed))}`,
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
  for (const overlay of (looks.sheet.overlays ?? [])
    .filter((one) => meet(one, range))
    .slice(0, MOST_OVERLAYS)) {
    const { top, left, bottom, right } = overlap(overlay, range);
    const places = span(top, Math.min(bottom, top + 2)).flatMap((row) =>
      span(left, Math.min(right, left + 2)).map((column) => ({ row, column })),
    );
    if (isPiece(roleAt(candidate, places[0]))) continue;
    const floor = places.find((place) => roleAt(candidate, place) === 'floor');
    if (floor) warnings.guess(text, floor);
    else warnings.say(text, places[0]);
  }
}

function warnOfKey(candidate: Candidate, { warnings }: Findings): void {
  const { drawing, chosen } = candidate;
  for (const line of drawing.key) {
    const { label, place } = line;
    const group = keyedGroup(drawing, line);
    if (!group) continue;
    const { role, source, line: used } = chosen[group.index];
    const isUnexplained = !label.role && source === 'known' && label.meanings[0]?.subject !== role;
    const asUsual = (what: string): string =>
      `The game doesn't know ${quote(label.typed)}, so ${quote(group.text?.typed ?? '')} is ${what}, as usual.`;
    if (isUnexplained && isEnd(role)) warnings.say(asUsual(`the ${role}`), place);
    // Beside other walls, it may well mark dead ends.
    if (isUnexplained && role === 'wall' && group.count > 1 && wallsOf(candidate).indexOf(group) > 0)
      warnings.guess(asUsual('a wall'), place);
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

/** Tells of all in a drawing that seems to mean something, and was not used. */
export function warnOfLeftOut(
  candidate: Candidate,
  doubted: ReadonlySet<LookGroup>,
  findings: Findings,
  items?: ItemsRead,
): void {
  warnOfKey(candidate, findings);
  warnOfLooks(candidate, doubted, findings, items);
  warnOfUnseen(candidate, findings);
  warnOfOverlays(candidate, findings);
  if (!candidate.drawing.borders) warnOfBorders(candidate, findings);
}
