// The game's own copies of a class's downloads, which let it open without them.

import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { openDownload } from '../../marking/hand-ins/download';
import type { Added } from '../../marking/hand-ins/later-work';
import { MAX_PUPIL_BYTES } from '../../marking/hand-ins/limits';
import { bytesOf, isFolder, isZipName, type SourceFile, zipSource } from '../../marking/hand-ins/listing';
import { identitiesOnDisk } from '../any-names';
import type { OnNotice } from '../disk';
import { describeDiskError } from '../disk';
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

/** Null stands for a copy that is lost. */
export async function openKept(
  folder: string,
  downloads: readonly KeptDownload[],
  onNotice?: OnNotice,
): Promise<(Added | null)[]> {
  const added = [];
  for (const kept of downloads) {
    const opening = filesOf(folder, kept).then((files) => openDownload(downloadName(kept.from), files));
    added.push(await opening.then((listed) => ({ listed, isZip: !kept.files })).catch(() => null));
  }
  if (added.at(-1) === null) onNotice?.(LOST);
  return added;
}
