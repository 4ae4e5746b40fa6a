import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as bundle } from 'vite';
import { InputError } from '../../ecs/index.ts';
import type { Plugin } from '../../plugin/index.ts';
import { type CommandLine, refuseUsage } from '../command-line.ts';
import { loadCatalogue } from '../headless.ts';
import { say } from '../output.ts';
import { checkSiteFolder, writeSite } from '../site-folder.ts';
import { pluginFolder } from '../user-files.ts';
import { viteConfig } from '../vite/config.ts';

export async function build({ out, plugins }: CommandLine): Promise<number> {
  if (!out) throw refuseUsage('build', 'build needs --out.');
  const folder = pluginFolder(plugins);
  checkSiteFolder(out, folder);
  const { faults, plugins: loaded } = await loadCatalogue(folder);
  if (faults.length > 0) throw new InputError('Nothing was built. Mend that first.');
  loaded.forEach(checkFiles);

  // Built aside, so that a failure leaves the last site whole.
  const outDir = mkdtempSync(join(tmpdir(), 'babylon-arcade-'));
  try {
    const config = viteConfig(folder);
    await bundle({
      ...config,
      configFile: false,
      logLevel: 'warn',
      build: { ...config.build, outDir, emptyOutDir: false },
    });
    writeSite(outDir, out);
  } finally {
    rmSync(outDir, { recursive: true });
  }
  say(`Wrote the site to ${out}. Put that folder on any static web host, at any path.`);
  return 0;
}

function urlsIn(value: unknown): URL[] {
  if (value instanceof URL) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(urlsIn) : [];
}

/** The bundler would only warn, and the site would fail when that game is opened. */
function checkFiles(plugin: Plugin): void {
  const missing = urlsIn(plugin).find((url) => url.protocol === 'file:' && !existsSync(url));
  if (!missing) return;
  throw new InputError(
    `Nothing was built. The plugin "${plugin.name}" needs ${fileURLToPath(missing)}, which is missing.`,
  );
}
