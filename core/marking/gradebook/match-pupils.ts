import { nameParts } from '../../sheets/file-names';
import type { Decision } from '../decision';
import { grouped } from '../hand-ins/grouped';
import { type HandIn, type Listed, type Pupil, pupilKey } from '../hand-ins/hand-in';
import { byName, wordsOf } from '../hand-ins/names';
import { isAnonymous } from '../hand-ins/platform-names';
import type { GradebookEntry, Roster } from '../settings';
import { plainName } from './read-gradebook';

/** A small number is more likely a copy's or a team's than a pupil's id. */
const TELLING = /\p{L}|\d{3}/u;

type DecisionOf = (key: string) => Decision;

/** The gradebook's pupils by a label, which a decision keeps. It is the same in a later export, unless namesakes have no ids. */
export function pupilChoices({ entries }: Roster): { label: string; entry: GradebookEntry }[] {
  const namesakes = grouped(entries, ({ name }) => name);
  const ids = grouped(entries, ({ id = '' }) => id);
  return entries.map((entry) => {
    const { name, row } = entry;
    const id = ids.get(entry.id ?? '')?.length === 1 ? entry.id : undefined;
    const label = namesakes.get(name)?.length === 1 ? name : `${name} (${id ?? `row ${row + 1}`})`;
    return { label, entry };
  });
}

/** A search of the gradebook by name, user name or id. */
export function entriesNamed({ entries, platform }: Roster): (name: string) => GradebookEntry[] {
  const named = byName(entries, ({ name }) => [name]);
  const known = byName(entries, ({ id, logins = [] }) => [platform === 'none' ? id : undefined, ...logins]);
  const withWord = byName(entries, ({ name }) => wordsOf(name));
  return (name) => {
    // `Ada` may be one pupil's user name, and another's first name.
    const isCode = named(name).length === 0 && withWord(name).length < 2 && TELLING.test(name);
    return isCode ? known(name.replace(/@.*/s, '')) : named(name);
  };
}

const only = <Value>(values: readonly Value[] = []): Value[] => (values.length === 1 ? [values[0]] : []);

/** A folder's name may have the group's before it, and may have lost letters that aren't English. */
function agree(handedIn: string, listed: string): boolean {
  const holds = (whole: string, part: string, least = 1): boolean =>
    wordsOf(part).length >= least && wordsOf(part).every((word) => wordsOf(whole).includes(word));
  const english = (name: string): string => name.replace(/\P{ASCII}|\?/gu, '');
  return (
    holds(handedIn, listed) ||
    holds(listed, handedIn, 2) ||
    holds(english(handedIn), english(listed), 2) ||
    byName([listed], (name) => [name])(handedIn).length > 0
  );
}

/** Takes the task's title and the like out of a name: words that are no pupil's, and that many names have. */
function withoutNoise({ entries }: Roster, pupils: readonly Pupil[]): (name: string) => string {
  const listed = new Set(entries.flatMap(({ name }) => wordsOf(name)));
  const uses = grouped(
    pupils.flatMap(({ name }) => [...new Set(wordsOf(name))]),
    (word) => word,
  );
  const isNoise = (word: string): boolean =>
    !listed.has(word) &&
    (nameParts(word).kind !== undefined || (uses.get(word) ?? []).length > Math.max(1, pupils.length / 2));
  return (name) =>
    wordsOf(name)
      .filter((word) => !isNoise(word))
      .join(' ');
}

/** The key of a pupil who has no hand-in. */
function absentKey({ platform }: Roster, entry: GradebookEntry, taken: ReadonlySet<string>): string {
  const key = pupilKey({ ...entry, platform });
  return taken.has(key) ? `${key}/row ${entry.row}` : key;
}

