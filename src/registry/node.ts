import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Catalogue } from '../ecs/catalogue.ts';
import { takeDeclarations } from '../ecs/declarations.ts';
import { InputError } from '../ecs/errors.ts';
import type { Plugin } from '../ecs/plugin.ts';
import { Admission, ENGINE, isExample } from './admit.ts';
import { inPackage, listPluginFiles, type PluginFile } from './files.ts';
import { importPlugins, type PluginSource, pluginLoader } from './load.ts';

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

/** The package's plugins with `given`, which take the place of any of the same name. Throws if one of `given` is refused. */
export async function findPluginsWith(given: readonly Plugin[]): Promise<Catalogue> {
  const declared = [...ENGINE.declarations, ...takeDeclarations()];
  const found = await importPlugins(builtInSources());
  const own = await importPlugins(
    given.map((plugin) => ({ file: 'a given plugin', load: async () => ({ default: plugin }) })),
  );
  const others = found.versions.filter(({ plugin }) => !own.versions.some((each) => each.plugin.name === plugin.name));

  const admission = new Admission([...others, ...own.versions]);
  for (const version of others.filter((each) => !isExample(each))) admission.admit(version);
  for (const version of own.versions) if (!admission.admit(version)) own.faults.push(...admission.faults.slice(-1));
  for (const version of others.filter(isExample)) admission.admit(version);
  if (own.faults.length > 0) throw new InputError(own.faults[0].message);

  const { plugins, declarations, faults } = admission.catalogue();
  return { plugins, declarations: [...new Set([...declarations, ...declared])], faults: [...found.faults, ...faults] };
}

export async function readAsset(url: URL): Promise<Uint8Array> {
  try {
    return new Uint8Array(await readFile(url));
  } catch (cause) {
    throw new InputError(`The file ${fileURLToPath(url)} is missing or cannot be read.`, { cause });
  }
}
