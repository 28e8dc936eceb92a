// The one way to save a file for the user, outside the data folder.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { appendFile, lstat, mkdir, readFile, realpath, utimes } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { count } from '../text/words';
import { identityOnDisk } from './any-names';
import { digest, sha256 } from './digest';
import { describeDiskError, isMissing, tryCreating } from './disk';
import { candyHome } from './home';
import { WriteFailed, writeTogether } from './write-together';

export interface Output {
  readonly path: string;
  /** Made on demand, since a large class's pages don't all fit in memory. */
  content(): string | Uint8Array;
  /** The user has agreed to lose what has that name: with `--force`, or in the system's dialog. */
  readonly force?: boolean;
}

type PlannedOutput = Pick<Output, 'path'> & Partial<Output>;

export interface Guard {
  /** The `identityOnDisk` of all that the outputs are made from. Not even `force` replaces those. */
  readonly inputs?: ReadonlySet<string>;
  /** Tells the user what to do about a file that is in the way. */
  readonly wayOn?: string;
  /** The outputs are the user's own from now on, so no later output may replace them. */
  readonly givesAway?: boolean;
}

interface Problem {
  readonly file: string;
  readonly message: string;
}

export const problemLine = ({ file, message }: Problem): string => `${file} can't be saved. ${message}`;

export class CannotSave extends Error {
  constructor(readonly problems: readonly Problem[]) {
    const more = problems.length > 1 ? ` Nor can ${count(problems.length - 1, 'other file')} be saved.` : '';
    super(problemLine(problems[0]) + more);
  }
}

const MICROSECONDS = 1_000_000;

async function hashOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** It outlasts a move of the folder, but a copy that someone keeps under another name is theirs. */
const fingerprintOf = (path: string, hash: string): string => digest([basename(path), hash]);

/**
 * A CSV report or a gradebook has no room for its own fingerprint, so that goes into the microseconds of its time of
 * change. The file is then known whatever the data folder, and one that was edited passes once in a million.
 */
const microsecondsOf = (fingerprint: string): number =>
  Number.parseInt(fingerprint.slice(0, 12), 16) % MICROSECONDS;

function stamp(path: string, fingerprint: string): Promise<void> {
  // Systems round the time down, and build tools distrust one that is yet to come.
  const fraction = (microsecondsOf(fingerprint) + 0.5) / MICROSECONDS;
  const seconds = Math.floor(Date.now() / 1000 - fraction) + fraction;
  return utimes(path, seconds, seconds);
}

/** A fingerprint on each line, for files whose time a disk has rounded or a copy has lost. */
const writtenList = (): string => join(candyHome(), 'written.txt');

/** It reads the list only when asked, as that grows with the years. */
function listChecker(): (fingerprint: string) => Promise<boolean> {
  let listed: Set<string> | undefined;
  return async (fingerprint) => {
    listed ??= new Set((await readFile(writtenList(), 'utf8').catch(() => '')).split('\n'));
    return listed.has(fingerprint);
  };
}

/** Where a path leads, though its last parts may not exist yet. */
export async function realPlace(path: string): Promise<string> {
  return realpath(path).catch(async (error) => {
    if (!isMissing(error) || dirname(path) === path) throw error;
    return join(await realPlace(dirname(resolve(path))), basename(path));
  });
}

/** Throws unless the folder takes a new file, or can be made. */
async function tryFolder(folder: string, kind: 'file' | 'folder' = 'file'): Promise<void> {
  if (dirname(folder) === folder || (await identityOnDisk(folder))) tryCreating(kind, folder);
  else await tryFolder(dirname(folder), 'folder');
}

async function whyKept(
  { path, content, force }: PlannedOutput,
  place: string,
  { inputs, wayOn = 'Choose another name.' }: Guard,
  isListed: (fingerprint: string) => Promise<boolean>,
): Promise<string | undefined> {
  const found = await lstat(place, { bigint: true }).catch((error) =>
    isMissing(error) ? null : Promise.reject(error),
  );
  if (!found) return undefined;
  if (found.isDirectory()) return 'A folder is in the place where a file should be.';
  if (!found.isFile()) return 'That is not an ordinary file. Choose another name.';
  if (inputs?.has((await identityOnDisk(place)) ?? ''))
    return 'It is made from that very file, and never replaces it. Choose another name.';
  if (force || found.size === 0n) return undefined;
  const hash = await hashOfFile(place);
  const fingerprint = fingerprintOf(path, hash);
  const isStamped = Number(found.mtimeNs / 1000n) % MICROSECONDS === microsecondsOf(fingerprint);
  if (isStamped || (await isListed(fingerprint)) || (content && sha256(content()) === hash)) return undefined;
  return `A file of that name is there already, and may hold someone's work. ${wayOn}`;
}

/**
 * Throws `CannotSave` unless all of the outputs can be saved with no loss, and changes nothing. Without `force`, an
 * output replaces only a file that the game wrote and nobody has changed, an empty one, or one of the same bytes.
 */
export async function checkOutputs(outputs: readonly PlannedOutput[], guard: Guard = {}): Promise<void> {
  const isListed = listChecker();
  const places = new Set<string>();
  const problemWith = async (output: PlannedOutput): Promise<string | undefined> => {
    const place = await realPlace(output.path);
    // Many disks ignore case.
    if (places.has(place.toLowerCase())) return 'Two of the outputs have that name. Give each its own.';
    places.add(place.toLowerCase());
    return (await whyKept(output, place, guard, isListed)) ?? void (await tryFolder(dirname(place)));
  };
  const problems = [];
  for (const output of outputs) {
    const message = await problemWith(output).catch(describeDiskError);
    if (message) problems.push({ file: output.path, message });
  }
  if (problems.length > 0) throw new CannotSave(problems);
}

/** Saves all of the outputs, or throws `CannotSave` and saves none. */
export async function saveOutputs(outputs: readonly Output[], guard: Guard = {}): Promise<void> {
  await checkOutputs(outputs, guard);
  const fingerprints = new Map<string, string>();
  const files = outputs.map(({ path, content }) => ({
    path,
    get content(): string | Uint8Array {
      const made = content();
      fingerprints.set(path, fingerprintOf(path, sha256(made)));
      return made;
    },
  }));
  await writeTogether(files).catch((error) => {
    throw error instanceof WriteFailed
      ? new CannotSave([{ file: error.path, message: error.message }])
      : error;
  });
  if (guard.givesAway || files.length === 0) return;
  // The files are saved. If a note of them is lost, the guard only refuses more.
  await Promise.allSettled([
    ...Array.from(fingerprints, ([path, fingerprint]) => stamp(path, fingerprint)),
    mkdir(candyHome(), { recursive: true }).then(() =>
      appendFile(writtenList(), `${[...fingerprints.values()].join('\n')}\n`),
    ),
  ]);
}
