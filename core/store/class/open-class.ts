import { basename, resolve } from 'node:path';
import { type ListedDownload, openDownload } from '../../marking/hand-ins/download';
import { CannotMark, inMegabytes, MAX_CLASS_ZIP_BYTES } from '../../marking/hand-ins/limits';
import { type SourceFile, tidyListing, zipSource } from '../../marking/hand-ins/listing';
import { isWorkbookName } from '../../sheets/formats/formats';
import { identitiesOnDisk, readFile, stat } from '../any-names';
import { describeDiskError } from '../disk';
import { listFolder } from '../levels/level-folders';

/** A folder's or a zip's files, before they are shared out among pupils. */
export interface ListedClass {
  readonly name: string;
  /** Absolute. */
  readonly path: string;
  readonly files: readonly SourceFile[];
  /** Missing for a folder. */
  readonly zip?: Uint8Array;
  /** The `identityOnDisk` of the zip or of each hand-in, so that no output replaces one. */
  readonly inputs: ReadonlySet<string>;
}

export type ClassOnDisk = ListedDownload & Pick<ListedClass, 'path' | 'inputs'>;

const NO_CLASS = 'It is neither a folder nor a zip of hand-ins.';

export const downloadName = (path: string): string => basename(path).replace(/\.zip$/i, '') || path;

async function listZipFile(path: string, size: number): Promise<Pick<ListedClass, 'files' | 'zip'>> {
  if (size > MAX_CLASS_ZIP_BYTES)
    throw new CannotMark(
      `It is bigger than the limit of ${inMegabytes(MAX_CLASS_ZIP_BYTES)}. Unzip it, and mark the folder.`,
    );
  const bytes = await readFile(path);
  if (bytes.toString('latin1', 0, 2) !== 'PK' || isWorkbookName(path)) throw new CannotMark(NO_CLASS);
  try {
    return { files: zipSource(bytes), zip: bytes };
  } catch {
    throw new CannotMark('The zip is damaged, or only partly downloaded. Download it again.');
  }
}

/**
 * Lists a folder or a zip, and changes nothing in it. `teachersFiles` are no hand-ins, even if they lie among them.
 * Throws `CannotMark`, with a message that doesn't repeat the path.
 */
export async function listClass(given: string, teachersFiles: readonly string[] = []): Promise<ListedClass> {
  const path = resolve(given);
  const name = downloadName(path);
  try {
    const found = await stat(path);
    if (found.isFile())
      return { ...(await listZipFile(path, found.size)), name, path, inputs: await identitiesOnDisk([path]) };
    if (!found.isDirectory()) throw new CannotMark(NO_CLASS);
    const apart = await identitiesOnDisk(teachersFiles);
    const entries = (await listFolder(path)).filter(({ identity = '' }) => !apart.has(identity));
    const files = entries.map(({ path, size, modified, read }) => ({ path, size, modified, read }));
    const inputs = new Set(entries.flatMap(({ identity }) => identity ?? []));
    return { name, files: tidyListing(files), path, inputs };
  } catch (error) {
    throw error instanceof CannotMark ? error : new CannotMark(describeDiskError(error));
  }
}

export async function openClass(given: string, teachersFiles: readonly string[] = []): Promise<ClassOnDisk> {
  const { name, files, path, inputs } = await listClass(given, teachersFiles);
  return { ...(await openDownload(name, files)), path, inputs };
}
