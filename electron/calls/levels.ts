import type { LevelCalls } from '../../core/bridge/level-calls';
import { findLevelFiles, loadSheetFiles } from '../../core/store/level-files';
import { chooseToOpen } from '../dialogs';
import { recentLevels } from '../recent';
import { pathsOf, tokenFor, tokenSchema } from '../tokens';
import { type Handlers, handler, noPayload } from './handler';

export const handlers: Handlers<LevelCalls> = {
  'levels.choose': handler(noPayload, async () => {
    const paths = await chooseToOpen({
      title: 'Open a maze',
      properties: ['openFile', 'multiSelections'],
      filters: [
        { name: 'Spreadsheets', extensions: ['csv', 'xlsx', 'tsv', 'txt'] },
        { name: 'All files', extensions: ['*'] },
      ],
    });
    return paths.length > 0 ? tokenFor(paths) : null;
  }),
  'levels.load': handler(tokenSchema, async (token) => loadSheetFiles(await findLevelFiles(pathsOf(token)))),
  'levels.recent': handler(noPayload, async () =>
    (await recentLevels()).map(({ paths, title }) => ({ token: tokenFor(paths), name: title })),
  ),
};
