import type { Point } from '../../../level/level';
import { cellName } from '../../address';
import { sum } from '../../counting';
import { isDark } from '../../find/colours';
import { isEnd, isPiece } from '../../find/meanings';
import { cellOfTile } from '../../placement';
import type { PlacedGrid } from '../../reading';
import { type Candidate, candidateOf, gridOf, groupsWith } from '../candidates/candidate';
import type { Choice } from '../candidates/choices';
import type { CellKind, Drawing } from '../candidates/drawing';
import { gapsIn, shapeOf, type WallShape } from '../candidates/shape';
import { signsAround } from '../candidates/signs';
import { scoreCells } from './cell-terms';
import { scoreFills, scoreTexts } from './look-terms';
import { scoreEnds, scorePieces } from './piece-terms';
import { DOORWAYS, scoreRoutes, scoreWalls } from './wall-terms';
import { type Terms, WEIGHTS } from './weights';

export interface Scored extends Candidate {
  readonly terms: Terms;
  readonly score: number;
  /** The same for candidates that give the same maze. */
  readonly identity: string;
  /** The same for those that differ only in margins where nobody can walk. */
  readonly walk: string;
  /** How many tiles are wall. */
  readonly walls: number;
  /** Whether its outer wall may be a painted page, even one of the walls' own colour. */
  readonly hasPage: boolean;
}

/** What the candidates with the same walls share. */
interface Walls {
  readonly name: string;
  readonly grid: PlacedGrid;
  readonly shape: WallShape;
  gaps?: Point[][];
}

const FACTORS = Object.values(WEIGHTS);
const NO_TERMS: Terms = { ...WEIGHTS };
for (const term of Object.keys(WEIGHTS) as (keyof Terms)[]) NO_TERMS[term] = Number(term === 'maze');

/** A route is never a reason to take a wall away, so one that runs through dark paint earns nothing. */
function withDarkAsWall(candidate: Candidate): Candidate | undefined {
  const { drawing, roles, chosen } = candidate;
  const [[floor] = []] = groupsWith(candidate, 'floor', 'fill');
  const isSolid = ({ fill, paint }: CellKind, at: number): boolean =>
    roles[at] === 'floor' &&
    chosen[fill.index].source === 'evidence' &&
    isDark(paint) &&
    !isDark(floor?.fill ?? '');
  // Where the walls are unpainted, all paint is the path.
  const isPath = drawing.groups.some(
    ({ text, fill, index }) => !text && !fill && chosen[index].role === 'wall',
  );
  if (isPath || !drawing.kinds.some(isSolid)) return undefined;
  return { ...candidate, roles: roles.map((role, at) => (isSolid(drawing.kinds[at], at) ? 'wall' : role)) };
}

/** The corners whose paint has no doorways, and is wider than an outer wall. A dark one may be doubled. */
function pagesOf({ kinds, cells }: Drawing, { margin, onEdge }: WallShape): CellKind[] {
  const gaps = sum(onEdge, Number);
  if (gaps > 0 && gaps <= DOORWAYS) return [];
  const corners = [cells[0], cells[cells.length - 1]].map((kind) => kinds[kind]);
  return corners.filter(({ paint }) => paint && margin > Number(isDark(paint)));
}

/** Gives the function that scores a drawing's candidates. Those with the same walls share the work. */
export function scorerOf(drawing: Drawing): (chosen: readonly Choice[]) => Scored {
  const signs = signsAround(drawing);
  const shapes = new Map<string, Walls>();
  const shapeFor = (candidate: Candidate): Walls => {
    const name = candidate.roles.map((role) => Number(role === 'wall')).join('');
    const grid = shapes.get(name)?.grid ?? gridOf(candidate);
    const known = shapes.get(name) ?? { name, grid, shape: shapeOf(grid) };
    shapes.set(name, known);
    return known;
  };
  return (chosen) => {
    const candidate = candidateOf(drawing, chosen);
    const { roles, deciders } = candidate;
    const known = shapeFor(candidate);
    const { grid, name: wallKinds } = known;
    const { walls, margin, outside } = known.shape;

    const terms = { ...NO_TERMS };
    scoreWalls(terms, known.shape, drawing.borders);
    const { ends, signed } = scoreEnds(terms, candidate, grid, signs, () => (known.gaps ??= gapsIn(grid)));
    const floor = scoreRoutes(terms, known.shape, ends);
    const asDrawn = withDarkAsWall(candidate);
    if (asDrawn) scoreRoutes(terms, shapeFor(asDrawn).shape, ends);
    scoreTexts(terms, candidate);
    scoreFills(terms, candidate);
    const pages = pagesOf(drawing, known.shape);
    terms.pageAsWall = Number(pages.some(({ fill }) => fill.count <= outside));
    scorePieces(terms, candidate);
    scoreCells(terms, candidate, signed);
    // A gap that shows only once the outer wall is cut away is no doorway.
    if (terms.cutBackground + terms.cutWalls >= 1) terms.gapEnds = 0;
    const score = Object.values(terms).reduce((total, term, at) => total + term * FACTORS[at], 0);

    const items = roles.map((role, at) =>
      isPiece(role) && !isEnd(role) ? `${drawing.kinds[at].count} ${role}` : '',
    );
    const endCells = [ends.start, ends.exit].map((end) => end && cellName(cellOfTile(grid, end)));
    const identity = `${drawing.lines} ${Object.values(drawing.range)} ${wallKinds} ${items} ${endCells}`;
    const walk = `${drawing.lines} ${floor} ${items.filter(Boolean).sort()} ${endCells}`;
    const hasPage = terms.pageAsWall > 0 || (margin > 1 && pages.some(({ shown }) => !shown.key));
    return { drawing, chosen, roles, deciders, terms, score, identity, walk, walls, hasPage };
  };
}
