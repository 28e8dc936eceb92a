import { clipboard } from 'electron';
import * as z from 'zod/mini';
import type { LevelCalls } from '../../core/bridge/level-calls';
import { EXTENSIONS } from '../../core/sheets/formats/formats';
import { answersSchema, lookSchema } from '../../core/store/levels/answers-schema';
import { findMaze, loadLevelFiles } from '../../core/store/levels/level-files';
import { mazeAmong } from '../../core/store/levels/level-partners';
import { pictureOrFault } from '../../core/store/levels/level-pictures';
import { watchLevel } from '../../core/store/levels/level-watch';
import { type Handlers, handler, noPayload } from '../page/handler';
import { push } from '../page/page';
import { pathsOf, tokenSchema } from '../page/tokens';
import { answersFor, rememberAnswers, tellOf } from '../stored/level-answers';
import { noteOpened } from '../stored/shelf';
import { chooseToken } from '../window/dialogs';

const LONGEST_TITLE = 200;

/** The way to stop each watch, by token. */
const watches = new Map<string, () => void>();

function watchOnly(tokens: readonly string[]): void {
  for (const [token, stop] of watches) {
    if (tokens.includes(token)) continue;
    stop();
    watches.delete(token);
  }
  for (const token of tokens) {
    const tell = (): void => push('level-changed', token);
    if (!watches.has(token)) watches.set(token, watchLevel(pathsOf(token), tell));
  }
}

async function copiedHtml(): Promise<string> {
  // Where the pinned Electron can't be downloaded, an older one runs, whose clipboard works another way.
  const older = clipboard as { readHTML?(): string };
  if (older.readHTML) return older.readHTML();
  const item = (await clipboard.read()).find(({ types }) => types.includes('text/html'));
  return item ? (await item.getType('text/html')).text() : '';
}

export const handlers: Handlers<LevelCalls> = {
  'levels.choose': handler(noPayload, () =>
    chooseToken({
      title: 'Open a maze',
      properties: ['openFile', 'multiSelections'],
      filters: [
        { name: 'Spreadsheets and shared pages', extensions: [...EXTENSIONS, 'html'] },
        { name: 'All files', extensions: ['*'] },
      ],
    }),
  ),
  'levels.load': handler(tokenSchema, async (token) => {
    const { paths, ...loaded } = await loadLevelFiles(pathsOf(token));
    return { ...loaded, answers: await answersFor(mazeAmong(paths)) };
  }),
  'levels.picture': handler(z.object({ token: tokenSchema, url: z.string() }), ({ token, url }) =>
    pictureOrFault(mazeAmong(pathsOf(token)), url),
  ),
  'levels.remember': handler(
    z.object({ token: tokenSchema, answers: answersSchema }),
    async ({ token, answers }) => rememberAnswers(await findMaze(pathsOf(token)), answers),
  ),
  'levels.tellOf': handler(
    z.object({ token: tokenSchema, looks: z.readonly(z.array(lookSchema)) }),
    async ({ token, looks }) => tellOf(await findMaze(pathsOf(token)), looks),
  ),
  'levels.opened': handler(z.object({ token: tokenSchema, title: z.string() }), async ({ token, title }) => {
    // Partners that were found rather than chosen are left out, so the entry outlives them.
    const paths = new Set([await findMaze(pathsOf(token)), ...pathsOf(token)]);
    await noteOpened([...paths], title.slice(0, LONGEST_TITLE));
  }),
  'levels.watch': handler(z.readonly(z.array(tokenSchema)), watchOnly),
  'levels.copied': handler(noPayload, async () => ({
    text: await clipboard.readText(),
    html: await copiedHtml(),
  })),
};
