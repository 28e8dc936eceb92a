import { cellOf, isInside } from '../../../level/level';
import type { CellPlace } from '../../address';
import { sum, tally } from '../../counting';
import { borderWalls } from '../../find/borders';
import { isArrow, isBit, isEnd, isPiece } from '../../find/meanings';
import { tileOfCell } from '../../placement';
import { type PlacedGrid, ROLE_SOURCES, type Role, sameLook } from '../../reading';
import type { Choice } from './choices';
import type { CellKind, Drawing, LookGroup } from './drawing';
import { inOwnHue } from './locks';

/** One whole way to read a sheet: its cells, whether borders are the walls, and a role for each look. */
export interface Candidate {
  readonly drawing: Drawing;
  /** One for each of the drawing's groups. */
  readonly chosen: readonly Choice[];
  /** For each of the drawing's kinds: which of its text and its fill decides, and the role that results. */
  readonly deciders: readonly LookGroup[];
  readonly roles: readonly Role[];
}

/** Of a cell's text and its fill, the one that gives its role. */
function deciderOf(
  { text, fill, shown, paint, isUnseen, isInWord }: CellKind,
  chosen: readonly Choice[],
): LookGroup {
  const [typed, painted] = [chosen[text.index], chosen[fill.index]];
  const isPaintSurer = ROLE_SOURCES.indexOf(painted.source) < ROLE_SOURCES.indexOf(typed.source);
  if (isPiece(painted.role)) return typed.role === 'floor' || isPaintSurer ? fill : text;
  // Floor gives way to anything else, unless it is the user's own word for a colour or a text.
  if (painted.role === 'floor')
    return typed.role === 'wall' && paint && painted.source === 'answer' && isPaintSurer ? fill : text;
  if (typed.role === 'floor')
    return shown.key && typed.source === 'answer' && painted.source !== 'answer' ? text : fill;
  if (typed.role === 'wall') return isPaintSurer ? fill : text;
  // What a person sees first is the paint, so writing in a painted wall is part of the wall if it can be.
  if (isEnd(typed.role))
    return isInWord || text.kinds.some((kind) => chosen[kind.fill.index].role !== 'wall') ? fill : text;
  const isDoubtful = typed.source === 'guess' || (typed.source === 'known' && isArrow(typed.role));
  return isUnseen || isDoubtful ? fill : text;
}

export function candidateOf(drawing: Drawing, chosen: readonly Choice[]): Candidate {
  const deciders = drawing.kinds.map((kind) => deciderOf(kind, chosen));
  const roles = drawing.kinds.map((kind, at) => inOwnHue(drawing, kind, chosen[deciders[at].index].role));
  return { drawing, chosen, deciders, roles };
}

export function gridOf({ drawing, roles }: Candidate): PlacedGrid {
  const { sheetRows, sheetColumns, borders, lines, cells, looks } = drawing;
  const [width, height] = [sheetColumns, sheetRows].map(({ length }) => (borders ? 2 * length + 1 : length));
  const isWall = Uint8Array.from(roles, (role) => Number(role === 'wall'));
  const walls = lines
    ? borderWalls(looks.sheet, sheetRows, sheetColumns, lines)
    : new Uint8Array(cells.length);
  const grid = { width, height, walls, sheetRows, sheetColumns, borders };
  if (!lines) for (let at = 0; at < cells.length; at++) walls[at] = isWall[cells[at]];
  else if (isWall.includes(1))
    cells.forEach((kind, at) => {
      walls[cellOf(grid, tileOfCell(grid, drawing.placeOf(at)))] = isWall[kind];
    });
  // A cell that was given as an end is that end, whatever it holds.
  for (const spot of [drawing.clues.answers.start, drawing.clues.answers.exit]) {
    const tile = spot && 'row' in spot && tileOfCell(grid, spot);
    if (tile && isInside(grid, tile)) walls[cellOf(grid, tile)] = 0;
  }
  return grid;
}

/** Whether a kind of cell has no paint, and no text that makes it a wall. */
export function isBare({ drawing, chosen }: Candidate, kind: number): boolean {
  const { text, shown, paint } = drawing.kinds[kind];
  return !paint && !(shown.key && chosen[text.index].role === 'wall');
}

/** The role of a cell, if the drawing has it. */
export const roleAt = ({ drawing, roles }: Candidate, place: CellPlace): Role | undefined =>
  roles[drawing.cells[drawing.cellAt(place)]];

/** How many cells of a line pass a test. The line gives the count of each kind. */
export const cellsOn = (
  { drawing, roles }: Candidate,
  line: ReadonlyMap<number, number>,
  test: (kind: CellKind, role: Role, cells: number) => unknown,
): number => sum(line, ([kind, cells]) => (test(drawing.kinds[kind], roles[kind], cells) ? cells : 0));

/** A group, and a number of its cells. */
export type Counted = readonly [LookGroup, number];

/** The texts, or the fills, of the cells that end with a role, the commonest first. */
export const groupsWith = ({ drawing, roles }: Candidate, role: Role, by: 'text' | 'fill'): Counted[] =>
  tally(drawing.kinds.filter((_, at) => roles[at] === role).map((kind) => [kind[by], kind.count]));

export const hasBitWalls = (candidate: Candidate): boolean =>
  groupsWith(candidate, 'wall', 'text').some(([{ text }]) => text && isBit(text));

/** The looks that make the walls, the commonest first. */
export const wallsOf = ({ deciders, roles }: Candidate): LookGroup[] =>
  [...new Set(deciders.filter((_, at) => roles[at] === 'wall'))].sort(
    (one, other) => other.count - one.count,
  );

/** Whether a candidate has the lines, or the look, that another's walls are mostly made of. */
export function sharesWalls(one: Candidate, other: Candidate): boolean {
  const [main] = wallsOf(other);
  if (one.drawing.borders || other.drawing.borders) return one.drawing.borders === other.drawing.borders;
  return !main || wallsOf(one).some(({ look }) => sameLook(look, main.look));
}

/** Line art draws one wall in several marks. */
export const isLineArt = ([{ text }, cells]: Counted): boolean =>
  cells > 2 && /^[-+|_=]$/.test(text?.key ?? '');
