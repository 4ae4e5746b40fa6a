/** Written by `src/cli/vite/optional-inspector.ts`. */
declare module 'virtual:babylon-inspector' {
  type Scene = import('@babylonjs/core/scene.js').Scene;
  /** Imports `@babylonjs/inspector`, where that is installed. */
  export const load: (() => Promise<{ ShowInspector(scene: Scene): unknown }>) | undefined;
}
