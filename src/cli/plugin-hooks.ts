// Node's module hooks, which let it import a plugin as the browser does. They run in a thread of their own.

import { existsSync, readFileSync, statSync } from 'node:fs';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type CompileError, describeCompileError, ENTRIES, OXC, SHARED_PACKAGES } from './compile.ts';

/** The URLs of the plugin files, and of all that they import by a relative path. */
const pluginCode = new Set<string>();

export const initialize: InitializeHook<string[]> = (entries) => {
  for (const entry of entries) pluginCode.add(entry);
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (Object.hasOwn(ENTRIES, specifier)) return next(runningCopy(ENTRIES[specifier]), context);
  if (SHARED_PACKAGES.some((name) => `${specifier}/`.startsWith(`${name}/`)))
    return next(specifier, { ...context, parentURL: import.meta.url });

  const { parentURL = '' } = context;
  const isImportOfOwn = pluginCode.has(parentURL) && specifier.startsWith('.');
  if (!isImportOfOwn && !pluginCode.has(specifier)) return next(specifier, context);
  const resolved = await next(isImportOfOwn ? complete(specifier, parentURL) : specifier, context);
  pluginCode.add(resolved.url);
  return resolved;
};

/**
 * The URL of an entry as it runs, whatever is installed beside the plugin: a second copy would have components of its
 * own. A checkout's games run from their sources, so their entries do too.
 */
function runningCopy(entry: string): string {
  const source = new URL(`../../src/${entry}.ts`, import.meta.url);
  if (!pluginCode.has(new URL('index.ts', source).href)) return new URL(`../${entry}.js`, import.meta.url).href;
  pluginCode.add(source.href);
  return source.href;
}

/** An import may leave out the extension, or say `.js` for a `.ts` file. */
function complete(specifier: string, parentURL: string): string {
  const endings = ['', '.ts', '.js', '/index.ts', '/index.js'];
  const found = [...endings.map((ending) => specifier + ending), specifier.replace(/\.js$/, '.ts')]
    .map((each) => new URL(each, parentURL))
    .find((url) => existsSync(url) && statSync(url).isFile());
  if (found) return found.href;
  throw new Error(`${basename(fileURLToPath(parentURL))} imports "${specifier}", which does not exist.`);
}

export const load: LoadHook = async (url, context, next) => {
  if (!pluginCode.has(url) || !/\.([jt]sx?|json)$/.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const text = readFileSync(path, 'utf8');
  const source = url.endsWith('.json') ? `export default ${text}` : await compile(text, path);
  return { format: 'module', source, shortCircuit: true };
};

/** JavaScript goes through this too, since Node's own syntax errors tell no line. */
async function compile(text: string, path: string): Promise<string> {
  const { transformWithOxc } = await import('vite');
  try {
    const { code, map } = await transformWithOxc(text, path, { ...OXC, sourcemap: true });
    const mapped = Buffer.from(JSON.stringify({ ...map, sources: [basename(path)], sourcesContent: undefined }));
    return `${code}\n//# sourceMappingURL=data:application/json;base64,${mapped.toString('base64')}`;
  } catch (error) {
    const { message, stack } = describeCompileError(error as CompileError, path);
    throw Object.assign(new Error(message), { stack });
  }
}
