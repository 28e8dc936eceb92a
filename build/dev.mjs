import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import prefresh from '@prefresh/vite';
import { createBuilder, createServer } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { openApp } from './runtime/open.mjs';
import { fromRoot } from './support/paths.mjs';

const configFile = fromRoot('vite.config.ts');

/** Each part of the app but the renderer, with its folder. */
const BUILT = {
  main: 'electron',
  preload: 'preload',
  page: 'page',
  pageWorker: 'page',
  workshop: 'workshop',
  workshopWorker: 'workshop',
};

/**
 * Serves the renderer with hot reload, and builds an app in `folder` that shows it.
 * @param {string} folder
 * @param {import('vite').Plugin[]} [plugins]
 */
export async function serveApp(folder, plugins = []) {
  const server = await createServer({
    configFile,
    plugins: [await prefresh({ include: /\.tsx$/ }), ...plugins],
    oxc: { jsx: { runtime: 'automatic' }, jsxRefreshInclude: /\.tsx$/ },
    optimizeDeps: { entries: ['index.html', 'shell/worker.ts'] },
    server: { host: '127.0.0.1' },
  });
  await server.listen();
  const builder = await createBuilder({
    configFile,
    mode: 'development',
    define: { 'import.meta.env.DEV_SERVER': JSON.stringify(server.resolvedUrls?.local[0]) },
    environments: Object.fromEntries(
      Object.entries(BUILT).map(([name, part]) => [name, { build: { outDir: join(folder, 'out', part) } }]),
    ),
  });
  for (const name of Object.keys(BUILT)) await builder.build(builder.environments[name]);
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return server;
}

/** @param {readonly string[]} args */
export async function develop(args) {
  const folder = fromRoot('.dev');
  // Half-written code must not touch the scores and drafts of the installed game.
  process.env.CANDY_HOME ??= join(folder, 'data');
  const server = await serveApp(folder);
  return openApp(folder, args).finally(() => server.close());
}
