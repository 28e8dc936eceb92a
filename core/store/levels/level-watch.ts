import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { clamp } from '../../editing/area';
import { nameParts } from '../../sheets/file-names';
import { readdir, stat } from '../any-names';
import { errorCode } from '../disk';
import { Partners } from './level-partners';

const PAUSE_MS = { least: 200, most: 2000 };
/** A slow drive is left alone for this many times as long as it took to answer. */
const PATIENCE = 10;
/** A save is several writes, renames and deletions. It is over once the files have been still this long. */
const STILL_MS = 150;
/** A folder is listed when it has changed, and at every so many looks, as some drives don't date their folders. */
const LOOKS_PER_LISTING = 15;

function stampOf(path: string): Promise<string> {
  return stat(path).then(({ size, mtimeMs, ctimeMs }) => `${size} ${mtimeMs} ${ctimeMs}`, errorCode);
}

function isPartner(name: string, given: string): boolean {
  const { kind = 'maze-layout' } = nameParts(name);
  return new Partners([name]).find(basename(given), kind) !== undefined;
}

/** Gives a text that changes whenever one of the level's sheets does, or the reason why it can't be reached. */
function lookerAt(files: readonly string[]): () => Promise<string> {
  const listedAt = new Map(files.map((file) => [dirname(file), '']));
  let looks = 0;
  // Judging each name once keeps a crowded Downloads folder cheap.
  const judged = new Set<string>();
  const sheets = new Set(files);
  return async () => {
    const round = Math.floor(looks++ / LOOKS_PER_LISTING);
    for (const [folder, before] of listedAt) {
      const now = `${round} ${await stampOf(folder)}`;
      if (now === before) continue;
      listedAt.set(folder, now);
      for (const name of await readdir(folder).catch(() => [])) {
        if (judged.has(folder + name)) continue;
        judged.add(folder + name);
        if (files.some((file) => dirname(file) === folder && isPartner(name, file)))
          sheets.add(join(folder, name));
      }
    }
    const states: string[] = [];
    // One at a time, so that a drive that hangs holds only one of Node's few threads.
    for (const path of sheets) states.push(await stampOf(path));
    return states.join();
  };
}

/**
 * Calls back when one of a level's sheets is saved, deleted or added, goes out of reach or comes back.
 * It polls: on a network drive the system's own notices fail or never come, and a path doesn't tell which
 * drives those are. Returns the way to stop.
 */
export function watchLevel(paths: readonly string[], onChange: () => void): () => void {
  const look = lookerAt(paths.map((path) => resolve(path)));
  let stopped = false;
  const follow = async (): Promise<void> => {
    let told: string | undefined;
    let before: string | undefined;
    while (!stopped) {
      const began = performance.now();
      const now = await look();
      told ??= now;
      if (now !== told && now === before && !stopped) {
        told = now;
        onChange();
      }
      before = now;
      const pause = clamp((performance.now() - began) * PATIENCE, PAUSE_MS.least, PAUSE_MS.most);
      await sleep(now === told ? pause : STILL_MS);
    }
  };
  void follow();
  return () => {
    stopped = true;
  };
}
