import { viteConfig } from './src/cli/vite/config.ts';

export default {
  ...viteConfig(),
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/package/**'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // No test mocks a module or sets a global, so the files can share their imports and compiled code.
    isolate: false,
    setupFiles: ['tests/seed-properties.ts', 'tests/forget-declarations.ts'],
  },
};
