import type { PackOnDisk } from '../../../core/bridge/shelf-calls';
import { inOrder, type Pack } from '../../../core/packs/pack';
import type { PackFiles } from '../../../core/packs/read-pack';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { withProgress } from '../../kit/controls/with-progress';
import { call } from '../../platform/host';
import { type JobOptions, runJob } from '../../platform/jobs';

export type LoadedPack = Pack & Pick<PackOnDisk, 'tokens'> & { readonly files: PackFiles };

/** Coming back to a pack whose files are as they were solves nothing again, and loads no picture. */
let last: { readonly key: string; readonly pack: Pack } | undefined;

/** A pack as it is on disk now, in the user's order. */
export async function readPackAt(token: string, options?: JobOptions): Promise<LoadedPack> {
  const { stamp, order, tokens, hasPictures, ...files } = await call('shelf.packFiles', { token, named: [] });
  const read = async (): Promise<Pack> => {
    const named = hasPictures ? await runJob('picturesNamed', files, options) : [];
    const { pictures } = named.length > 0 ? await call('shelf.packFiles', { token, named }) : files;
    return runJob('readPack', { files: { ...files, pictures }, ms: SOLVER_MS }, options);
  };
  const key = token + stamp;
  const pack = last?.key === key ? last.pack : await read();
  last = { key, pack };
  return { ...inOrder(pack, order), tokens, files };
}

/** Likewise, showing how far it has got. Null if the user cancels. */
export function loadPack(token: string): Promise<LoadedPack | null> {
  return withProgress('Reading the pack', (options) => readPackAt(token, options));
}
