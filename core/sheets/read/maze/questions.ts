import { samePoint } from '../../../level/level';
import { type End, IDENTITIES } from '../../../level/roles';
import { forShell, listOf, quote } from '../../../text/words';
import { rangeName } from '../../address';
import { endOfColour } from '../../find/colours';
import type { LookGrid } from '../../find/looks';
import { DIGIT_ENDS, isBit, isEnd, isPiece, likelyItem } from '../../find/meanings';
import { meet } from '../../find/ranges';
import type { Role } from '../../reading';
import {
  type Candidate,
  type Counted,
  gridOf,
  groupsWith,
  hasBitWalls,
  isLineArt,
  wallsOf,
} from '../candidates/candidate';
import { showsArrow } from '../candidates/choices';
import { isMixed, type LookGroup } from '../candidates/drawing';
import { edgesOf } from '../candidates/edges';
import { isLock } from '../candidates/locks';
import { closedBy } from '../candidates/told';
import type { Findings } from '../messages/findings';
import { areApart, drawingName, hiddenLinesOf, type Ranking } from '../score/ranking';
import type { Scored } from '../score/score';
import { endsByShape, marksOf } from './ends';
import { flagOf, lookName } from './offers';
import { isPainted } from './read-maze';

/** More cells than any message could use. */
export const MOST_CELLS = 20_000;
const MOST_LOOKS = 100;
const LEAST_RING = 0.6;
const MOST_NAMED = 6;
const MEANINGS = "wall, floor, start, exit or an item's name.";
const CHOOSE = `Choose what it is, or say so in a key beside the maze: ${MEANINGS}`;

export const roleName = (role: Role): string => (isPiece(role) ? IDENTITIES[role].name : role);

/** Gives those of some other candidate's looks whose cells have another role in it. */
function differences(candidate: Candidate, rival: Scored): LookGroup[] {
  const { drawing, roles, chosen } = candidate;
  return drawing.kinds.flatMap(({ text, fill }, at) => {
    const [texts, fills] = [text, fill].map(({ look }) => rival.drawing.groupOf(look));
    const other = rival.drawing.kinds.findIndex((kind) => kind.text === texts && kind.fill === fills);
    if (other < 0 || rival.roles[other] === roles[at]) return [];
    const changed = [text, fill].filter(
      (group, by) => chosen[group.index].role !== rival.chosen[[texts, fills][by]?.index ?? 0].role,
    );
    return changed.slice(0, 1);
  });
}

/** Among typed walls, a text that means nothing may be a mistake. The floor's own text is none, nor is a route typed on blank floor. */
function unknownTexts(candidate: Candidate, isWalledIn: boolean): LookGroup[] {
  const { chosen, drawing } = candidate;
  const marksGivenEnd = ({ text, index }: LookGroup): boolean => {
    const end = text?.role ?? DIGIT_ENDS.get(text?.key ?? '');
    return isEnd(end) && drawing.clues.answers[end] !== undefined && chosen[index].role === 'floor';
  };
  const isUnknown = (group: LookGroup): unknown =>
    group.text?.key && !isMixed(group) && chosen[group.index].source === 'evidence' && !marksGivenEnd(group);
  const floors = groupsWith(candidate, 'floor', 'text').filter(([{ text }]) => text?.key);
  const strays = floors
    .filter(([{ text }]) => !(text && isBit(text) && hasBitWalls(candidate)))
    .filter(([group, count]) => group !== floors[0][0] || count < 3);
  const [[main, most] = [], ...others] = groupsWith(candidate, 'wall', 'text');
  // An outer wall may be in two signs of the author's own, such as trees and mushrooms.
  const isSecondSign = ([{ text }, cells]: Counted): boolean =>
    isWalledIn &&
    [text, main?.text].every((sign) => sign?.kind === 'sign' && !sign.role) &&
    cells * 5 > (most ?? 0) &&
    edgesOf(drawing).some(({ outermost }) =>
      [...outermost.keys()].some((kind) => drawing.kinds[kind].shown === text),
    );
  const walls = others
    .filter((one) => chosen[one[0].index].role === 'wall' && !isLineArt(one) && !isSecondSign(one))
    .filter(([{ text, count }]) => count < 3 || text?.meanings[0]?.subject !== 'wall');
  return [...strays, ...walls].map(([group]) => group).filter(isUnknown);
}

export function didYouMean({ text }: LookGroup, role: Role | undefined): string {
  if (isPiece(role))
    return ` Did you mean ${quote(roleName(role))}?${isLock(role) ? ' Keys and gates are red, green or blue.' : ''}`;
  const subject = text?.key === '0' ? 'floor' : text?.meanings[0]?.subject;
  if (subject !== 'wall' && subject !== 'floor') return '';
  return ` Did you mean ${text?.kind === 'word' ? quote(subject) : `the letter ${quote(subject === 'wall' ? 'x' : 'o')}`}?`;
}

