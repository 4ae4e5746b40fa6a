import type { Catalogue } from '../ecs/catalogue.ts';
import { takeDeclarations } from '../ecs/declarations.ts';
import { InputError } from '../ecs/errors.ts';
import type { Plugin } from '../ecs/plugin.ts';
import { Admission, isExample } from './admit.ts';
import { importPlugins } from './load.ts';
import { builtInSources } from './node.ts';
import { checkPlugin } from './shapes.ts';

/** What the caller's own imports have declared. */
const declared = takeDeclarations();
// Imported with this module, so that it does not count against the time limit of a user's first test.
const builtIn = await importPlugins(builtInSources());

/** The package's plugins with `given`, which take the place of any of the same name. Throws if one of `given` is refused. */
export function catalogueWith(given: readonly Plugin[]): Catalogue {
  declared.push(...takeDeclarations());
  const own = given.map(checkPlugin).map((plugin) => ({ file: `"${plugin.name}"`, plugin, declarations: [] }));
  const others = builtIn.versions.filter(({ plugin }) => !given.some(({ name }) => name === plugin.name));

  const admission = new Admission([...others, ...own]);
  for (const version of others.filter((each) => !isExample(each))) admission.admit(version);
  for (const version of own) if (!admission.admit(version)) throw new InputError(admission.faults.at(-1)?.message);
  for (const version of others.filter(isExample)) admission.admit(version);

  const { plugins, declarations, faults } = admission.catalogue();
  return { plugins, declarations: [...declarations, ...declared], faults: [...builtIn.faults, ...faults] };
}
