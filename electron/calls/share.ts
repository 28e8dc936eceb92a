import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import type { ShareCalls } from '../../core/bridge/export-calls';
import { assignmentSchema } from '../../core/marking/settings';
import { pageSchema } from '../../core/page-format/page-data';
import { isPageName } from '../../core/page-format/page-mark';
import { shortName } from '../../core/store/disk';
import { saveOutputs } from '../../core/store/outputs';
import { pageText, workshopText } from '../../core/store/page-file';
import { type Handlers, handler } from '../page/handler';
import { chooseToSave } from '../window/dialogs';

const BUILT = join(__dirname, '..');

async function savePage(title: string, text: string): Promise<ReturnType<ShareCalls['share.save']>> {
  const chosen = await chooseToSave('Share as a web page', `${shortName(title)}.html`);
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
