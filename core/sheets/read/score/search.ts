import { type CellRange, rangeName } from '../../address';
import { type Block, linedBlocks } from '../../find/blocks';
import { weightsOn } from '../../find/borders';
import { isDark } from '../../find/colours';
import { isArrow, isBit, isEnd, isPiece } from '../../find/meanings';
import { areaOf, around, grown, holds, isWithin, meet, shaved } from '../../find/ranges';
import { SIDES } from '../../sheet';
import { type Candidate, cellsOn, isLineArt } from '../candidates/candidate';
import { type Choice, choicesIn } from '../candidates/choices';
import { type Clues, Drawing, type LookGroup } from '../candidates/drawing';
import { edgesOf } from '../candidates/edges';
import { type Scored, scorerOf } from './score';

/** Only so many of a drawing's groups are tried in each of their roles. The rest go along with the first guesses. */
const MOST_TRIED = 24;
const MOST_CLIMBS = 6;
/** A block whose first score is so far behind the best is not worth a climb. */
const HOPELESS = 14;
/** A block that scores so much, with one floor and no gap, is all one maze, so a small part of it is not worth a score. */
const WHOLE_MAZE = 25;
/** Cells and kinds scored on one sheet. */
const MOST_WORK = 5_000_000;
/** What scoring a candidate, or a kind of cell, costs in cells. */
const [WORK_OF_CANDIDATE, WORK_OF_KIND] = [500, 40];

interface Trial {
  readonly drawing: Drawing;
  readonly choices: readonly Choice[][];
  readonly score: (chosen: readonly Choice[]) => Scored;
}

const bestOf = (candidates: readonly Scored[]): Scored =>
  candidates.reduce((best, one) => (one.score > best.score ? one : best));

/** The choices that another candidate made, as far as a drawing has its looks. */
export function carriedOver(from: Candidate, drawing: Drawing, choices: readonly Choice[][]): Choice[] {
  return drawing.groups.map(({ look, index }) => {
    const { role } = from.chosen[from.drawing.groupOf(look)?.index ?? -1] ?? {};
    return choices[index].find((choice) => choice.role === role) ?? choices[index][0];
  });
}

/** An end that moves to a look leaves the one that had it. Arrows in doubt change together, as do the marks of line art. */
function withChoice(
  { groups }: Drawing,
  chosen: readonly Choice[],
  choices: readonly Choice[][],
  index: number,
  choice: Choice,
): Choice[] {
  const isDoubtedArrow = (at: number): boolean =>
    choices[at].some(({ role, source }) => isArrow(role) && source === 'guess');
  const movesArrows = isDoubtedArrow(index);
  const isLine = (at: number): boolean => isLineArt([groups[at], groups[at].count]);
  const movesLines = isLine(index) && groups.filter((one) => isLine(one.index)).length > 2;
  return chosen.map((one, at) => {
    if (at === index) return choice;
    if (movesArrows && isDoubtedArrow(at))
      return choices[at].find(({ role }) => isArrow(role) === isArrow(choice.role)) ?? one;
    if (movesLines && isLine(at)) return choices[at].find(({ role }) => role === choice.role) ?? one;
    const isDisplaced = isEnd(choice.role) && one.role === choice.role && choice.evidence !== 'unknown';
    return (isDisplaced && choices[at].find(({ role }) => role !== one.role)) || one;
  });
}

