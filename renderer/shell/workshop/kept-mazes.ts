import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync } from 'fflate';
import * as z from 'zod/mini';
import type { Design } from '../../../core/level/design';
import { designFields } from '../../../core/page-format/page-data';
import { forget, holdsUnder, keep, keysUnder, recall } from '../shared-page/page-storage';

export interface KeptMaze {
  /** Each run of the editor has one of its own, so that no pupil's maze takes the place of another's. */
  readonly id: string;
  readonly title: string;
  readonly design: Design;
}

const FOLDER = 'maze/';

/** The walls are a byte a tile, deflated, in base64. */
const storedSchema = z.object({
  title: z.string(),
  savedAt: z.number(),
  design: z.object({ ...designFields, walls: z.base64() }),
});

/** When each maze was saved, as this page last saw it. */
const seenAt = new Map<string, number>();

/** `crypto.randomUUID` is missing from a page that a school serves without https. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

function read(id: string): (KeptMaze & { savedAt: number }) | undefined {
  const stored = recall(FOLDER + id, storedSchema);
  try {
    return (
      stored && {
        ...stored,
        id,
        design: { ...stored.design, walls: inflateSync(fromBase64(stored.design.walls)) },
      }
    );
  } catch {
    return undefined;
  }
}

/** For the editor that was on it before a reload. Until its first edit, it has only the maze that it was `begunFrom`. */
export function resumeMaze(id: string, begunFrom = ''): KeptMaze | undefined {
  const kept = read(id);
  if (kept) seenAt.set(id, kept.savedAt);
  const maze = kept ?? read(begunFrom);
  return maze && { ...maze, id };
}

/** The newest first. */
export function keptMazes(): (KeptMaze & { savedAt: number })[] {
  return keysUnder(FOLDER)
    .flatMap((key) => read(key.slice(FOLDER.length)) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** Answers whether it will outlast the page. */
export function keepMaze({ id, title, design }: KeptMaze): boolean {
  // A tab that was duplicated goes on with the same maze, and what it drew is kept too.
  const theirs = recall(FOLDER + id, storedSchema);
  if (theirs && theirs.savedAt !== seenAt.get(id)) keep(FOLDER + newId(), theirs);
  const savedAt = Math.max(Date.now(), (theirs?.savedAt ?? 0) + 1);
  seenAt.set(id, savedAt);
  const walls = toBase64(deflateSync(design.walls, { level: 1 }));
  return keep(FOLDER + id, { title, savedAt, design: { ...design, walls } });
}

/** Whether closing the page would lose one. */
export const hasUnkeptMaze = (): boolean => holdsUnder(FOLDER);

export const forgetMaze = (id: string): void => forget(FOLDER + id);
