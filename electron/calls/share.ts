import { basename, join } from 'node:path';
import type { ShareCalls } from '../../core/bridge/share-calls';
import { pageSchema } from '../../core/page-format/page-data';
import { isPageName } from '../../core/page-format/page-mark';
import { saveOutputs } from '../../core/store/outputs';
import { pageText } from '../../core/store/page-file';
import { type Handlers, handler } from '../page/handler';
import { chooseToSave } from '../window/dialogs';

const BUILT_PAGE = join(__dirname, '../page');
/** Well within a file name's 255 bytes. */
const MOST_TITLE_LETTERS = 50;

export const handlers: Handlers<ShareCalls> = {
  'share.save': handler(pageSchema, async (page) => {
    const text = await pageText(BUILT_PAGE, page);
    const chosen = await chooseToSave(`${[...page.title].slice(0, MOST_TITLE_LETTERS).join('')}.html`, {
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
  }),
};
