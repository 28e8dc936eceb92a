import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { MAX_CLASS_ZIP_BYTES } from '../../marking/hand-ins/limits';
import { bytesOf, type Content, fileName } from '../../marking/hand-ins/listing';

/** Kinds that hold no script or macro. */
const OPENED = /^\.(pdf|png|jpe?g|gif|webp|bmp|heic|avif|tiff?|mp4|mov|txt|xlsx|docx|pptx|numbers)$/;
/** No programs themselves, but they may hold one, and as text they are unreadable. */
const SHOWN_IN_FOLDER = /^\.(zip|rar|7z|od[stp]|xls[mb]?|doc|ppt)$/;
const LONGEST_NAME = 40;

/**
 * Copies a pupil's file to where another program can read it. The system runs a file by its ending, so any ending
 * that isn't known to be harmless gets `.txt` after it.
 */
export async function copyToShow(
  path: string,
  content: Content,
  folder: string,
): Promise<{ copy: string; mayOpen: boolean }> {
  const given = extname(path).toLowerCase();
  const ending = OPENED.test(given) || SHOWN_IN_FOLDER.test(given) ? given : '';
  const own = fileName(path.slice(0, path.length - ending.length)).replace(/[^\p{L}\p{N}]+/gu, ' ');
  await mkdir(folder, { recursive: true });
  const name = `Copy of ${[...own].slice(0, LONGEST_NAME).join('').trim()}${ending || '.txt'}`;
  const copy = join(await mkdtemp(join(folder, '/')), name);
  await writeFile(copy, await bytesOf(content, MAX_CLASS_ZIP_BYTES), { mode: 0o600 });
  // Marks it as a download, so that Office opens it in Protected View. Only NTFS can.
  if (process.platform === 'win32')
    await writeFile(`${copy}:Zone.Identifier`, '[ZoneTransfer]\r\nZoneId=3\r\n').catch(() => {});
  return { copy, mayOpen: !SHOWN_IN_FOLDER.test(given) };
}
