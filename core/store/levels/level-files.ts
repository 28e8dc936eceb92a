import { basename, dirname, join, resolve } from 'node:path';
import { isPageName, startsAsPage } from '../../page-format/page-mark';
import { EXTENSIONS_IN_WORDS } from '../../sheets/formats/formats';
import { whyTooBig } from '../../sheets/formats/other-files';
import { failure, GLIMPSE_LENGTH } from '../../sheets/formats/sheets-of';
import { MAX_FILE_BYTES, Unreadable } from '../../sheets/limits';
import { readLevel, refusal } from '../../sheets/read/read-level';
import type { Answers, Message, Reading, SheetFile, SheetKind } from '../../sheets/reading';
import { firstBytes, readdir, readFile, respelt, stat } from '../any-names';
import { neighbourWarnings } from './level-neighbours';
import { kindOfName, mazeAmong, Partners } from './level-partners';

const KINDS: readonly SheetKind[] = ['maze-layout', 'items', 'settings'];
const NOT_THERE = 'There is no such file. Check its name, and whether it has been moved.';
const NOT_ALLOWED = "You don't have permission to read this. Ask its owner for a copy.";
const DISK_TROUBLE: Readonly<Record<string, string>> = {
  ENOENT: NOT_THERE,
  ENOTDIR: NOT_THERE,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: 'Another program is holding this file. Close it there, then try again.',
};

const kindOf = (path: string): SheetKind => kindOfName(basename(path));

const startOf = async (path: string): Promise<string> =>
  (await firstBytes(path, GLIMPSE_LENGTH)).toString('latin1');

/** Any other web page may be a table of cells, with lists beside it. */
async function isSharedPage(path: string): Promise<boolean> {
  return isPageName(path) && (await stat(path)).isFile() && startsAsPage(await startOf(path));
}

/** The given files as absolute paths, then the sheets beside them that their level still lacks. */
export async function findLevelFiles(paths: readonly string[]): Promise<string[]> {
  const found = [...new Set(await Promise.all(paths.map((path) => respelt(resolve(path)))))];
  const mazes = found.filter((path) => kindOf(path) === 'maze-layout');
  // Two files whose names say nothing may be a maze and its items, so nothing is added to them.
  if (found.length === 0 || mazes.length > 1) return found;
  // A shared page holds all of its level.
  if (await isSharedPage(mazes[0] ?? found[0]).catch(() => false)) return found;
  const folder = dirname(mazes[0] ?? found[0]);
  const partners = new Partners(await readdir(folder).catch(() => []));
  for (const kind of KINDS) {
    if (found.some((path) => kindOf(path) === kind)) continue;
    const anchor = found.find((path) => kindOf(path) === 'maze-layout') ?? found[0];
    const partner = partners.find(basename(anchor), kind);
    if (partner) found.push(join(folder, partner));
  }
  return found;
}

/** The file that the level of some files is known by. */
export const findMaze = async (paths: readonly string[]): Promise<string> =>
  mazeAmong(await findLevelFiles(paths));

async function readSheetFile(path: string): Promise<Uint8Array> {
  const found = await stat(path);
  if (found.isDirectory()) {
    // A folder that can't be opened should say that instead.
    await readdir(path);
    throw new Unreadable('This is a folder. Choose the maze file inside it.');
  }
  // Reading a pipe or a device could wait for ever.
  if (!found.isFile())
    throw new Unreadable(`This is not an ordinary file. Choose a ${EXTENSIONS_IN_WORDS} file.`);
  if (found.size > MAX_FILE_BYTES) throw whyTooBig(path, await startOf(path));
  return readFile(path);
}

function troubleText(error: unknown): string {
  const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
  return DISK_TROUBLE[code] ?? `This file can't be read (${code}). Copy it to another folder and try again.`;
}

export async function loadSheetFiles(
  paths: readonly string[],
): Promise<{ files: SheetFile[]; problems: Message[] }> {
  const files: SheetFile[] = [];
  const problems: Message[] = [];
  for (const path of paths) {
    const name = basename(path);
    try {
      files.push({ name, bytes: await readSheetFile(path) });
    } catch (error) {
      problems.push(
        error instanceof Unreadable ? failure(name, error) : { file: name, message: troubleText(error) },
      );
    }
  }
  return { files, problems };
}

/** The unread files of the level that some files, with their partners, make up. */
export async function loadLevelFiles(
  given: readonly string[],
): Promise<{ paths: string[]; files: SheetFile[]; problems: Message[]; warnings: Message[] }> {
  const paths = await findLevelFiles(given);
  const [loaded, warnings] = await Promise.all([loadSheetFiles(paths), neighbourWarnings(paths, given)]);
  return { paths, ...loaded, warnings };
}

export async function loadLevel(
  given: readonly string[],
  answers: Answers = {},
): Promise<{ paths: string[]; reading: Reading }> {
  const { paths, files, problems, warnings } = await loadLevelFiles(given);
  const reading = problems.length > 0 ? refusal(problems) : await readLevel(files, answers);
  return { paths, reading: { ...reading, warnings: [...warnings, ...reading.warnings] } };
}
