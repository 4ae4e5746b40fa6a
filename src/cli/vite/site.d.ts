/** What `build` was told of the site, from `site-settings.ts`. */
declare module 'virtual:site' {
  /** "Babylon Arcade", unless the author has named it. */
  export const title: string;
  /** The address of its picture. */
  export const icon: string;
  /** The one scene that it holds, if `--only` named just one. The page opens on that, and has no menu. */
  export const onlyScene: string | undefined;
  export const hasInspector: boolean;
}
