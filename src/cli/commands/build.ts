import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build as bundle } from 'vite';
import { InputError } from '../../ecs/errors.ts';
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
  const { faults } = await loadCatalogue(folder);
  if (faults.length > 0) throw new InputError('Nothing was built. Mend that first.');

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
