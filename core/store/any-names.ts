// The calls of `node:fs/promises` that reading users' files needs, for names that aren't UTF-8 as well.
// Node spells such a name with U+FFFD, and then can't find the file by it. Here it gets its likeliest letters.
import type { Dirent, Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { decodeNames } from '../sheets/formats/parsing/name-encodings';
import { isMissing } from './disk';

type Path = string | Buffer;
export type Entry = Pick<Dirent, 'name' | 'isFile' | 'isDirectory' | 'isSymbolicLink'>;

const below = (folder: Path, name: Buffer): Buffer =>
  Buffer.concat([Buffer.from(folder), Buffer.from(sep), name]);

/** The bytes of each name in a folder, by a spelling that no other name has. */
async function spellings(folder: Path): Promise<Map<string, Buffer>> {
  const all = (await fs.readdir(folder, 'buffer')).sort(Buffer.compare);
  const taken = new Set(all.map(String));
  return new Map(
    decodeNames(all).map((decoded, index) => {
      let name = decoded;
      if (name === String(all[index])) return [name, all[index]];
      while (taken.has(name)) name = `_${name}`;
      taken.add(name);
      return [name, all[index]];
    }),
  );
}

/** A name on the command line has lost its letters already, so it is found if only one name could be it. */
async function lookUp(folder: Path, name: string): Promise<[spelling: string, bytes: Buffer]> {
  const names = [...(await spellings(folder).catch(() => []))];
  const alike = names.filter(([, bytes]) => String(bytes) === name);
  return names.find(([one]) => one === name) ?? (alike.length === 1 ? alike[0] : [name, Buffer.from(name)]);
}

async function bytesOfPath(path: string): Promise<Path> {
  if (!/\P{ASCII}/u.test(path) || dirname(path) === path) return path;
  const folder = await bytesOfPath(dirname(path));
  return below(folder, (await lookUp(folder, basename(path)))[1]);
}

/** An absolute path from the command line, spelt as listings spell it. */
export async function respelt(path: string): Promise<string> {
  if (!path.includes('\uFFFD')) return path;
  const [name] = await lookUp(await bytesOfPath(dirname(path)), basename(path));
  return join(await respelt(dirname(path)), name);
}

async function reaching<Result>(path: string, use: (path: Path) => Promise<Result>): Promise<Result> {
  try {
    return await use(path);
  } catch (error) {
    if (!isMissing(error) || !/\P{ASCII}/u.test(path)) throw error;
    return use(await bytesOfPath(resolve(path)));
  }
}

export const stat = (path: string): Promise<Stats> => reaching(path, (found) => fs.stat(found));
export const readFile = (path: string): Promise<Buffer> => reaching(path, (found) => fs.readFile(found));

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => null))?.isDirectory() ?? false;

export async function firstBytes(path: string, length: number): Promise<Buffer> {
  const file = await reaching(path, (found) => fs.open(found));
  return (await file.read(Buffer.alloc(length)).finally(() => file.close())).buffer;
}

export function realpath(path: string): Promise<string> {
  return reaching(path, async (found) => {
    const real = await fs.realpath(found, 'buffer');
    return String(real).includes('\uFFFD') ? real.toString('latin1') : String(real);
  });
}

export function entriesIn(folder: string): Promise<Entry[]> {
  return reaching(folder, async (found) => {
    const entries = await fs.readdir(found, { withFileTypes: true });
    if (!entries.some(({ name }) => name.includes('\uFFFD'))) return entries;
    const named = [...(await spellings(found))].map(async ([name, bytes]) =>
      Object.assign(await fs.lstat(below(found, bytes)), { name }),
    );
    return Promise.all(named);
  });
}

export async function readdir(folder: string): Promise<string[]> {
  return (await entriesIn(folder)).map(({ name }) => name);
}

/** The same for every name and link that leads to a file. Undefined if there is none. */
export function identityOnDisk(path: string): Promise<string | undefined> {
  // Some network drives give every file the number 0.
  return stat(path).then(
    ({ dev, ino }) => (ino ? `${dev}:${ino}` : realpath(path)),
    () => undefined,
  );
}

export async function identitiesOnDisk(paths: readonly string[]): Promise<Set<string>> {
  return new Set((await Promise.all(paths.map(identityOnDisk))).filter((one) => one !== undefined));
}
