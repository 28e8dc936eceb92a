// A change to several files, made whole or not at all. New content waits in `changing/PID/`, the moves are written down,
// and only then are they made. Removing that list ends the change: while it is there, the moves are taken back.

import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { parseJson } from '../runs/json';
import { exists, move, namesIn, setAside, writeWhole } from './disk';
import { Queue } from './queue';

/** A process's number is used again, so after this long it no longer shows that a change is still being made. */
const LONGEST_CHANGE_MS = 60_000;

const pathInHome = z.string().check(z.refine((path) => !isAbsolute(path) && !path.includes('..')));
const listSchema = z.object({ moves: z.array(z.tuple([pathInHome, pathInHome])) });

const LIST = 'moves.json';

/** Collects a change. Until it is made, the data reads as before. */
export class Change {
  readonly moves: [from: string, to: string][] = [];
  private readonly removed = new Set<string>();

  constructor(private readonly folder: string) {}

  async write(path: string, content: string): Promise<void> {
    const spare = this.spare();
    await writeWhole(spare, content);
    await this.move(spare, path);
  }

  async move(from: string, to: string): Promise<void> {
    await this.remove(to);
    this.moves.push([from, to]);
  }

  async remove(path: string): Promise<void> {
    if (this.removed.has(path)) return;
    this.removed.add(path);
    if (exists(path)) this.moves.push([path, this.spare()]);
  }

  private spare(): string {
    return join(this.folder, randomUUID());
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Takes back a change that was not ended, and clears its folder away. Safe to repeat, should this be cut short too. */
async function takeBack(home: string, pid: string): Promise<void> {
  const folder = join(home, 'changing', pid);
  const list = join(folder, LIST);
  while (isAnotherProcess(Number(pid))) {
    const begun = statSync(list, { throwIfNoEntry: false })?.mtimeMs;
    if (begun === undefined) return;
    if (Date.now() - begun > LONGEST_CHANGE_MS) break;
    await sleep(50);
  }
  if (exists(list)) {
    const moves = listSchema.safeParse(parseJson(readFileSync(list))).data?.moves;
    if (!moves) return void (await setAside(folder, join(home, 'damaged')));
    for (const [from, to] of moves.reverse().map((paths) => paths.map((path) => join(home, path)))) {
      if (!exists(from) && exists(to)) await move(to, from);
    }
    await rm(list);
  }
  // Only spare copies are left, so a refusal does no harm.
  await rm(folder, { recursive: true, force: true }).catch(() => {});
}

const queues = new Map<string, Queue>();

/** Runs a data folder's jobs one at a time, so that none meets half a change. A job must not wait for another. */
export function inTurn<Result>(home: string, job: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(home) ?? new Queue();
  queues.set(home, queue);
  return queue.add(async () => {
    for (const pid of await namesIn(join(home, 'changing'))) if (/^\d+$/.test(pid)) await takeBack(home, pid);
    return job();
  });
}

/** If this throws, or the process is killed in it, nothing has changed. */
export function makeChange(home: string, plan: (change: Change) => Promise<void>): Promise<void> {
  return inTurn(home, async () => {
    const pid = String(process.pid);
    const folder = join(home, 'changing', pid);
    const change = new Change(folder);
    try {
      await plan(change);
      const moves = change.moves.map((paths) => paths.map((path) => relative(home, path)));
      await writeWhole(join(folder, LIST), JSON.stringify({ moves }));
      for (const target of new Set(change.moves.map(([, to]) => dirname(to)))) {
        await mkdir(target, { recursive: true });
      }
      for (const [from, to] of change.moves) await move(from, to);
      await rm(join(folder, LIST));
    } finally {
      // If the disk refuses this as well, the next job tries again.
      await takeBack(home, pid).catch(() => {});
    }
  });
}
