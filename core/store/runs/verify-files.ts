import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { inMegabytes, MAX_CLASS_ZIP_BYTES } from '../../marking/hand-ins/limits';
import { bytesOf, isZipName, zipListing } from '../../marking/hand-ins/listing';
import { decodeRuns, MAX_RUN_MEGABYTES } from '../../runs/run-file';
import { type RunCheck, verifyRun } from '../../runs/verify';
import { MEGABYTE } from '../../sheets/limits';
import { describeDiskError } from '../disk';
import { readRunBytes } from './run-folder';

export type FileVerdict = RunCheck & { readonly file: string };

/** A file to play again, or a place that gave none and why. */
export interface Found {
  readonly file: string;
  readonly fault?: string;
  /** For a file inside a zip. */
  readonly unzip?: () => Promise<Uint8Array>;
}

/** Also one that was set aside, which may be sound or have been mended. */
const RUN_NAME = /\.json(\.damaged-[\da-f]+)?$/i;

const BAD_ENTRY = {
  fault: 'damaged',
  reason: 'It is too large, or its part of the zip is damaged.',
} as const;

/** Hidden files are passed over, since macOS leaves a `._` twin beside each file on a memory stick. */
async function* filesBelow(folder: string): AsyncGenerator<Found> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((one, other) => one.name.localeCompare(other.name))) {
    if (entry.name.startsWith('.')) continue;
    const file = join(folder, entry.name);
    try {
      // A link to a folder is not followed, as it could lead in a circle.
      if (entry.isDirectory()) yield* filesBelow(file);
      else if (RUN_NAME.test(entry.name)) yield { file };
    } catch (error) {
      yield { file, fault: describeDiskError(error) };
    }
  }
}

async function filesInZip(zip: string, size: number): Promise<Found[]> {
  if (size > MAX_CLASS_ZIP_BYTES)
    return [{ file: zip, fault: `It is bigger than ${inMegabytes(MAX_CLASS_ZIP_BYTES)}. Unzip it first.` }];
  const bytes = await readFile(zip);
  try {
    const runs = zipListing(bytes).filter(({ path }) => RUN_NAME.test(path));
    if (runs.length === 0) return [{ file: zip, fault: 'This zip holds no runs. A run is a .json file.' }];
    return runs.map(({ path, entry }) => ({
      file: join(zip, path),
      unzip: () => bytesOf(entry, MAX_RUN_MEGABYTES * MEGABYTE),
    }));
  } catch {
    return [{ file: zip, fault: 'The zip is damaged, or only partly downloaded.' }];
  }
}

/** Each file named, and each .json file in each folder or zip named. */
export async function* findRunFiles(paths: readonly string[]): AsyncGenerator<Found> {
  for (const file of paths) {
    try {
      let empty = true;
      const stats = await stat(file);
      const isZip = stats.isFile() && isZipName(file);
      const inside = stats.isDirectory()
        ? filesBelow(file)
        : isZip
          ? await filesInZip(file, stats.size)
          : [{ file }];
      for await (const found of inside) {
        empty = false;
        yield found;
      }
      if (empty) yield { file, fault: 'This folder holds no runs. A run is a .json file.' };
    } catch (error) {
      yield { file, fault: describeDiskError(error) };
    }
  }
}

/** A verdict for each run in the file. */
export async function verifyFile({ file, fault, unzip }: Found): Promise<FileVerdict[]> {
  const unreadable = (reason: string): FileVerdict => ({ file, verdict: 'unreadable', reason });
  if (fault) return [unreadable(fault)];
  try {
    const bytes = await (unzip ? unzip().catch(() => BAD_ENTRY) : readRunBytes(file));
    const verdicts: FileVerdict[] = [];
    for (const run of 'fault' in bytes ? [bytes] : decodeRuns(bytes))
      verdicts.push('fault' in run ? unreadable(run.reason) : { file, ...(await verifyRun(run)) });
    return verdicts;
  } catch (error) {
    return [unreadable(describeDiskError(error))];
  }
}

/** Plays each run again. A bad file never stops the rest. */
export async function* verifyFiles(paths: readonly string[]): AsyncGenerator<FileVerdict> {
  for await (const found of findRunFiles(paths)) yield* await verifyFile(found);
}
