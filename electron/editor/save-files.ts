import { createHash } from 'node:crypto';
import { lstat, open, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { SaveRequest } from '../../core/bridge/editor-calls';
import { Queue } from '../../core/queue';
import type { SavedFile } from '../../core/sheets/write/changed-files';
import { isMissing, namesIn } from '../../core/store/disk';
import { findLevelFiles, loadSheetFiles } from '../../core/store/levels/level-files';
import { Partners } from '../../core/store/levels/level-partners';
import { WriteFailed, writeTogether } from '../../core/store/write-together';
import { listOf } from '../../core/text/words';
import { levelSaveNote } from '../stored/stored-files';
import { listPath } from './sheet-names';

/** A level's files as they are now. A missing or empty file is in neither map. */
interface OnDisk {
  readonly contents: ReadonlyMap<string, Uint8Array>;
  /** Why a file that is there can't be read. */
  readonly troubles: ReadonlyMap<string, string>;
}

function isThere(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    (error) => !isMissing(error),
  );
}

async function lookAt(paths: readonly string[]): Promise<OnDisk> {
  const contents = new Map<string, Uint8Array>();
  const troubles = new Map<string, string>();
  for (const path of await findLevelFiles(paths)) {
    if (!(await isThere(path))) continue;
    const { files, problems } = await loadSheetFiles([path]);
    if (problems.length > 0) troubles.set(path, problems[0].message);
    else if (files[0].bytes.length > 0) contents.set(path, files[0].bytes);
  }
  return { contents, troubles };
}

/** By content, since a time of change can stay the same through an edit, and can change without one. */
export function stampOf({ contents, troubles }: OnDisk): string {
  const hash = createHash('sha256').update(JSON.stringify([...troubles.keys()].sort()));
  for (const [path, bytes] of [...contents].sort(([one], [other]) => (one < other ? -1 : 1)))
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest('hex');
}

const WRITE_BITS = 0o222;

/** LibreOffice and Excel mark a file that they have open, and would save their own copy over ours. */
async function checkUnlocked(path: string): Promise<void> {
  const name = basename(path);
  const names = await namesIn(dirname(path));
  const lock = Object.entries({ LibreOffice: `.~lock.${name}#`, Excel: `~$${name}` }).find(([, file]) =>
    names.includes(file),
  );
  if (!lock) return;
  const [program, file] = lock;
  throw new Error(
    `${program} seems to have it open: close it there. If it isn't open, a crash has left the hidden file "${file}" in the same folder. Show hidden files, and delete that one.`,
  );
}

/** Saving renames a new file into place, which a read-only or locked file would not stop. */
async function checkWritable(path: string): Promise<void> {
  try {
    if (((await stat(path)).mode & WRITE_BITS) === 0) throw new Error('It is read-only.');
    await checkUnlocked(path);
    await (await open(path, 'r+')).close();
  } catch (error) {
    if (!isMissing(error)) throw new WriteFailed(path, error);
  }
}

interface SavedFiles {
  /** Those that open the level, the maze's first. */
  readonly paths: readonly string[];
  readonly written: readonly string[];
  readonly stamp: string;
}

/** Keeps looks and saves in the order that they were asked for. */
const queue = new Queue();

export function look(paths: readonly string[]): Promise<OnDisk> {
  return queue.add(() => lookAt(paths));
}

/** The page names files, but only among the level's own. */
function pathNamed(name: string, level: readonly string[]): string {
  const [path, twin] = level.filter((one) => basename(one) === name);
  if (!path || twin) throw new Error(`The game can't tell which of the level's files is ${name}.`);
  return path;
}

async function targetOf(
  { kind, replaces }: SavedFile,
  maze: string,
  level: readonly string[],
  given: readonly string[],
): Promise<string> {
  if (kind !== 'maze-layout') return listPath(maze, kind, replaces && pathNamed(replaces, level));
  if (!given.includes(maze) && !new Partners([basename(maze)]).own(basename(given[0]), kind))
    throw new Error(`${basename(maze)} is borrowed from another level, which saving would change.`);
  const others = level.filter((path) => path !== maze).map((path) => basename(path));
  if (replaces || others.length === 0) return maze;
  throw new Error(
    `${listOf(others, 'and')}, in the same folder, would be read as part of ${basename(maze)}.`,
  );
}

async function write(files: readonly { path: string; content: Uint8Array }[]): Promise<void> {
  try {
    for (const { path } of files) await checkWritable(path);
    await writeTogether(files, levelSaveNote);
  } catch (error) {
    if (!(error instanceof WriteFailed)) throw error;
    throw new Error(`${basename(error.path)} can't be written. ${error.message}`);
  }
}

/** Writes a level's new files, if the old ones are still those that they were made from. */
export function saveFiles(
  given: readonly string[],
  { saved, stamp }: Pick<SaveRequest, 'saved' | 'stamp'>,
): Promise<SavedFiles> {
  return queue.add(async () => {
    const level = await findLevelFiles(given);
    const maze = pathNamed(saved.maze, level);
    const files = [];
    for (const file of saved.files)
      files.push({ ...file, path: await targetOf(file, maze, level, given), content: file.bytes });
    if (stampOf(await lookAt(given)) !== stamp)
      throw new Error('Another program has just saved the same files.');
    await write(files);

    const written = files.map(({ path }) => path);
    const kept = level.filter((path) => !saved.files.some(({ replaces }) => replaces === basename(path)));
    const all = [...new Set([maze, ...kept, ...written])];
    // Partners that are found by their names are left out, so the level still opens if one is deleted.
    const found = await findLevelFiles([maze]);
    const paths = all.every((path) => found.includes(path)) ? [maze] : all;
    const after = await lookAt(paths);
    // What another program has saved since is a change, and must not pass for ours.
    const contents = new Map([
      ...after.contents,
      ...files.map(({ path, content }) => [path, content] as const),
    ]);
    return { paths, written, stamp: stampOf({ ...after, contents }) };
  });
}
