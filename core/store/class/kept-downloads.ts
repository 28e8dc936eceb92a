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

/** Each pupil's work comes from the latest download that has any, so one of only the late work loses nobody's. */
export async function openDownloads(
  folder: string,
  downloads: readonly KeptDownload[],
  { namePart, roster }: NamingHints,
): Promise<{ download: Download; identity: ClassIdentity; updated: readonly string[] }> {
  const pupils = new Map<string, { handIn: HandIn; from: Download }>();
  let identity: ClassIdentity = {};
  let naming: Naming | undefined;
  let updated: string[] = [];
  for (const [place, kept] of downloads.entries()) {
    const listed = await openDownload('', await filesOf(folder, kept));
    const from = listed.named({ namePart: namePart ?? naming?.chosen, roster });
    naming ??= from.naming;
    for (const handIn of from.handIns)
      if (handIn.files.length > 0 || !pupils.has(handIn.key)) pupils.set(handIn.key, { handIn, from });
    const stamps = await identityOf(from);
    if (place > 0) updated = Object.keys(stamps).filter((key) => stamps[key] !== identity[key]);
    identity = { ...identity, ...stamps };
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
  return { download, identity, updated };
}
