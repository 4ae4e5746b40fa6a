/** A glTF model, which stands on the entity's position and faces its heading. */
export interface ModelLook {
  /** A `.glb` or `.gltf` file. */
  readonly model: URL;
}