/** Ways to tell walls from floor at a glance: by the usual symbols, by one look, or by all but one. */
function firstGuesses({ drawing, choices }: Trial): Choice[][] {
  const byCount = drawing.groups.toSorted((one, other) => other.count - one.count);
  const [texts, fills] = [true, false].map((isText) =>
    byCount.filter(({ text }) => Boolean(text) === isText).slice(0, 3),
  );
  const isMark = ({ index }: LookGroup): boolean => isPiece(choices[index][0].role);
  // A colour that lies only under ends and items is part of them.
  const isPlain = (group: LookGroup): boolean =>
    !isMark(group) && !group.kinds.every(({ text }) => isMark(text));
  const tests: ((group: LookGroup) => unknown)[] = [
    ({ index }) => choices[index][0].role === 'wall',
    (group) => isDark(group.fill) && isPlain(group),
    ...[...texts, ...fills].map((wall) => (group: LookGroup) => group === wall),
    ...fills.map((floor) => (group: LookGroup) => !group.text && group !== floor && isPlain(group)),
    ...texts
      .slice(0, 2)
      .map((floor) => (group: LookGroup) => group.text && group !== floor && isPlain(group)),
  ];
  const guesses = tests.map((isWall) =>
    drawing.groups.map((group) => {
      const own = choices[group.index];
      return own.find(({ role }) => (role === 'wall') === Boolean(isWall(group))) ?? own[0];
    }),
  );
  return [...new Map(guesses.map((chosen) => [chosen.map(({ role }) => role).join(), chosen])).values()];
}

const movedBy = ({ drawing: { range } }: Candidate, steps: readonly number[]): CellRange[] =>
  steps.flatMap((by) => [grown(range, by), ...SIDES.map((side) => shaved(range, side, by))]);

/** Paint that spills past two sides of an outer wall is only escaped by moving both at once. */
const withoutOpenEdges = (from: Candidate): CellRange =>
  edgesOf(from.drawing)
    .filter(({ outermost, length }) => cellsOn(from, outermost, (_, role) => role === 'wall') * 2 < length)
    .reduce((range, { side }) => shaved(range, side), from.drawing.range);

/** The blocks to start from, as far as the answers allow. */
function blocksFor({ survey, answers, only }: Clues): Block[] {
  if (only) return [only];
  const { cells, borders, start, exit } = answers;
  const lines = weightsOn(survey.sheet);
  const found = cells
    ? [undefined, ...(lines.length === 0 && borders ? (['thin'] as const) : lines)].map((weight) => ({
        range: cells,
        borders: weight,
      }))
    : borders
      ? linedBlocks(survey.looks)
      : survey.blocks;
  const allowed = found.filter((block) => borders === undefined || borders === Boolean(block.borders));
  const given = [start, exit].flatMap((spot) => (spot && 'row' in spot ? spot : []));
  if (cells || given.length === 0) return allowed;
  const reach = given
    .map(({ row, column }) => ({ top: row, left: column, bottom: row, right: column }))
    .reduce(around);
  const near = allowed.filter(
    ({ range }) => meet(range, reach) && given.every((cell) => holds(survey.looks.range, cell)),
  );
  return near.length > 0
    ? near.flatMap((block) => [block, { ...block, range: around(block.range, reach) }])
    : allowed;
}

