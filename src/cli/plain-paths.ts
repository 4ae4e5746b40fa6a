// Vite takes a path for a URL, in which "#", "?" and "%" mean something else. So it is given a link with a plain name.
import { existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { inPackage, reachPackageAt } from '../registry/node/index.ts';

const URL_SIGNS = /[#?%]/;

/** Call before making a Vite config. Returns the path by which it is to know the plugin folder. */
export function usePlainPaths(pluginFolder: string): string {
  const links = new Map<string, string>();
  const plain = (path: string): string => {
    if (!URL_SIGNS.test(path)) return path;
    if (!URL_SIGNS.test(basename(path))) return join(plain(dirname(path)), basename(path));
    const link = links.get(path) ?? linkTo(path);
    links.set(path, link);
    return link;
  };
  reachPackageAt(plain(inPackage()));
  return plain(pluginFolder);
}

/** Whether Vite must leave this path as it is, since the real one is of no use to it. */
export function isStandIn(path: string): boolean {
  if (existsSync(path)) return URL_SIGNS.test(realpathSync(path));
  return path !== dirname(path) && isStandIn(dirname(path));
}

function linkTo(folder: string): string {
  const holder = mkdtempSync(join(realpathSync(tmpdir()), 'babylon-arcade-'));
  process.once('exit', () => rmSync(holder, { recursive: true, force: true }));
  symlinkSync(folder, join(holder, 'folder'), 'junction');
  const packages = packagesAbove(folder);
  if (packages) symlinkSync(packages, join(holder, 'node_modules'), 'junction');
  return join(holder, 'folder');
}

function packagesAbove(folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder) return undefined;
  return existsSync(join(parent, 'node_modules')) ? join(parent, 'node_modules') : packagesAbove(parent);
}
