import { type End, isTile } from '../../../level/roles';
import { sum } from '../../counting';
import { endOfColour, hueOfFill, isDark } from '../../find/colours';
import type { KeyLine } from '../../find/keys';
import {
  DIGIT_ENDS,
  isArrow,
  isBit,
  isEnd,
  isGround,
  isPiece,
  listed,
  type Meaning,
  type Text,
} from '../../find/meanings';
import { FIRST_LETTERS } from '../../find/words';
import type { Role, RoleSource } from '../../reading';
import { type Drawing, isAllOver, isMixed, type LookGroup } from './drawing';
import { colourer } from './locks';
import { partsOf } from './shape';
import { answeredRoles, closedBy, keyedGroup } from './told';

/** What speaks for an end or an item. Each is a term of the score. */
export type Evidence = 'letter' | 'otherLetter' | 'label' | 'colour' | 'likely' | 'unknown';

/** A role that a look could have. */
export interface Choice {
  readonly role: Role;
  readonly source: RoleSource;
  readonly evidence?: Evidence;
  /** The line of the key that speaks of the look. */
  readonly line?: KeyLine;
}

const FLOOR: Choice = { role: 'floor', source: 'evidence' };
const WALL: Choice = { role: 'wall', source: 'evidence' };
const LONGEST_NAME = 20;
export const FEW_CELLS = 5;

const guess = (role: Role, evidence: Evidence = 'likely'): Choice => ({ role, source: 'guess', evidence });
const isSure = ({ certainty }: Meaning): boolean => certainty === 'usual' || certainty === 'fact';
export const showsArrow = ({ text }: LookGroup): boolean => isArrow(text?.meanings[0]?.subject);
const hinted = (role: Role): Choice => (isPiece(role) ? guess(role) : role === 'wall' ? WALL : FLOOR);

/** Arrows that run all the way from the start to the exit may only show the route. */
function arrowsShowRoute(drawing: Drawing): boolean {
  const { kinds, cells, sheetColumns, sheetRows, givenEnds } = drawing;
  const marked = kinds.filter(
    ({ text, fill }) => isEnd(text.text?.role) || (fill.count === 1 && endOfColour(fill.fill)),
  );
  const given = Object.values(givenEnds).map((cell) => drawing.cellAt(cell));
  const drawn = marked.map(({ first }) => first);
  const blocks = kinds.map((kind) => Number(!showsArrow(kind.text) && !marked.includes(kind)));
  const walls = Uint8Array.from(cells, (kind, at) => (given.includes(at) ? 0 : blocks[kind]));
  const { partAt } = partsOf({ width: sheetColumns.length, height: sheetRows.length, walls });
  const areJoined = (ends: number[]): boolean =>
    new Set(ends).size > 1 && ends.every((end) => partAt[end] && partAt[end] === partAt[ends[0]]);
  return [drawn, given, [...drawn, ...given]].some(areJoined);
}

/** What a drawing as a whole is like, which decides what each of its looks could mean. */
class DrawingTraits {
  readonly lines: ReadonlyMap<LookGroup | undefined, KeyLine>;
  readonly answered: ReadonlyMap<LookGroup, Role>;
  readonly roleOf: ReturnType<typeof colourer>;
  /** How many cells hold 0 or 1, if the maze is drawn in them. */
  readonly digits: number;
  readonly isTyped: boolean;
  readonly hasWalls: boolean;
  readonly hasArrows: boolean;
  readonly arrowsShowRoute: boolean;
  readonly hasKeys: boolean;
  readonly hasGates: boolean;
  readonly hasGuessedSweets: boolean;
  readonly exits: number;
  /** What is spelt out in a word with one meaning. */
  readonly spelt: readonly string[];
  /** The ends that nothing gives or marks for sure. */
  readonly unmarked: readonly End[];

