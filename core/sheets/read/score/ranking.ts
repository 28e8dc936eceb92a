import { listOf, quote } from '../../../text/words';
import { type CellRange, columnName, rangeName } from '../../address';
import { sum } from '../../counting';
import { grown, holds, isWithin, meet, thicknessOf } from '../../find/ranges';
import type { Survey } from '../../find/survey';
import type { Table } from '../../find/tables';
import { onceEach } from '../../once-each';
import type { Answers } from '../../reading';
import { type Candidate, sharesWalls, wallsOf } from '../candidates/candidate';
import { type Clues, lookOf } from '../candidates/drawing';
import { Findings } from '../messages/findings';
import { readItems } from '../tables/read-items';
import { rankedTables, type SheetRead } from '../tables/sort-sheets';
import type { Scored } from './score';
import { candidatesOn } from './search';
import { LEADS, WEIGHTS } from './weights';

export interface Ranking {
  /** Every candidate that the answers allow, the best first. */
  readonly candidates: readonly Scored[];
  /** Missing if even the best is no maze. */
  readonly best?: Scored;
  /** Those that the best doesn't clearly beat. */
  readonly rivals: readonly Scored[];
  /** The best candidate if hidden rows and columns count, where that is another maze. */
  readonly withHidden?: Scored;
  /** Whether a near candidate is the same to walk, with other margins. That is worth a warning, but no question. */
  readonly areMarginsOpen?: boolean;
}

const ROWS_AS_EVIDENCE = 200;
const CELLS_FOR_A_LINE = 6;
const WALLED_SHARE = 0.8;

/** Blocks with a wall round them. What is typed in one is no key to another. */
const walledBlocks = onceEach(({ blocks, looks }: Survey) =>
  blocks.flatMap(({ range }) => {
    const { top, left, bottom, right } = range;
    const ring = [top, bottom].flatMap((row) => [...looks.ids(row, left, right)]);
    for (let row = top + 1; row < bottom; row++)
      ring.push(...[left, right].map((column) => looks.at({ row, column }).id));
    const isWalled =
      ring.filter((id) => id > 0 && id === ring[0]).length > WALLED_SHARE * 2 * (bottom - top + right - left);
    return isWalled && thicknessOf(range) > 4 ? [range] : [];
  }),
);

/** A sheet's key, if it holds little else. */
const keyAlone = onceEach(({ findKey, looks }: Survey) => {
  const [lines, cells] = [findKey(() => false), sum(looks.extents.values(), ({ count }) => count)];
  return cells <= CELLS_FOR_A_LINE * lines.length ? lines : [];
});

function cluesOn(survey: Survey, answers: Answers, sheets: readonly SheetRead[] = []): Clues {
  const [items] = rankedTables(sheets, 'items', survey.sheet);
  const firstRows = items && {
    ...items.table,
    rows: items.table.rows.slice(0, items.table.columns.firstRow + ROWS_AS_EVIDENCE),
  };
  const keyIn = (on: Survey, drawn: readonly CellRange[]): ReturnType<Clues['keyFor']> =>
    on.findKey((place) => drawn.some((range) => holds(range, place)));
  // A key may have a tab to itself.
  const elsewhere = sheets
    .filter((other) => other.survey !== survey && other.survey.sheet.file === survey.sheet.file)
    .flatMap((other) => keyAlone(other.survey));
  return {
    survey,
    answers,
    listed: firstRows ? readItems(firstRows, new Findings(survey.sheet), answers, 0).rows : [],
    keyFor: (range) => {
      const own = keyIn(survey, [
        range,
        ...walledBlocks(survey).filter((other) => !meet(other, grown(range, -1))),
      ]);
      return own.some(({ label }) => label.role) ? own : [...own, ...elsewhere];
    },
  };
}

/** Part of a table may score like a tiny maze, but has no corridors that turn. */
export const isPlainlyMaze = ({ score, terms }: Scored): boolean =>
  score > LEADS.plain &&
  terms.corners > 0.5 &&
  (terms.weakestSide > 0.5 || terms.allSymbols + terms.allUsual + terms.darker > 0.1);

/** The best candidate in each separate place. */
function apart(candidates: readonly Scored[]): Scored[] {
  const kept: Scored[] = [];
  for (const one of candidates)
    if (one.score > 0 && kept.every((other) => areApart(one, other))) kept.push(one);
  return kept;
}

export const areApart = ({ drawing: one }: Scored, { drawing: other }: Scored): boolean =>
  one.looks !== other.looks || !meet(one.range, other.range);

/** The separate drawings that a sheet has by itself, with nothing answered. */
export const drawingsOn = onceEach((survey: Survey) => apart(candidatesOn(cluesOn(survey, {}))));

