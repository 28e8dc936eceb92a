import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../fixtures/temp-files';

test.each(['v1/app', 'preferences-v2'])(
  'the sample in %s opens whole, and is saved as version 2',
  async (sample) => {
    const home = folderWith();
    cpSync(`fixtures/stored/${sample}`, home, { recursive: true });
    vi.stubEnv('CANDY_HOME', home);
    vi.resetModules();
    const onDisk = () => JSON.parse(readFileSync(join(home, 'preferences.json'), 'utf8'));
    const { data } = onDisk();
    const { preferencesFile } = await import('./stored-files');
    expect(await preferencesFile.update((same) => same)).toEqual(data);
    expect(onDisk()).toEqual({ format: 'candy-preferences', version: 2, data });
  },
);
