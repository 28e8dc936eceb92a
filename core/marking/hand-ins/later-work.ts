// An assignment may have several downloads, added in any order.
import { keyOf } from '../../sheets/sheet';
import type { Download, ListedDownload } from './download';
import { grouped } from './grouped';
import { DRAFT, type HandedFile, type HandIn } from './hand-in';
import { SAME_TIME_MS } from './listing';
import type { Naming, NamingHints } from './name-parts';
import { versionIn } from './platform-names';
import { type ClassIdentity, identityOf } from './stamps';

export interface Added {
  readonly listed: ListedDownload;
  readonly isZip: boolean;
}

export interface GatheredWork {
  readonly download: Download;
  readonly identity: ClassIdentity;
  /** The keys of the pupils whose work the latest of several downloads changed. */
  readonly updated: readonly string[];
}

/** Zips are dated by the packer's clock, in a time zone that they don't name. */
const ZONES_MS = 24 * 60 * 60_000;

/** One pupil's work in one download. */
interface Arrival {
  readonly handIn: HandIn;
  readonly from: Download;
  readonly stamp?: string;
  readonly isZip: boolean;
  /** When the pupil's newest file was changed, and the download's. Missing where the dates say nothing. */
  readonly dates?: { readonly own: number; readonly all: number };
}

const highest = (files: readonly HandedFile[], by: 'version' | 'serial' | 'modified'): number =>
  files.reduce((most, file) => Math.max(most, file[by]), DRAFT);

function datesIn({ handIns }: Download, isZip: boolean): (handIn: HandIn) => Arrival['dates'] {
  const files = handIns.flatMap(({ files }) => files);
  const all = highest(files, 'modified');
  // A folder whose pupils all have one date was copied or unzipped then.
  const isCopy = !isZip && handIns.length > 1 && files.every(({ modified }) => all - modified < SAME_TIME_MS);
  return (handIn) => (isCopy ? undefined : { own: highest(handIn.files, 'modified'), all });
}

const taskOf = ({ own }: HandedFile): string => own.split('/')[0];

/** Teams counts versions for each task, so where two downloads have a task in common, only those compare. */
function versionsOf(both: readonly HandIn[]): number[] {
  const handed = both.map(({ files }) => files.filter(({ version }) => version > 0));
  const isShared = (file: HandedFile): boolean =>
    versionIn(`${taskOf(file)}/`) === 0 &&
    handed.every((files) => files.some((one) => taskOf(one) === taskOf(file)));
  return handed[0].some(isShared)
    ? handed.map((files) => Math.max(...files.filter(isShared).map(({ own }) => versionIn(own))))
    : both.map(({ files }) => highest(files, 'version'));
}

/** Above 0 if the first is newer, below if it is older, and 0 where nothing tells. */
function byAge(one: Arrival, other: Arrival): number {
  const both = [one.handIn, other.handIn];
  for (const [own, others] of [versionsOf(both), both.map(({ files }) => highest(files, 'serial'))]) {
    // 0 is no number, but still comes after a draft or an empty folder.
    if (own !== others && (own * others > 0 || own === DRAFT || others === DRAFT)) return own - others;
  }
  if (!one.dates || !other.dates) return 0;
  const ahead = one.dates.own - other.dates.own;
  // An older file in a newer download may be one that the pupil has gone back to.
  const isGoneBack = ahead < 0 && one.dates.all > other.dates.all;
  return isGoneBack || Math.abs(ahead) < (one.isZip === other.isZip ? SAME_TIME_MS : ZONES_MS) ? 0 : ahead;
}

function newerOf(added: Arrival, before?: Arrival): Arrival {
  if (!before) return added;
  const age = byAge(added, before);
  const noting = (one: Arrival, otherWork: HandIn['otherWork']): Arrival => ({
    ...one,
    handIn: { ...one.handIn, otherWork },
  });
  if (added.stamp === before.stamp) return age < 0 ? before : noting(added, before.handIn.otherWork);
  if (age < 0) return added.stamp ? noting(before, before.handIn.otherWork ?? 'older') : before;
  return age > 0 || !before.stamp ? added : noting(added, 'undated');
}

export function knownNames(names: readonly string[], roster: NamingHints['roster']): NamingHints['known'] {
  const all = [...names, ...(roster?.entries.map(({ name }) => name) ?? [])];
  const spellings = grouped(all, keyOf);
  return (name) => {
    const alike = spellings.get(keyOf(name));
    return alike?.find((one) => one === name.normalize()) ?? alike?.[0];
  };
}

/** Each pupil's newest work, in whichever download it is, so one of only the late work loses nobody's. */
export async function gatherWork(
  downloads: readonly (Added | null)[],
  { namePart, roster }: NamingHints,
): Promise<GatheredWork> {
  const pupils = new Map<string, Arrival>();
  let naming: Naming | undefined;
  let updated: string[] = [];
  for (const [place, added] of downloads.entries()) {
    updated = [];
    if (!added) {
      // A download that is lost may have replaced any of the earlier work.
      pupils.clear();
      continue;
    }
    const { listed, isZip } = added;
    const names = [...pupils.values()].map(({ handIn }) => handIn.name);
    const known = place > 0 ? knownNames(names, roster) : undefined;
    const from = listed.named({ namePart: namePart ?? naming?.chosen, roster, known });
    naming ??= from.naming;
    const identity = await identityOf(from);
    const datesOf = datesIn(from, isZip);
    for (const handIn of from.handIns) {
      const { key } = handIn;
      const before = pupils.get(key);
      const newer = newerOf({ handIn, from, stamp: identity[key], isZip, dates: datesOf(handIn) }, before);
      pupils.set(key, newer);
      if (place > 0 && newer.stamp !== before?.stamp) updated.push(key);
    }
  }
  const stamps = [...pupils].flatMap(([key, { stamp }]) => (stamp ? [[key, stamp]] : []));
  const handIns = [...pupils.values()].map(({ handIn }) => handIn);
  const { compare } = new Intl.Collator('en', { numeric: true });
  if (downloads.length > 1) handIns.sort((one, other) => compare(one.name, other.name));
  const download: Download = {
    naming,
    handIns,
    load: async (key) => pupils.get(key)?.from.load(key) ?? [],
    read: async (key, path) => pupils.get(key)?.from.read(key, path),
  };
  return { download, identity: Object.fromEntries(stamps), updated };
}

/** How a download compares with a kept assignment. It only orders what the teacher is offered. */
export interface Likeness {
  /** How many of its pupils are known there. */
  readonly known: number;
  /** How many of those have the same files. */
  readonly unchanged: number;
  /** How many of its names are known there. Moodle gives a pupil another id in each assignment. */
  readonly named: number;
}

export function likeness(
  handIns: readonly HandIn[],
  identity: ClassIdentity,
  kept: { readonly identity: ClassIdentity; readonly names: readonly string[] },
): Likeness {
  const keptNames = new Set(kept.names);
  const areUnchanged = handIns.flatMap(({ key, formerKeys = [] }) => {
    const known = [key, ...formerKeys].find((one) => Object.hasOwn(kept.identity, one));
    return known && identity[key] ? [kept.identity[known] === identity[key]] : [];
  });
  const named = new Set(handIns.map(({ name }) => name).filter((name) => keptNames.has(name))).size;
  return { known: areUnchanged.length, unchanged: areUnchanged.filter(Boolean).length, named };
}
