import { fileURLToPath } from 'node:url';
import type { InlineConfig } from 'vite';

const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** How the browser side is served and built. */
export function viteConfig(): InlineConfig {
  return {
    root: inPackage(''),
    base: './',
    publicDir: false,
    resolve: { alias: [{ find: /^babylon-arcade$/, replacement: inPackage('src/index.ts') }] },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    worker: { format: 'es' },
    build: {
      outDir: 'dist/site',
      target: 'es2023',
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      reportCompressedSize: false,
    },
  };
}
