import { join, resolve } from 'node:path';
import { grouped } from '../../marking/hand-ins/grouped';
import { CannotMark, MAX_CLASS_FILES } from '../../marking/hand-ins/limits';
import {
  fileName,
  folderOf,
  isClutter,
  isOwnOutput,
  OPENING_BYTES,
  type SourceFile,
} from '../../marking/hand-ins/listing';
import { isHandedIn } from '../../marking/hand-ins/platform-names';
import { entriesIn, firstBytes, identityOnDisk, readFile, realpath, stat } from '../any-names';
import { describeDiskError } from '../disk';
import { isListName, isSheetName, Partners } from './level-partners';

interface FolderEntry extends SourceFile {
  /** Its `identityOnDisk`. */
  readonly identity?: string;
  /** A folder that can't be listed stands as one file that can't be read, so that its owner hears why. */
  readonly isLockedFolder?: boolean;
}

const ENTRIES_AT_ONCE = 8;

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
    for (let from = 0; from < names.length; from += ENTRIES_AT_ONCE) {
      const batch = names.slice(from, from + ENTRIES_AT_ONCE);
      below.push(...(await Promise.all(batch.map((name) => visit(name, [...above, identity])))));
    }
    return below.flat();
  }

  return visit('', []);
}

const PLAIN_TEXT = /^(read[-_ ]?me|licen[cs]e|notes?)\b.*\.txt$/i;

/** No maze borrows here, since the next copy may be another pupil's. A list that no maze claims stands alone, so that its owner hears what is missing. */
export function levelsAmong(all: readonly string[]): string[][] {
  const names = all.filter((name) => isSheetName(name) && !PLAIN_TEXT.test(name));
  const partners = new Partners(names);
  const levels = names.filter((name) => !isListName(name)).map((maze) => partners.levelOf(maze));
  const claimed = new Set(levels.flat());
  const strays = names.filter((name) => !claimed.has(name) && !partners.own(name, 'maze-layout'));
  return [...levels, ...strays.map((name) => [name])];
}

const { compare } = new Intl.Collator('en', { numeric: true });

/** A folder comes just before those inside it. */
function byFolder(one: string, other: string): number {
  const [ones, others] = [one.split('/'), other.split('/')];
  const at = ones.findIndex((name, index) => name !== others[index]);
  return compare(ones[at], others[at]);
}

/** The files of each level in a folder and all below it, as absolute paths with the maze first. */
export async function findLevelsBelow(given: string): Promise<string[][]> {
  const [root, realRoot, entries] = [resolve(given), await realpath(given), await listFolder(given)];
  const groups = grouped(entries, ({ path, isLockedFolder }) =>
    isLockedFolder ? `${path}/` : folderOf(path),
  );
  const folders = [];
  for (const [folder, files] of [...groups].sort(([one], [other]) => byFolder(one, other))) {
    const path = resolve(root, folder);
    const real = await realpath(path).catch(() => path);
    const names = files.map((file) => fileName(file.path)).sort(compare);
    const levels = files[0].isLockedFolder ? [['']] : levelsAmong(names);
    const isLinked = real !== resolve(realRoot, folder);
    folders.push({ real, isLinked, levels: levels.map((level) => level.map((name) => join(path, name))) });
  }
  // A folder that links lead to is listed once, under its real path if that lies here.
  folders.sort((one, other) => Number(one.isLinked) - Number(other.isLinked));
  return [...grouped(folders, ({ real }) => real).values()].flatMap(([{ levels }]) => levels);
}
