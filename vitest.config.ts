import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,cli,electron,renderer,build}/**/*.test.ts'],
    setupFiles: ['fixtures/seed-properties.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
