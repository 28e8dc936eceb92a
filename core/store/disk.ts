import { lstatSync, mkdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { mkdir, readdir, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const NO_PERMISSION = 'You have no permission to use that file or folder, or it is read-only or locked.';
const FILE_IN_THE_WAY = 'A file is in the place where a folder should be.';
const TOO_MANY_FILES = 'Too many files are open. Close another program and try again.';
const NO_ANSWER = 'The disk did not answer. Check that it is still connected.';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'The disk is full. Free some space and try again.',
  EDQUOT: 'Your share of the disk is full. Free some space and try again.',
  EFBIG: 'The disk has no room for a file of this size.',
  EROFS: 'The disk is read-only.',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EBUSY: 'The file is locked by another program. Close it there and try again.',
  ENOENT: 'The file or its folder is missing. It may have been moved, or its drive unplugged.',
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
  EISDIR: 'A folder is in the place where a file should be.',
  ENAMETOOLONG: 'The name is too long for this disk.',
  EMFILE: TOO_MANY_FILES,
  ENFILE: TOO_MANY_FILES,
  EIO: NO_ANSWER,
  // A lost network drive. Node has no name for the errors that Windows gives for one.
  UNKNOWN: NO_ANSWER,
  ETIMEDOUT: NO_ANSWER,
  ENOTCONN: NO_ANSWER,
  EHOSTDOWN: NO_ANSWER,
  ESTALE: NO_ANSWER,
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(errorCode(error));
}

/** Why reading or writing failed, in whole sentences for a player. */
export function describeDiskError(error: unknown): string {
  return CAUSES[errorCode(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** Tells the player something about their saved data. */
export type OnNotice = (message: string) => void;

/** Long enough for a virus scanner to let go of a file, short enough to report a real refusal promptly. */
const RETRY_MS = 1500;

/** Writes all of a file or none of it, and makes its folder if need be. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  // Start-up only reads, and is spared loading these.
  const [{ writeFile }, { Readable }] = await Promise.all([import('atomically'), import('node:stream')]);
  // `atomically` hides why a folder could not be made. A drive's root exists, yet Windows refuses to make it.
  if (dirname(dirname(path)) !== dirname(path)) await mkdir(dirname(path), { recursive: true });
  // Given a string, it writes once and misses a short write on a disk that fills up. A stream notices.
  await writeFile(path, Readable.from([Buffer.from(content)]), { timeout: RETRY_MS });
}

/**
 * Throws unless a folder takes a new file, or a new folder: Windows grants the two apart. It makes one and
 * removes it, since `access` ignores Windows' permissions and a file server's.
 */
export function tryCreating(kind: 'file' | 'folder', folder: string): void {
  const probe = join(folder, `.candy-${process.pid}-${Date.now()}`);
  if (kind === 'file') writeFileSync(probe, '');
  else mkdirSync(probe);
  try {
    (kind === 'file' ? unlinkSync : rmdirSync)(probe);
  } catch {
    // A virus scanner may be holding it, which says nothing against the folder.
  }
}

/** On Windows, a virus scanner holds a new file for a moment. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [50, 200, 1000];

export async function move(from: string, to: string, pauses = PAUSES_MS): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (pauses.length === 0 || !HELD.includes(errorCode(error))) throw error;
    await sleep(pauses[0]);
    await move(from, to, pauses.slice(1));
  }
}

/** Unlike `existsSync`, it doesn't take a disk that fails for a file that is missing. */
export function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    if (isMissing(error)) return false;
    throw error;
  }
}

/** Enough to keep the disk busy, far below any limit on open files, and few enough to hold when each is a huge maze. */
export const FILES_AT_ONCE = 16;

/** Like `Promise.all` over `items.map(job)`, for jobs that open files. None is still at work when it fails. */
export async function fewAtOnce<Item, Result>(
  items: readonly Item[],
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let first = 0; first < items.length; first += FILES_AT_ONCE) {
    const jobs = items.slice(first, first + FILES_AT_ONCE).map((item) => job(item));
    await Promise.allSettled(jobs);
    results.push(...(await Promise.all(jobs)));
  }
  return results;
}

/** The names in a folder; none if it isn't there. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** Moves a damaged file into a folder, under a name that nothing has, and gives its new path. */
export async function setAside(path: string, folder: string): Promise<string> {
  const target = join(folder, `${basename(path)}.damaged-${crypto.randomUUID().slice(0, 8)}`);
  await mkdir(folder, { recursive: true });
  await rename(path, target);
  return target;
}

/** Passes each message on once, however often its cause is met. */
export function withoutRepeats(onNotice?: OnNotice): OnNotice {
  const told = new Set<string>();
  return (message) => {
    if (!told.has(message)) onNotice?.(message);
    told.add(message);
  };
}

/** Leaves room for an ending within the 255 bytes of a file name. */
const LONGEST_NAME = 55;

export const shortName = (title: string): string => [...title].slice(0, LONGEST_NAME).join('');
