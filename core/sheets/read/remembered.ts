import { isFloor, type Point, samePoint } from '../../level/level';
import type { End } from '../../level/roles';
import type { CellRange } from '../address';
import { areaOf, overlap } from '../find/ranges';
import { surveyOf } from '../find/survey';
import {
  type Answers,
  type Look,
  type LookRole,
  type PlacedGrid,
  type Question,
  type Role,
  type SheetWhenAnswered,
  sameLook,
} from '../reading';
import { SIDES, styleAt } from '../sheet';
import { type Drawing, lookOf } from './candidates/drawing';
import { BOTH_ENDS, tileOfSpot } from './maze/ends';
import type { Maze } from './maze/read-maze';
import { type ParsedFiles, type ReadingDetails, readSheets } from './read-sheets';
import { drawingsOn } from './score/ranking';

// An answer follows its drawing about, and holds until the sheet comes to say something else itself.

const ROWS_HASHED = 32;
const COLUMNS_HASHED = 64;
const MOST_MARKS_KEPT = 8;
const MOST_OTHERS = 24;
const LEAST_LIKENESS = 0.15;
/** A drawing that keeps no more of its rows than this may be another maze. */
const FEW_ROWS = 1 / 3;
const WHOLE_RING = 0.9;
const NEARBY = [-2, -1, 0, 1, 2];

function rowHashes({ looks, range }: Pick<Drawing, 'looks' | 'range'>, withFills = true): number[] {
  const rows = Math.min(ROWS_HASHED, range.bottom - range.top + 1);
  return Array.from({ length: rows }, (_, y) => {
    let hash = 0;
    for (let column = range.left; column <= Math.min(range.right, range.left + COLUMNS_HASHED); column++) {
      const { text, fill, unseen = text } = looks.at({ row: range.top + y, column });
      const { top, left } = styleAt(looks.sheet, range.top + y, column);
      for (const letter of `${unseen.key.slice(0, 8)},${withFills ? fill : ''}${(top + left).replaceAll('faint', 'thin')}`)
        hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    }
    return hash;
  });
}

const hashOf = (rows: readonly number[]): number =>
  rows.reduce((hash, row) => (Math.imul(hash, 31) + row) | 0, 0);

function sharedPart(one: CellRange, other: CellRange): number {
  return areaOf(overlap(one, other)) / Math.max(areaOf(one), areaOf(other));
}

function likest(drawings: readonly Drawing[], likeness: (drawing: Drawing) => number): Drawing | undefined {
  const scored = drawings.map((drawing) => ({ drawing, score: likeness(drawing) }));
  return scored
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((one, other) => other.score - one.score)[0]?.drawing;
}

/** The block that the reader finds by itself where a drawing is, and the others on its sheet. */
function blocksAt({ clues, range }: Drawing): { block?: Drawing; drawings: readonly Drawing[] } {
  const drawings = drawingsOn(clues.survey).map(({ drawing }) => drawing);
  return { block: likest(drawings, (drawing) => sharedPart(drawing.range, range)), drawings };
}

function isRedrawn({ ranking: { best } }: ReadingDetails, basis: SheetWhenAnswered): boolean {
  const block = best && blocksAt(best.drawing).block;
  if (!block || !basis.block) return false;
  const [then, now] = [[...new Set(basis.block.rows)], rowHashes(block)];
  return then.filter((row) => now.includes(row)).length <= FEW_ROWS * then.length;
}

function wallsAround(grid: PlacedGrid, { x, y }: Point): string {
  return NEARBY.flatMap((down) =>
    NEARBY.map((across) => Number(!isFloor(grid, { x: x + across, y: y + down }))),
  ).join('');
}

const sureRole = (one: LookRole | undefined): Role | undefined =>
  one?.source === 'guess' ? undefined : one?.role;
const placeOnly = ({ tab, cells, borders, hidden }: Answers): Answers => ({ tab, cells, borders, hidden });

