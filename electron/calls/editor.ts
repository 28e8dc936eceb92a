import * as z from 'zod/mini';
import type { EditorCalls } from '../../core/bridge/editor-calls';
import { designFields } from '../../core/page-format/design-fields';
import { SAVE_FORMATS } from '../../core/sheets/write/save-formats';
import { withoutRepeats } from '../../core/store/disk';
import { candyHome } from '../../core/store/home';
import { DraftStore, fileFields } from '../editor/draft-store';
import { type Handlers, handler, noPayload } from '../page/handler';
import { notify } from '../page/page';
import { tokenSchema } from '../page/tokens';

const drafts = new DraftStore(candyHome(), withoutRepeats(notify));

/** Every start asks for the drafts, and must not wait for the sheet reader to load. */
const fileCalls = (): Promise<typeof import('../editor/file-calls')> => import('../editor/file-calls');

const id = z.uuid();
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const file = z.object({ ...fileFields, token: tokenSchema });
const kind = z.enum(['maze-layout', 'items', 'settings']);
const saved = z.object({
  maze: z.string(),
  files: z.readonly(z.array(z.object({ kind, replaces: z.optional(z.string()), bytes }))),
});
const design = z.object({ ...designFields, walls: bytes });

export const handlers: Handlers<EditorCalls> = {
  'editor.chooseFile': handler(
    z.object({ name: z.string(), format: z.enum(SAVE_FORMATS) }),
    async ({ name, format }) => (await fileCalls()).chooseFile(name, format),
  ),
  'editor.copyBeside': handler(tokenSchema, async (token) => (await fileCalls()).copyBeside(token)),
  'editor.files': handler(tokenSchema, async (token) => (await fileCalls()).filesOnDisk(token)),
  'editor.save': handler(
    z.object({ token: tokenSchema, saved, stamp: z.string(), title: z.string() }),
    async (request) => (await fileCalls()).save(request),
  ),
  'editor.stamp': handler(tokenSchema, async (token) => (await fileCalls()).stamp(token)),
  'editor.watch': handler(z.object({ id, token: z.nullable(tokenSchema) }), async (request) =>
    (await fileCalls()).watch(request.id, request.token),
  ),
  'editor.drafts': handler(noPayload, () => drafts.list()),
  'editor.readDraft': handler(id, (wanted) => drafts.read(wanted)),
  'editor.keepDraft': handler(z.object({ id, title: z.string(), design, file: z.nullable(file) }), (draft) =>
    drafts.keep(draft),
  ),
  'editor.dropDraft': handler(id, (unwanted) => drafts.drop(unwanted)),
};