  constructor(readonly drawing: Drawing) {
    const { groups, cells, kinds, borders, givenEnds, key } = drawing;
    const cellsIn = (test: (group: LookGroup) => unknown): number =>
      sum(groups, (group) => (test(group) ? group.count : 0));
    const bits = cellsIn(({ text }) => text && isBit(text));
    this.digits = bits > Math.max(1, cellsIn(({ text }) => text && isGround(text)) - bits) ? bits : 0;
    this.answered = answeredRoles(drawing, this.digits > 0);
    this.lines = new Map(key.toReversed().map((line) => [keyedGroup(drawing, line), line]));
    const meanings = groups.map((group) => [
      ...(this.lines.get(group)?.label.meanings ?? []),
      ...(group.text?.meanings ?? []),
    ]);
    this.roleOf = colourer(drawing, meanings);
    this.isTyped = !borders && cellsIn(({ fill }) => fill) * 8 < cells.length;
    this.hasWalls =
      borders ||
      groups.some(
        ({ text, fill, count, kinds: own }) =>
          text?.role === 'wall' || (fill && (count > FEW_CELLS || own.some(({ shown }) => !shown.key))),
      );
    this.hasArrows = groups.some(
      (group) => showsArrow(group) && group.text?.meanings[0].certainty === 'usual',
    );
    this.arrowsShowRoute = this.hasArrows && arrowsShowRoute(drawing);
    this.hasKeys = meanings.some(([first]) => first?.subject.endsWith('key'));
    this.hasGates = meanings.flat().some(({ subject }) => subject.endsWith('gate'));
    this.hasGuessedSweets = groups.some(
      ({ text }) =>
        text?.kind === 'word' && !text.role && ['refill', 'heal'].includes(text.meanings[0]?.subject),
    );

    const { paint } = kinds[cells[0]];
    const isInOuterWall = (group: LookGroup): boolean =>
      group.text?.kind === 'sign' && paint !== '' && group.kinds.every((kind) => kind.paint === paint);
    const marks = groups.filter(
      (group) =>
        meanings[group.index][0] &&
        (isSure(meanings[group.index][0]) ||
          (this.lines.has(group) && meanings[group.index][0].certainty === 'phrase')) &&
        !isAllOver(drawing, group) &&
        !isInOuterWall(group),
    );
    const mayBeGate = ({ index, text }: LookGroup): boolean =>
      this.hasKeys &&
      !/^[a-z]$/.test(text?.key ?? '') &&
      meanings[index].some(({ subject }) => subject === 'gate');
    const marked = [
      ...marks.filter((group) => !mayBeGate(group)).map(({ index }) => meanings[index][0].subject),
      ...this.answered.values(),
    ];
    this.spelt = groups.flatMap(({ text }) =>
      text?.meanings[0]?.certainty === 'fact' ? text.meanings[0].subject : [],
    );
    this.exits = marks.filter(({ index }) => meanings[index][0].subject === 'exit').length;
    this.unmarked = (['start', 'exit'] as const).filter((end) => !givenEnds[end] && !marked.includes(end));
  }
}

/** Whether an item may be what the walls are made of: nothing else is, the key hints so, or it is a sweet on dark paint. */
function couldBuildWalls({ hasWalls, lines }: DrawingTraits, group: LookGroup): boolean {
  const { text, kinds } = group;
  if (!hasWalls || lines.get(group)?.label.meanings[0]?.subject === 'wall') return true;
  return !isTile(text?.role) && !isEnd(text?.role) && kinds.every(({ paint }) => isDark(paint));
}

/** Beside numbered cells that have other walls, the 12 of `wall 12` may be a measure. */
const mayBeMeasure = (drawing: Drawing, group: LookGroup): boolean =>
  group.text?.kind === 'number' &&
  (drawing.borders || drawing.groups.some(isMixed)) &&
  !isAllOver(drawing, group) &&
  group.kinds.some(({ fill }) => fill.kinds.length > 1);

/** A label on a colour that is all over the drawing may only be a heading in the floor's colour. */
const mayBeHeading = (drawing: Drawing, group: LookGroup, { place }: KeyLine): boolean =>
  group.fill !== '' && drawing.looks.at(place).fill === group.fill && group.count * 4 > drawing.cells.length;