/** Every candidate that a short search turns up, the best first. From each block it climbs while one change helps. */
export function candidatesOn(clues: Clues): Scored[] {
  const found = new Map<string, Scored>();
  const trials = new Map<string, Trial>();
  const isFixed = clues.answers.cells ?? clues.only;
  let work = 0;

  const trialOf = (block: Block): Trial => {
    const name = `${block.borders} ${rangeName(block.range)}`;
    const known = trials.get(name);
    if (known) return known;
    const drawing = new Drawing(clues, block, 'corners');
    const [choices, scorer] = [choicesIn(drawing), scorerOf(drawing)];
    const cost = WORK_OF_CANDIDATE + drawing.cells.length + WORK_OF_KIND * drawing.kinds.length;
    const score = (chosen: readonly Choice[]): Scored => {
      const scored = scorer(chosen);
      work += cost;
      if (scored.score > (found.get(scored.identity)?.score ?? -Infinity)) found.set(scored.identity, scored);
      return scored;
    };
    work += 3 * cost;
    trials.set(name, { drawing, choices, score });
    return { drawing, choices, score };
  };

  const withOtherRole = ({ drawing, chosen }: Scored): Scored[] => {
    const { choices, score } = trialOf({ range: drawing.range, borders: drawing.lines });
    const mayBePiece = ({ index }: LookGroup): number =>
      Number(choices[index].some(({ role, evidence }) => isPiece(role) && evidence !== 'unknown'));
    return drawing.groups
      .filter(({ index }) => choices[index].length > 1)
      .sort((one, other) => mayBePiece(other) - mayBePiece(one) || other.count - one.count)
      .slice(0, MOST_TRIED)
      .flatMap(({ index }) =>
        choices[index]
          .filter(({ role }) => role !== chosen[index].role)
          .map((choice) => score(withChoice(drawing, chosen, choices, index, choice))),
      );
  };

  /** One change at a time would never get from walls of 1 to walls of 0. */
  const withDigitsSwapped = ({ drawing, chosen, terms }: Scored): Scored[] => {
    if (!terms.oneIsWall) return [];
    const { choices, score } = trialOf({ range: drawing.range, borders: drawing.lines });
    const swapped = drawing.groups.map(
      ({ text, index }) =>
        (text && isBit(text) && choices[index].find(({ role }) => role !== chosen[index].role)) ||
        chosen[index],
    );
    return [score(swapped)];
  };

  const withOtherCells = (from: Scored, moved: readonly CellRange[]): Scored[] => {
    const { lines } = from.drawing;
    const isOnSheet = (one: CellRange): boolean => areaOf(one) > 1 && isWithin(one, clues.survey.looks.range);
    return (isFixed ? [] : moved.filter(isOnSheet)).map((one) => {
      const { drawing, choices, score } = trialOf({ range: one, borders: lines });
      return score(carriedOver(from, drawing, choices));
    });
  };

  const starts: Scored[] = [];
  const start = (block: Block): void => {
    const area = areaOf(block.range);
    const isSmallPartOf = ({ score, terms, drawing: { range } }: Scored): boolean =>
      score > WHOLE_MAZE &&
      terms.parts + terms.breaks + terms.pageAsWall === 0 &&
      2 * area < areaOf(range) &&
      isWithin(block.range, range);
    if (work > MOST_WORK / 2 || area < 2 || starts.some(isSmallPartOf)) return;
    const trial = trialOf(block);
    const guesses = firstGuesses(trial).map(trial.score);
    const walled = guesses.filter(({ terms }) => terms.closed);
    const drawn = guesses.filter(({ terms, walls }) => walls > 0 && !terms.bareWalls);
    // No climb turns a drawing inside out, so the best guesses with an outer wall, and with walls that show, have their own starts.
    starts.push(...new Set([guesses, walled, drawn].filter(({ length }) => length > 0).map(bestOf)));
    // A ruler throws out every place, so no climb from here may find the way past it.
    const rulers = edgesOf(trial.drawing).filter(({ isRuler }) => isRuler && !isFixed);
    if (rulers.length > 0)
      start({ ...block, range: rulers.reduce((range, { side }) => shaved(range, side), block.range) });
  };
  blocksFor(clues).forEach(start);
  starts.sort((one, other) => other.score - one.score);
  const visited = new Set<string>();
  // Dropping a second start leaves the maze the same, but is a step up.
  const stepOf = ({ identity, terms }: Scored): string => `${identity} ${terms.extraEnds}`;
  let [climbs, top] = [0, Number.NEGATIVE_INFINITY];
  for (let at of starts) {
    if (climbs === MOST_CLIMBS || at.score < starts[0].score - HOPELESS) break;
    climbs += Number(!visited.has(stepOf(at)));
    while (!visited.has(stepOf(at)) && work < MOST_WORK) {
      visited.add(stepOf(at));
      const next = bestOf([
        at,
        ...withOtherCells(at, movedBy(at, [-1, 1])),
        ...withOtherRole(at),
        ...withDigitsSwapped(at),
      ]);
      // With no outer wall to stop at, a better edge may lie past a worse one.
      const isStuck = next === at && !at.terms.closed && at.score >= top;
      at = isStuck
        ? bestOf([at, ...withOtherCells(at, [...movedBy(at, [2, 3, 5]), withoutOpenEdges(at)])])
        : next;
      top = Math.max(top, at.score);
    }
  }
  return [...found.values()].sort((one, other) => other.score - one.score);
}
