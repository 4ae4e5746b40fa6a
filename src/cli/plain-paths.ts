// Vite takes a path for a URL, in which "#", "?" and "%" mean something else. So it is given a link with a plain name.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../ecs/index.ts';
import { inPackage } from '../registry/node/index.ts';

const URL_SIGNS = /[#?%]/;

/** The same file or folder, by a path without those signs. */
export function plainPath(path: string): string {
  if (!URL_SIGNS.test(path)) return path;
  return URL_SIGNS.test(basename(path)) ? linkTo(path) : join(plainPath(dirname(path)), basename(path));
}

/** Vite serves files of its own too, so it must itself have been loaded by a plain path. */
export const CAN_LOAD_VITE = !URL_SIGNS.test(inPackage());

/** Runs this command again by way of a link to the package, and resolves to its exit code. */
export async function runByPlainPath(): Promise<number> {
  const main = join(plainPath(inPackage()), 'dist/cli/main.js');
  const args = ['--preserve-symlinks', '--preserve-symlinks-main', main, ...process.argv.slice(2)];
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  return code ?? 1;
}

/** Whether Vite must leave this path as it is, since the real one is of no use to it. */
export function isStandIn(path: string): boolean {
  if (existsSync(path)) return URL_SIGNS.test(realpathSync(path));
  return path !== dirname(path) && isStandIn(dirname(path));
}

function linkTo(folder: string): string {
  const temporary = realpathSync(tmpdir());
  if (URL_SIGNS.test(temporary)) throw new InputError(`${folder} has #, ? or % in its name. Rename it without them.`);
  const holder = mkdtempSync(join(temporary, 'babylon-arcade-'));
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
