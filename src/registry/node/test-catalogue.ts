import { InputError, takeDeclarations } from '../../ecs/index.ts';
import type { Catalogue } from '../../game/index.ts';
import { checkPlugin, type Plugin } from '../../plugin/index.ts';
import { CatalogueBuilder, isExample } from '../catalogue-builder.ts';
import { importPlugins } from '../load.ts';
import { builtInSources } from './files.ts';

/**
 * Imports the package's plugins. Resolves to a function that makes a catalogue of them and the caller's, which take
 * the place of any of the same name. That throws if one of those is refused.
 */
export async function testCatalogues(): Promise<(extra: readonly Plugin[]) => Catalogue> {
  // What the caller's own imports have declared.
  const declared = takeDeclarations();
  const builtIn = await importPlugins(builtInSources());
  return (extra) => {
    declared.push(...takeDeclarations());
    const own = extra.map(checkPlugin).map((plugin) => ({ file: `"${plugin.name}"`, plugin, declarations: [] }));
    const others = builtIn.versions.filter(({ plugin }) => !extra.some(({ name }) => name === plugin.name));

    const builder = new CatalogueBuilder([...others, ...own]);
    for (const version of others.filter((each) => !isExample(each))) builder.add(version);
    for (const version of own) if (!builder.add(version)) throw new InputError(builder.faults.at(-1)?.message);
    for (const version of others.filter(isExample)) builder.add(version);

    const { plugins, declarations, faults } = builder.catalogue();
    return { plugins, declarations: [...declarations, ...declared], faults: [...builtIn.faults, ...faults] };
  };
}
