import { basename } from 'node:path';
import type { FileFilter } from 'electron';
import {
  type FilesOnDisk,
  type LevelFile,
  NOTHING_SEEN,
  type SaveOutcome,
  type SaveRequest,
} from '../../core/bridge/editor-calls';
import { nearestFormat, SAVE_EXTENSIONS, type SaveFormat } from '../../core/sheets/write/save-formats';
import { findLevelFiles } from '../../core/store/levels/level-files';
import { mazeAmong } from '../../core/store/levels/level-partners';
import { watchLevel } from '../../core/store/levels/level-watch';
import { Refusal } from '../page/handler';
import { push } from '../page/page';
import { pathsOf, tokenFor } from '../page/tokens';
import { answersFor } from '../stored/level-answers';
import { noteOpened } from '../stored/shelf';
import { chooseToSave } from '../window/dialogs';
import { look, saveFiles, stampOf } from './save-files';
import { copyPath, mazePath, shortName } from './sheet-names';

const FILTERS: Readonly<Record<SaveFormat, FileFilter>> = {
  workbook: { name: 'Workbook', extensions: ['xlsx'] },
  csv: { name: 'CSV', extensions: ['csv'] },
};

const watches = new Map<string, () => void>();

function levelFile(paths: readonly string[], stamp: string): LevelFile {
  return { token: tokenFor(paths), name: basename(paths[0]), format: nearestFormat(paths[0]), stamp };
}

async function mazeOf(token: string): Promise<string> {
  return mazeAmong(await findLevelFiles(pathsOf(token)));
}

export async function stamp(token: string): Promise<string> {
  return stampOf(await look(pathsOf(token)));
}

export async function filesOnDisk(token: string): Promise<FilesOnDisk> {
  const [disk, maze] = await Promise.all([look(pathsOf(token)), mazeOf(token)]);
  for (const [path, trouble] of disk.troubles)
    throw new Refusal(`${basename(path)} can't be checked. ${trouble}`);
  const files = [...disk.contents].map(([path, bytes]) => ({ name: basename(path), bytes }));
  return { maze: basename(maze), files, answers: await answersFor(maze), stamp: stampOf(disk) };
}

export async function chooseFile(name: string, format: SaveFormat): Promise<LevelFile | null> {
  const chosen = await chooseToSave(shortName(name) + SAVE_EXTENSIONS[format], {
    title: 'Save the maze',
    filters: [FILTERS[format]],
  });
  if (!chosen) return null;
  const paths = [mazePath(chosen, format)];
  const disk = await look(paths);
  // The dialog has asked about the chosen file alone.
  const allAsked = [...disk.contents.keys()].every((path) => path === chosen);
  return levelFile(paths, allAsked ? stampOf(disk) : NOTHING_SEEN);
}

export async function copyBeside(token: string): Promise<LevelFile> {
  const maze = await mazeOf(token);
  return levelFile([await copyPath(maze, nearestFormat(maze))], NOTHING_SEEN);
}

export async function save(request: SaveRequest): Promise<SaveOutcome> {
  const { paths, written, stamp } = await saveFiles(pathsOf(request.token), request);
  await noteOpened(paths, request.title);
  return { file: levelFile(paths, stamp), written: written.map((path) => basename(path)) };
}

export function watch(id: string, token: string | null): void {
  watches.get(id)?.();
  watches.delete(id);
  const tell = (): void => push('edited-file-changed', id);
  if (token) watches.set(id, watchLevel(pathsOf(token), tell));
}
