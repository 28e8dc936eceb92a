import { basename, dirname, join, resolve } from 'node:path';
import { findPupils } from '../../marking/hand-ins/find-pupils';
import { grouped } from '../../marking/hand-ins/grouped';
import {
  bytesOf,
  fileName,
  folderOf,
  isZipName,
  pathKey,
  type SourceFile,
  zipSource,
} from '../../marking/hand-ins/listing';
import { isHandedIn } from '../../marking/hand-ins/platform-names';
import { inOrder, MAX_PACK_MAZES, type Pack } from '../../packs/pack';
import { type PackFiles, picturesNamed, readPack } from '../../packs/read-pack';
import { isPageName, startsAsPage } from '../../page-format/page-mark';
import { titleFromName } from '../../sheets/file-names';
import { GLIMPSE_LENGTH } from '../../sheets/formats/sheets-of';
import { FILE_TOO_BIG, MAX_FILE_BYTES, MAX_PICTURE_BYTES, MEGABYTE } from '../../sheets/limits';
import type { Answers, Message, SheetFile } from '../../sheets/reading';
import { identitiesOnDisk, readdir, readFile, stat } from '../any-names';
import { describeDiskError } from '../disk';
import { candyHome } from '../home';
import { loadLevelFiles } from './level-files';
import { levelsAmong, listFolder } from './level-folders';
import { isSheetName } from './level-partners';
import { readPicture } from './level-pictures';
import { ShelfStore } from './shelf-store';

/** Its message is written for the user, and doesn't repeat the path. */
export class NoPack extends Error {}

interface FoundFiles extends PackFiles {
  readonly paths: string[];
  /** The name, size and date of each picture that lies with the sheets, read or not. */
  readonly picturesThere: readonly string[];
}

export type FoundPack = FoundFiles & { readonly order: readonly string[] };

type AnswersFor = (mazePath: string) => Promise<Answers>;

const MAX_PACK_BYTES = 128 * MEGABYTE;
const PICTURE = /\.(png|jpe?g)$/i;
const HANDED_IN =
  'It is named as a pupil’s hand-in, and a pack would show their name. Use it as a class’s, or rename it.';
const TOO_BIG = `A pack holds ${MAX_PACK_MAZES} mazes and ${MAX_PACK_BYTES / MEGABYTE} MB at most.`;

const { compare } = new Intl.Collator('en', { numeric: true });
const sizeOf = (files: readonly SourceFile[]): number => files.reduce((sum, { size }) => sum + size, 0);
const bytesIn = async (file: SourceFile): Promise<Uint8Array> => bytesOf(await file.read(), file.size);

/** `level 2` comes before `level 10`, and `cave` before `cave 2`. */
function byName(one: string, other: string): number {
  const [ones, others] = [one, other].map((path) =>
    `${folderOf(path)}${titleFromName(fileName(path))}`.split('/'),
  );
  const differences = ones.map((name, at) => compare(name, others[at] ?? ''));
  return differences.find(Boolean) ?? compare(one, other);
}

async function listZipFile(path: string, size: number): Promise<SourceFile[]> {
  if (size > MAX_PACK_BYTES) throw new NoPack(TOO_BIG);
  const bytes = await readFile(path);
  try {
    return zipSource(bytes);
  } catch {
    throw new NoPack('The zip is damaged, or only partly downloaded. Download it again.');
  }
}

/** The files of each level, the maze's first. */
function levelsIn(listed: readonly SourceFile[]): SourceFile[][] {
  const byPath = new Map(listed.map((file) => [file.path, file]));
  const sheets = [...grouped(listed, ({ path }) => folderOf(path))].flatMap(([folder, files]) =>
    levelsAmong(files.map(({ path }) => fileName(path))).map((names) =>
      names.flatMap((name) => byPath.get(folder + name) ?? []),
    ),
  );
  // These are read too, so that the user hears why they are no maze.
  const others = listed.filter(
    (file) => 'isLockedFolder' in file || /\.(zip|numbers|gsheet)$/i.test(file.path),
  );
  // A page beside sheets was likely made from them, and would bring back mazes as they once were.
  const pages = sheets.length > 0 ? [] : listed.filter(({ path }) => isPageName(path));
  return [...sheets, ...[...others, ...pages].map((file) => [file])].sort(([one], [other]) =>
    byName(one.path, other.path),
  );
}

async function loadLevel(level: readonly SourceFile[]): Promise<{ files: SheetFile[]; problems: Message[] }> {
  const [files, problems]: [SheetFile[], Message[]] = [[], []];
  for (const file of level) {
    const name = fileName(file.path);
    try {
      if (isHandedIn(file.path)) throw new Error(HANDED_IN);
      if (file.size > MAX_FILE_BYTES) throw new Error(FILE_TOO_BIG);
      files.push({ name, bytes: await bytesIn(file) });
    } catch (error) {
      problems.push({ file: name, message: (error as Error).message });
    }
  }
  return { files, problems };
}

