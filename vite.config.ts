import { resolve } from 'node:path';
import { type BuildEnvironmentOptions, defineConfig, type EnvironmentOptions } from 'vite';
import { noteLicences } from './build/licences.mjs';
import { BROWSERS, checkBrowsers } from './build/old-browsers.mjs';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

/** Libraries are bundled in, so neither the package nor the tarball carries node_modules. */
function nodeBundle(entries: string[], outDir: string, format: 'cjs' | 'es'): EnvironmentOptions {
  const extension = format === 'cjs' ? 'cjs' : 'js';
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir: fromRoot(outDir),
      emptyOutDir: true,
      target: 'node20',
      rolldownOptions: {
        input: entries.map(fromRoot),
        output: {
          format,
          banner: (chunk) => (chunk.name === 'candy' ? '#!/usr/bin/env node' : ''),
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `[name]-[hash].${extension}`,
        },
      },
    },
  };
}

/** A page's script, styles and worker, which core/store/page-file.ts puts together. */
function pageParts(name: string, main: string, worker: string): Record<string, EnvironmentOptions> {
  const part = (entry: string, build: BuildEnvironmentOptions, output: object): EnvironmentOptions => ({
    consumer: 'client',
    build: {
      outDir: fromRoot(`out/${name}`),
      target: BROWSERS,
      modulePreload: false,
      ...build,
      rolldownOptions: {
        input: fromRoot(`renderer/shell/${entry}`),
        // Only Vite's loader of other files asks for it, and a page has none.
        transform: { define: { 'import.meta': '{}' } },
        output: { codeSplitting: false, ...output },
      },
    },
  });
  const inlined = { assetsDir: '', assetsInlineLimit: () => true, cssCodeSplit: false };
  return {
    [name]: part(
      main,
      { ...inlined, emptyOutDir: true, license: { fileName: 'licenses.md' } },
      { entryFileNames: 'page.js' },
    ),
    [`${name}Worker`]: part(
      worker,
      { emptyOutDir: false, license: { fileName: 'worker-licenses.md' } },
      { entryFileNames: 'solver.js', format: 'iife' },
    ),
  };
}

export default defineConfig({
  root: fromRoot('renderer'),
  logLevel: 'warn',
  builder: {},
  plugins: [noteLicences(), checkBrowsers()],
  worker: { format: 'es', plugins: () => [noteLicences()] },
  environments: {
    client: {
      build: {
        outDir: fromRoot('out/renderer'),
        emptyOutDir: true,
        target: 'chrome146',
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        // Each file is a round trip to the main process, so all that start-up needs goes in one.
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } } },
      },
    },
    ...pageParts('page', 'shared-page/main.tsx', 'shared-page/solver.ts'),
    ...pageParts('workshop', 'workshop/main.tsx', 'workshop/worker.ts'),
    main: nodeBundle(['electron/main.ts'], 'out/electron', 'cjs'),
    preload: nodeBundle(['electron/preload.ts'], 'out/preload', 'cjs'),
    cli: nodeBundle(['cli/candy.ts', 'cli/mark/mark-worker.ts'], 'out/cli', 'es'),
  },
});
