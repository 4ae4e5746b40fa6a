/** A glTF model, which stands on the entity's position and faces its heading. Each part is one draw call for all. */
export interface ModelLook {
  /** A `.glb` or `.gltf` file. Its front is +z, as the format has it. */
  readonly model: URL;
  /** The separate textures and buffers that it names, by file name. Without this, they are looked for beside it. */
  readonly files?: Readonly<Record<string, URL>>;
  /** Radians to turn it to the left, if its front is not +z. */
  readonly turn?: number;
  /** Scales it to fit a box of these units, centres it and sets it on the ground. */
  readonly fit?: readonly [length: number, height: number, width: number];
  /** The names of the materials that take a `Look`'s tint. Without this: all of them. */
  readonly tinted?: readonly string[];
}
