import { cellOf, type Grid, isFloor, isOnEdge, type Point, pointOf, samePoint } from '../../../level/level';
import { type End, IDENTITIES, type ItemRole } from '../../../level/roles';
import { listOf, quote } from '../../../text/words';
import { cellName, rangeName } from '../../address';
import { weightsOn } from '../../find/borders';
import { colourOfFill } from '../../find/colours';
import { isEnd, isPiece } from '../../find/meanings';
import type { Offer, RoleAnswer } from '../../reading';
import { type Candidate, candidateOf, sharesWalls } from '../candidates/candidate';
import { type Choice, choicesIn } from '../candidates/choices';
import { isMixed, type LookGroup } from '../candidates/drawing';
import { partsOf } from '../candidates/shape';
import { Findings } from '../messages/findings';
import { drawingName, type Ranking } from '../score/ranking';
import type { Scored } from '../score/score';
import { LEADS } from '../score/weights';
import type { ItemsRead } from '../tables/read-items';
import { BOTH_ENDS } from './ends';
import { inFull, mazeOf, placeOf, sampleOf } from './read-maze';

const MOST_OFFERS = 3;
const MOST_TRIED = 12;
const MOST_NAMED = 3;

export function lookName({ text, fill }: LookGroup): string {
  if (text) return text.key ? quote(text.typed) : 'blank cells';
  return fill ? colourOfFill(fill) : 'no colour';
}

export function flagOf(candidate: Candidate, group: LookGroup, role: string): string[] {
  return [group.text ? '--text' : '--fill', `${cellName(sampleOf(candidate.drawing, group))}=${role}`];
}

/** The looks to name so that no other role is left open. Once a wall is named, what is not named is no wall. */
function looksToName({ drawing, chosen, deciders, roles }: Candidate): LookGroup[] {
  const choices = choicesIn(drawing);
  const used = new Set(deciders.filter((_, at) => roles[at] !== 'floor'));
  const hasWall = [...used].some(({ index }) => chosen[index].role === 'wall');
  return drawing.groups.filter((group) => {
    const [{ role, source }, own] = [chosen[group.index], choices[group.index]];
    if (source === 'answer' || isMixed(group)) return false;
    if (role === 'wall') return used.has(group);
    const others = own.filter(
      (one) => one.role !== role && (!hasWall || (isPiece(one.role) && one.source !== 'guess')),
    );
    return isPiece(role)
      ? used.has(group) && (source === 'guess' || own.length > 1)
      : others.length > 0 || source === 'guess' || (!hasWall && Boolean(group.text?.key));
  });
}

function startOfLargestPart(grid: Grid): Point {
  const { partAt, sizes } = partsOf(grid);
  const largest = sizes.reduce((best, size, part) => (size > sizes[best] ? part : best), 0);
  const inGap = partAt.findIndex((part, tile) => part === largest && isOnEdge(grid, tile));
  return pointOf(grid, inGap < 0 ? partAt.indexOf(largest) : inGap);
}

function farthestFrom(grid: Grid, from: Point): Point {
  const [{ width }, closed, found] = [grid, grid.walls.slice(), [cellOf(grid, from)]];
  closed[found[0]] = 1;
  for (const tile of found) {
    for (const next of [
      tile % width > 0 ? tile - 1 : -1,
      (tile + 1) % width > 0 ? tile + 1 : -1,
      tile - width,
      tile + width,
    ])
      if (closed[next] === 0) closed[found[found.push(next) - 1]] = 1;
  }
  const [own, ...others] = found;
  const far =
    others.findLast((tile) => isOnEdge(grid, tile)) ??
    others.at(-1) ??
    grid.walls.findLastIndex((wall, tile) => !wall && tile !== own);
  return pointOf(grid, Math.max(0, far));
}

/** Fills in the missing ends: joined, far apart, and in gaps of the outer wall if it has any. */
function guessEnds(grid: Grid, known: Partial<Record<End, Point>>): Record<End, Point> {
  const [first, last] = [known.start, known.exit].map((end) => (end && isFloor(grid, end) ? end : undefined));
  const start = first ?? (last ? farthestFrom(grid, last) : startOfLargestPart(grid));
  return { start, exit: last ?? farthestFrom(grid, start) };
}