/** The entries that get each pupil's mark, by their key. No entry gets two. */
export function matchPupils(
  roster: Roster,
  pupils: readonly Pupil[],
  decisionOf: DecisionOf = () => ({}),
): Map<string, GradebookEntry[]> {
  const { entries, platform } = roster;
  const givenTo = (key: string): Decision['pupils'] => decisionOf(key).pupils;
  const keys = new Set(pupils.map(({ key }) => key));
  const byId = grouped(entries, ({ id = '' }) => id);
  const byLabel = new Map(pupilChoices(roster).map(({ label, entry }) => [label, entry]));
  const named = entriesNamed(roster);
  const inGroup = byName(entries, ({ group }) => [group]);
  const bare = withoutNoise(roster, pupils);
  // A school's own numbers meet a platform's only now and then, by chance.
  const ids = pupils.flatMap(({ id, platform }) => (id && platform !== 'none' ? [id] : []));
  const sharesIds = 2 * ids.filter((id) => byId.has(id)).length > Math.min(ids.length, entries.length);
  const isBlind = pupils.length > 1 && pupils.every(({ name }) => name === pupils[0].name);

  const withId = (pupil: Pupil): GradebookEntry[] =>
    only(byId.get(pupil.id ?? ' ')).filter(({ name, id = '', group }) => {
      const isTheirs = pupil.platform === platform || (platform === 'none' && sharesIds);
      if (agree(pupil.name, name)) return true;
      // Canvas makes its own name for a pupil or a group. Moodle's number may be a group's.
      if (pupil.platform !== 'moodle') return isTheirs && pupil.platform === 'canvas';
      if (isBlind || pupil.name === 'Participant') return isTheirs;
      return isTheirs && name.endsWith(id) && (!group || agree(pupil.name, group));
    });
  const members = ({ name }: Pupil): GradebookEntry[] => {
    const groups = grouped(inGroup(name), ({ group = '' }) => group);
    // One whom the teacher has marked in a row of their own keeps it.
    return (groups.get(plainName(name)) ?? only([...groups.values()]).flat()).filter((entry) => {
      const { mark, checks, comment } = decisionOf(absentKey(roster, entry, keys));
      return !(mark ?? checks ?? comment);
    });
  };
  const fitting = (pupil: Pupil): GradebookEntry[] => {
    // On one platform, another id is another person, whatever their name.
    if (pupil.id && pupil.platform === platform && platform !== 'none') return [];
    const { name } = pupil;
    const isWhole = named(name).length > 0 || inGroup(name).length > 0 || !TELLING.test(bare(name));
    return named(isWhole ? name : bare(name));
  };

  const matches = new Map<string, GradebookEntry[]>();
  const taken = new Set<GradebookEntry>();
  const free = (some: GradebookEntry[]): GradebookEntry[] => some.filter((entry) => !taken.has(entry));
  /** An entry that two pupils claim on the same grounds goes to neither, then or later. */
  const share = (claim: (pupil: Pupil) => GradebookEntry[] | undefined): void => {
    const claims = pupils.flatMap((pupil) => {
      const claimed =
        matches.has(pupil.key) || (isAnonymous(pupil) && !givenTo(pupil.key)) ? undefined : claim(pupil);
      return claimed?.length ? [{ key: pupil.key, claimed: free(claimed) }] : [];
    });
    const all = claims.flatMap(({ claimed }) => claimed);
    const rivals = grouped(all, ({ row }) => `${row}`);
    for (const entry of all) taken.add(entry);
    const isUnrivalled = ({ row }: GradebookEntry): boolean => rivals.get(`${row}`)?.length === 1;
    for (const { key, claimed } of claims) matches.set(key, claimed.filter(isUnrivalled));
  };
  share(({ key }) => givenTo(key)?.flatMap((label) => byLabel.get(label) ?? []));
  for (const { key } of pupils) if (givenTo(key) && !matches.has(key)) matches.set(key, []);
  share((pupil) => (platform === 'moodle' ? members(pupil) : []));
  share(withId);
  share((pupil) => {
    const fit = free(fitting(pupil));
    return only(fit.length > 1 ? fit.filter(({ name }) => name === plainName(pupil.name)) : fit);
  });
  share(members);
  return new Map([...matches].filter(([, found]) => found.length > 0));
}

/** The hand-ins with their entries, then an empty one for each pupil of the gradebook who has none. */
export function classList(roster: Roster, handIns: readonly HandIn[], decisionOf?: DecisionOf): Listed[] {
  const matches = matchPupils(roster, handIns, decisionOf);
  const keys = new Set(handIns.map(({ key }) => key));
  const unmatched = handIns.filter(({ key }) => !matches.has(key));
  const named = entriesNamed(roster);
  // Someone whose name fits an unmatched hand-in, or can't be read, may well have handed it in.
  const present = new Set([...[...matches.values()].flat(), ...unmatched.flatMap(({ name }) => named(name))]);
  const isThisClass = 2 * matches.size >= Math.min(handIns.length, roster.entries.length);
  const absent = roster.entries.filter(
    (entry) => isThisClass && !present.has(entry) && !(unmatched.length > 0 && /[?\uFFFD]/.test(entry.name)),
  );
  const formerKeyOf = ({ name }: GradebookEntry): string[] =>
    named(name).length === 1 && !keys.has(`name:${name}`) ? [`name:${name}`] : [];
  const listed = handIns.map((handIn): Listed => {
    const entries = matches.get(handIn.key) ?? [];
    const [entry] = only(entries);
    const isOthers =
      !!decisionOf?.(handIn.key).pupils &&
      handIn.platform === roster.platform &&
      !isAnonymous(handIn) &&
      roster.entries.some((one) => !!one.id && one.id === handIn.id && !one.group && !entries.includes(one));
    if (!entry) return { ...handIn, entries, isOthers };
    const isCode =
      handIn.platform === 'canvas' || (entry.logins && !agree(handIn.name, entry.name) && !entry.group);
    const formerKeys = [...formerKeyOf(entry), ...(handIn.formerKeys ?? [])];
    return { ...handIn, entries, isOthers, formerKeys, name: isCode ? entry.name : handIn.name };
  });
  const missing = absent.map((entry): Listed => {
    const pupil = { name: entry.name, id: entry.id, platform: roster.platform };
    const key = absentKey(roster, entry, keys);
    const formerKeys = formerKeyOf(entry);
    keys.add(key);
    return { ...pupil, key, formerKeys, late: false, files: [], entries: [entry] };
  });
  return [...listed, ...missing];
}
