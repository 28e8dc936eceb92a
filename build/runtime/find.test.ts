import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { folderWith } from '../../fixtures/temp-files';
import { condaForge } from './conda-forge.mjs';
import { fillAtomically, findRuntime } from './find.mjs';
import { official, officialFor } from './official.mjs';

function unpack(staging, text = '') {
  mkdirSync(join(staging, 'dist'));
  writeFileSync(join(staging, 'dist/electron'), text);
  return join(staging, 'dist');
}

function breakOff(staging) {
  unpack(staging);
  throw new Error('The connection was lost.');
}

const standIn = (source, fetch) => ({ ...source, isAvailable: () => true, fetch: vi.fn(fetch) });

describe.runIf(process.platform === 'linux')('finding a runtime', () => {
  beforeEach(() => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    return () => vi.unstubAllEnvs();
  });

  it('takes the override before anything else, with the version that it states', () => {
    const folder = folderWith({ electron: '', version: 'v40.0.1\n' });
    const runtime = findRuntime({ ELECTRON_OVERRIDE_DIST_PATH: folder }, []);
    expect(runtime).toMatchObject({
      executable: join(folder, 'electron'),
      version: '40.0.1',
      isFallback: true,
    });
  });

  it('refuses an override that holds no Electron', () => {
    expect(() => findRuntime({ ELECTRON_OVERRIDE_DIST_PATH: folderWith() }, [])).toThrow('has no "electron"');
  });

  it('fetches the official runtime once, and again if a cleaner took it', () => {
    const env = { XDG_CACHE_HOME: folderWith() };
    const sources = [standIn(official, unpack), standIn(condaForge, unpack)];
    const runtime = findRuntime(env, sources);
    expect(runtime).toMatchObject({ version: official.version, isFallback: false });
    expect(findRuntime(env, sources)).toEqual(runtime);
    expect(sources.map(({ fetch }) => fetch.mock.calls.length)).toEqual([1, 0]);

    rmSync(runtime.executable);
    writeFileSync(join(runtime.folder, 'LICENSE'), '');
    expect(existsSync(findRuntime(env, sources).executable)).toBe(true);
  });

  it('keeps a runtime for each processor type', () => {
    const env = { XDG_CACHE_HOME: folderWith() };
    const fetched = ['x64', 'arm64'].map((arch) =>
      findRuntime(env, [standIn(officialFor(arch), (staging) => unpack(staging, arch))]),
    );
    expect(fetched.map(({ arch, executable }) => [arch, readFileSync(executable, 'utf8')])).toEqual([
      ['x64', 'x64'],
      ['arm64', 'arm64'],
    ]);
  });

  it('falls back, and does not wait for the network the next time', () => {
    const env = { XDG_CACHE_HOME: folderWith() };
    const sources = [standIn(official, breakOff), standIn(condaForge, unpack)];
    findRuntime(env, sources);
    expect(findRuntime(env, sources)).toMatchObject({ origin: 'conda-forge', isFallback: true });
    expect(sources[0].fetch).toHaveBeenCalledOnce();
  });

  it('lists the three ways when all fail, and keeps no half copy', () => {
    const cache = folderWith();
    expect(() => findRuntime({ XDG_CACHE_HOME: cache }, [standIn(official, breakOff)])).toThrow(
      /ELECTRON_OVERRIDE_DIST_PATH.*GitHub.*micromamba/s,
    );
    expect(readdirSync(join(cache, 'captured-by-candy'))).toEqual([]);
  });

  it('keeps the first copy when two fetch at once', () => {
    const target = join(folderWith(), 'runtime');
    fillAtomically(target, (staging) => {
      fillAtomically(target, (other) => unpack(other, 'first'));
      return unpack(staging, 'second');
    });
    expect(readFileSync(join(target, 'electron'), 'utf8')).toBe('first');
  });

  it('clears away what a killed fetch left long ago', () => {
    const cache = folderWith({ '.partial-old/electron': '', '.partial-busy/electron': '' });
    utimesSync(join(cache, '.partial-old'), 0, 0);
    fillAtomically(join(cache, 'runtime'), unpack);
    expect(readdirSync(cache).sort()).toEqual(['.partial-busy', 'runtime']);
  });

  it('refuses a conda-forge archive with another SHA-256', () => {
    const listing = JSON.stringify({ result: { pkgs: [{ build: 'h123220d_1', url: 'channel/app.conda' }] } });
    const micromamba = `#!/bin/sh
      if [ "$1" = search ]; then echo '${listing}'; exit; fi
      mkdir -p "$CONDA_PKGS_DIRS" && echo other > "$CONDA_PKGS_DIRS/app.conda"`;
    vi.stubEnv('PATH', `${folderWith({ micromamba })}:${process.env.PATH}`);
    expect(() => condaForge.fetch(folderWith())).toThrow('The SHA-256 of app.conda is');
  });
});