/** The roles that an answer, the key or a word with one meaning leaves. */
function factsOf(traits: DrawingTraits, group: LookGroup): Choice[] | undefined {
  const { drawing, roleOf } = traits;
  const [{ text }, line, answer] = [group, traits.lines.get(group), traits.answered.get(group)];
  if (answer) return [{ role: answer, source: 'answer' }];
  if (isMixed(group)) return [FLOOR];
  const told = line?.label.meanings ?? [];
  if (line?.label.role === 'wall' && mayBeMeasure(drawing, group)) return [guess('floor')];
  // A phrase that merely mentions a wall or an end is too weak to overrule a usual symbol.
  const isWeak =
    told[0]?.certainty === 'phrase' &&
    text?.role &&
    (isEnd(told[0].subject) || !isPiece(roleOf(group, told[0])));
  if (told[0] && told[0].certainty !== 'likely' && !isWeak) {
    const gate = told.find(({ subject }) => subject === 'gate' && traits.hasKeys && traits.exits > 1);
    const meant = told.filter(({ certainty }) => certainty === told[0].certainty);
    const keyed = meant.map((one): Choice => ({ role: roleOf(group, one), source: 'key', line }));
    if (line && mayBeHeading(drawing, group, line))
      return [
        ...keyed.map((one) => (isPiece(one.role) && !isTile(one.role) ? guess(one.role, 'unknown') : one)),
        guess('floor'),
      ];
    return [...keyed, ...(gate ? [guess(roleOf(group, gate))] : [])];
  }
  if (text?.role && showsArrow(group) && /one.?way|arrow/i.test(line?.label.key ?? ''))
    return [{ role: text.role, source: 'key', line }];
  const mayBeWall = isPiece(text?.role) && isAllOver(drawing, group) && couldBuildWalls(traits, group);
  return text?.role && text.meanings[0].certainty === 'fact' && !mayBeWall
    ? [{ role: text.role, source: 'known' }]
    : undefined;
}

function choicesOfMeaning(traits: DrawingTraits, group: LookGroup, text: Text, meaning: Meaning): Choice[] {
  const role = traits.roleOf(group, meaning);
  const [isEverywhere, isKeyed] = [isAllOver(traits.drawing, group), traits.lines.has(group)];
  const isLetter = text.kind === 'sign' && /^\p{sc=Latn}$/u.test(text.key);
  // Among zeros and ones, an x or an o may be a mistake.
  if (!isPiece(role))
    return [
      isSure(meaning) ? { role, source: group.count * 8 < traits.digits ? 'guess' : 'known' } : hinted(role),
    ];
  if (showsArrow(group) && traits.hasArrows)
    return traits.arrowsShowRoute || isKeyed
      ? [guess('floor'), guess(role, traits.arrowsShowRoute ? 'unknown' : 'likely')]
      : [{ role, source: 'known' }];
  if (isEnd(role)) {
    if (isLetter && traits.spelt.includes(role)) return [];
    if (isEverywhere || !isSure(meaning))
      return !isEverywhere && traits.unmarked.includes(role) ? [guess(role)] : [];
    const rank = listed(FIRST_LETTERS).includes(text.key.normalize('NFKC')) ? 'letter' : 'otherLetter';
    return [{ role, source: 'known', evidence: isKeyed ? 'unknown' : isLetter ? rank : 'label' }];
  }
  if (isSure(meaning)) return [{ role, source: 'known' }];
  // A letter hints at an item only in a typed maze, or as one of a key and its gate.
  const isHint =
    meaning.subject === 'gate'
      ? traits.hasKeys && !isEverywhere
      : traits.isTyped || (meaning.subject === 'key' && traits.hasGates);
  return isHint || !isLetter ? [guess(role)] : [];
}

function choicesOfText(traits: DrawingTraits, group: LookGroup, text: Text): Choice[] {
  const digit = traits.digits > 0 && !isAllOver(traits.drawing, group) && DIGIT_ENDS.get(text.key);
  if (digit) return [{ role: digit, source: 'known', evidence: 'otherLetter' }];
  // Among everyday sweets, an unknown word is likely to be one more.
  if (traits.hasGuessedSweets && text.kind === 'word' && text.meanings.length === 0 && group.count < 4)
    return [guess('heal')];
  return text.meanings.flatMap((meaning) => choicesOfMeaning(traits, group, text, meaning));
}

