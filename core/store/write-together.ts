import { randomUUID } from 'node:crypto';
import { chmod, chown, copyFile, link, readFile, realpath, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { sha256 } from './digest';
import { describeDiskError, exists, isMissing, move, writeWhole } from './disk';
import type { VersionedFile } from './versioned-file';

interface FileToWrite {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** Its message is the cause, in sentences for a player. */
export class WriteFailed extends Error {
  constructor(
    readonly path: string,
    cause: unknown,
  ) {
    super(describeDiskError(cause), { cause });
  }
}

/** A file's place, with its new and its old content waiting beside it under hidden names. */
interface Swap {
  readonly path: string;
  readonly target: string;
  readonly fresh: string;
  readonly old: string;
  existed: boolean;
}

/** Swaps that are under way, with a hash of each file as it was and as it will be. Null is for no file. */
export const swapNoteSchema = z.object({
  swaps: z.array(
    z.object({
      target: z.string(),
      fresh: z.string(),
      old: z.string(),
      before: z.nullable(z.string()),
      after: z.nullable(z.string()),
    }),
  ),
});
type SwapNote = VersionedFile<z.infer<typeof swapNoteSchema>>;

async function hashAt(path: string): Promise<string | null> {
  return exists(path) ? sha256(await readFile(path)) : null;
}

async function noteDown(note: SwapNote, swaps: readonly Swap[]): Promise<void> {
  const noted: z.infer<typeof swapNoteSchema>['swaps'] = [];
  for (const { target, fresh, old } of swaps)
    noted.push({ target, fresh, old, before: await hashAt(target), after: await hashAt(fresh) });
  await note.update(() => ({ swaps: noted }));
}

/** Puts back the old files of a `writeTogether` that was killed among its renames, unless one has been edited since. */
export async function takeBackSwaps(note: SwapNote): Promise<void> {
  const { swaps } = await note.read();
  // An unplugged drive may be back at the next launch.
  if (swaps.length === 0 || !swaps.every(({ target }) => exists(dirname(target)))) return;
  const now = await Promise.all(swaps.map(({ target }) => hashAt(target)));
  if (swaps.every(({ before, after }, index) => [before, after].includes(now[index]))) {
    const isHalfDone = swaps.some(({ after }, index) => now[index] !== after);
    for (const [index, { target, fresh, old, before }] of swaps.entries()) {
      if (isHalfDone && now[index] !== before) await (before ? move(old, target) : rm(target));
      for (const spare of [fresh, old]) await rm(spare, { force: true });
    }
  }
  await note.remove();
}

async function swapFor(path: string): Promise<Swap> {
  // A link stays a link, and the file that it points to is replaced.
  const target = await realpath(path).catch(() => path);
  const hidden = join(dirname(target), `.candy-${randomUUID()}`);
  return { path, target, fresh: `${hidden}.new`, old: `${hidden}.old`, existed: false };
}

async function prepare(swap: Swap, content: string | Uint8Array): Promise<void> {
  const { target, fresh, old } = swap;
  await writeWhole(fresh, content);
  const before = await stat(target).catch((error) => (isMissing(error) ? null : Promise.reject(error)));
  if (!before) return;
  // Not every disk has owners, permissions or hard links.
  await chown(fresh, before.uid, before.gid).catch(() => {});
  await chmod(fresh, before.mode).catch(() => {});
  await link(target, old).catch(() => copyFile(target, old));
  swap.existed = true;
}

/**
 * Replaces all of the files or none. All that needs room on the disk is done before any file is touched.
 * The rest is renaming, which is undone in the same way. The first file takes its place last.
 * With a `note`, `takeBackSwaps` can undo it after a kill too.
 */
export async function writeTogether(files: readonly FileToWrite[], note?: SwapNote): Promise<void> {
  const swaps = await Promise.all(files.map(({ path }) => swapFor(path)));
  const spares = new Set(swaps.flatMap(({ fresh, old }) => [fresh, old]));
  const done: Swap[] = [];
  const naming = (path: string, work: Promise<void>): Promise<void> =>
    work.catch((error) => Promise.reject(new WriteFailed(path, error)));
  try {
    for (const [index, swap] of swaps.entries()) await naming(swap.path, prepare(swap, files[index].content));
    // A data folder that takes no note must not stop the save.
    if (note && swaps.length > 1) await noteDown(note, swaps).catch(() => {});
    for (const swap of swaps.toReversed()) {
      await naming(swap.path, move(swap.fresh, swap.target));
      done.push(swap);
    }
  } catch (error) {
    // An old file that can't be put back is at least not deleted.
    for (const { target, old, existed } of done)
      await (existed ? move(old, target) : rm(target)).catch(() => spares.delete(old));
    throw error;
  } finally {
    await Promise.allSettled([...spares].map((path) => rm(path)));
    await note?.remove().catch(() => {});
  }
}
