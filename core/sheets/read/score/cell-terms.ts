import { sum, tally } from '../../counting';
import type { CellLook } from '../../find/looks';
import { isEnd, isGround, isPiece, isSymbol } from '../../find/meanings';
import { areaOf, isWithin, meet, thicknessOf } from '../../find/ranges';
import { onceEach } from '../../once-each';
import type { Role } from '../../reading';
import { type Candidate, cellsOn, groupsWith, isBare } from '../candidates/candidate';
import { type CellKind, type Drawing, isMixed, type LookGroup } from '../candidates/drawing';
import { type Edge, edgesOf, type Neighbour } from '../candidates/edges';
import { DOORWAYS } from './wall-terms';
import { few, type Terms } from './weights';

const { min, max, sqrt } = Math;

/** What a drawing's edges are judged by, whatever roles its looks have. */
const surroundOf = onceEach((drawing: Drawing) => {
  const [{ kinds, cells }, edges] = [drawing, edgesOf(drawing)];
  const lines = edges.flatMap(({ outermost, within }) => [...outermost, ...within]);
  return {
    edges,
    alongEdges: new Map(tally(lines.map(([kind, count]) => [kinds[kind].fill, count]))),
    fillsBeyond: new Set(
      edges.flatMap(({ beyondLooks }) => [...beyondLooks.keys()].map(({ byFill }) => byFill)),
    ),
    isNumbered: kinds.some(({ text }) => isMixed(text) && text.count * 4 > cells.length),
  };
});

/** A candidate, with what all its edges are judged by. */
interface Context extends Candidate, Pick<ReturnType<typeof surroundOf>, 'isNumbered' | 'fillsBeyond'> {
  /** The floor's commonest text, unless that is blank. */
  readonly floorText?: LookGroup;
  /** Its commonest colour, which is empty for none. */
  readonly floorFill?: string;
  /** The ends that a sign points out at a gap. */
  readonly signed: readonly Role[];
  /** 0 within an outer wall, and 1 with none. */
  readonly openness: number;
  /** Whether a fill makes walls well inside the drawing, and not only along its edges. */
  readonly isWallPaint: (fill?: LookGroup) => boolean;
}

const roleOf = ({ chosen }: Candidate, group?: LookGroup): Role | undefined =>
  group && chosen[group.index].role;

const shareBeyond = (edge: Edge, test: (look: Neighbour) => unknown): number =>
  sum(edge.beyondLooks, ([look, cells]) => (test(look) ? cells : 0)) / edge.length;

const drawnWallsOn = (candidate: Candidate, line: Edge['within']): number =>
  sum(line, ([kind, cells]) => (candidate.roles[kind] === 'wall' && !isBare(candidate, kind) ? cells : 0));

/** A row or column of different texts over or before a grid makes it a table. */
const isHeadings = ({ drawing }: Candidate, { length }: Edge, texts: number): boolean =>
  texts === length && thicknessOf(drawing.range) > 3;

