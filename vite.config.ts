import { resolve } from 'node:path';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { noteLicences } from './build/licences.mjs';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

/** The oldest that a shared page runs in. */
const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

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

export default defineConfig({
  root: fromRoot('renderer'),
  logLevel: 'warn',
  builder: {},
  plugins: [noteLicences()],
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
    // The parts of a shared page, which core/store/page-file.ts puts together.
    page: {
      consumer: 'client',
      build: {
        outDir: fromRoot('out/page'),
        emptyOutDir: true,
        target: BROWSERS,
        assetsDir: '',
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        license: { fileName: 'licenses.md' },
        rolldownOptions: {
          input: fromRoot('renderer/shell/shared-page/main.tsx'),
          output: { entryFileNames: 'page.js', codeSplitting: false },
        },
      },
    },
    pageSolver: {
      consumer: 'client',
      build: {
        outDir: fromRoot('out/page'),
        emptyOutDir: false,
        target: BROWSERS,
        rolldownOptions: {
          input: fromRoot('renderer/shell/shared-page/solver.ts'),
          output: { entryFileNames: 'solver.js', format: 'iife' },
        },
      },
    },
    main: nodeBundle(['electron/main.ts'], 'out/electron', 'cjs'),
    preload: nodeBundle(['electron/preload.ts'], 'out/preload', 'cjs'),
    cli: nodeBundle(['cli/candy.ts', 'cli/mark/mark-worker.ts'], 'out/cli', 'es'),
  },
});
