import { join, resolve } from 'node:path';
import { grouped } from '../../marking/hand-ins/grouped';
import { fileName, folderOf } from '../../marking/hand-ins/listing';
import { realpath } from '../any-names';
import { isListName, isSheetName, Partners } from './level-partners';
import { listFolder } from './list-folder';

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