/** A sheet's tables, and whether it may hold a maze besides. One that could be a table is, unless it has a maze too. */
export function contentsOf(
  survey: Survey,
  isChosen = false,
): { tables: readonly Table[]; mayBeMaze: boolean } {
  const { whole, tables, named } = survey;
  const isEnough = named === whole?.kind || tables.length === 0 ? isPlainlyMaze : () => true;
  const hasBothKinds = tables.some(({ kind }) => kind !== tables[0].kind);
  const isWhole = whole && !hasBothKinds && !isChosen && !drawingsOn(survey).some(isEnough);
  return { tables: isWhole ? [whole] : tables, mayBeMaze: !isWhole };
}

function tabsNamed(sheets: readonly SheetRead[], tab: string | undefined): readonly SheetRead[] {
  if (tab === undefined) return sheets;
  const exact = sheets.filter(({ survey }) => survey.sheet.tab === tab);
  const loosely = sheets.filter(
    ({ survey }) => survey.sheet.tab?.trim().toLowerCase() === tab.trim().toLowerCase(),
  );
  if (exact.length + loosely.length > 0) return exact.length > 0 ? exact : loosely;
  const tabs = sheets.flatMap(({ survey }) => survey.sheet.tab ?? []).map(quote);
  const there = tabs.length > 0 ? `Choose ${listOf(tabs, 'or')}.` : 'This file has no tabs.';
  sheets[0]?.findings.problems.say(`There is no visible tab named ${quote(tab)}. ${there}`);
  return [];
}

/** A part that leaves some of the drawing out is no other reading, unless what it leaves may be a key or a banner. */
function isMerePart({ drawing, terms: part }: Scored, { drawing: all, terms: whole }: Scored): boolean {
  if (drawing.lines !== all.lines || !isWithin(drawing.range, all.range)) return false;
  const cutsWalls = drawing !== all && part.cutLines + part.lostWalls > whole.cutLines + whole.lostWalls;
  // In an open field, or within an outer wall, the ends stand where they are typed, and are no signs at a doorway.
  const cutsEnd =
    (part.letter < whole.letter && part.weakestSide < 0.5) ||
    (drawing !== all && whole.closed > 0 && part.markedEnds < whole.markedEnds);
  const standsApart = whole.parts > part.parts || whole.breaks > part.breaks;
  return (cutsWalls || cutsEnd) && !standsApart && whole.notes + whole.rulers === 0;
}

const isSameToWalk = (one: Scored, { walk, terms, drawing }: Scored): boolean =>
  one.walk === walk && !terms.halfBare && drawing.groups.some(({ fill }) => fill);

/** The best may leave out paint that would be an outer wall, cut through its walls' paint, or take in a look that only its margin has. */
const hasOtherMargins = (one: Scored, best: Scored): boolean =>
  one.score > best.score - LEADS.margins &&
  one.drawing !== best.drawing &&
  !areApart(one, best) &&
  isSameToWalk(one, best) &&
  (one.terms.closed > best.terms.closed ||
    best.terms.cutBackground > 0 ||
    one.drawing.kinds.length < best.drawing.kinds.length);

/** A key is no evidence against more walls that it lists too, under a word that the game doesn't know. */
function keyAgainst(one: Scored, best: Scored): number {
  if (one.drawing !== best.drawing || one.walls <= best.walls) return 0;
  const areListed = wallsOf(one).every(({ index }) => one.chosen[index].line);
  return areListed ? WEIGHTS.keyed * Math.max(0, best.terms.keyed - one.terms.keyed) : 0;
}

/** Whether the best candidate fails to beat another clearly. */
export function isRival(one: Scored, best: Scored, names: 'count' | 'aside' = 'count'): boolean {
  const [sheet, other] = [best, one].map(({ drawing }) => drawing.looks.sheet);
  const behind = best.score - one.score - keyAgainst(one, best);
  // A file of its own is another level, and in a file of several levels none is likelier than another.
  if (one === best || other.file !== sheet.file) return false;
  if (other.onlyFor !== sheet.onlyFor) return true;
  if (areApart(one, best)) {
    const endsOf = ({ terms }: Scored): number => terms.markedEnds + terms.signedEnds - terms.misplaced;
    const isAsGood =
      (names === 'aside' || one.terms.named >= best.terms.named) &&
      (behind < LEADS.apart || (isPlainlyMaze(one) && one.terms.closed > 0));
    return behind < LEADS.clear || (isAsGood && endsOf(one) >= endsOf(best));
  }
  if (isSameToWalk(one, best) || isMerePart(one, best)) return false;
  // What lies beyond an outer wall and a gap is something else.
  const reachesPast = isWithin(best.drawing.range, one.drawing.range) && one.terms.breaks > best.terms.breaks;
  if (reachesPast && best.terms.closed && best.terms.joined) return false;
  // That an end is walled in is no reason to doubt it.
  const hasAsManyWalls = one.drawing === best.drawing && one.walls === best.walls;
  if (hasAsManyWalls && one.terms.shutIn < best.terms.shutIn && one.terms.markedEnds < best.terms.markedEnds)
    return false;
  // Only an outer wall can say which digit is the wall: one with a way through it, one of ones that are no
  // open field, or one whose inverse would bury the given ends.
  const isSwapped = one.drawing === best.drawing && one.terms.oneIsWall * best.terms.oneIsWall === -1;
  const { ring, joined, closed, oneIsWall, solidShare } = best.terms;
  const hasWallsOfOnes = closed * oneIsWall > 0 && solidShare <= one.terms.solidShare;
  const buriesEnds = closed > 0 && one.terms.misplaced > best.terms.misplaced;
  const isWalledIn = ring > one.terms.ring && (joined > 0 || hasWallsOfOnes || buriesEnds);
  const isWholeInOtherWalls =
    one.drawing === best.drawing && one.terms.closed * one.terms.joined > closed && !sharesWalls(one, best);
  if ((isSwapped ? !isWalledIn : isWholeInOtherWalls) && behind < LEADS.apart) return true;
  // A route is never the reason that a wall is taken away.
  const hasMoreWalls = one.walls > best.walls && sharesWalls(one, best);
  return behind < LEADS.clear + (hasMoreWalls && best.terms.joined > one.terms.joined ? WEIGHTS.joined : 0);
}

