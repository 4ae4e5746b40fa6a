import { type Declared, takeDeclarations } from '../ecs/index.ts';
import type { Catalogue, Fault } from '../game/index.ts';
import { checkPlugin } from '../plugin/index.ts';
import { CatalogueBuilder, isExample, loadFault, type Version } from './catalogue-builder.ts';

/** A plugin file that was found. */
export interface PluginSource {
  readonly file: string;
  load(): Promise<{ readonly default?: unknown }>;
}

/** A module runs only when it is first imported, so what it declared then is remembered. */
const declaredBy = new WeakMap<object, readonly Declared[]>();

/** Imports the files one after another, which tells what each declares. One that fails leaves the others be. */
export async function importPlugins(sources: readonly PluginSource[]) {
  const versions: Version[] = [];
  const faults: Fault[] = [];
  for (const { file, load } of sources) {
    try {
      takeDeclarations();
      const module = await load();
      const declarations = declaredBy.get(module) ?? takeDeclarations();
      declaredBy.set(module, declarations);
      versions.push({ file, plugin: checkPlugin(module.default), declarations });
    } catch (error) {
      faults.push(loadFault(file, error));
    }
  }
  return { versions, faults };
}

/** Makes a loader. When it is called again, a file that has gone bad keeps its last good version. */
export function pluginLoader(): (sources: readonly PluginSource[]) => Promise<Catalogue> {
  let inUse: readonly Version[] = [];

  return async (sources) => {
    const { versions, faults } = await importPlugins(sources);
    const earlier = inUse.filter(({ file }) => sources.some((source) => source.file === file));
    const goneBad = earlier.filter(({ file }) => !versions.some((version) => version.file === file));
    const builder = new CatalogueBuilder([...versions, ...goneBad]);
    builder.faults.push(...faults);

    // Of two with one name, the newcomer is refused.
    const isUnchanged = (version: Version) => earlier.some(({ plugin }) => plugin === version.plugin);
    const rank = (version: Version) => (isExample(version) ? 2 : isUnchanged(version) ? 0 : 1);
    for (const version of versions.toSorted((a, b) => rank(a) - rank(b))) builder.add(version);
    for (const version of earlier) {
      if (builder.faults.some(({ plugin }) => plugin === version.file)) builder.keep(version);
    }

    inUse = builder.added;
    return builder.catalogue();
  };
}

/** The file as a site with just these scenes has it: without any other, and switched on if it has one of them. */
export function withOnlyScenes({ file, load }: PluginSource, names: readonly string[]): PluginSource {
  const narrow = async () => {
    const plugin = checkPlugin((await load()).default);
    const scenes = plugin.scenes?.filter(({ name }) => names.includes(name)) ?? [];
    return { default: { ...plugin, scenes, optional: plugin.optional && scenes.length === 0 } };
  };
  // Each load must give the same module, since its declarations are remembered by that.
  let narrowed: ReturnType<typeof narrow> | undefined;
  return { file, load: () => (narrowed ??= narrow()) };
}
