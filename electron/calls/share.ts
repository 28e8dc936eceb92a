import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import type { ShareCalls } from '../../core/bridge/share-calls';
import { pageSchema } from '../../core/page-format/page-data';
import { isPageName } from '../../core/page-format/page-mark';
import { assignmentSchema } from '../../core/store/class/class-store';
import { saveOutputs } from '../../core/store/outputs';
import { pageText, workshopText } from '../../core/store/page-file';
import { type Handlers, handler } from '../page/handler';
import { chooseToSave } from '../window/dialogs';

const BUILT = join(__dirname, '..');
/** Well within a file name's 255 bytes. */
const MOST_TITLE_LETTERS = 50;

async function savePage(title: string, text: string): Promise<ReturnType<ShareCalls['share.save']>> {
  const chosen = await chooseToSave(`${[...title].slice(0, MOST_TITLE_LETTERS).join('')}.html`, {
    title: 'Share as a web page',
    filters: [{ name: 'Web page', extensions: ['html'] }],
  });
  if (!chosen) return null;
  // Without its extension no browser would open it.
  const path = isPageName(chosen) ? chosen : `${chosen}.html`;
  const wayOn = 'Choose that very name to replace it, or another.';
  // A page that is shared from the editor may be the only copy of its maze.
  await saveOutputs([{ path, content: () => text, force: path === chosen }], { wayOn, givesAway: true });
  return { name: basename(path), bytes: Buffer.byteLength(text) };
}

export const handlers: Handlers<ShareCalls> = {
  'share.save': handler(pageSchema, async (page) => savePage(page.title, await pageText(BUILT, page))),
  'share.saveWorkshop': handler(z.nullable(assignmentSchema), async (assignment) =>
    savePage('Maze workshop', await workshopText(BUILT, assignment)),
  ),
};
