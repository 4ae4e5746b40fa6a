import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILT_IN_FOLDERS = ['src/scenes', 'src/plugins'];
const PASSED_OVER = /^[_.]|\.(test|spec)\.[jt]s$|\.d\.ts$/;

export interface PluginFile {
  /** What messages call it: `wind.ts` in the user's folder, and `src/plugins/wind.ts` in the package. */
  readonly file: string;
  readonly path: string;
}

export function inPackage(path = ''): string {
  return resolve(PACKAGE_ROOT, path);
}

/** The folders that plugins are loaded from: the package's own, then the user's. */
export function pluginFolders(userFolder?: string): string[] {
  return [...new Set([...BUILT_IN_FOLDERS.map(inPackage), ...(userFolder ? [userFolder] : [])])];
}

/** Always read from the sources, so that what `dist/` still holds of a deleted plugin is never found. */
export function listPluginFiles(userFolder?: string): PluginFile[] {
  return pluginFolders(userFolder).flatMap((folder, index) => {
    const prefix = index < BUILT_IN_FOLDERS.length ? `${BUILT_IN_FOLDERS[index]}/` : '';
    return entriesIn(folder).map((entry) => ({ file: prefix + entry, path: join(folder, entry) }));
  });
}

function entriesIn(folder: string): string[] {
  const isFile = (entry: string) => existsSync(join(folder, entry)) && statSync(join(folder, entry)).isFile();
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => !PASSED_OVER.test(name))
    .sort()
    .flatMap((name) => [name, `${name}/index.ts`, `${name}/index.js`].find(isFile) ?? [])
    .filter((entry) => /\.[jt]s$/.test(entry));
}
