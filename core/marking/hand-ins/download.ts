import { isPageName } from '../../page-format/page-mark';
import { EXTENSIONS } from '../../sheets/formats/formats';
import { FILE_TOO_BIG, MAX_FILE_BYTES } from '../../sheets/limits';
import { withCommas } from '../../text/words';
import { findPupils } from './find-pupils';
import type { HandedFile, HandIn, LoadedFile } from './hand-in';
import {
  CannotMark,
  inMegabytes,
  MAX_CLASS_FILES,
  MAX_CLASS_ZIP_BYTES,
  MAX_PUPIL_BYTES,
  MAX_PUPIL_FILES,
  MAX_ZIP_DEPTH,
} from './limits';
import {
  bytesOf,
  type Content,
  fileName,
  folderOf,
  isFolder,
  isOwnOutput,
  isZipName,
  OPENING_BYTES,
  type SourceFile,
  zipSource,
} from './listing';
import type { Naming, NamingHints } from './name-parts';
import { isClassName, isHandedIn, ownerIn, platformOwner } from './platform-names';

/** A class's hand-ins, from a folder or a zip. */
export interface Download {
  readonly handIns: readonly HandIn[];
  /** One pupil's files, as plain data for a worker. A file that can't be read says why. */
  load(key: string): Promise<LoadedFile[]>;
  /** One of them, whatever its size. */
  read(key: string, path: string): Promise<Content | undefined>;
  /** Set where the names have parts, and no platform is known to have made them. */
  readonly naming?: Naming;
}

export interface ListedDownload extends Download {
  readonly name: string;
  /** The same files, shared out again by what the teacher or the gradebook says. */
  named(hints: NamingHints): ListedDownload;
}

/** A pupil's own zip may be anything, so only one that is hardly packed tighter than this is looked into. */
const MOST_SWELLING = 20;
const TOO_MUCH = `One pupil's files may come to ${MAX_PUPIL_FILES} files and ${inMegabytes(MAX_PUPIL_BYTES)}. Hand in only the maze's sheets.`;

/** A file with no extension may be a sheet, so its content decides. */
export function maybeSheet(path: string): boolean {
  const extension = /\.(\w+)$/.exec(path)?.[1].toLowerCase();
  return extension === undefined || EXTENSIONS.includes(extension);
}

/** What is left of the limits on one pupil's files. */
export class PupilQuota {
  private bytes = MAX_PUPIL_BYTES;
  private files = MAX_PUPIL_FILES;

  /** Counts a file in, or says why it is too much. */
  take({ path, size }: Pick<HandedFile, 'path' | 'size'>): string | undefined {
    if (size > MAX_FILE_BYTES && !isZipName(path)) return FILE_TOO_BIG;
    if (size > this.bytes || this.files === 0) return TOO_MUCH;
    this.bytes -= size;
    this.files--;
    return undefined;
  }
}

/** Sheets come first and small ones before large, so that a film can't crowd out the maze. */
export function byNeed(one: HandedFile, other: HandedFile): number {
  const need = ({ own }: HandedFile): number => (maybeSheet(own) ? 0 : isZipName(own) ? 1 : 2);
  return need(one) - need(other) || one.size - other.size;
}

async function loadFiles(files: readonly (SourceFile & HandedFile)[]): Promise<LoadedFile[]> {
  const quota = new PupilQuota();
  const loaded: LoadedFile[] = [];
  for (const { read, ...file } of files.toSorted(byNeed)) {
    const problem = quota.take(file);
    const found = problem
      ? { problem }
      : await read().then(
          (content) => ({ content }),
          (error: Error) => ({ problem: error.message, lost: true }),
        );
    loaded.push({ ...file, ...found });
  }
  return loaded;
}

/** The files in a zip, if they are a class's. */
async function classIn(zip: SourceFile, isAlone: boolean, depth = 0): Promise<SourceFile[] | undefined> {
  try {
    const content = await zip.read();
    const packed = content instanceof Uint8Array ? content : content.packed;
    const budget = Math.min(MAX_CLASS_ZIP_BYTES, Math.max(MAX_FILE_BYTES, MOST_SWELLING * packed.length));
    const inside = zipSource(await bytesOf(content, budget), `${zip.path}/`);
    if (isAlone) return inside;
    const [first, ...others] = inside.filter((file) => !isFolder(file));
    if (others.length === 0 && isZipName(first.path) && depth < 2 * MAX_ZIP_DEPTH)
      return (await classIn(first, false, depth + 1)) && inside;
    const pupils = inside.length > MAX_CLASS_FILES ? [] : findPupils(inside).pupils;
    const named = isClassName(fileName(zip.path))
      ? pupils.filter(({ key }) => !key.startsWith('file:'))
      : pupils.filter(({ platform }) => ['moodle', 'canvas', 'teams'].includes(platform));
    return named.length > 1 ? inside : undefined;
  } catch {
    // It stays one pupil's, whose row will say what is wrong with it.
    return undefined;
  }
}

