import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.js';

const port = Number(process.env.ARCADE_TEST_PORT ?? 4173);
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testMatch: '**/*.spec.js',
  // All is plain JavaScript, which Playwright would otherwise compile in each worker.
  build: { external: ['**/dist/**'] },
  outputDir: '../../test-results',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: process.env.ARCADE_TEST_PORT ? 1 : 2,
  forbidOnly: true,
  reporter: 'list',
  use: { baseURL, viewport: { width: 640, height: 360 }, launchOptions: launchOptions() },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, cwd: '../..', url: baseURL },
});
