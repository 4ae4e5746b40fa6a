/** The plugin files, as listed by `src/cli/vite/plugin-list.ts`. */
declare module 'virtual:plugin-files' {
  const sources: readonly import('../../registry/index.ts').PluginSource[];
  export default sources;
}
