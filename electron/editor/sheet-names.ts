import { basename, dirname, extname, join } from 'node:path';
import { nameParts, titleFromName } from '../../core/sheets/file-names';
import type { SheetKind } from '../../core/sheets/reading';
import { formatOf, SAVE_EXTENSIONS, type SaveFormat } from '../../core/sheets/write/save-formats';
import { namesIn, shortName } from '../../core/store/disk';
import { findLevelFiles, loadLevel } from '../../core/store/levels/level-files';
import { isHidden, isListName, isSheetName, Partners } from '../../core/store/levels/level-partners';

/** The file that a name from the save dialog stands for. Its extension decides the format. */
export function mazePath(chosen: string, usual: SaveFormat): string {
  if (isHidden(basename(chosen)))
    throw new Error('A name that starts with "." or "~$" would be hidden. Choose another name.');
  const path = formatOf(chosen) ? chosen : chosen + SAVE_EXTENSIONS[usual];
  // "Lost items.csv" would be taken for a list of items.
  return isListName(basename(path)) ? path.replace(/\.\w+$/, ' - maze$&') : path;
}

/** A name beside a maze that no file has, and that no sheet there goes with. */
export async function copyPath(maze: string, format: SaveFormat): Promise<string> {
  const taken = (await namesIn(dirname(maze))).map((name) => name.toLowerCase());
  const stem = join(dirname(maze), `${shortName(titleFromName(basename(maze)))} copy`);
  for (let number = 1; ; number++) {
    const path = mazePath(number === 1 ? stem : `${stem} ${number}`, format);
    if (!taken.includes(basename(path).toLowerCase()) && (await findLevelFiles([path])).length === 1)
      return path;
  }
}

/** Another maze in a list's folder that reads it as its own. */
async function otherOwner(list: string, kind: SheetKind, maze: string): Promise<string | undefined> {
  const [folder, name] = [dirname(list), basename(list)];
  const names = (await namesIn(folder)).filter(isSheetName);
  const partners = new Partners([...names, name]);
  for (const other of names.filter((one) => !isListName(one) && join(folder, one) !== maze)) {
    if (partners.own(other, kind) !== name && other !== name) continue;
    const { reading } = await loadLevel([join(folder, other)]);
    // A workbook may have tabs of its own instead. A file that is a whole level by itself is its own owner.
    if (reading.ok ? reading.used.includes(name) || !names.includes(name) : other !== name) return other;
  }
  return undefined;
}

/** `Shop - maze-layout.csv` has `Shop - items.csv`, and so has `Shop.csv`. */
function listNames(maze: string, list: SheetKind, extension: string): string[] {
  const { kind, before, after } = nameParts(maze);
  const [, stem, copy = ''] = /^(.*?)(\s?\(\d+\))?\.\w+$/s.exec(maze) ?? [];
  const added = `${stem} - ${list}${copy}${extension}`;
  const replaced = `${before}${list}${after}${extension}`;
  if (!kind) return [added];
  return /(^|[-_]\s?)$/.test(before) ? [replaced, added] : [added, replaced];
}

/**
 * Where a maze's list is written. That is the file that it was read from, unless that one is borrowed or is
 * another maze's too. Then it is a new file, which this maze finds by its name and no other does.
 */
export async function listPath(maze: string, kind: SheetKind, readFrom?: string): Promise<string> {
  const [folder, name] = [dirname(maze), basename(maze)];
  const names = await namesIn(folder);
  const partners = new Partners(names);
  const isFound = readFrom === join(folder, partners.find(name, kind) ?? '');
  const isBorrowed = isFound && !partners.own(name, kind);
  const owner = readFrom && (await otherOwner(readFrom, kind, maze));
  if (readFrom && !isBorrowed && !owner) return readFrom;

  const taken = names.map((other) => other.toLowerCase());
  const canBeNew = !readFrom || isListName(basename(readFrom));
  for (const fresh of canBeNew ? listNames(name, kind, extname(readFrom ?? maze)) : []) {
    const isFree = !taken.includes(fresh.toLowerCase()) && !partners.own(name, kind);
    const path = join(folder, fresh);
    const isOwn = new Partners([...names, fresh]).own(name, kind) === fresh;
    if (isFree && isOwn && !(await otherOwner(path, kind, maze))) return path;
  }
  throw new Error(
    readFrom && owner
      ? `${basename(readFrom)} belongs to ${owner} too, and saving would change that level.`
      : `${name} needs a new ${kind} sheet, which another level in its folder would take for its own.`,
  );
}
