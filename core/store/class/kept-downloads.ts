// The game's own copies of a class's downloads, which let it open without them.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { type ClassIdentity, identityOf } from '../../marking/decisions/class-identity';
import { type Download, openDownload } from '../../marking/hand-ins/download';
import type { HandIn } from '../../marking/hand-ins/hand-in';
import { MAX_PUPIL_BYTES } from '../../marking/hand-ins/limits';
import { bytesOf, isFolder, isZipName, type SourceFile, zipSource } from '../../marking/hand-ins/listing';
import type { Naming, NamingHints } from '../../marking/hand-ins/name-parts';
import { identitiesOnDisk } from '../any-names';
import type { OnNotice } from '../disk';
import { describeDiskError } from '../disk-errors';
import type { ListedClass } from './open-class';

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

/** Goes by what the platform numbers, as a file's time may be that of the download. 0 says nothing. */
function isEarlier({ files }: HandIn, than: HandIn): boolean {
  const latest = (some: HandIn['files'], by: 'version' | 'serial'): number =>
    some.reduce((most, file) => Math.max(most, file[by]), -Infinity);
  return (['version', 'serial'] as const).some(
    (by) => latest(files, by) !== 0 && latest(files, by) < latest(than.files, by),
  );
}

/** Each pupil's work comes from the latest download that has any, so one of only the late work loses nobody's. */
export async function openDownloads(
  folder: string,
  downloads: readonly KeptDownload[],
  { namePart, roster }: NamingHints,
  onNotice?: OnNotice,
): Promise<OpenDownloads> {
  const pupils = new Map<string, { handIn: HandIn; from: Download }>();
  const stamps = new Map<string, string>();
  let naming: Naming | undefined;
  let updated: string[] = [];
  for (const [place, kept] of downloads.entries()) {
    updated = [];
    const listed = await filesOf(folder, kept)
      .then((files) => openDownload('', files))
      .catch(() => null);
    if (!listed) {
      if (place === downloads.length - 1) onNotice?.(LOST);
      // It may have replaced any of the earlier work.
      pupils.clear();
      stamps.clear();
      continue;
    }
    const from = listed.named({ namePart: namePart ?? naming?.chosen, roster });
    naming ??= from.naming;
    const identity = await identityOf(from);
    for (const handIn of from.handIns) {
      const { key, files } = handIn;
      const before = pupils.get(key);
      if (before && isEarlier(handIn, before.handIn)) continue;
      pupils.set(key, { handIn, from });
      if (files.length === 0) continue;
      if (place > 0 && stamps.get(key) !== identity[key]) updated.push(key);
      stamps.set(key, identity[key]);
    }
  }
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
