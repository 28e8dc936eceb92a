// Names in no known platform's form, such as `ID - NAME - DATE`: which part of them tells the pupils apart.
import { nameParts } from '../../sheets/file-names';
import { byName } from './names';
import { isClassName, type Owner, ownerIn, stemOf } from './platform-names';

/** How a download's names are cut up, for the teacher to see and change. Plain data. */
export interface Naming {
  /** Those of one of the names. */
  readonly parts: readonly string[];
  /** The pupil's part, from 1. With 0, the names count as they stand. */
  readonly chosen: number;
  /** Another part looks more like the pupils' names, and no gradebook has settled it, so the marks wait. */
  readonly isClose?: boolean;
}

export interface NamingHints {
  /** The teacher's choice, as `Naming.chosen`. */
  readonly namePart?: number;
  /** The gradebook's pupils. */
  readonly roster?: { readonly entries: readonly { name: string; logins?: readonly string[] }[] };
  /** For later work: how its assignment spells this name, if a pupil there has it. */
  readonly known?: (name: string) => string | undefined;
}

/** A pupil's folder or file. */
export interface Named {
  readonly name: string;
  readonly isFolder: boolean;
}

export interface PartOwner extends Owner {
  /** What tells namesakes apart. */
  readonly besides: string;
}

const DASH = /\s[-–]\s/;
const DATE =
  /^(\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-]\d{4}|(\d\d?\.? \p{L}{3,}\.?|\p{L}{3,}\.? \d\d?),? \d{4}|20\d\d[01]\d[0-3]\d(T?\d{4,6})?$)/u;
const ID = /^\p{L}{0,2}\d[\d-]*$/u;
/** Two words or more, of which the first and the last have no small initial. */
const FULL_NAME = /^[\p{Lu}\p{Lo}]\S*( \S+)* [\p{Lu}\p{Lo}\d]\S*$/u;
const FIRST_NAME = /^[\p{Lu}\p{Lo}][^\s\d]*$/u;
/** A few surnames are among these, so one of them only makes a name less likely. */
const TITLE_WORD =
  /\b(cand(y|ies)|sweets?|sugar|chocolate|shop|factory|castle|tower|cave|dungeon|temple|island|forest|jungle|labyrinth|puzzle|escape|adventure|quest|challenge|homework|task|level|game|doug|the|my)\b/i;
const SECOND_TRY = / \(\d+\)$/;
/** The game names a run's file `TITLE - PLAYER - RESULT`. */
const SAVED_RUN = / - (won in \d+ moves?|\d+ won)( ?\(\d+\))?\.json$/;
/** A maze, its items and its settings. */
const FILES_EACH = 3;
/** The first part is the usual place for a name, so another must be this much likelier. */
const MARGIN = 0.25;

/** In milliseconds, or 0 where the order of day and month, or the month's name, isn't known. */
function timeOf(date: string): number {
  const digits = /^(20\d\d)-?(\d\d)-?(\d\d)\D?(\d\d)?\D?(\d\d)?\D?(\d\d)?/.exec(date);
  if (digits) {
    const [year, month, ...rest] = digits.slice(1).map((part = '0') => Number(part));
    return Date.UTC(year, month - 1, ...rest);
  }
  const clock = date.replace(/(?<=\d{4},? )(\d\d?)[._]?(\d\d)\s?/, '$1:$2 ');
  return (/\p{L}{3}/u.test(date) && Date.parse(`${clock} UTC`)) || 0;
}

const isName = (value: string): boolean =>
  !DATE.test(value) && !ID.test(value) && !nameParts(`${value}.csv`).kind && ownerIn(`${value}.csv`) !== '';

/** Whether they are the pupils' own numbers, such as `s1001`. */
function areNumbers(values: readonly string[]): boolean {
  const numbers = values.filter((value) => ID.test(value) && /\d{3}/.test(value) && !DATE.test(value));
  return 2 * numbers.length > values.length && new Set(numbers).size > 1;
}

/** How much one part of all the names looks like a class list, from 0 to 2. */
function likeness(values: readonly string[], fewest: number): number {
  const names = values.filter(isName);
  const different = new Set(names).size;
  if (different < fewest) return 0;
  const scoreOf = (name: string): number => (TITLE_WORD.test(name) ? 0.5 : FULL_NAME.test(name) ? 2 : 1);
  const mean = names.reduce((sum, name) => sum + scoreOf(name), 0) / values.length;
  return mean * Math.min(1, (FILES_EACH * different) / names.length);
}

