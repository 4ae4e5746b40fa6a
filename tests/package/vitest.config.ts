import { defineConfig } from 'vitest/config';

// These run the compiled package as its users do, so `npm run test:package` compiles first.
export default defineConfig({
  test: { include: ['tests/package/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
