import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inPackage } from '../registry/node/index.ts';

export const manifest: { version: string; dependencies: Record<string, string> } = JSON.parse(
  readFileSync(inPackage('package.json'), 'utf8'),
);

/** Where the package's own dependencies are installed. */
export function dependencyFolders(): string[] {
  const { resolve } = createRequire(import.meta.url);
  return Object.keys(manifest.dependencies).flatMap((name) => {
    const folder = (resolve.paths(name) ?? []).map((modules) => join(modules, name)).find(existsSync);
    return folder ? [folder, realpathSync(folder)] : [];
  });
}
