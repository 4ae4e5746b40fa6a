// The text becomes a real module, so that it means in the page just what it means as a file.
import { InputError, messageOf } from '../../ecs/index.ts';
import { checkPlugin, type Plugin } from '../../plugin/index.ts';
import type { PluginSource } from '../load.ts';
import { pageAddressOf } from '../page-place.ts';
import { CodeError, compile } from './compile.ts';

const MOST_LOAD_SECONDS = 5;

/** What the site gives to plugins in the page. */
export interface Library {
  /** By the name that they are imported by. */
  readonly modules: Readonly<Record<string, () => Promise<object>>>;
  /** The arcade's own games that this site lacks. Another site of the same host may hold their records. */
  readonly absentScenes: readonly string[];
}

/** The text runs when it is first loaded, and once only. */
export function textSource(file: string, text: string, library: Library): PluginSource {
  let loading: ReturnType<PluginSource['load']> | undefined;
  const load = async () => {
    const plugin = checkPlugin((await run(file, text, library)).default);
    const taken = plugin.scenes?.find(({ name }) => library.absentScenes.includes(name));
    if (taken) throw new InputError(`The scene name "${taken.name}" belongs to a game of the arcade. Rename this one.`);
    return { default: withOwnRecords(plugin) };
  };
  return { file, load: () => (loading ??= load()) };
}

/** A game keeps its records apart for a plugin with a system in it, or a mod with `disable`. So each mod gets one. */
function withOwnRecords(plugin: Plugin): Plugin {
  const { scenes = [], systems = [], mods = [] } = plugin;
  const actsEverywhere = scenes.length + systems.length + mods.length === 0;
  return { ...plugin, mods: (actsEverywhere ? [{}] : mods).map((mod) => ({ disable: [], ...mod })) };
}

async function run(file: string, text: string, { modules }: Library): Promise<{ default?: unknown }> {
  const { code, imports } = compile(file, text, Object.keys(modules));
  const addresses = await Promise.all(imports.map(async ({ name }) => addressFor(name, await modules[name]())));
  const linked = imports.reduceRight(
    (rest, { from, to }, index) => `${rest.slice(0, from)}"${addresses[index]}"${rest.slice(to)}`,
    code,
  );
  try {
    return await inTime(import(/* @vite-ignore */ dataAddress(`${linked}\n//# sourceURL=${pageAddressOf(file)}`)));
  } catch (error) {
    // A name that a module lacks is reported with that module's address.
    const index = addresses.findIndex((address) => messageOf(error).includes(address));
    if (index < 0) throw error;
    throw new CodeError(messageOf(error).replaceAll(addresses[index], imports[index].name), file, imports[index].line);
  }
}

/** A bundled module has no address with its exports' own names, so this makes one that passes them on. */
async function addressFor(name: string, module: object): Promise<string> {
  const names = Object.keys(module).join();
  const address = dataAddress(`/* ${name} */ export let ${names}; export const $fill = (all) => ({${names}} = all);`);
  (await import(/* @vite-ignore */ address)).$fill(module);
  return address;
}

function dataAddress(code: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
}

/** An `await` that never ends would hold up the page's start, and every later change. */
function inTime<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const tooSlow = new InputError(`It was still waiting for something after ${MOST_LOAD_SECONDS} seconds.`);
    const timer = setTimeout(reject, MOST_LOAD_SECONDS * 1000, tooSlow);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
