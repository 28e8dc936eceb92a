import { randomUUID } from 'node:crypto';
import { chmod, chown, copyFile, link, realpath, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { move, writeWhole } from './disk';
import { describeDiskError, isMissing } from './disk-errors';

export interface FileToWrite {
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
 */
export async function writeTogether(files: readonly FileToWrite[]): Promise<void> {
  const swaps = await Promise.all(files.map(({ path }) => swapFor(path)));
  const spares = new Set(swaps.flatMap(({ fresh, old }) => [fresh, old]));
  const done: Swap[] = [];
  const naming = (path: string, work: Promise<void>): Promise<void> =>
    work.catch((error) => Promise.reject(new WriteFailed(path, error)));
  try {
    for (const [index, swap] of swaps.entries()) await naming(swap.path, prepare(swap, files[index].content));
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
  }
}