function questionAbout({ chosen, drawing }: Candidate, group: LookGroup): string {
  const [{ text }, { role, line, source }] = [group, chosen[group.index]];
  const isNews = !text?.role || (line && isPiece(role) && role !== text.role);
  const hint = isNews ? didYouMean(group, isPiece(role) || line ? role : likelyItem(text?.typed ?? '')) : '';
  if (line)
    return `The key calls this ${quote(line.label.typed)}${hint ? `.${hint}` : ", which the game doesn't know."} Choose what it is, or call it ${MEANINGS}`;
  if (!text)
    return `What does this colour mean?${hint} Choose, or add a key beside the maze: a cell of this colour, with a word such as wall, floor or start next to it.`;
  if (showsArrow(group) && (text.role || source === 'guess'))
    return `Is ${quote(text.typed)} a one-way tile, or does it only show the route? ${CHOOSE}`;
  if (text.role || isPiece(role) || !text.key || source === 'guess')
    return `What ${text.key ? 'does' : 'do'} ${lookName(group)} mean here?${hint} ${CHOOSE}`;
  const isInDigits = ['0', '1'].every(
    (digit) => (drawing.groupOf({ text: digit })?.count ?? 0) > group.count,
  );
  const mend = isInDigits
    ? ' This maze is drawn in digits, so use 0 and 1, with 2 for the start and 3 for the exit.'
    : `${hint} Type x for a wall, o for floor, S for the start or E for the exit, or explain it in a key beside the maze.`;
  return `${quote(text.typed)} is not a wall or a floor.${mend}`;
}

function askAboutLook(
  candidate: Candidate,
  group: LookGroup,
  walls: readonly LookGroup[],
  findings: Findings,
): void {
  const { role } = candidate.chosen[group.index];
  const [message, kind] = [questionAbout(candidate, group), JSON.stringify(group.look)];
  // Naming one wall unmakes the others, so they are named with it.
  const asWall = [...new Set([...walls, group])].flatMap((one) => flagOf(candidate, one, 'wall'));
  const flags = [
    ...(isPiece(role) ? [flagOf(candidate, group, role)] : []),
    flagOf(candidate, group, 'floor'),
    asWall,
  ];
  const [first, ...others] = candidate.drawing.placesOf(group.kinds, MOST_CELLS);
  findings.ask(
    { about: 'look', look: group.look, suggestion: role },
    message,
    flags.map((one) => one.join(' ')).join(' or '),
    first,
    kind,
  );
  for (const place of others) findings.problems.add(kind, place, () => message);
}

function askAboutWalls(
  candidate: Candidate,
  wall: LookGroup,
  rival: LookGroup | undefined,
  findings: Findings,
): void {
  const question = { about: 'look', look: wall.look, suggestion: 'wall' } as const;
  const mend = 'Choose one, or draw a wall all the way round.';
  if (wall.text && isBit(wall.text) && rival?.text && isBit(rival.text)) {
    findings.ask(question, `Which is the wall here, 0 or 1? ${mend}`, '--wall 0 or --wall 1');
    return;
  }
  const flags = [wall, rival ?? []].flat().map((group) => flagOf(candidate, group, 'wall').join(' '));
  const cells = wall.text
    ? wall.text.key
      ? `with ${lookName(wall)}`
      : 'that are blank'
    : wall.fill
      ? 'with this colour'
      : 'with no colour';
  findings.ask(
    question,
    `Are the cells ${cells} the walls, or the path? ${mend}`,
    flags.join(' or '),
    candidate.drawing.placeOf(wall.kinds[0].first),
  );
}

function whyNoWalls({ all, sheet }: LookGrid): string {
  const { unseen } = all.find((look) => look.unseen && !isPiece(look.unseen.role)) ?? {};
  if (unseen)
    return ` Each ${quote(unseen.typed)} is in a colour that can't be seen. If they are the walls, make them black.`;
  return sheet.tab === undefined
    ? ' A CSV file keeps no colours or borders, so save a painted maze as .xlsx.'
    : '';
}

/** Returns whether it asked. */
function askAboutCells({ candidates: [best], rivals, withHidden }: Ranking, findings: Findings): boolean {
  const { range, looks, clues } = best.drawing;
  const { tab, unknownRules = [] } = looks.sheet;
  const ask = (text: string, flags: string): void => findings.ask({ about: 'drawing' }, text, flags);
  const asked = findings.questions.length;
  const withTab = rivals.some(({ drawing }) => drawing.looks !== looks);
  const places = [best, ...rivals].filter(
    (one, _, all) =>
      !all.some((other) => other.score > one.score && areApart(one, best) && !areApart(one, other)),
  );
  const names = [...new Set(places.map((one) => drawingName(one, withTab)))];
  const cells = `${withTab ? `--tab ${forShell(tab ?? '')} ` : ''}--cells ${rangeName(range)}`;
  if (names.length > 1) {
    const some =
      names.length > MOST_NAMED
        ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]
        : names;
    ask(
      `Which is the maze? It could be ${listOf(some, 'or')}. Choose one, or keep only one, with a wall all the way round.`,
      clues.answers.cells ? '--borders or --no-borders' : `${cells}, or another's cells`,
    );
  }
  if (withHidden) {
    const lines = hiddenLinesOf(withHidden);
    const some = lines.length > MOST_NAMED ? [...lines.slice(0, MOST_NAMED), 'more'] : lines;
    ask(
      `Is the hidden ${listOf(some, 'and')} part of the maze? Choose, or show or delete what is hidden.`,
      '--no-hidden or --hidden',
    );
  }
  const rule = unknownRules.find((one) => one.cells.some((other) => meet(other, range)));
  const unseen = `The game can't work out the colour rule ${quote(rule?.name ?? '')}, so it may not see the colours that you see.`;
  if (rule && clues.answers.cells) findings.warnings.say(unseen);
  else if (rule) ask(`${unseen} Is this your maze?`, cells);
  if (
    best.terms.noWalls &&
    !best.terms.usualFloor &&
    !clues.answers.cells &&
    best.drawing.groupOf({ text: '' })
  ) {
    ask(`This maze has no walls.${whyNoWalls(looks)} Is it an empty room?`, cells);
  }
  return findings.questions.length > asked;
}

