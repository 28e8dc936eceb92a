import { type CellRange, rangeName } from '../address';
import { sum, tally } from '../counting';
import type { Border } from '../sheet';
import { linesIn, weightsOn } from './borders';
import type { CellLook, LookGrid } from './looks';
import { isSymbol } from './meanings';
import { areaOf, around, thicknessOf, type Use } from './ranges';

/** Some cells that may be a maze. Blocks are only proposed here: the score decides among them. */
export interface Block {
  readonly range: CellRange;
  /** The lightest line that is a wall, if the walls are cell borders. */
  readonly borders?: Border;
}

const COMMON_LOOKS = 4;
const MOTLEY = 16;
const DEEPEST = 5;
const MOST_STRIPS = 12;
const MOST_BLOCKS = 60;
/** Cells visited. A large sheet is cut by its first kind of ink alone. */
const MOST_WORK = 1_000_000;

/** The stretches that are used, parted at the widest gaps alone. */
function stretchesOf(used: Uint8Array, offset: number): { gap: number; stretches: [number, number][] } {
  const lines = [...used.keys()].filter((at) => used[at]).map((at) => at + offset);
  const gap = lines.reduce((widest, line, at) => Math.max(widest, line - (lines[at - 1] ?? line) - 1), 0);
  const stretches: [number, number][] = [];
  lines.forEach((line, at) => {
    if (at === 0 || (gap > 0 && line - lines[at - 1] > gap)) stretches.push([line, line]);
    else stretches[stretches.length - 1][1] = line;
  });
  return { gap, stretches };
}

const largestFirst = (one: CellRange, other: CellRange): number => areaOf(other) - areaOf(one);

/** The range round all that is used, then those that its widest gaps cut it into, and so on. */
function cutUp(range: CellRange, useOf: (range: CellRange) => Use, depth = 0): CellRange[] {
  const use = useOf(range);
  const [rows, columns] = [stretchesOf(use.rows, range.top), stretchesOf(use.columns, range.left)];
  if (rows.stretches.length === 0 || columns.stretches.length === 0) return [];
  const [[top], [left]] = [rows.stretches[0], columns.stretches[0]];
  const [bottom, right] = [rows, columns].map(({ stretches }) => stretches[stretches.length - 1][1]);
  const whole = { top, left, bottom, right };
  if (depth === DEEPEST || rows.gap + columns.gap === 0) return [whole];
  const strips =
    rows.gap > columns.gap
      ? rows.stretches.map(([from, to]) => ({ ...whole, top: from, bottom: to }))
      : columns.stretches.map(([from, to]) => ({ ...whole, left: from, right: to }));
  const parts = strips.sort(largestFirst).slice(0, Math.max(2, MOST_STRIPS >> Math.max(0, depth - 1)));
  return [whole, ...parts.flatMap((strip) => cutUp(strip, useOf, depth + 1))];
}

/** Among dozens of looks that are about as common, as in walls of all colours, no one marks out a drawing. */
function commonValues(looks: LookGrid, keyOf: (look: CellLook) => string): string[] {
  const counts = tally([...looks.extents].map(([look, { count }]) => [keyOf(look), count])).filter(
    ([value, count]) => value && count > 2,
  );
  const isMotley = counts.length > 0 && counts[0][1] * MOTLEY < sum(counts, ([, count]) => count);
  return isMotley ? [] : counts.slice(0, COMMON_LOOKS).map(([value]) => value);
}

/** Ways to tell a drawing from what is round it: by all that shows, by all but a background, or by one look. */
function inksOf(looks: LookGrid): ((look: CellLook) => unknown)[] {
  const fills = commonValues(looks, ({ fill }) => fill);
  const texts = commonValues(looks, ({ text }) => text.key);
  return [
    ({ text, fill }) => text.key || fill,
    ({ text }) => isSymbol(text) || text.role,
    ({ fill }) => fill,
    ({ text }) => text.key && text.kind !== 'word',
    ...fills
      .slice(0, 2)
      .flatMap((background) => [
        ({ text, fill }: CellLook) => text.role || (fill && fill !== background),
        ({ fill }: CellLook) => fill !== background,
      ]),
    ...fills.map((ink) => (look: CellLook) => look.fill === ink),
    ...texts.map((ink) => (look: CellLook) => look.text.key === ink),
  ];
}

/** The blocks whose cell borders could be walls. */
export function linedBlocks({ sheet, range }: LookGrid): Block[] {
  return weightsOn(sheet).flatMap((borders) =>
    cutUp(range, (within) => linesIn(sheet, within, borders)).map((lined) => ({ range: lined, borders })),
  );
}

/** The blocks of a sheet that are worth scoring, largest first. */
export function findBlocks(looks: LookGrid): Block[] {
  if (areaOf(looks.range) === 0) return [];
  const lined = linedBlocks(looks).filter(({ range }) => thicknessOf(range) > 1);
  const ranges = lined.map(({ range }) => range);
  // Floor that is typed as spaces reaches past all the ink.
  if (looks.sheet.rows.some((cells) => cells.at(-1) === ' ')) ranges.push(looks.range);
  const tried = new Set<string>();
  let work = 0;
  for (const isInk of inksOf(looks)) {
    const inked = Uint8Array.from(looks.all, (look) => Number(Boolean(isInk(look))));
    // Bare cells (look 0) have no extent. Where they are ink, the painted page round them bounds the search.
    const extents: CellRange[] = [...looks.extents].flatMap(([{ id }, extent]) =>
      inked[id] !== inked[0] ? [extent] : [],
    );
    if (extents.length === 0 || tried.has(inked.join(''))) continue;
    tried.add(inked.join(''));
    const whole = extents.reduce(around, extents[0]);
    const useOf = (range: CellRange): Use => {
      work += areaOf(range);
      return looks.use(range, inked);
    };
    ranges.push(...(work < MOST_WORK ? cutUp(whole, useOf) : [whole]));
  }
  const distinct = [...new Map(ranges.map((range) => [rangeName(range), { range }])).values()];
  return [...distinct, ...lined]
    .filter(({ range }) => areaOf(range) > 1)
    .sort((one, other) => largestFirst(one.range, other.range))
    .slice(0, MOST_BLOCKS);
}