/** Scores the outermost line on one side: it should hold some of the maze, and nothing else. */
function scoreEdge(terms: Terms, context: Context, edge: Edge): void {
  const { drawing, chosen, floorText, floorFill, isNumbered, isWallPaint } = context;
  const { outermost, within, length, side } = edge;
  const on = (test: Parameters<typeof cellsOn>[2]): number => cellsOn(context, outermost, test);
  const wallsWithin = drawnWallsOn(context, within);
  const titles = on(
    ({ text, shown, paint }, role, cells) =>
      role === 'wall' && paint && shown.kind === 'word' && (text.count === cells || isMixed(text)),
  );
  // Paint with a title on it is a banner, unless walls lead to it in a maze that has an outer wall.
  const isBanner = titles > 0 && (wallsWithin === 0 || context.openness > 0.5);
  const walls = isBanner ? 0 : drawnWallsOn(context, outermost);
  const ends = on(
    ({ text, fill }, role) =>
      isEnd(role) && [text, fill].every(({ index }) => chosen[index].source !== 'guess'),
  );
  const floors = on(({ text, fill, shown, paint }, role, cells) => {
    if (role !== 'floor' || shown.key) return role === 'floor' && (text === floorText || isGround(shown));
    const isPage = context.fillsBeyond.has(fill) || (cells === length && paint !== floorFill);
    return paint && (terms.bareWalls > 0 || !isPage);
  });
  const notes = on(({ text, fill, shown }, _, cells) => {
    if (!shown.key) return false;
    const isWord = shown.kind === 'word';
    const isExplained =
      shown.role ||
      (shown.meanings[0]?.subject === 'wall' && (!isWord || text.count > 1)) ||
      ['key', 'known'].includes(chosen[text.index].source) ||
      (shown.kind === 'number' && fill.fill !== '' && fill.fill === floorFill);
    const isInWall =
      (walls >= length - DOORWAYS && !isWord) ||
      (roleOf(context, fill) === 'wall' && fill.count > 2 * length && !isBanner);
    const near = cells + (isWord ? cellsOn(context, within, (kind) => kind.text === text) : 0);
    return !isExplained && !isInWall && (text.count <= near || (isMixed(text) && !isNumbered));
  });

  // Where the walls are numbered, a painted row of numbers is the outer wall.
  const isOuterWall =
    wallsWithin < length - DOORWAYS &&
    on(({ fill }) => isWallPaint(fill)) * 2 >= on(({ shown, paint }) => shown.key || paint);
  // Within a wall of lines, whatever is written is in a room.
  const exposure = drawing.borders ? 1 - terms.closed * terms.largestPart : 1;
  terms.rulers += exposure * Number(edge.isRuler && !isOuterWall);
  terms.cutRuler += Number(edge.cutsRuler);
  // A box with no lines in it is the frame of something else.
  terms.framed += (Number(edge.isFramed) * (drawing.borders ? terms.corners : 1)) / 4;
  terms.notes += exposure * min(1, notes / max(1, walls + floors + ends));
  if (drawing.borders) return;

  const isIdle = walls + floors + ends === 0 && !(isNumbered && on(({ text }) => isMixed(text)));
  // A sheet's own corner may be where an open field begins.
  const isFromCorner = drawing.range[side] + drawing.range.top + drawing.range.left + wallsWithin === 0;
  if (isIdle && on((_, role) => isPiece(role) && !isEnd(role)))
    terms.itemAsTitle += Number(side === 'top' && length > 2);
  else if (isIdle && edge.isSpaced) terms.spacedEdge = 1;
  else if (isIdle)
    terms.idleEdges += Number(!edge.isFramed && !edge.isOnPage && !edge.isMeasured && !isFromCorner);
  const isTyped = floorText && !isMixed(floorText);
  // In a ruled grid, some cells may be left blank.
  if (!edge.isFramed || isIdle)
    terms.holes +=
      on(({ shown, paint }, role) => role === 'floor' && !shown.key && (isTyped || (floorFill && !paint))) /
      length;
  const different = on(({ text, shown }) => text.count === 1 && shown.key);
  terms.headings += Number(side === 'top' && isHeadings(context, edge, different));
}

/** Scores the line just outside one side: the maze should not go on there. */
function scoreBeyond(terms: Terms, context: Context, edge: Edge): void {
  const { drawing, roles, floorText, floorFill, isNumbered, openness, isWallPaint } = context;
  const { beyondLooks, length, side } = edge;
  const beyond = (test: (look: Neighbour) => unknown): number => shareBeyond(edge, test);
  const is = (role: Role, group?: LookGroup): boolean => roleOf(context, group) === role;
  if (drawing.borders) {
    if (edge.linesBeyond > 0) terms.closed = 0;
    terms.cutLines += edge.linesBeyond && sqrt(max(0.3, edge.linesBeyond / length));
    return;
  }
  const isWalled = drawnWallsOn(context, edge.outermost) >= length - DOORWAYS;
  if (edge.hasRuler && (isWalled || beyond(({ byFill }) => isWallPaint(byFill)) < 0.5)) return;

  const different = sum(beyondLooks, ([{ text }, cells]) => Number(cells === 1 && text.key !== ''));
  if ((side === 'top' || side === 'left') && !isNumbered)
    terms.headings += openness * Number(isHeadings(context, edge, different));
  const [first] = beyondLooks.keys();
  const isBackground = first?.fill && beyond(({ fill }) => fill === first.fill) === 1;
  terms.cutInk += beyond(({ text, fill }) => text.key || (fill && !isBackground));
  if (isBackground && beyond(({ text }) => text.key) < 0.3) {
    // Where the tiles are typed, paint under them says nothing of where they end.
    const isField = first.fill === floorFill && !floorText && terms.usualWalls < 0.5;
    const isBanner = openness > 0.5 && beyond(({ text }) => text.kind === 'word');
    terms.cutBackground += is('wall', first.byFill) && !isBanner ? 1 : isField ? openness : 0;
    return;
  }
  // One cell outside a wall may be a dab, but three are part of the maze.
  const cut = (share: number): number =>
    share && max(sqrt(share), min(1, (share * length - 1 + 2 * openness) / 3)) + share / 2;
  const isUsual = ({ text }: CellLook, role: Role): boolean => text.kind === 'sign' && text.role === role;
  const isFloor = (look: Neighbour): boolean =>
    isUsual(look, 'floor') ||
    (isNumbered && !isWalled && look.text.kind === 'number' && !(floorFill && !look.fill)) ||
    ((look.byText?.count ?? 0) > 2 && !isEnd(roleOf(context, look.byText)));
  terms.cutWalls += cut(
    beyond((look) => is('wall', look.byText) || is('wall', look.byFill) || isUsual(look, 'wall')),
  );
  terms.cutFloor += cut(beyond((look) => !is('wall', look.byText) && isFloor(look)));
  if (
    beyond(({ text, byText, byFill }) =>
      [text.role, roleOf(context, byText), roleOf(context, byFill)].some(
        (role) => isPiece(role) && !context.signed.includes(role),
      ),
    )
  )
    terms.cutPieces += openness;
  const isLostLetter = ({ text }: CellLook): boolean =>
    text.kind === 'sign' && isEnd(text.role) && !roles.includes(text.role);
  if (!floorText && terms.usualWalls > 0.5 && beyond(isLostLetter)) terms.cutLetters++;
}

