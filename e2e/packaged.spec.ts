import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { fromRoot } from '../build/support/paths.mjs';
import { classroom } from '../fixtures/maze-files';
import { expect, test } from './support/app';
import { packagedExecutable } from './support/packaged';
import { playRoute } from './support/play';

// A fuse is one character in the executable.
const OFF = '0'.charCodeAt(0);
const ON = '1'.charCodeAt(0);

test('the packaged executable has the release fuses', async () => {
  expect(await getCurrentFuseWire(packagedExecutable())).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
    [FuseV1Options.EnableCookieEncryption]: OFF,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
  });
});

test('the package carries the licences of what is in it', () => {
  const folder = dirname(packagedExecutable());
  // A macOS bundle has them all in one folder.
  const read = (path: string) =>
    readFileSync(
      join(folder, process.platform === 'darwin' ? `../Resources/${basename(path)}` : path),
      'utf8',
    );
  expect(read('resources/LICENSE')).toContain('The Captured by Candy authors');
  expect(read('resources/licenses.md')).toContain('SIL OPEN FONT LICENSE');
  expect(read('resources/licenses.md')).toContain('## commander');
  expect(read('LICENSE.electron.txt')).toContain('Electron contributors');
  expect(read('LICENSES.chromium.html').includes('The Chromium Authors')).toBe(true);
});

test('the packaged executable shows the game, even when told to run as Node', async ({ launchPackaged }) => {
  const { page } = await launchPackaged({ env: { ELECTRON_RUN_AS_NODE: '1' } });
  await expect(page).toHaveURL(/^app:\/\//);
  await expect(page).toHaveTitle(/Captured by Candy/);
});

test('the packaged executable wins a level, and plain Node verifies the saved run', async ({
  launchPackaged,
}) => {
  const { maze, route, moves } = classroom('both');
  const { page, home } = await launchPackaged({ args: [maze] });
  await playRoute(page, route);
  await expect(page.getByRole('dialog', { name: 'Sweet escape!' })).toContainText('#1');
  const candy = (...args: string[]) =>
    execFileSync(process.execPath, [fromRoot('out/cli/candy.js'), ...args], {
      env: { ...process.env, CANDY_HOME: home },
      encoding: 'utf8',
    });
  const [score] = JSON.parse(candy('scores', '--json'));
  expect(score).toMatchObject({ game: 'maze', player: 'Player', status: 'won', moves });
  expect(candy('verify', score.replay)).toContain(`won in ${moves} moves`);
});

test('the packaged app carries the parts of a shared page and of the workshop', () => {
  const folder = dirname(packagedExecutable());
  const archive = readFileSync(
    join(folder, process.platform === 'darwin' ? '../Resources' : 'resources', 'app.asar'),
  );
  for (const parts of ['out/page', 'out/workshop'])
    for (const name of readdirSync(fromRoot(parts)))
      expect(archive.includes(readFileSync(fromRoot(parts, name))), name).toBe(true);
});
