import * as z from 'zod/mini';
import type { DraftCalls } from '../../core/bridge/editor-calls';
import { designFields } from '../../core/page-format/page-data';
import { withoutRepeats } from '../../core/store/disk';
import { candyHome } from '../../core/store/home';
import { DraftStore, fileFields } from '../editor/draft-store';
import { type Handlers, handler, noPayload } from '../page/handler';
import { notify } from '../page/page';
import { tokenSchema } from '../page/tokens';

const drafts = new DraftStore(candyHome(), withoutRepeats(notify));

const id = z.uuid();
const design = z.object({
  ...designFields,
  walls: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
});
const file = z.nullable(z.object({ ...fileFields, token: tokenSchema }));

export const handlers: Handlers<DraftCalls> = {
  'drafts.list': handler(noPayload, () => drafts.list()),
  'drafts.read': handler(id, (wanted) => drafts.read(wanted)),
  'drafts.keep': handler(z.object({ id, title: z.string(), design, file }), (draft) => drafts.keep(draft)),
  'drafts.drop': handler(id, (unwanted) => drafts.drop(unwanted)),
};
