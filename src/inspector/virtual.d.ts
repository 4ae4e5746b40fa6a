/** Written by `src/cli/vite/optional-inspector.ts`. */
declare module 'virtual:babylon-inspector' {
  type Scene = import('@babylonjs/core/scene.js').Scene;
  type Guest = import('./picture/picture.ts').Guest;
  /** Imports `@babylonjs/inspector`, where that is installed. */
  export const load: (() => Promise<{ ShowInspector(scene: Scene, settings: object): Guest }>) | undefined;
}