/** With no outer wall to say where a maze ends, its walls and ends elsewhere on the sheet count against a candidate. */
function scoreRest(terms: Terms, context: Context): void {
  const { drawing, roles, openness } = context;
  const { looks, range, cells, givenEnds } = drawing;
  const [[text] = [], [fill] = []] = [
    groupsWith(context, 'wall', 'text')[0],
    groupsWith(context, 'wall', 'fill')[0],
  ];
  let [walls, areAllIn] = [0, true];
  for (const [look, extent] of openness > 0 ? looks.extents : []) {
    const { role } = look.text;
    if (
      isEnd(role) &&
      !meet(extent, range) &&
      !roles.includes(role) &&
      !givenEnds[role] &&
      !context.signed.includes(role)
    )
      terms.lostEnds = openness;
    if (fill?.fill ? look.fill !== fill.fill : !look.text.key || look.text !== text?.text) continue;
    walls += extent.count;
    areAllIn &&= isWithin(extent, range);
  }
  const inside = ((fill?.fill ? fill : text)?.count ?? 0) * (areaOf(range) / cells.length);
  if (!areAllIn) terms.lostWalls = openness * sqrt(max(0, 1 - inside / walls));
}

/** Scores the choice of cells. It needs the terms of the walls and the looks. */
export function scoreCells(terms: Terms, candidate: Candidate, signed: readonly Role[]): void {
  const { drawing, chosen, roles, deciders } = candidate;
  const { kinds, range, borders, clues } = drawing;
  const [[floor] = []] = groupsWith(candidate, 'floor', 'text');
  const { edges, alongEdges, fillsBeyond, isNumbered } = surroundOf(drawing);
  const context: Context = {
    drawing,
    chosen,
    roles,
    deciders,
    signed,
    floorText: floor?.text?.key ? floor : undefined,
    floorFill: groupsWith(candidate, 'floor', 'fill')[0]?.[0].fill,
    isNumbered,
    fillsBeyond,
    openness: 1 - terms.weakestSide * terms.ring,
    isWallPaint: (fill) =>
      fill !== undefined &&
      roleOf(candidate, fill) === 'wall' &&
      terms.usualWalls < 0.5 &&
      fill.count > (alongEdges.get(fill) ?? 0),
  };
  for (const edge of edges) {
    scoreEdge(terms, context, edge);
    scoreBeyond(terms, context, edge);
  }
  scoreRest(terms, context);

  const isUsual = ({ text, shown, paint }: CellKind, at: number): boolean => {
    if (isPiece(roles[at])) return chosen[text.index].source !== 'guess';
    return roles[at] === 'wall' ? shown.role === 'wall' : !paint && (shown.role === 'floor' || !shown.key);
  };
  const isCut =
    terms.cutWalls +
      terms.cutFloor +
      terms.cutLetters +
      terms.lostWalls +
      terms.idleEdges +
      terms.spacedEdge +
      terms.itemAsTitle >
    0;
  const sign = context.floorText?.text;
  const isOwnSign =
    sign !== undefined &&
    !isGround(sign) &&
    !(borders && isNumbered) &&
    edges.every(({ outermost }) => outermost.size === 1);
  const ring = edges.flatMap(({ outermost }) => [...outermost.keys()]);
  const isOwnPaint = terms.mixedPaint > 0.1 && ring.every((kind) => kinds[kind].fill === kinds[ring[0]].fill);
  terms.size = Math.log(areaOf(range));
  terms.thin = Number(thicknessOf(range) < 3);
  terms.borders = Number(borders);
  // An empty line is open floor within a frame or a page, and a gap where the floor is typed or painted.
  const floorShows = context.floorText ?? context.floorFill;
  terms.breaks =
    terms.framed < 1 && !edges.every(({ isOnPage }) => isOnPage)
      ? few(drawing.breaks * (floorShows ? 3 : 1))
      : 0;
  const isFloorAllRound = edges.every(
    ({ outermost, length }) =>
      cellsOn(candidate, outermost, ({ shown, paint }, role) => role !== 'wall' && (shown.key || paint)) ===
      length,
  );
  terms.floorRing = Number(isFloorAllRound && (terms.bareWalls === 1 || isOwnSign || isOwnPaint));
  terms.allUsual = Number(
    !borders && !isCut && terms.usualWalls + terms.usualFloor > 0 && kinds.every(isUsual),
  );
  terms.allSymbols = Number(
    terms.cutInk + terms.rulers + terms.headings === 0 &&
      kinds.every(({ shown }) => isSymbol(shown) || shown.role),
  );
  terms.named = clues.survey.named ? (clues.survey.named === 'maze-layout' ? 1 : -1) : 0;
}
