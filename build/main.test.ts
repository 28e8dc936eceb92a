import { spawnSync } from 'node:child_process';
import vite from 'vite/package.json';
import { expect, it } from 'vitest';
import manifest from '../package.json';
import { fromRoot } from './support/paths.mjs';

it("asks for Vite's range of Node", () => {
  expect(manifest.engines.node).toBe(vite.engines.node);
});

it.each(
  Object.entries({
    '18.20.4': false,
    '20.9.0': false,
    '20.19.0': true,
    '21.7.3': false,
    '22.11.0': false,
    '22.12.0': true,
    '24.0.0': true,
  }),
)('starts on Node %s: %s', (version, starts) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const { stderr } = spawnSync(
    process.execPath,
    ['--import', pretend, fromRoot('build/main.mjs'), 'display'],
    { encoding: 'utf8' },
  );
  expect(stderr).toContain(
    starts ? 'Name a command' : `needs Node 20.19 or a later 20, or 22.12 or newer. This is ${version}.`,
  );
});
