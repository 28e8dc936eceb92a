import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['fixtures/seed-properties.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['{core,cli,electron,build}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'page',
          include: ['renderer/**/*.test.ts'],
          environment: 'happy-dom',
          setupFiles: ['fixtures/fake-browser.ts'],
        },
      },
    ],
  },
});
