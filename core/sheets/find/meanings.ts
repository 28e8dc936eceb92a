import { familyOf, IDENTITIES, type ItemRole, ROLES } from '../../level/roles';
import { nearest } from '../../text/nearest';
import type { Role } from '../reading';
import { keyOf, numberIn, tidy } from '../sheet';
import * as WORDS from './words';

export type Colour = keyof typeof WORDS.COLOURS;

/** One thing that a text may stand for. */
export interface Meaning {
  readonly subject: Exclude<WORDS.Subject, 'arrow'>;
  /** A `phrase` holds a sure word among unknown ones, which is enough in a key but not in a maze. */
  readonly certainty: 'fact' | 'usual' | 'phrase' | 'likely';
  /** What pairs a key with its gate where the game has no such colour: the `gold` of `gold key`, or the 2 of `key 2`. */
  readonly pair?: string;
}

/** What can be told of a text without seeing where it stands. */
export interface Text {
  /** As first typed, without the spaces around it. */
  readonly typed: string;
  /** The same for `X` and `x`, and for `1` and `1.0`. */
  readonly key: string;
  /** A sign is one letter, mark or emoji. */
  readonly kind: 'blank' | 'number' | 'sign' | 'word';
  /** The likeliest first. */
  readonly meanings: readonly Meaning[];
  /** Its first meaning, if that is more than a guess. */
  readonly role?: Role;
}

const LONGEST_TEXT = 40;
const MOST_WORDS = 4;
const BOX_DRAWING = /^[\u2500-\u257F]$/;
/** Chinese and Japanese have no spaces between their words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const ARROWS = {
  'arrow-up': /^[↑⬆⇧⇑▲^]+$/u,
  'arrow-right': /^([→➡⇨⇒➔►▶]+|[-=]*>+)$/u,
  'arrow-down': /^[↓⬇⇩⇓▼]+$/u,
  'arrow-left': /^([←⬅⇦⇐◄◀]+|<+[-=]*)$/u,
} as const;

/** The same for every spelling of a name: any case, spacing or hyphens, singular or plural. */
export function nameKey(name: string): string {
  return keyOf(name).replace(/(?<=o)es$|(?<=.)s$/, '');
}

/** As `nameKey`, and without accents. Two letters are no plural: `as` is not `a`. */
export function wordKey(word: string): string {
  if (/^[a-z]*[a-rt-z]$/.test(word)) return word;
  const bare = word.normalize('NFKD').replace(/[\u0300-\u036f\u064b-\u0655]/g, '');
  const key = keyOf(bare).replaceAll('ł', 'l').replaceAll('ß', 'ss');
  return key.length > 3 ? nameKey(key) : key;
}

export const listed = (words = ''): string[] => words.split(/,\s+/).filter(Boolean);

/** Gives the names of the lists that a word is in. Its index is built at the first use, to keep start-up quick. */
export function finder<Name extends string>(lists: Partial<Record<Name, string>>): (word: string) => Name[] {
  let index: Map<string, Name[]> | undefined;
  return (word) => {
    index ??= indexOf(lists);
    return index.get(wordKey(word)) ?? [];
  };
}

function indexOf<Name extends string>(lists: Partial<Record<Name, string>>): Map<string, Name[]> {
  const index = new Map<string, Name[]>();
  for (const name of Object.keys(lists) as Name[])
    for (const key of listed(lists[name]).map(wordKey)) index.set(key, [...(index.get(key) ?? []), name]);
  return index;
}

export const namesOf = (role: ItemRole): string[] => [
  IDENTITIES[role].name,
  ...listed(WORDS.OTHER_NAMES[role]),
];

const BUILT_IN = new Map(
  ROLES.flatMap((role) => namesOf(role).map((name) => [nameKey(name), role] as const)),
);

/** The item or end that one of the game's own names stands for. */
export const roleOfName = (name: string): ItemRole | undefined => BUILT_IN.get(nameKey(name));

/** The effect column takes an effect, or the name of an item that has it. */
export function roleOfEffect(effect: string): ItemRole | undefined {
  return ROLES.find((role) => nameKey(role) === nameKey(effect)) ?? roleOfName(effect);
}

const FACTS = { ...WORDS.FACTS };
for (const role of ROLES) {
  // A door has two meanings.
  const names = role === 'exit' ? [] : namesOf(role);
  FACTS[role] = [role, ...names, ...listed(WORDS.EMOJI[role]), ...listed(FACTS[role])].join(', ');
}
const SUBJECTS = [
  ['fact', finder(FACTS)],
  ['usual', finder(WORDS.USUAL)],
  ['likely', finder(WORDS.LIKELY)],
] as const;
const wordsIn = (lists: Readonly<Record<string, string>>): string[] =>
  Object.values(lists)
    .flatMap(listed)
    .map((word) => word.toLowerCase().replaceAll(' ', ''));
const MISSPELT = [
  ...[FACTS, WORDS.COLOURS].flatMap(wordsIn),
  ...[WORDS.USUAL, WORDS.LIKELY].flatMap(wordsIn).filter(({ length }) => length > 5),
];