/** Opens the zips that wrap a class, and leaves pupils' own for the workers. */
async function unwrapped(files: readonly SourceFile[], depth: number): Promise<readonly SourceFile[]> {
  if (files.length > MAX_CLASS_FILES)
    throw new CannotMark(`It holds more than ${withCommas(MAX_CLASS_FILES)} files. Mark a part at a time.`);
  if (!files.some(({ path }) => isZipName(path))) return files;
  const isAlone = files.filter((file) => !isFolder(file)).length === 1;
  const opened = new Map<string, SourceFile[]>();
  for (const { platform, files: own } of findPupils(files).pupils) {
    const [zip] = own;
    if (own.length !== 1 || !isZipName(zip.path) || !['none', 'classroom'].includes(platform)) continue;
    const inside = await classIn(zip, isAlone);
    if (inside) opened.set(zip.path, inside);
  }
  if (opened.size === 0) return files;
  if (depth === MAX_ZIP_DEPTH)
    throw new CannotMark(
      `Its hand-ins lie within more than ${MAX_ZIP_DEPTH} zips, one inside another. Unzip it, and mark the innermost zip.`,
    );
  return unwrapped(
    files.flatMap((file) => opened.get(file.path) ?? [file]),
    depth + 1,
  );
}

/** One pupil's late work may come as their own folder or zip, and then only its name says whose it is. */
function onePupilOf(name: string, found: readonly HandIn[], { known }: NamingHints): string | undefined {
  if (!known) return undefined;
  if (platformOwner(name)?.platform === 'moodle') return name;
  if (found.some((pupil) => known(pupil.name))) return undefined;
  // Or the next lone `maze.csv` would replace this one.
  const isNameless = found.length === 1 && found[0].key.startsWith('file:');
  return known(name) ?? known(ownerIn(`${name}.zip`)) ?? (isNameless ? name : undefined);
}

function downloadOf(name: string, listing: readonly SourceFile[], hints: NamingHints = {}): ListedDownload {
  const found = findPupils(listing, hints);
  const owner = onePupilOf(name, found.pupils, hints);
  const { pupils, naming } = owner ? findPupils(listing, hints, `${owner}/`) : found;
  const byKey = new Map(pupils.map(({ key, files }) => [key, files]));
  return {
    name,
    naming,
    handIns: pupils.map((handIn) => ({ ...handIn, files: handIn.files.map(({ read: _, ...file }) => file) })),
    load: (key) => loadFiles(byKey.get(key) ?? []),
    read: async (key, path) =>
      byKey
        .get(key)
        ?.find((file) => file.path === path)
        ?.read(),
    named: (others) => downloadOf(name, listing, others),
  };
}

/** A class may have been zipped with its feedback in it. A folder that held nothing else is no pupil. */
async function withoutOwnPages(files: readonly SourceFile[]): Promise<readonly SourceFile[]> {
  const gone = new Set<string>();
  for (const { path, size, read } of files.filter(({ path }) => isPageName(path) && !isHandedIn(path))) {
    const bytes =
      size <= MAX_FILE_BYTES &&
      (await read()
        .then((content) => bytesOf(content, size))
        .catch(() => null));
    if (bytes && isOwnOutput(String.fromCharCode(...bytes.subarray(0, OPENING_BYTES))))
      gone.add(path).add(folderOf(path));
  }
  return files.filter(({ path }) => !gone.has(path));
}

/** Finds the pupils in a listing. Throws `CannotMark` if there are none. */
export async function openDownload(name: string, files: readonly SourceFile[]): Promise<ListedDownload> {
  const download = downloadOf(name, await withoutOwnPages(await unwrapped(files, 0)));
  if (download.handIns.every(({ files }) => files.length === 0))
    throw new CannotMark('It holds no hand-ins.');
  return download;
}