/** Whether a guessed end is just where the maze's shape would put it anyway. */
function isBackedByShape(candidate: Candidate, end: End): boolean {
  const grid = gridOf(candidate);
  const marks = marksOf(candidate, grid).filter(({ role }) => isEnd(role));
  const sure = marks.filter(
    ({ role }) => !candidate.chosen.some((one) => one.role === role && one.source === 'guess'),
  );
  const point = endsByShape(grid, Object.fromEntries(sure.map((mark) => [mark.role, mark])))[end];
  return marks.every((mark) => mark.role !== end || (point && samePoint(point, mark)));
}

/** The looks whose roles are guesses however far ahead their candidate is, since nothing that the author drew says so. */
function guessesIn(candidate: Candidate, { terms }: Scored): LookGroup[] {
  const { drawing, chosen, deciders, roles } = candidate;
  const isGuess = ({ index }: LookGroup): boolean => chosen[index].source === 'guess';
  const meant = drawing.kinds.flatMap(({ text, fill, shown, paint }, at) => {
    const role = roles[at];
    const guesses = (role === 'floor' ? [text, fill] : [deciders[at]]).filter(isGuess);
    if (guesses.length === 0 || !isEnd(role) || !shown.key) return guesses;
    const isBacked =
      (fill.count === 1 && endOfColour(paint) === role) ||
      (chosen[text.index].evidence === 'likely' && isPainted(candidate) && isBackedByShape(candidate, role));
    return isBacked ? [] : guesses;
  });
  const isKeyed = chosen.some(({ source, role }) => source === 'key' && role === 'floor');
  const [wall] = wallsOf(candidate);
  const isBare = wall && !wall.fill && !wall.text?.key;
  const isUnderEnds =
    !terms.joined && drawing.kinds.filter(({ fill }, at) => fill === wall && isEnd(roles[at])).length > 1;
  const isPaler = terms.darker < 0 && !terms.closed;
  // With no outer wall, 0 could be the wall as well as 1.
  const isEitherWay =
    !isPainted(candidate) &&
    terms.usualWalls + terms.usualFloor === 0 &&
    terms.ring < LEAST_RING &&
    !terms.closed;
  const walls =
    wall &&
    !isKeyed &&
    chosen[wall.index].source === 'evidence' &&
    (isBare || isEitherWay || isUnderEnds || isPaler)
      ? [wall]
      : [];
  const unusual = groupsWith(candidate, 'floor', 'text').flatMap(([group]) =>
    group.text?.role === 'wall' && chosen[group.index].source !== 'key' ? group : [],
  );
  const isTyped = !isPainted(candidate) || terms.usualFloor * terms.usualWalls > 0.5;
  return [...meant, ...walls, ...unusual, ...(isTyped ? unknownTexts(candidate, terms.closed > 0) : [])];
}

/** Asks about all that the score leaves open, and about each role that is only a guess. */
export function askAbout(
  candidate: Candidate,
  ranking: Ranking,
  findings: Findings,
): { doubted: Set<LookGroup>; areWallsOpen: boolean } {
  const [best] = ranking.candidates;
  const isClosed = closedBy(candidate.drawing);
  const contested = ranking.rivals
    .filter((one) => one.drawing === best.drawing)
    .flatMap((rival) => differences(candidate, rival));
  const isOpen = (group: LookGroup): boolean =>
    !isClosed(group) && candidate.chosen[group.index].source !== 'answer';
  const doubted = new Set([...guessesIn(candidate, best), ...contested].filter(isOpen).slice(0, MOST_LOOKS));
  if (askAboutCells(ranking, findings)) return { doubted: new Set(), areWallsOpen: true };

  const walls = wallsOf(candidate);
  if (doubted.has(walls[0])) {
    const [[floor] = []] = groupsWith(candidate, 'floor', walls[0].text ? 'text' : 'fill');
    askAboutWalls(candidate, walls[0], floor, findings);
    return { doubted: new Set([walls[0]]), areWallsOpen: true };
  }
  for (const group of doubted)
    askAboutLook(candidate, group, walls.filter((one) => !doubted.has(one)).slice(0, MOST_LOOKS), findings);
  return { doubted, areWallsOpen: false };
}