/** The answers as they are to be stored: by look and by tile, with how the sheet stands now. */
export function remember(files: ParsedFiles, answers: Answers): Answers {
  const { maze, ranking } = readSheets(files, answers);
  if (!maze) return answers;
  const [{ drawing: chosen }] = ranking.candidates;
  const { grid } = maze;
  const { looks, range } = chosen;
  const { block, drawings } = blocksAt(chosen);
  const alone = readSheets(files, { ...placeOnly(answers), tab: looks.sheet.tab, cells: range }).maze;
  const ends = BOTH_ENDS.flatMap((end) =>
    answers[end] ? [[end, tileOfSpot(grid, answers[end])] as const] : [],
  );
  const basis: SheetWhenAnswered = {
    isScored: true,
    block: block && { cells: block.range, rows: rowHashes(block) },
    others: drawings
      .slice(0, MOST_OTHERS)
      .flatMap((drawing) => (drawing === block ? [] : [hashOf(rowHashes(drawing))])),
    looks: (alone?.drawing.looks ?? []).map((one) => ({ look: one.look, role: sureRole(one) })),
    width: grid.width,
    height: grid.height,
    ends: Object.fromEntries(
      ends.map(([end, point]) => [
        end,
        { walls: wallsAround(grid, point), marked: maze.marked[end].slice(0, MOST_MARKS_KEPT) },
      ]),
    ),
  };
  // The new basis has seen every look, so a wall that the old one left open must be named to stay one.
  const seen = maze.drawing.looks.filter(({ role }) => role === 'wall');
  const walls = seen.some(({ source }) => source === 'answer')
    ? seen.flatMap(({ look, source }) => (source === 'answer' ? [] : { look, role: 'wall' as const }))
    : [];
  const roles = answers.roles?.concat(walls).map(({ look, role }) => ({ look: lookOf(look, looks), role }));
  // An end's cell may be all that chose the drawing, and a tile can't.
  const place =
    ends.length > 0 && (drawings.length > 1 || files.sheets.length > 1)
      ? { tab: looks.sheet.tab, cells: range }
      : {};
  return { ...answers, ...place, ...Object.fromEntries(ends), roles, basis };
}

/** Where the chosen drawing is now. Each side of the chosen cells moves as that side of its block has. */
function recallPlace(files: ParsedFiles, known: Answers): Answers {
  const visible = files.sheets.filter(({ hidden }) => !hidden);
  const onTab = visible.filter(({ tab }) => tab === known.tab);
  const { cells, borders, hidden, basis } = known;
  const block = basis?.block;
  if (!cells || !block) return known.tab === undefined || onTab.length > 0 ? placeOnly(known) : {};
  const now = likest(
    (onTab.length > 0 ? onTab : visible).flatMap((sheet) =>
      drawingsOn(surveyOf(sheet)).map(({ drawing }) => drawing),
    ),
    (drawing) => {
      const hashes = rowHashes(drawing);
      if (hashOf(hashes) !== hashOf(block.rows) && basis.others?.includes(hashOf(hashes))) return 0;
      const rows = new Set(hashes);
      const sameRows = block.rows.filter((hash) => rows.has(hash)).length / block.rows.length;
      return (
        sameRows +
        (onTab.length > 0 || known.tab === undefined ? sharedPart(drawing.range, block.cells) / 2 : -0.5)
      );
    },
  );
  if (!now) return {};
  const [top, right, bottom, left] = SIDES.map((side) =>
    Math.max(0, cells[side] + now.range[side] - block.cells[side]),
  );
  const moved = { top, left, bottom, right };
  return { tab: now.looks.sheet.tab, cells: areaOf(moved) > 0 ? moved : now.range, borders, hidden };
}

function recallRoles({ roles = [], basis }: Answers, now: readonly LookRole[]): Answers['roles'] {
  if (!basis) return roles;
  const then = (look: Look): SheetWhenAnswered['looks'][number] | undefined =>
    basis.looks.find((one) => sameLook(one.look, look));
  const answered = (look: Look): Role | undefined =>
    roles.findLast((one) => ('text' in one.look || 'fill' in one.look) && sameLook(one.look, look))?.role;
  const changed = now.filter(
    (one) => sureRole(one) && sureRole(one) !== then(one.look)?.role && sureRole(one) !== answered(one.look),
  );
  const isInsideOut = changed.some(({ look, role }) => role === 'wall' && then(look));
  return roles.filter(({ look, role }) => {
    const isKeyedSince = changed.some(
      (one) => one.source === 'key' && ('text' in look || 'fill' in look) && sameLook(one.look, look),
    );
    return !isKeyedSince && !(isInsideOut && (role === 'wall' || role === 'floor'));
  });
}

