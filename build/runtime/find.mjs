import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { messageOf, say } from '../support/run.mjs';
import { condaForge } from './conda-forge.mjs';
import { official } from './official.mjs';

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string} label
 * @property {string} version
 * @property {string} arch The processor type, as Node names it.
 * @property {() => boolean} isAvailable
 * @property {(staging: string) => string} fetch Works in `staging` and returns the runtime's folder.
 *
 * @typedef {object} Runtime
 * @property {string} folder
 * @property {string} executable
 * @property {string} version
 * @property {string} arch The processor type, as Node names it.
 * @property {string} origin
 * @property {boolean} isFallback True when it is not the declared version: fit for testing, not for release.
 */

const EXECUTABLE =
  process.platform === 'darwin'
    ? 'Electron.app/Contents/MacOS/Electron'
    : `electron${process.platform === 'win32' ? '.exe' : ''}`;

/**
 * Finds an Electron runtime, and fetches one into the user's cache if there is none.
 * @param {NodeJS.ProcessEnv} [env]
 * @param {readonly Source[]} [sources] Best first.
 * @returns {Runtime}
 */
export function findRuntime(env = process.env, sources = [official, condaForge]) {
  if (env.ELECTRON_OVERRIDE_DIST_PATH) return overridden(resolve(env.ELECTRON_OVERRIDE_DIST_PATH));

  const candidates = sources.map((source) => {
    const name = ['electron', source.version, source.name, process.platform, source.arch].join('-');
    return { source, runtime: runtimeIn(join(cacheFolder(env), name), source) };
  });
  const cached = candidates.find(({ runtime }) => existsSync(runtime.executable));
  if (cached) return cached.runtime;

  for (const { source, runtime } of candidates.filter((candidate) => candidate.source.isAvailable())) {
    say(`Fetching Electron ${source.version} from ${source.label}. This happens once.`);
    try {
      // A cache cleaner may have taken the files and left the folder.
      if (existsSync(runtime.folder) && !existsSync(runtime.executable))
        rmSync(runtime.folder, { recursive: true });
      fillAtomically(runtime.folder, source.fetch);
      say(`It is kept in ${runtime.folder}.`);
      return runtime;
    } catch (error) {
      say(`That did not work: ${messageOf(error).split('\n')[0]}`);
    }
  }
  throw new Error(
    [
      'The game needs Electron, and could not get it. There are three ways:',
      `  1. Unpack Electron ${official.version} yourself, and set ELECTRON_OVERRIDE_DIST_PATH to its folder.`,
      '  2. Try again on a network that reaches npm and GitHub, or set ELECTRON_MIRROR to a mirror.',
      '  3. On Linux x64, put micromamba on the PATH and try again, to take it from conda-forge.',
    ].join('\n'),
  );
}

/** @param {Runtime} runtime */
export function describeRuntime({ version, origin }) {
  return `Using Electron ${version} from ${origin}.`;
}

/** @param {string} folder */
function overridden(folder) {
  if (!existsSync(join(folder, EXECUTABLE))) {
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, but that folder has no "${EXECUTABLE}".`);
  }
  const versionFile = join(folder, 'version');
  const version = existsSync(versionFile)
    ? readFileSync(versionFile, 'utf8').trim().replace(/^v/, '')
    : official.version;
  return runtimeIn(folder, { version, arch: process.arch, label: 'ELECTRON_OVERRIDE_DIST_PATH' });
}

/** @param {string} folder @param {Pick<Source, 'version' | 'arch' | 'label'>} source @returns {Runtime} */
function runtimeIn(folder, { version, arch, label }) {
  return {
    folder,
    executable: join(folder, EXECUTABLE),
    version,
    arch,
    origin: label,
    isFallback: version !== official.version,
  };
}

const STAGING = '.partial-';
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {NodeJS.ProcessEnv} env */
function cacheFolder(env) {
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
