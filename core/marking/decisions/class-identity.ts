import type { Download } from '../hand-ins/download';
import { fileStamp, stampOf } from '../hand-ins/stamps';

/** A stamp of each pupil's files, by their key. */
export type ClassIdentity = Readonly<Record<string, string>>;

/** How a download compares with a kept assignment. It only orders what the teacher is offered. */
export interface Likeness {
  /** How many of its pupils are known there. */
  readonly known: number;
  /** How many of those have the same files. */
  readonly unchanged: number;
  /** How many of its names are known there. Moodle gives a pupil another id in each assignment. */
  readonly named: number;
}

export async function identityOf({
  handIns,
  load,
}: Pick<Download, 'handIns' | 'load'>): Promise<ClassIdentity> {
  const stamps: [string, string][] = [];
  for (const { key } of handIns.filter(({ files }) => files.length > 0)) {
    // The same file handed in for another assignment has another id on Canvas, and another folder on Teams.
    const files = (await load(key)).map(
      async (file) => `${file.own} ${file.serial} ${await fileStamp(file)}`,
    );
    stamps.push([key, stampOf((await Promise.all(files)).sort())]);
  }
  return Object.fromEntries(stamps);
}

interface Pupils {
  readonly identity: ClassIdentity;
  readonly names: readonly string[];
}

export function likeness(download: Pupils, kept: Pupils): Likeness {
  const known = Object.keys(download.identity).filter((key) => Object.hasOwn(kept.identity, key));
  return {
    known: known.length,
    unchanged: known.filter((key) => download.identity[key] === kept.identity[key]).length,
    named:
      new Set(download.names).size +
      new Set(kept.names).size -
      new Set([...download.names, ...kept.names]).size,
  };
}
