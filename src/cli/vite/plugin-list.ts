import { normalizePath, type Plugin } from 'vite';
import { inPackage, listPluginFiles, type PluginFile } from '../../registry/node/index.ts';
import type { Site } from '../site.ts';

/** The module from which the page learns of the plugin files. */
const SOURCE_LIST = 'virtual:plugin-files';
export const SOURCE_LIST_ID = `\0${SOURCE_LIST}`;

export function resolveSourceList(id: string): string | undefined {
  return id === SOURCE_LIST ? SOURCE_LIST_ID : undefined;
}

export interface ListedFile extends PluginFile {
  /** Why it cannot be imported. */
  readonly failure?: { readonly message: string; readonly stack: string };
}

export function writeSourceList(files: readonly ListedFile[], onlyScenes?: readonly string[]): string {
  const sources = files.map(({ file, path, failure }) => {
    const load = failure
      ? `Promise.reject(Object.assign(new Error(), ${JSON.stringify(failure)}))`
      : `import(${JSON.stringify(normalizePath(path))})`;
    return `{ file: ${JSON.stringify(file)}, load: () => ${load} }`;
  });
  const list = `[\n${sources.join(',\n')}\n]`;
  if (!onlyScenes) return `export default ${list};\n`;
  return `import { withOnlyScenes } from ${JSON.stringify(normalizePath(inPackage('src/registry/index.ts')))};
export default ${list}.map((source) => withOnlyScenes(source, ${JSON.stringify(onlyScenes)}));\n`;
}

/** Puts the plugin files into a build. */
export function listedPlugins(userFolder?: string, only?: Site['only']): Plugin {
  const files = () => listPluginFiles(userFolder).filter(({ file }) => only?.files.includes(file) ?? true);
  return {
    name: 'arcade:listed-plugins',
    apply: 'build',
    resolveId: { filter: { id: /^virtual:/ }, handler: resolveSourceList },
    load: { filter: { id: new RegExp(SOURCE_LIST) }, handler: () => writeSourceList(files(), only?.scenes) },
  };
}

/** The page imports the plugins one after another. Fetching them so would cost a round trip each. */
export function preloadPlugins(userFolder?: string): Plugin {
  return {
    name: 'arcade:preload-plugins',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const entries = listPluginFiles(userFolder).map(({ path }) => normalizePath(path));
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const wanted = chunks.filter(({ facadeModuleId }) => entries.includes(facadeModuleId ?? ''));
      const files = new Set(wanted.flatMap(({ fileName, imports }) => [fileName, ...imports]));
      return [...files]
        .filter((file) => !html.includes(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
          injectTo: 'head',
        }));
    },
  };
}
