import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default defineConfig({
  root: inProject(''),
  resolve: {
    alias: {
      'babylon-arcade/testing': inProject('src/testing.ts'),
      'babylon-arcade': inProject('src/index.ts'),
    },
  },
  test: {
    include: ['tests/**/*.test.{js,ts}'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // No test mocks a module or sets a global, so the files can share their imports and compiled code.
    isolate: false,
    setupFiles: ['tests/seed-properties.js'],
  },
});
