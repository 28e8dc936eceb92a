import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { PictureFault } from '../../bridge/level-calls';
import { PICTURE_URL } from '../../page-format/page-mark';
import { decodeText } from '../../sheets/formats/decode-text';
import { MAX_PICTURE_BYTES } from '../../sheets/limits';
import { readdir, readFile, realpath, stat } from '../any-names';

const PNG = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const JPEG = [0xff, 0xd8, 0xff];

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A level made on Windows or a Mac may spell its pictures' names in another case. */
async function locate(folder: string, name: string): Promise<string> {
  try {
    return await realpath(resolve(folder, name));
  } catch {
    const fold = (text: string): string => text.normalize().toLowerCase();
    const match = (await readdir(folder)).find((other) => fold(other) === fold(name));
    return realpath(join(folder, match ?? name));
  }
}

/** An item's own picture: a PNG or JPEG in the level's folder or below it. */
export async function readPicture(levelFolder: string, url: string): Promise<Uint8Array | PictureFault> {
  try {
    const folder = await realpath(levelFolder);
    const name = url.replaceAll('\\', '/');
    // Checked before the disk is touched, since on Windows even a look at //host/share uses the network.
    if (isAbsolute(name) || !isWithin(folder, resolve(folder, name))) return 'outside';
    const path = await locate(folder, name);
    if (!isWithin(folder, path)) return 'outside';
    const found = await stat(path);
    if (!found.isFile()) return 'missing';
    if (found.size > MAX_PICTURE_BYTES) return 'too large';
    const bytes = await readFile(path);
    return [PNG, JPEG].some((start) => start.every((byte, at) => bytes[at] === byte)) ? bytes : 'damaged';
  } catch {
    return 'missing';
  }
}

/** The picture that a level names: in its maze's folder, or inside it if it is a shared page. */
export async function pictureOrFault(mazePath: string, url: string): Promise<Uint8Array | PictureFault> {
  if (!url.startsWith(PICTURE_URL)) return readPicture(dirname(mazePath), url);
  const { pictureIn, readPageData } = await import('../../page-format/page-data');
  try {
    return pictureIn(readPageData(decodeText(await readFile(mazePath)).text), url) ?? 'missing';
  } catch {
    return 'damaged';
  }
}

/** Null where the built-in picture stands in. */
export async function levelPicture(mazePath: string, url: string): Promise<Uint8Array | null> {
  const found = await pictureOrFault(mazePath, url);
  return typeof found === 'string' ? null : found;
}
