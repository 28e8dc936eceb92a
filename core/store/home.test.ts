import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { candyHome } from './home';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  ['linux', { CANDY_HOME: 'class' }, resolve('class')],
  ['linux', {}, join(homedir(), '.local/share/captured-by-candy')],
  ['linux', { XDG_DATA_HOME: '/data' }, join('/data/captured-by-candy')],
  ['darwin', {}, join(homedir(), 'Library/Application Support/Captured by Candy')],
  ['win32', { APPDATA: '/roaming' }, join('/roaming/Captured by Candy')],
])('on %s with %j', (platform, variables, home) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  for (const name of ['CANDY_HOME', 'XDG_DATA_HOME', 'APPDATA']) vi.stubEnv(name, variables[name] ?? '');
  expect(candyHome()).toBe(home);
});
