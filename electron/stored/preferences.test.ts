import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../fixtures/temp-files';

const jsonIn = (folder) => JSON.parse(readFileSync(join(folder, 'preferences.json'), 'utf8'));

test.each([
  ['v1/app', {}, 0],
  ['preferences-v2', {}, 50],
  ['preferences-v2', { volume: 100 }, 50],
  ['preferences-v2', { volume: 65 }, 0],
  ['preferences-v2', { muted: true }, 0],
  ['preferences-v3', {}, 85],
])(
  'the sample in %s with %o opens whole with music at %i, and is saved as version 3',
  async (sample, change, music) => {
    const stored = jsonIn(`fixtures/stored/${sample}`);
    Object.assign(stored.data, change);
    const home = folderWith({ 'preferences.json': JSON.stringify(stored) });
    vi.stubEnv('CANDY_HOME', home);
    vi.resetModules();
    const { preferencesFile } = await import('./stored-files');
    const data = { ...stored.data, music };
    expect(await preferencesFile.update((same) => same)).toEqual(data);
    expect(jsonIn(home)).toEqual({ format: 'candy-preferences', version: 3, data });
  },
);
