// A change to several files, made whole or not at all. Its moves are listed in a folder of its own under `changing/`,
// and only then made. Removing the list ends the change: while it is there, the next job takes the moves back.
// Every move passes through that folder, and whoever takes a change back renames the folder first. So a process that
// was wrongly taken for dead can move nothing more.

import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { Queue } from '../queue';
import { parseJson } from '../runs/json';
import { exists, move, namesIn, setAside } from './disk';

/** A process's number is used again, so its change must also have moved something within this time to be waited for. */
const STALLED_MS = 10_000;
const LIST = 'moves.json';

const pathInHome = z.optional(
  z.string().check(z.refine((path) => !isAbsolute(path) && !path.split(/[\\/]/).includes('..'))),
);
/** On its way, a file is named `via` in the change's folder. New content has no `from`, and a removal no `to`. */
const movesSchema = z.array(z.object({ from: pathInHome, via: z.uuid(), to: pathInHome }));
type Move = z.infer<typeof movesSchema>[number];

const newFolder = (home: string): string =>
  join(home, 'changing', `${process.pid}-${randomUUID().slice(0, 8)}`);

/** Collects a change. Until it is made, the data reads as before. */
export class Change {
  readonly moves: Move[] = [];
  /** Whether a path has a file, once the moves so far are made. */
  private readonly isFilled = new Map<string, boolean>();

  constructor(private readonly folder: string) {}

  async write(path: string, content: string): Promise<void> {
    const via = randomUUID();
    await writeFile(join(this.folder, via), content, { flush: true });
    this.add({ via, to: path });
  }

  move(from: string, to: string): void {
    this.add({ from, via: randomUUID(), to });
  }

  remove(path: string): void {
    if (this.isFilled.get(path) ?? exists(path)) this.add({ from: path, via: randomUUID() });
  }

  private add(next: Move): void {
    if (next.to) this.remove(next.to);
    this.moves.push(next);
    if (next.from) this.isFilled.set(next.from, false);
    if (next.to) this.isFilled.set(next.to, true);
  }
}

function withPaths(moves: readonly Move[], convert: (path: string) => string): Move[] {
  return moves.map(({ from, via, to }) => ({ from: from && convert(from), via, to: to && convert(to) }));
}

function isAtWork(folder: string): boolean {
  const pid = Number.parseInt(basename(folder), 10);
  try {
    process.kill(pid, 0);
    return pid !== process.pid && Math.abs(Date.now() - statSync(folder).ctimeMs) < STALLED_MS;
  } catch {
    return false;
  }
}

/** With no list in it, a folder holds nothing of worth, so a refusal does no harm. */
const clearAway = (folder: string): Promise<void> => rm(folder, { recursive: true }).catch(() => {});

/** Answers false if another process took the folder first. Safe to repeat, should this be cut short too. */
async function takeBack(home: string, found: string): Promise<boolean> {
  const folder = newFolder(home);
  const list = join(folder, LIST);
  try {
    await move(found, folder);
  } catch (error) {
    if (exists(join(found, LIST))) throw error;
    return exists(found);
  }
  if (exists(list)) {
    const moves = movesSchema.safeParse(parseJson(readFileSync(list))).data;
    if (!moves) return setAside(folder, join(home, 'damaged')).then(() => true);
    for (const { from, via, to } of withPaths(moves, (path) => join(home, path)).reverse()) {
      const onItsWay = join(folder, via);
      if (from && exists(from)) continue;
      if (to && !exists(onItsWay) && exists(to)) await move(to, onItsWay);
      if (!from || !exists(onItsWay)) continue;
      // A copy of the data folder may have left out a folder that was empty.
      await mkdir(dirname(from), { recursive: true });
      await move(onItsWay, from);
    }
    await rm(list);
  }
  await clearAway(folder);
  return true;
}

/** Ends once no change is half made. */
async function settle(home: string): Promise<void> {
  for (const name of await namesIn(join(home, 'changing'))) {
    if (!/^\d+-[\da-f]+$/.test(name)) continue;
    const folder = join(home, 'changing', name);
    if (isAtWork(folder) ? !exists(join(folder, LIST)) : await takeBack(home, folder)) continue;
    await sleep(50);
    return settle(home);
  }
}

const queues = new Map<string, Queue>();

/** Runs a data folder's jobs one at a time, so that none meets half a change. A job must not wait for another. */
export function inTurn<Result>(home: string, job: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(home) ?? new Queue();
  queues.set(home, queue);
  return queue.add(() => settle(home).then(job));
}

/** If this throws, or the process is killed in it, nothing has changed. */
export function makeChange(home: string, plan: (change: Change) => Promise<void>): Promise<void> {
  return inTurn(home, async () => {
    const folder = newFolder(home);
    const list = join(folder, LIST);
    const change = new Change(folder);
    try {
      await mkdir(folder, { recursive: true });
      await plan(change);
      const { moves } = change;
      // Not `writeWhole`, which would make the folder again if it has been taken.
      const listed = JSON.stringify(withPaths(moves, (path) => relative(home, path)));
      await writeFile(`${list}.new`, listed, { flush: true });
      await move(`${list}.new`, list);
      for (const target of new Set(moves.flatMap(({ to }) => (to ? dirname(to) : [])))) {
        await mkdir(target, { recursive: true });
      }
      for (const { from, via, to } of moves) {
        if (from) await move(from, join(folder, via));
        if (to) await move(join(folder, via), to);
      }
      await rm(list);
    } catch (error) {
      // If the disk refuses this as well, the next job tries again.
      await takeBack(home, folder).catch(() => {});
      throw error;
    }
    await clearAway(folder);
  });
}
