import { normalizePath, type Plugin } from 'vite';
import { listPluginFiles } from '../../registry/files.ts';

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