function offerOf(
  candidate: Candidate,
  items: ItemsRead | undefined,
  tellsHidden: boolean,
): { offer: Offer; maze: string }[] {
  const findings = new Findings(candidate.drawing.looks.sheet);
  const { drawing, chosen } = candidate;
  const { answers } = drawing.clues;
  const place = placeOf(drawing);
  const { grid, ends, marked, items: placed } = mazeOf(candidate, findings, items && { ...items, findings });
  const missing = BOTH_ENDS.filter((end) => !ends[end]);
  const [start, exit] = BOTH_ENDS.map(
    (end) => ends[end] ?? marked[end].find((point) => isFloor(grid, point)),
  );
  const guessed = guessEnds(grid, {
    start,
    exit: start && exit && samePoint(start, exit) ? undefined : exit,
  });
  if (!isFloor(grid, guessed.start) || !isFloor(grid, guessed.exit) || samePoint(guessed.start, guessed.exit))
    return [];

  const named = looksToName(candidate);
  const roles = named.map((group): RoleAnswer => ({ look: group.look, role: chosen[group.index].role }));
  const hidden = tellsHidden ? Boolean(answers.hidden) : answers.hidden;
  const flags = [
    ...(place.tab === undefined ? [] : ['--tab', place.tab]),
    ...['--cells', rangeName(place.cells)],
    ...(weightsOn(drawing.looks.sheet).length > 0 ? [place.borders ? '--borders' : '--no-borders'] : []),
    ...(tellsHidden ? [hidden ? '--hidden' : '--no-hidden'] : []),
    ...named.flatMap((group) => flagOf(candidate, group, chosen[group.index].role)),
    ...missing.flatMap((end) => [`--${end}`, `${guessed[end].x},${guessed[end].y}`]),
  ];
  const walls = named
    .filter(({ index }) => chosen[index].role === 'wall')
    .sort((one, other) => other.count - one.count);
  const names = [...new Set(walls.map(lookName))];
  const summary = [
    drawingName(candidate, true),
    ...(names.length > 0
      ? [
          `with walls of ${listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), 'more'] : names, 'and')}`,
        ]
      : []),
    ...named
      .filter(({ index }) => isPiece(chosen[index].role) && chosen[index].source === 'guess')
      .map((group) => `${lookName(group)} as ${IDENTITIES[chosen[group.index].role as ItemRole].name}`),
    ...(tellsHidden ? [`${hidden ? 'with' : 'without'} the hidden cells`] : []),
  ].join(', ');
  const settled = {
    tab: place.tab,
    cells: place.cells,
    borders: place.borders,
    hidden,
    roles: [...(answers.roles ?? []), ...roles],
  };
  const all = { ...answers, ...settled, ...Object.fromEntries(missing.map((end) => [end, guessed[end]])) };
  const maze = JSON.stringify([
    grid.width,
    grid.height,
    guessed,
    placed.map(({ item }) => item),
    grid.walls.reduce((hash, wall) => (Math.imul(hash, 31) + wall) | 0, 0),
  ]);
  return [{ offer: { ...place, answers: all, flags, summary }, maze }];
}

/** Nobody wants a picture that differs only in that S is not the start. */
const onlyDeniesEnds = (one: Scored, { drawing, chosen }: Scored): boolean =>
  one.drawing === drawing &&
  chosen.every(({ role, source }, at) => one.chosen[at].role === role || (source === 'known' && isEnd(role)));

/** A candidate, and then the same with its ends swapped, if one is a mark with no meaning and nothing sure marks the other. */
function bothWaysRound(scored: Scored): Candidate[] {
  const one = inFull(scored, new Findings(scored.drawing.looks.sheet));
  if (!one) return [];
  const ends = one.chosen.filter(({ role }) => isEnd(role));
  // S is the start, but E may stand for an entrance.
  const isWeak = ({ role, evidence = 'label' }: Choice): boolean =>
    ['unknown', 'otherLetter', 'colour'].includes(evidence) || (evidence === 'letter' && role === 'exit');
  if (!ends.every(isWeak) || ends.every(({ evidence }) => evidence !== 'unknown')) return [one];
  const swapped = one.chosen.map(
    (own): Choice =>
      isEnd(own.role) ? { role: own.role === 'start' ? 'exit' : 'start', source: 'guess' } : own,
  );
  return [one, candidateOf(one.drawing, swapped)];
}

/** The best few readings that give different mazes. */
export function offersOf({ candidates, rivals, withHidden }: Ranking, items: ItemsRead | undefined): Offer[] {
  const [best, ...others] = candidates;
  const isNear = (one: Scored): boolean =>
    one.drawing.looks.sheet.file === best.drawing.looks.sheet.file &&
    (rivals.includes(one) || (one.score > best.score - LEADS.offered && !onlyDeniesEnds(one, best)));
  // A maze with no way through, or no outer wall, may be drawn the other way round.
  const isWholer = ({ drawing, terms }: Scored): boolean =>
    drawing === best.drawing &&
    (terms.joined + terms.closed > best.terms.joined + best.terms.closed ||
      (terms.oneIsWall * best.terms.oneIsWall < 0 && !best.terms.closed));
  // Three cuts of one drawing must not crowd out a reading with other walls.
  const otherWalls = others.find(
    (one) => (isNear(one) || isWholer(one)) && one.walls > 0 && !sharesWalls(one, best),
  );
  const tried = best ? [best, withHidden ?? [], otherWalls ?? [], others.filter(isNear)].flat() : [];
  const offers = new Map<string, Offer>();
  for (const scored of tried.slice(0, MOST_TRIED)) {
    if (offers.size >= MOST_OFFERS) break;
    for (const { offer, maze } of bothWaysRound(scored).flatMap((one) =>
      offerOf(one, items, withHidden !== undefined),
    ))
      if (![...offers.values()].some(({ flags }) => flags.join() === offer.flags.join()) && !offers.has(maze))
        offers.set(maze, offer);
  }
  return [...offers.values()].slice(0, MOST_OFFERS);
}
