/** A plain lit solid, centred on the entity. All entities with one such look are one draw call. */
export interface ShapeLook {
  /** A `cone` points along the heading; a `cylinder` and a `ring` lie flat, and a ring is a tenth as high as its size. */
  readonly shape: 'box' | 'sphere' | 'cylinder' | 'cone' | 'gem' | 'ring';
  /** Its extent in units: one number, or along x, y and z. 1 by default. */
  readonly size?: number | readonly [x: number, y: number, z: number];
  /** 0xRRGGBB; white by default. */
  readonly color?: number;
  /** How far it shines by itself: 0 to 1. */
  readonly glow?: number;
}