/** Undefined where the names have no parts. `ownerOf` gives nothing for a name that counts as it stands. */
export function cutNames(
  all: readonly Named[],
  { namePart, roster }: NamingHints,
): { naming: Naming; ownerOf(named: Named): PartOwner | undefined } | undefined {
  const stem = ({ name, isFolder }: Named): string => (isFolder ? name : stemOf(name));
  const cutAt = (separator: RegExp | string, named: Named): string[] => stem(named).split(separator);
  const holdsForMost = (test: (named: Named) => boolean): boolean => 2 * all.filter(test).length > all.length;
  const isStamped = holdsForMost((named) =>
    cutAt('_', named).some((part) => DATE.test(part) && !DASH.test(part)),
  );
  const separator = [...(isStamped ? ['_'] : []), DASH, '_'].find((one) =>
    holdsForMost((named) => cutAt(one, named).length > 1),
  );
  if (!separator) return undefined;

  const cut = all.map((named) => cutAt(separator, named)).filter(({ length }) => length > 1);
  const parts = cut.toSorted((one, other) => one.length - other.length)[cut.length >> 1];
  /** The last part is the last of every name, however many its title has. */
  const indexIn = ({ length }: readonly string[], part: number): number =>
    part === parts.length && separator === DASH ? length - 1 : part - 1;
  const find = byName(roster?.entries ?? [], ({ name, logins = [] }) => [name, ...logins]);
  const isDate = (part: string): boolean => DATE.test(part);
  const inAll = new Set(parts.filter((part) => cut.every((own) => own.includes(part))));
  /** `Ada_Sample_DATE` has one name in two parts. */
  const endOf = (own: readonly string[], at: number): number => {
    if (separator === DASH || own.findIndex(isDate) < at || find(own[at] ?? '').length > 0) return at + 1;
    return Math.max(
      at + 1,
      own.findIndex((part, index) => index >= at && (inAll.has(part) || !isName(part))),
    );
  };
  const nameIn = (own: readonly string[], part: number): string => {
    const at = indexIn(own, part);
    return own.slice(at, endOf(own, at)).join(' ').replace(SECOND_TRY, '').trim();
  };
  const values = parts.map((_, at) => cut.map((own) => nameIn(own, at + 1)));
  const bestOf = (scores: number[], least: number): number =>
    Math.max(...scores) > least ? scores.indexOf(Math.max(...scores)) + 1 : 0;
  const listed = (names: readonly string[]): number => (roster ? new Set(names.flatMap(find)).size : 0);
  const differs = (names: readonly string[]): boolean => likeness(names, 2) > 0 || areNumbers(names);
  // After a platform's stamp comes what the pupil called their file.
  const beforeStamp = separator === DASH ? [] : values.slice(0, Math.max(0, parts.findIndex(isDate)));
  const candidates = beforeStamp.some(differs) ? beforeStamp : values;
  // Where no part differs, it is a class of one.
  const fewest = candidates.some(differs) ? 2 : 1;
  const likenesses = candidates.map((names) => likeness(names, fewest));
  // An underscore, or a dash in a folder's name, may well stand between a first name and a last.
  const isPlain =
    separator === DASH &&
    (!holdsForMost(({ isFolder }) => isFolder) || likenesses.filter(Boolean).length < 2);
  // A class may go by first names, but its titles are seldom all so tidy, and all different.
  const isFirstNames =
    2 * values[0].filter((name) => TITLE_WORD.test(name)).length < cut.length &&
    new Set(values[0]).size >= Math.max(...values.map((names) => new Set(names).size)) &&
    values[0].every((name) => isName(name) && (FIRST_NAME.test(name) || FULL_NAME.test(name)));
  const likeliest =
    isPlain || parts.some(isDate)
      ? bestOf(likenesses, isFirstNames && fewest === 2 ? 2 : likenesses[0] + MARGIN) ||
        Number(likenesses[0] > 0) ||
        candidates.findIndex(areNumbers) + 1
      : 0;
  const wholes = listed(
    all.map((named) => (separator === DASH || named.isFolder ? stem(named) : ownerIn(named.name))),
  );
  const player = parts.length === 3 && holdsForMost(({ name }) => SAVED_RUN.test(name)) ? 2 : undefined;
  const settled = namePart ?? player ?? (bestOf(values.map(listed), wholes) || (wholes > 0 ? 0 : undefined));
  const chosen = settled ?? likeliest;
  const isClose = settled === undefined && likenesses.some((score) => score > likenesses[chosen - 1]);

  const ownerOf = (named: Named): PartOwner | undefined => {
    const own = cutAt(separator, named);
    const name = chosen > 0 && own.length > 1 && nameIn(own, chosen);
    const isClassroom = chosen === 1 && separator === DASH && !named.isFolder;
    if (!name || isClassroom) return undefined;
    const at = indexIn(own, chosen);
    const end = endOf(own, at);
    const date = own.find((part, index) => index !== at && DATE.test(part));
    const others = own.filter((part, index) => (index < at || index >= end) && part !== date);
    const id = at > 0 && ID.test(own[0]) && own[0] !== date ? own[0] : undefined;
    const known = { platform: 'none', name, id, serial: date ? timeOf(date) : 0 } as const;
    const folder = date ? `${date}/` : '';
    if (named.isFolder) return { ...known, own: folder, besides: others.join() };
    const afterDate = date ? own.slice(Math.max(at, own.indexOf(date)) + 1) : [];
    const title = (afterDate.length > 0 ? afterDate : others).join(separator === DASH ? ' - ' : '_') || name;
    const ending = (SECOND_TRY.exec(own[at])?.[0] ?? '') + named.name.slice(stem(named).length);
    return { ...known, own: folder + title + ending, besides: id ?? others.find(isClassName) ?? '' };
  };
  return { naming: { parts, chosen, ...(isClose && { isClose }) }, ownerOf };
}
