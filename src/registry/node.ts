import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Catalogue } from '../ecs/catalogue.ts';
import { InputError } from '../ecs/errors.ts';
import { inPackage, listPluginFiles, type PluginFile } from './files.ts';
import { type PluginSource, pluginLoader } from './load.ts';

const IS_COMPILED = new URL(import.meta.url).pathname.endsWith('.js');

export function sourceAt({ file, path }: PluginFile): PluginSource {
  return { file, load: () => import(pathToFileURL(path).href) };
}

/** The package's scenes and plugins, in the form that this module itself runs in: compiled, or as sources. */
export function builtInSources(): PluginSource[] {
  const compiled = ({ file }: PluginFile) => ({ file, path: inPackage(file.replace(/^src(.*)\.ts$/, 'dist$1.js')) });
  const files = IS_COMPILED ? listPluginFiles().map(compiled) : listPluginFiles();
  return files.filter(({ path }) => existsSync(path)).map(sourceAt);
}

export function findPlugins(sources = builtInSources()): Promise<Catalogue> {
  return pluginLoader()(sources);
}

export async function readAsset(url: URL): Promise<Uint8Array> {
  try {
    return new Uint8Array(await readFile(url));
  } catch (cause) {
    throw new InputError(`The file ${fileURLToPath(url)} is missing or cannot be read.`, { cause });
  }
}
