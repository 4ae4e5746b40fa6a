import { type Declared, InputError, takeDeclarations } from '../../ecs/index.ts';
import type { Catalogue } from '../../game/index.ts';
import { checkPlugin, type Plugin } from '../../plugin/index.ts';
import { CatalogueBuilder, isExample } from '../catalogue-builder.ts';
import { importPlugins } from '../load.ts';
import { builtInSources } from './files.ts';

/**
 * Imports the package's plugins. Resolves to a function that makes a catalogue of them and the caller's, and throws
 * if the loader would refuse one of those.
 */
export async function testCatalogues(): Promise<(extra: readonly Plugin[]) => Catalogue> {
  const importedEarlier = takeDeclarations();
  const builtIn = await importPlugins(builtInSources());

  // The caller did the importing, so a plugin is taken to have declared all that was new when it was first seen.
  const declaredBy = new WeakMap<Plugin, readonly Declared[]>();
  const versionOf = (plugin: Plugin) => {
    const declarations = declaredBy.get(plugin) ?? [...importedEarlier.splice(0), ...takeDeclarations()];
    declaredBy.set(plugin, declarations);
    return { file: `"${plugin.name}"`, plugin, declarations };
  };

  return (extra) => {
    const own = extra.map(checkPlugin).map(versionOf);
    const others = builtIn.versions.filter(({ plugin }) => !extra.includes(plugin));

    const builder = new CatalogueBuilder([...others, ...own]);
    for (const version of others.filter((each) => !isExample(each))) builder.add(version);
    for (const version of own) if (!builder.add(version)) throw new InputError(builder.faults.at(-1)?.message);
    for (const version of others.filter(isExample)) builder.add(version);

    const catalogue = builder.catalogue();
    return { ...catalogue, faults: [...builtIn.faults, ...catalogue.faults] };
  };
}
