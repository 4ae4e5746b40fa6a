/** Written by `src/cli/vite/optional-inspector.ts`. */
declare module 'virtual:babylon-inspector' {
  type Scene = import('@babylonjs/core/scene.js').Scene;
  type BabylonInspectorHandle = import('./viewport/viewport.ts').BabylonInspectorHandle;
  /** Imports `@babylonjs/inspector`, where that is installed. */
  export const load:
    | (() => Promise<{ ShowInspector(scene: Scene, settings: object): BabylonInspectorHandle }>)
    | undefined;
}
