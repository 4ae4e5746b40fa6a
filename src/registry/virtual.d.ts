/** The plugin files, as listed by `src/cli/vite/plugin-files.ts`. */
declare module 'virtual:plugin-files' {
  const sources: readonly import('./load.ts').PluginSource[];
  export default sources;
}