function choicesOfFill(
  { drawing, unmarked, hasKeys }: DrawingTraits,
  { fill, count, kinds }: LookGroup,
): Choice[] {
  const [end, hue, choices] = [endOfColour(fill), hueOfFill(fill), [] as Choice[]];
  const written = kinds.filter(({ shown }) => shown.key);
  // A patch of colour may have `ice` written on it once.
  const { role } =
    written.length === 1 && kinds.length === 2 && written[0].text.kinds.length === 1 ? written[0].shown : {};
  if (fill && (role === 'ice' || role === 'toffee') && count * 2 < drawing.cells.length)
    choices.push(guess(role));
  if (end && count === 1 && (unmarked.includes(end) || drawing.givenEnds[end]))
    choices.push({ role: end, source: 'evidence', evidence: 'colour' });
  if (hue && hasKeys && written.length === 0 && count <= FEW_CELLS) choices.push(guess(`${hue}-gate`));
  return choices;
}

/** The roles that a look could have, where no fact settles it. */
function choicesOf(traits: DrawingTraits, group: LookGroup): Choice[] {
  const { drawing, unmarked, isTyped } = traits;
  const [{ text, count, kinds, fill }, line] = [group, traits.lines.get(group)];
  // Cells with no text are told apart by their fills, if they have any.
  if (text ? !text.key && kinds.some(({ paint }) => paint) : !fill && count === drawing.cells.length)
    return [FLOOR];
  if (
    !fill &&
    !text?.key &&
    drawing.groups.some((other) => other.text?.role === 'wall' && other.count > FEW_CELLS)
  )
    return [FLOOR];
  const isHint = ({ certainty, subject }: Meaning): boolean =>
    certainty === 'likely' || subject !== text?.role;
  const told = line?.label.meanings.slice(0, 1).filter(isHint) ?? [];
  const own = [
    ...told.map((one) => hinted(traits.roleOf(group, one))),
    ...(text ? choicesOfText(traits, group, text) : choicesOfFill(traits, group)),
  ];

  const givenCells = Object.values(drawing.givenEnds).filter((cell) =>
    kinds.some((kind) => kind === drawing.kindAt(cell)),
  );
  if (count <= givenCells.length && own.every(({ role }) => role !== 'wall'))
    return [
      own.find(({ role, source }) => isEnd(role) && source !== 'guess') ?? { role: 'floor', source: 'known' },
    ];
  if (own[0]?.source === 'known' && isPiece(own[0].role) && !isEnd(own[0].role))
    return showsArrow(group)
      ? [own[0], WALL]
      : couldBuildWalls(traits, group)
        ? [own[0], { role: 'wall', source: 'guess' }]
        : own;

  const isWriting =
    drawing.borders || (!isTyped && text?.kind === 'word' && count < (own.length > 0 ? 3 : FEW_CELLS));
  const isUnknown = text
    ? text.key.length <= LONGEST_NAME &&
      (text.kind === 'sign' || text.meanings.every(({ subject }) => subject === 'wall' && !isTyped)) &&
      !(isBit(text) && (isTyped || traits.digits > 0)) &&
      text.key
    : fill && own.length === 0;
  return [
    ...(count > 2 && own.some(({ role }) => isEnd(role)) ? [FLOOR] : []),
    ...own,
    FLOOR,
    ...(isWriting ? [] : [WALL]),
    // A start is never invented while an unexplained look might be it.
    ...(count === 1 && isUnknown ? unmarked.map((end) => guess(end, 'unknown')) : []),
  ].map((choice) => (line ? { ...choice, line } : choice));
}

/** For each of a drawing's groups, the roles that it could have, with the usual one first. */
export function choicesIn(drawing: Drawing): Choice[][] {
  const [traits, isClosed] = [new DrawingTraits(drawing), closedBy(drawing)];
  return drawing.groups.map((group) => {
    const isAllowed = ({ role, source }: Choice): boolean =>
      source === 'answer' || (role !== 'wall' && source !== 'guess') || !isClosed(group);
    const all = (factsOf(traits, group) ?? choicesOf(traits, group)).filter(isAllowed);
    const distinct = all.filter(({ role }, at) => all.findIndex((other) => other.role === role) === at);
    return distinct.length > 0 ? distinct : [FLOOR];
  });
}
