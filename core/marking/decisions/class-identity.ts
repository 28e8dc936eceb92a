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

export interface Pupils {
  readonly identity: ClassIdentity;
  readonly names: readonly string[];
  /** The keys that an earlier release gave a pupil, by today's. */
  readonly formerKeys?: ReadonlyMap<string, readonly string[] | undefined>;
}

export async function pupilsOf(download: Download): Promise<Pupils> {
  return {
    identity: await identityOf(download),
    names: download.handIns.map(({ name }) => name),
    formerKeys: new Map(download.handIns.map(({ key, formerKeys }) => [key, formerKeys])),
  };
}

export function likeness({ identity, names, formerKeys }: Pupils, kept: Pupils): Likeness {
  const keptNames = new Set(kept.names);
  const areUnchanged = Object.entries(identity).flatMap(([key, stamp]) => {
    const known = [key, ...(formerKeys?.get(key) ?? [])].find((one) => Object.hasOwn(kept.identity, one));
    return known ? [kept.identity[known] === stamp] : [];
  });
  return {
    known: areUnchanged.length,
    unchanged: areUnchanged.filter(Boolean).length,
    named: [...new Set(names)].filter((name) => keptNames.has(name)).length,
  };
}
