import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.ts';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  // It is plain JavaScript already, which Playwright would compile again.
  build: { external: ['**/dist/**'] },
  outputDir: '../../test-results',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: { viewport: { width: 640, height: 360 }, launchOptions: launchOptions() },
});
