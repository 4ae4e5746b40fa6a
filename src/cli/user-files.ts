import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../ecs/index.ts';
import { inPackage } from '../registry/node/index.ts';
import { quoted } from './output.ts';

/** Larger than any level or replay that could be read. */
const MAX_FILE_MEGABYTES = 256;

/** The Vite config is the checkout's own: the packed package has none. */
export const IS_CHECKOUT = existsSync(inPackage('vite.config.ts'));

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Also under another spelling, or through a link. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : undefined));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** Where the user's plugins are if `--plugins` does not say. It need not exist yet. */
export function defaultPluginFolder(): string {
  return IS_CHECKOUT && isWithin(inPackage(), process.cwd()) ? inPackage('src/plugins') : resolve('plugins');
}

export function pluginFolder(flag: string | undefined): string {
  const folder = flag ?? defaultPluginFolder();
  if (!existsSync(folder)) {
    if (flag === undefined) return folder;
    throw new InputError(`The plugin folder ${flag} does not exist. To start one: new NAME --plugins ${quoted(flag)}`);
  }
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file. Give --plugins the folder it is in.`);
  return realpathSync(folder);
}

/** Does something to a file, and turns a refusal by the system into a plain message. */
export function tryTo<T>(what: string, act: () => T): T {
  try {
    return act();
  } catch (cause) {
    const reason = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw new InputError(`Cannot ${what}: ${reason ?? messageOf(cause)}.`, { cause });
  }
}

export function readUserFile(path: string): Uint8Array {
  return tryTo(`read ${path}`, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('it is a folder');
    if (stats.size > MAX_FILE_MEGABYTES * 1024 * 1024)
      throw new Error(`it is too large, over ${MAX_FILE_MEGABYTES} MB`);
    return new Uint8Array(readFileSync(path));
  });
}
