/** A picture that faces the camera, centred on the entity. All entities that use one sheet are one draw call. */
export interface SpriteLook {
  /** The sheet: a picture cut into equal cells, counted from 0 in reading order. */
  readonly sprite: URL;
  /** The sheet's cells across and down; 1 by default. */
  readonly columns?: number;
  readonly rows?: number;
  /** The cells that it cycles through from the entity's birth on; `[0]` by default. */
  readonly frames?: readonly number[];
  /** 4 by default. */
  readonly ticksPerFrame?: number;
  /** Half the drawn height, in units: one number, or one for each frame. 0.5 by default. */
  readonly radius?: number | readonly number[];
  /** Adds its light to what is behind it, as fire does. */
  readonly glow?: boolean;
  /** Turns with the entity's `Heading`, as seen from above. Draw it pointing right. */
  readonly turns?: boolean;
  /**
   * A higher layer is drawn over a lower one; 0 by default. Against other sheets, a sheet lies on its highest layer.
   * Particles lie between 0 and 1.
   */
  readonly layer?: number;
}