/** Only those that are named: small ones first, as far as there is room. The game's own stand in for the rest. */
async function loadPictures(
  listed: readonly SourceFile[],
  named: readonly string[],
  folder?: string,
): Promise<Pick<FoundFiles, 'pictures' | 'picturesThere'>> {
  const pictures = new Map<string, Uint8Array>();
  let room = MAX_PACK_BYTES;
  const found = listed.filter(({ path, size }) => PICTURE.test(path) && size <= MAX_PICTURE_BYTES);
  for (const file of found.sort((one, other) => one.size - other.size)) {
    if (!named.includes(pathKey(file.path))) continue;
    room -= file.size;
    if (room < 0) break;
    // On a disk, a link may lead to a picture that is no part of the pack.
    const bytes = await (folder ? readPicture(folder, file.path) : bytesIn(file).catch(() => 'damaged'));
    if (typeof bytes !== 'string') pictures.set(pathKey(file.path), bytes);
  }
  return { pictures, picturesThere: found.map(({ path, size, modified }) => `${path} ${size} ${modified}`) };
}

/** A workbook may lie in a folder of any size, so nothing below that is looked at. */
async function picturesBeside(path: string): Promise<SourceFile[]> {
  const names = (await readdir(dirname(path))).filter((name) => PICTURE.test(name));
  const listed = names.map(async (name) => {
    const place = join(dirname(path), name);
    const found = await stat(place).catch(() => null);
    return found?.isFile()
      ? [{ path: name, size: found.size, modified: found.mtimeMs, read: () => readFile(place) }]
      : [];
  });
  return (await Promise.all(listed)).flat();
}

const isOtherPage = ({ name, bytes }: SheetFile): boolean =>
  isPageName(name) && !startsAsPage(String.fromCharCode(...bytes.subarray(0, GLIMPSE_LENGTH)));

async function load(path: string, answersFor: AnswersFor, named: readonly string[]): Promise<FoundFiles> {
  const found = await stat(path);
  const isFolder = found.isDirectory();
  if (!isFolder && !isZipName(path)) {
    const { paths, ...loaded } = await loadLevelFiles([path]);
    const level = { ...loaded, file: basename(path), answers: await answersFor(path) };
    const beside = isPageName(path) ? [] : await picturesBeside(path).catch(() => []);
    return {
      title: titleFromName(basename(path)),
      levels: [level],
      ...(await loadPictures(beside, named, dirname(path))),
      paths,
    };
  }
  const listed = isFolder ? await listFolder(path) : await listZipFile(path, found.size);
  const grouping = levelsIn(listed);
  const readable = grouping.flat().filter(({ size }) => size <= MAX_FILE_BYTES);
  if (grouping.length > MAX_PACK_MAZES || sizeOf(readable) > MAX_PACK_BYTES) throw new NoPack(TOO_BIG);
  const levels = [];
  for (const level of grouping) {
    const [{ path: file }] = level;
    const loaded = await loadLevel(level);
    if (!loaded.files.some(isOtherPage))
      levels.push({ ...loaded, file, answers: await answersFor(join(path, file)) });
  }
  return {
    title: basename(path).replace(/\.zip$/i, '') || 'Mazes',
    levels,
    ...(await loadPictures(listed, named, isFolder ? path : undefined)),
    paths: isFolder ? grouping.flat().map((file) => join(path, file.path)) : [path],
  };
}

/** The unread files of a folder, a zip, a workbook or a shared page, with the paths of its sheets and what the shelf knows of it. It loads only the pictures in `named`. Throws `NoPack`. */
export async function loadPackFiles(
  given: string,
  answersFor: AnswersFor = async () => ({}),
  named: readonly string[] = [],
): Promise<FoundPack> {
  const path = resolve(given);
  const files = await load(path, answersFor, named).catch((error) => {
    throw new NoPack(describeDiskError(error));
  });
  const shelved = await new ShelfStore(candyHome()).read({ kind: 'pack', paths: [path] });
  return { ...files, answers: shelved?.answers, order: shelved?.order ?? [] };
}

/** In the order that the user gave it in the app, if any. `inputs` has the `identityOnDisk` of its files, so that no output replaces one. Throws `NoPack`. */
export async function openPack(path: string, ms: number): Promise<Pack & { inputs: ReadonlySet<string> }> {
  const bare = await loadPackFiles(path);
  const named = bare.picturesThere.length > 0 ? await picturesNamed(bare) : [];
  const files = named.length > 0 ? await loadPackFiles(path, undefined, named) : bare;
  return {
    ...inOrder(await readPack(files, { ms }), files.order),
    inputs: await identitiesOnDisk(files.paths),
  };
}

/** Whether a folder or a zip has sheets or pages in it, and is plainly no platform's download. */
export async function mayBePack(path: string): Promise<boolean> {
  try {
    const found = await stat(path);
    const listed = found.isDirectory() ? await listFolder(path) : await listZipFile(path, found.size);
    return (
      listed.some((file) => isSheetName(fileName(file.path)) || isPageName(file.path)) &&
      !findPupils(listed).pupils.some(({ platform }) => ['moodle', 'canvas', 'teams'].includes(platform))
    );
  } catch {
    // The class's screen says what is wrong with it.
    return false;
  }
}
