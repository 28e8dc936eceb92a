import { basename } from 'node:path';
import * as z from 'zod/mini';
import { type EditorCalls, type LevelFile, NOTHING_SEEN } from '../../core/bridge/editor-calls';
import { nearestFormat, SAVE_EXTENSIONS, SAVE_FORMATS } from '../../core/sheets/write/save-formats';
import { shortName } from '../../core/store/disk';
import { findMaze } from '../../core/store/levels/level-files';
import { look, saveFiles, stampOf } from '../editor/save-files';
import { copyPath, mazePath } from '../editor/sheet-names';
import { type Handlers, handler } from '../page/handler';
import { pathsOf, tokenFor, tokenSchema } from '../page/tokens';
import { answersFor } from '../stored/level-answers';
import { noteOpened } from '../stored/shelf';
import { chooseToSave } from '../window/dialogs';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const kind = z.enum(['maze-layout', 'items', 'settings']);
const saved = z.object({
  maze: z.string(),
  files: z.readonly(z.array(z.object({ kind, replaces: z.optional(z.string()), bytes }))),
});

function levelFile(paths: readonly string[], stamp: string): LevelFile {
  return { token: tokenFor(paths), name: basename(paths[0]), format: nearestFormat(paths[0]), stamp };
}

export const handlers: Handlers<EditorCalls> = {
  'editor.chooseFile': handler(
    z.object({ name: z.string(), format: z.enum(SAVE_FORMATS) }),
    async ({ name, format }) => {
      const chosen = await chooseToSave('Save the maze', shortName(name) + SAVE_EXTENSIONS[format]);
      if (!chosen) return null;
      const paths = [mazePath(chosen, format)];
      const disk = await look(paths);
      // The dialog has asked about the chosen file alone.
      const allAsked = [...disk.contents.keys()].every((path) => path === chosen);
      return levelFile(paths, allAsked ? stampOf(disk) : NOTHING_SEEN);
    },
  ),
  'editor.copyBeside': handler(tokenSchema, async (token) => {
    const maze = await findMaze(pathsOf(token));
    return levelFile([await copyPath(maze, nearestFormat(maze))], NOTHING_SEEN);
  }),
  'editor.files': handler(tokenSchema, async (token) => {
    const [disk, maze] = await Promise.all([look(pathsOf(token)), findMaze(pathsOf(token))]);
    for (const [path, trouble] of disk.troubles)
      throw new Error(`${basename(path)} can't be checked. ${trouble}`);
    const files = [...disk.contents].map(([path, bytes]) => ({ name: basename(path), bytes }));
    return { maze: basename(maze), files, answers: await answersFor(maze), stamp: stampOf(disk) };
  }),
  'editor.save': handler(
    z.object({ token: tokenSchema, saved, stamp: z.string(), title: z.string() }),
    async (request) => {
      const { paths, written, stamp } = await saveFiles(pathsOf(request.token), request);
      await noteOpened(paths, request.title);
      return { file: levelFile(paths, stamp), written: written.map((path) => basename(path)) };
    },
  ),
  'editor.stamp': handler(tokenSchema, async (token) => stampOf(await look(pathsOf(token)))),
};
