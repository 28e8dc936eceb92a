import { listZip, unpack, type ZipEntry } from '../../sheets/formats/parsing/zip';

export interface ListedFile {
  /** From the top of the folder or zip, with forward slashes. A folder's ends in one. Never write to it. */
  readonly path: string;
  readonly size: number;
  /** In milliseconds. */
  readonly modified: number;
}

/** A zip's entry stays packed until a worker needs it. */
export type Content = Uint8Array | ZipEntry;

/** A file of a folder or a zip. What `read` throws is worded for the teacher. */
export interface SourceFile extends ListedFile {
  read(): Promise<Content>;
}

/** What systems and spreadsheet programs leave beside people's files. */
const CLUTTER = /(^|\/)(\.|~\$|(__MACOSX|node_modules)\/|(thumbs\.db|desktop\.ini|icon\r)$)/i;
/** Apple's programs may save a document as a folder. */
const PACKAGE = /^(.*?\.(?:numbers|pages))\/.*$/is;

/** Files that a platform packed one after another differ by less, and that says nothing about the work. */
export const SAME_TIME_MS = 60_000;
export const DAMAGED_PART = "Its part of the class's zip is damaged, or locked with a password.";

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function isFolder({ path }: ListedFile): boolean {
  return path.endsWith('/');
}

export function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The same however a path is typed in a sheet. */
export function pathKey(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/(?<=^|\/)\.\//g, '')
    .normalize()
    .toLowerCase();
}

export async function bytesOf(content: Content, budget: number): Promise<Uint8Array> {
  return content instanceof Uint8Array ? content : unpack(content, budget);
}

/** Clutter leaves only its folder, which may be a pupil's, and each of Apple's packages is one file. */
export function tidyListing<File extends ListedFile>(files: readonly File[]): File[] {
  const made = new Set(['']);
  return files.flatMap((file) => {
    const clutter = CLUTTER.exec(file.path);
    const kept = clutter ? file.path.slice(0, clutter.index + clutter[1].length) : file.path;
    const path = PACKAGE.exec(kept)?.[1] ?? kept;
    if (path && path === file.path) return [file];
    if (made.has(path)) return [];
    made.add(path);
    return [{ ...file, path }];
  });
}

/** Throws if the zip is damaged. */
export function zipListing(bytes: Uint8Array): (ListedFile & { readonly entry: ZipEntry })[] {
  return tidyListing(
    listZip(bytes).map((entry) => ({
      path: entry.name.replace(/(?<=^|\/)\.{0,2}\//g, ''),
      size: entry.size,
      modified: entry.modified,
      entry,
    })),
  );
}

/** Each entry is read as a copy, since sending a part of some bytes to a worker would send them all. */
export function zipSource(bytes: Uint8Array, prefix = ''): SourceFile[] {
  return zipListing(bytes).map(({ entry, path, ...file }) => ({
    ...file,
    path: prefix + path,
    read: async () => {
      if (entry.packed.length > 2 * entry.size + 1024) throw new Error(DAMAGED_PART);
      return { ...entry, nameBytes: new Uint8Array(), packed: new Uint8Array(entry.packed) };
    },
  }));
}

export const GENERATOR = '<meta name="generator" content="Captured by Candy">';

/** Enough of a file to tell whether the game wrote it. */
export const OPENING_BYTES = 160;

/** A spreadsheet program that saves a report again may change its separator or add quotes. */
const REPORT_START = /^\W*(folder\W+file\W+title\W+verdict|pupil\W+id\W+late\W+verdict)/i;

/** Whether a file is an earlier report or feedback page, and so nobody's work. */
export function isOwnOutput(opening: string): boolean {
  return REPORT_START.test(opening) || opening.includes(GENERATOR);
}
