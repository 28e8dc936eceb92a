import { join } from 'node:path';
import { CannotMark, MAX_CLASS_FILES } from '../../marking/hand-ins/limits';
import { isClutter, isOwnOutput, OPENING_BYTES, type SourceFile } from '../../marking/hand-ins/listing';
import { isHandedIn } from '../../marking/hand-ins/platform-names';
import { entriesIn, firstBytes, identityOnDisk, readFile, realpath, stat } from '../any-names';
import { describeDiskError } from '../disk-errors';

interface FolderEntry extends SourceFile {
  /** Its `identityOnDisk`. */
  readonly identity?: string;
  /** A folder that can't be listed stands as one file that can't be read, so that its owner hears why. */
  readonly isLockedFolder?: boolean;
}

const FILES_AT_ONCE = 8;

/** Whether a file starts as a report or a feedback page does, and so is no level and nobody's hand-in. */
export async function isEarlierOutput(path: string): Promise<boolean> {
  try {
    // Opening a pipe could wait for ever.
    if (!/\.(csv|html?)$/i.test(path) || !(await stat(path)).isFile()) return false;
    return isOwnOutput(String(await firstBytes(path, OPENING_BYTES)));
  } catch {
    return false;
  }
}

const worded = (error: unknown): Promise<never> => Promise.reject(new Error(describeDiskError(error)));

/** The files and empty folders below a folder, without clutter or earlier reports. Throws if it can't be read. */
export async function listFolder(root: string): Promise<FolderEntry[]> {
  const top = join(await realpath(root), '/');
  let seen = 0;

  async function visit(path: string, above: readonly unknown[]): Promise<FolderEntry[]> {
    if (++seen > 2 * MAX_CLASS_FILES)
      throw new CannotMark('It holds too many files to be a class. Choose the folder of hand-ins.');
    const place = join(root, path);
    const [found, identity] = await Promise.all([
      stat(place).catch((error: Error) => error),
      identityOnDisk(place),
    ]);
    const entry = { path, identity, size: 0, modified: 0 };
    if (found instanceof Error) return [{ ...entry, read: () => worded(found) }];
    if (above.includes(identity) || (!isHandedIn(path) && (await isEarlierOutput(place)))) return [];
    if (found.isFile())
      return [
        { ...entry, size: found.size, modified: found.mtimeMs, read: () => readFile(place).catch(worded) },
      ];
    if (!found.isDirectory()) return [{ ...entry, read: () => worded('This is not an ordinary file.') }];
    // A link that leads upward is a loop.
    if (path && top.startsWith(join(await realpath(place), '/'))) return [];
    const inside = await entriesIn(place).catch((error: Error) => (path ? error : Promise.reject(error)));
    if (inside instanceof Error) return [{ ...entry, isLockedFolder: true, read: () => worded(inside) }];
    const names = inside
      .map(({ name }) => (path ? `${path}/${name}` : name))
      .filter((name) => !isClutter(name) && !isClutter(`${name}/`));
    if (path && names.length === 0)
      return [{ ...entry, path: `${path}/`, read: async () => new Uint8Array() }];
    const below: FolderEntry[][] = [];
    for (let from = 0; from < names.length; from += FILES_AT_ONCE) {
      const batch = names.slice(from, from + FILES_AT_ONCE);
      below.push(...(await Promise.all(batch.map((name) => visit(name, [...above, identity])))));
    }
    return below.flat();
  }

  return visit('', []);
}
