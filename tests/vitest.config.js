import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default defineConfig({
  root: inProject(''),
  resolve: {
    // Tests run what is compiled from the sources that they name. Through Vitest's own loader, games run half as fast.
    alias: [
      { find: /^babylon-arcade$/, replacement: inProject('dist/index.js') },
      { find: /^babylon-arcade\/testing$/, replacement: inProject('dist/testing.js') },
      { find: /^(?:\.\.\/)+src\/(.*)\.ts$/, replacement: inProject('dist/$1.js') },
    ],
  },
  test: {
    include: ['tests/**/*.test.{js,ts}'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // No test mocks a module or sets a global, so the files can share their imports and compiled code.
    isolate: false,
    server: { deps: { external: [/\/dist\//] } },
    setupFiles: ['tests/seed-properties.js'],
  },
});