/** The word that an unknown one may be a typo for. In a short word, one wrong letter makes just another word, as in `hall`. */
function meantBy(word: string): string | undefined {
  const singular = word.length > 6 ? nameKey(word) : word;
  const near = word.length > 2 ? (nearest(word, MISSPELT) ?? nearest(singular, MISSPELT)) : undefined;
  return word.length > 4 || [...word].every((letter) => near?.includes(letter)) ? near : undefined;
}

export const coloursNamed = finder(WORDS.COLOURS);
const waysNamed = finder(WORDS.WAYS);
const glueIn = finder({ filler: WORDS.FILLERS, denial: WORDS.DENIALS });

interface Found extends Omit<Meaning, 'subject'> {
  readonly subject: WORDS.Subject;
}

const lookUp = (word: string): Found[] =>
  SUBJECTS.flatMap(([certainty, find]) => find(word).map((subject) => ({ subject, certainty })));

export const isKnown = (word: string): boolean => lookUp(word).length + coloursNamed(word).length > 0;

/** Two words that make one name, such as `candy cane`, stay together. */
function wordsOf(phrase: string): string[] {
  const parts = phrase.replace(/(\p{Ll})(\p{Lu})|['’]/gu, (_, one, next) => (one ? `${one} ${next}` : ''));
  const pieces = (parts.toLowerCase().match(/[\p{L}\p{M}]+|\d+|[\p{So}←-↓<>^]/gu) ?? []).flatMap((word) =>
    UNSPACED.test(word) ? [...word] : [word],
  );
  const words: string[] = [];
  for (let at = 0; at < pieces.length; ) {
    const size = [6, 5, 4, 3, 2].find((many) => isKnown(pieces.slice(at, at + many).join(''))) ?? 1;
    words.push(pieces.slice(at, at + size).join(''));
    at += size;
  }
  return words;
}

const likely = (found: Found): Found => ({ ...found, certainty: 'likely' });

function meaningsOfPhrase(phrase: string): Found[] {
  const words = wordsOf(phrase).filter((word) => !glueIn(word).includes('filler'));
  if (words.length > MOST_WORDS + 2) return [];
  if (words.some((word) => glueIn(word).includes('denial')))
    // A trap's name often comes with advice, as in `Twizzler, don't touch`.
    return lookUp(words[0]).some(({ subject, certainty }) => subject === 'trap' && certainty === 'fact')
      ? [{ subject: 'trap', certainty: 'phrase' }]
      : [];
  const mended = words.map((word) => (isKnown(word) ? word : (meantBy(word) ?? word)));
  // Beside other words, a letter or an `in` is only part of the sentence.
  const isSentence = words.filter((word) => /[\p{L}\d]/u.test(word)).length > 1;
  const isWeak = (word: string): boolean =>
    /^[a-z]$/.test(word) ? words.length > 1 : isSentence && /^(in|out|go|me|you)$/.test(word);
  const each = mended.map((word, at) =>
    isWeak(word) ? [] : lookUp(word).map((found) => (word === words[at] ? found : likely(found))),
  );
  // Only `opens` hints at a key, though a plural s is lost.
  const found = each.flatMap((meanings, at) => (words[at] === 'open' ? meanings.slice(0, 1) : meanings));
  const [colour] = mended.flatMap(coloursNamed);
  const [way] = mended.flatMap(waysNamed);
  const hasTypo = mended.some((word, at) => word !== words[at]);

  if (found.some(({ subject }) => subject === 'arrow'))
    return way ? [{ subject: `arrow-${way}`, certainty: 'likely' }] : [];
  const lock = found.find(({ subject }) => subject === 'key' || subject === 'gate')?.subject;
  const others = found.filter(({ subject }) => subject !== 'key' && subject !== 'gate');
  if (lock && (colour === 'red' || colour === 'green' || colour === 'blue'))
    return [{ subject: `${colour}-${lock as 'key' | 'gate'}`, certainty: hasTypo ? 'likely' : 'usual' }];
  if (lock && words.length > 1) {
    const pair = colour ?? words.find((word) => /^\d/.test(word));
    // What `opens the red gate` is no gate.
    const sure = others.filter(
      ({ certainty, subject }) => certainty === 'fact' && (isEnd(subject) || !isSentence),
    );
    return [...sure, { subject: lock, certainty: 'likely', pair }, ...others.map(likely)];
  }

  const firsts = each.flatMap((meanings) => meanings.slice(0, 1));
  // A `slippery floor` is ice, but an `ice wall` is a wall, and a `candy shop` the exit.
  const rank = ({ subject, certainty }: Found): number =>
    subject === 'floor' ? 0 : certainty === 'likely' ? 1 : subject === 'ice' || subject === 'toffee' ? 2 : 3;
  const top = Math.max(...firsts.map(rank));
  const heads = each.filter(([first]) => first && rank(first) === top);
  if (heads.length === 0 || (top > 1 && heads.some(([{ subject }]) => subject !== heads[0][0].subject)))
    return [];
  const isWhole = each.every(
    ([first], at) => first?.subject === heads[0][0].subject || !/\p{L}/u.test(words[at]),
  );
  if (!isWhole && words.length > MOST_WORDS) return [];
  return heads[0].map((one): Found => {
    if (one.certainty === 'likely' || (!isWhole && top === 2)) return likely(one);
    // `Start here` may only point the start out.
    return { ...one, certainty: isWhole ? 'usual' : 'phrase' };
  });
}

function meaningsOf(typed: string, key: string): Found[] {
  const arrow = (Object.keys(ARROWS) as (keyof typeof ARROWS)[]).find((role) => ARROWS[role].test(key));
  if (arrow || BOX_DRAWING.test(key)) return [{ subject: arrow ?? 'wall', certainty: 'usual' }];
  const whole = /^[a-z]\P{L}|^\P{L}+[a-z]$/u.test(key) && key.length < 4 ? [] : lookUp(key);
  if (whole.length > 0) return whole;
  if (/^["'`]?[a-z]["'`,;]?$/.test(key)) return key.length > 1 ? lookUp(key).map(likely) : [];
  // Excel numbers the headings of a table, so a top wall of x becomes x, x2, x3.
  if (/^[x#]\d+$/.test(key)) return [{ subject: 'wall', certainty: 'likely' }];
  // What is in brackets may be a remark, as in `Snickers (refill)`, or the point, as in `key (blue)`.
  const [withBrackets, without] = [typed, typed.replace(/\(.*/, '')].map(meaningsOfPhrase);
  const isRemark = without[0]?.certainty === 'usual' && without[0].subject !== 'floor';
  const found = isRemark || withBrackets.length === 0 ? without : withBrackets;
  const meant = found.length === 0 && meantBy(key);
  return meant ? lookUp(meant).map(likely) : found;
}

const MOST_REMEMBERED = 5000;
const texts = new Map<string | undefined, Text>();

export function textOf(cell: string | undefined): Text {
  if (texts.size === MOST_REMEMBERED) texts.clear();
  const text = texts.get(cell) ?? readText(cell);
  if (text.typed.length <= LONGEST_TEXT) texts.set(cell, text);
  return text;
}

/** A program may print each row as a list, as in `[1, 0, 1]`. This reads its first or last cell, but not `Start = (1`. */
export function numberInBrackets(cell: string): number | undefined {
  const [, first, last] =
    /^(?![^=\d]+= ?\(\d)(?:(?:[^=]{1,30}= ?[\w.]{0,12})?[[{(][[{( ]*(\d{1,9})|(\d{1,9}) ?[\]})][\]}) ]*;?)$/.exec(
      tidy(cell),
    ) ?? [];
  return numberIn(first ?? last);
}

function readText(cell: string | undefined): Text {
  const typed = tidy(cell);
  const number = numberIn(typed) ?? numberInBrackets(typed);
  if (number !== undefined) return { typed, key: String(number), kind: 'number', meanings: [] };
  const key = typed.toLowerCase().replace(/[\uFE0E\uFE0F]/g, '');
  if (key === '') return { typed, key, kind: 'blank', meanings: [] };
  const found = key.length > LONGEST_TEXT ? [] : meaningsOf(typed.replace(/[\uFE0E\uFE0F]/g, ''), key);
  const meanings = found.filter((one): one is Meaning => one.subject !== 'arrow');
  const isSure = meanings[0]?.certainty === 'fact' || meanings[0]?.certainty === 'usual';
  const role = isSure ? (meanings[0].subject as Role) : undefined;
  return { typed, key, kind: /^.$/u.test(key) ? 'sign' : 'word', meanings, role };
}

/** The item or end that a name in a list most likely means. A key or a gate is red unless it says. */
export function likelyItem(name: string): ItemRole | undefined {
  const subject = textOf(name).meanings[0]?.subject;
  if (subject === 'key' || subject === 'gate') return `red-${subject}`;
  return subject === 'wall' || subject === 'floor' ? undefined : subject;
}

/** What 2 and 3 mean in a maze of zeros and ones. */
export const DIGIT_ENDS: ReadonlyMap<string, 'start' | 'exit'> = new Map([
  ['2', 'start'],
  ['3', 'exit'],
]);

export const isBit = ({ key }: Text): boolean => key === '0' || key === '1';

export const isEnd = (role: string | undefined): role is 'start' | 'exit' =>
  role === 'start' || role === 'exit';

export const isArrow = (role: string | undefined): boolean => familyOf(role ?? '') === 'Arrows';

/** Whether it is an end or an item. */
export const isPiece = (role: Role | undefined): role is ItemRole =>
  role !== undefined && role !== 'wall' && role !== 'floor';

/** A wall or a floor, in letters or in digits. */
export const isGround = (text: Text): boolean => text.role === 'wall' || text.role === 'floor' || isBit(text);

/** A usual symbol for a wall, a floor or an end. */
export const isSymbol = (text: Text): boolean =>
  isGround(text) || isEnd(text.role) || DIGIT_ENDS.has(text.key);

/** Many lists of items name the game's own pictures, such as `candy-cane.png`, and need no file for them. */
export function isBuiltInPicture(url: string): boolean {
  return ROLES.flatMap(namesOf).some((name) => keyOf(`${name}.png`) === keyOf(url));
}
