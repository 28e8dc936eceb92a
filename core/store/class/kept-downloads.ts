// The game's own copies of a class's downloads, which let it open without them.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { type ClassIdentity, identityOf } from '../../marking/decisions/class-identity';
import { type Download, openDownload } from '../../marking/hand-ins/download';
import { DRAFT, type HandedFile, type HandIn } from '../../marking/hand-ins/hand-in';
import { MAX_PUPIL_BYTES } from '../../marking/hand-ins/limits';
import {
  bytesOf,
  isFolder,
  isZipName,
  SAME_TIME_MS,
  type SourceFile,
  zipSource,
} from '../../marking/hand-ins/listing';
import type { Naming, NamingHints } from '../../marking/hand-ins/name-parts';
import { identitiesOnDisk } from '../any-names';
import type { OnNotice } from '../disk';
import { describeDiskError } from '../disk-errors';
import { downloadName, type ListedClass } from './open-class';

export const keptDownloadSchema = z.object({
  /** Names the folder of the copy. */
  id: z.uuid(),
  /** Where the teacher had it. */
  from: z.string(),
  /** A folder's. Each copy is named by its place here, so no pupil's name has to suit the disk. */
  files: z.optional(
    z.array(
      z.object({ path: z.string(), size: z.number(), modified: z.number(), problem: z.optional(z.string()) }),
    ),
  ),
});
export type KeptDownload = z.infer<typeof keptDownloadSchema>;

const ZIP = 'hand-ins.zip';
const LOST = "The game's copy of the hand-ins can't be read. Your marks and comments are kept.";
const TOO_BIG = 'It was too big to keep. Look for it in the folder of hand-ins.';

async function keepFile(file: SourceFile, copy: string): Promise<string | undefined> {
  if (isFolder(file)) return undefined;
  if (file.size > MAX_PUPIL_BYTES && !isZipName(file.path)) return TOO_BIG;
  const content = await file.read().catch((error: Error) => error);
  if (content instanceof Error) return content.message;
  await writeFile(copy, await bytesOf(content, file.size));
  return undefined;
}

export async function keepDownload({ path, zip, files }: ListedClass, folder: string): Promise<KeptDownload> {
  const id = randomUUID();
  const place = join(folder, id);
  try {
    await mkdir(place, { recursive: true });
    if (zip) {
      await writeFile(join(place, ZIP), zip, { flush: true });
      return { id, from: path };
    }
    const kept: KeptDownload['files'] = [];
    for (const [number, file] of files.entries()) {
      const { read: _, ...listed } = file;
      kept.push({ ...listed, problem: await keepFile(file, join(place, `${number}`)) });
    }
    return { id, from: path, files: kept };
  } catch (error) {
    await rm(place, { recursive: true, force: true }).catch(() => {});
    throw error;
  }
}

async function filesOf(folder: string, { id, files }: KeptDownload): Promise<SourceFile[]> {
  const read = (name: string): Promise<Uint8Array> =>
    readFile(join(folder, id, name)).catch((error) => {
      throw new Error(`The game's copy of the hand-ins can't be read. ${describeDiskError(error)}`);
    });
  if (!files) return zipSource(await read(ZIP));
  return files.map(({ problem, ...file }, number) => ({
    ...file,
    read: () => (problem ? Promise.reject(new Error(problem)) : read(`${number}`)),
  }));
}

/** The `identityOnDisk` of the teacher's own downloads, which no output may replace. */
export function originalsOf(downloads: readonly KeptDownload[]): Promise<Set<string>> {
  return identitiesOnDisk(
    downloads.flatMap(({ from, files }) => files?.map(({ path }) => join(from, path)) ?? from),
  );
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export interface OpenDownloads {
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

/** Above 0 if the first is newer, below if it is older, and 0 where nothing tells. */
function byAge(one: Arrival, other: Arrival): number {
  const numbers = (by: 'version' | 'serial'): number[] =>
    [one, other].map(({ handIn }) => highest(handIn.files, by));
  for (const [own, others] of [numbers('version'), numbers('serial')]) {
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

export function knownNames(
  names: readonly string[],
  roster: NamingHints['roster'],
): (name: string) => boolean {
  const known = new Set([...names, ...(roster?.entries.map(({ name }) => name) ?? [])]);
  return (name) => known.has(name.normalize());
}

/** Each pupil's newest work, in whichever download it is, so one of only the late work loses nobody's. */
export async function openDownloads(
  folder: string,
  downloads: readonly KeptDownload[],
  { namePart, roster }: NamingHints,
  onNotice?: OnNotice,
): Promise<OpenDownloads> {
  const pupils = new Map<string, Arrival>();
  let naming: Naming | undefined;
  let updated: string[] = [];
  for (const [place, kept] of downloads.entries()) {
    updated = [];
    const listed = await filesOf(folder, kept)
      .then((files) => openDownload(downloadName(kept.from), files))
      .catch(() => null);
    if (!listed) {
      if (place === downloads.length - 1) onNotice?.(LOST);
      // It may have replaced any of the earlier work.
      pupils.clear();
      continue;
    }
    const names = [...pupils.values()].map(({ handIn }) => handIn.name);
    const known = place > 0 ? knownNames(names, roster) : undefined;
    const from = listed.named({ namePart: namePart ?? naming?.chosen, roster, known });
    naming ??= from.naming;
    const identity = await identityOf(from);
    const isZip = !kept.files;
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
  if (downloads.length > 1) handIns.sort((one, other) => inOrder(one.name, other.name));
  const download: Download = {
    name: '',
    naming,
    handIns,
    load: async (key) => pupils.get(key)?.from.load(key) ?? [],
    read: async (key, path) => pupils.get(key)?.from.read(key, path),
  };
  return { download, identity: Object.fromEntries(stamps), updated };
}