/** Where a chosen end is now. A maze that has grown may have pushed it along. */
function recallEnd(
  end: End,
  point: Point,
  basis: SheetWhenAnswered,
  { grid, marked }: Maze,
): Point | undefined {
  const then = basis.ends[end];
  const shifts = [0, grid.height - basis.height].flatMap((y) =>
    [0, grid.width - basis.width].map((x) => ({ x, y })),
  );
  const shifted = (from: Point): Point[] => shifts.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }));
  const isOld = (mark: Point): boolean =>
    then?.marked.some((old) => shifted(old).some((one) => samePoint(one, mark))) ?? false;
  if (!marked[end].slice(0, MOST_MARKS_KEPT).every(isOld)) return undefined;
  // Chosen among several marks, it goes with its mark.
  const marks = then?.marked ?? [];
  const hasMark = (one: Point): boolean => marked[end].some((mark) => samePoint(mark, one));
  if (marks.some((old) => samePoint(old, point))) return shifted(point).find(hasMark);
  const matches = (one: Point): number =>
    isFloor(grid, one)
      ? [...wallsAround(grid, one)].filter((wall, at) => wall === then?.walls[at]).length
      : -1;
  return shifted(point).reduce((best, one) => (matches(one) > matches(best) ? one : best));
}

/** Answers from a reader that found other blocks hold as they are while their cells do. It saw no colour rules, and read hidden cells like any others. */
function asFirstStored({ sheets }: ParsedFiles, known: Answers): Answers | undefined {
  const { block, isScored } = known.basis ?? {};
  if (!block || isScored) return undefined;
  const sheet = sheets.find((one) => {
    const now = { looks: surveyOf(one).looks, range: block.cells };
    const isSame = [true, false].some(
      (withFills) => hashOf(rowHashes(now, withFills)) === hashOf(block.rows),
    );
    return !one.hidden && (known.tab ?? one.tab) === one.tab && isSame;
  });
  return sheet && { ...known, tab: sheet.tab, cells: known.cells ?? block.cells, hidden: true };
}

const asks = ({ reading }: ReadingDetails, test: (question: Question) => unknown): boolean =>
  !reading.ok && reading.questions.some(test);

/** Reads a level with those of the remembered answers that still hold, moved to where the drawing is now. */
export function recall(files: ParsedFiles, known: Answers): ReadingDetails & { readonly answers: Answers } {
  const asStored = asFirstStored(files, known);
  if (asStored) return { ...readSheets(files, asStored), answers: asStored };
  let answers: Answers = { ...recallPlace(files, known), effects: known.effects, basis: known.basis };
  let outcome = readSheets(files, answers);
  const add = (more: Answers): void => {
    answers = { ...answers, ...more };
    outcome = readSheets(files, answers);
  };
  if (known.roles?.length) add({ roles: recallRoles(known, outcome.maze?.drawing.looks ?? []) });
  // A whole outer wall says for itself what the walls are.
  if (known.wall && (outcome.ranking.best?.terms.ring ?? 0) < WHOLE_RING) add({ wall: known.wall });

  const { basis } = known;
  const { maze } = outcome;
  const ends = BOTH_ENDS.flatMap((end) => {
    const spot = known[end];
    const point =
      basis?.ends[end] && maze && spot && recallEnd(end, tileOfSpot(maze.grid, spot), basis, maze);
    // In another maze, the tile would be a place that nobody chose.
    const isLost =
      point && wallsAround(maze.grid, point) !== basis.ends[end]?.walls && isRedrawn(outcome, basis);
    return point && !isLost ? [[end, point] as const] : [];
  });
  if (ends.length > 0) add(Object.fromEntries(ends));
  // With nothing to tell how the sheet stood, an end holds only while the sheet leaves it open.
  for (;;) {
    const open = BOTH_ENDS.filter(
      (end) =>
        known[end] &&
        !basis?.ends[end] &&
        !answers[end] &&
        asks(outcome, (one) => one.about === 'ends' && one.missing.includes(end)),
    );
    if (open.length === 0) return { ...outcome, answers };
    add(Object.fromEntries(open.map((end) => [end, known[end]])));
  }
}
