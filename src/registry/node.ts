import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Catalogue } from '../ecs/catalogue.ts';
import { InputError } from '../ecs/errors.ts';
import { loadPlugins, type PluginSource } from './load.ts';

/** `.ts` when run from source, and `.js` when compiled. */
const OWN_EXTENSION = extname(new URL(import.meta.url).pathname);

function sourcesIn(folder: string): PluginSource[] {
  const url = new URL(`../${folder}/`, import.meta.url);
  return (existsSync(url) ? readdirSync(url) : [])
    .map((name) => new URL(name.endsWith(OWN_EXTENSION) ? name : `${name}/index${OWN_EXTENSION}`, url))
    .filter((file) => existsSync(file))
    .map((file) => ({ file: fileURLToPath(file), load: () => import(file.href) }));
}

export function findPlugins(): Promise<Catalogue> {
  return loadPlugins([...sourcesIn('scenes'), ...sourcesIn('plugins')]);
}

export async function readAsset(url: URL): Promise<Uint8Array> {
  try {
    return new Uint8Array(await readFile(url));
  } catch (cause) {
    throw new InputError(`The file ${fileURLToPath(url)} is missing or cannot be read.`, { cause });
  }
}