/** The hidden rows and columns that a candidate takes in. */
export function hiddenLinesOf({ drawing: { looks, whole } }: Scored): string[] {
  const { hiddenRows = [], hiddenColumns = [] } = looks.sheet;
  const [rows, columns] = [new Set(whole.sheetRows), new Set(whole.sheetColumns)];
  return [
    ...hiddenRows.filter((row) => rows.has(row)).map((row) => `row ${row + 1}`),
    ...hiddenColumns.filter((column) => columns.has(column)).map((column) => `column ${columnName(column)}`),
  ];
}

/** Of good mazes on several tabs, the author most likely means the one that was on view. The game still asks. */
function withOnViewFirst(candidates: Scored[]): Scored[] {
  const first = candidates.find(({ drawing }) => drawing.looks.sheet.wasOnView);
  return first && areApart(first, candidates[0]) && isPlainlyMaze(first) && isRival(first, candidates[0])
    ? [first, ...candidates.filter((one) => one !== first)]
    : candidates;
}

/** Scores the candidates of every sheet. */
export function rank(sheets: readonly SheetRead[], answers: Answers): Ranking {
  const allowed = tabsNamed(sheets, answers.tab).filter(
    ({ mayBeMaze, survey }) => mayBeMaze && (survey.blocks.length > 0 || answers.tab !== undefined),
  );
  const scoreAll = (given: Answers, some = allowed): Scored[] => {
    const all = some
      .flatMap(({ survey }) => candidatesOn(cluesOn(survey, given, sheets)))
      .sort((one, other) => other.score - one.score);
    const onOwnTab = all.filter(({ drawing }) => drawing.looks.sheet.tab === 'maze-layout');
    return onOwnTab[0]?.score > 0 ? onOwnTab : all;
  };
  // Naming a look doesn't open the question of the cells again, where the sheet alone leaves none.
  const [alone, ...others] =
    answers.roles?.length && !answers.cells ? scoreAll({ ...answers, roles: [] }) : [];
  const isPlaced =
    alone?.score > 0 &&
    answers.roles?.every(({ look }) => alone.drawing.groupOf(lookOf(look, alone.drawing.looks))) &&
    others.every((one) => one.drawing === alone.drawing || !isRival(one, alone));
  const on = ({ drawing }: Scored): SheetRead[] =>
    allowed.filter(({ survey }) => survey.looks === drawing.looks);
  const placed = isPlaced
    ? candidatesOn({
        ...cluesOn(alone.drawing.clues.survey, answers, sheets),
        only: { range: alone.drawing.range, borders: alone.drawing.lines },
      })
    : [];
  const candidates = withOnViewFirst(isPlaced ? placed : scoreAll(answers));
  const [best] = candidates;
  if (!best && answers.borders)
    allowed[0]?.findings.problems.say('There are no cell borders here to be the walls.');
  const isPointedOut = isPlaced || answers.cells || answers.borders || (answers.start && answers.exit);
  if (!best || (best.score <= 0 && !isPointedOut && !(answers.wall && best.terms.allSymbols)))
    return { candidates, rivals: [] };

  const { hiddenRows = [], hiddenColumns = [] } = best.drawing.looks.sheet;
  const mayHide = answers.hidden === undefined && hiddenRows.length + hiddenColumns.length > 0;
  const unhidden = mayHide
    ? scoreAll({ ...answers, hidden: true }, on(best)).find((one) => !areApart(one, best))
    : undefined;
  const withHidden = unhidden && hiddenLinesOf(unhidden).length > 0 ? unhidden : undefined;
  const areMarginsOpen = best.hasPage || candidates.some((one) => hasOtherMargins(one, best));
  const rivals = candidates.filter((one) => isRival(one, best));
  return { candidates, best, rivals, withHidden, areMarginsOpen };
}

export function drawingName({ drawing: { range, looks, borders } }: Candidate, withTab: boolean): string {
  const { tab } = looks.sheet;
  return `${rangeName(range)}${withTab && tab !== undefined ? ` on the tab ${quote(tab)}` : ''}${borders ? ' with its lines as the walls' : ''}`;
}
