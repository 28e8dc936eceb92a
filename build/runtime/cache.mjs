import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const STAGING = '.partial-';
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {NodeJS.ProcessEnv} env */
export function cacheFolder(env) {
  const usual =
    process.platform === 'win32'
      ? env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local')
      : join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(env.XDG_CACHE_HOME || usual, 'captured-by-candy');
}

/**
 * Makes `target` appear whole or not at all. If two processes race, the first to finish wins.
 * @param {string} target
 * @param {(staging: string) => string} produce Works in `staging` and returns the finished folder.
 */
export function fillAtomically(target, produce) {
  const parent = dirname(target);
  mkdirSync(parent, { recursive: true });
  removeAbandoned(parent);
  const staging = mkdtempSync(join(parent, STAGING));
  try {
    renameSync(produce(staging), target);
  } catch (error) {
    if (!existsSync(target)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** A recent staging folder may belong to a process that is still at work. @param {string} parent */
function removeAbandoned(parent) {
  for (const name of readdirSync(parent).filter((entry) => entry.startsWith(STAGING))) {
    const path = join(parent, name);
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > DAY_MS) rmSync(path, { recursive: true, force: true });
  }
}
