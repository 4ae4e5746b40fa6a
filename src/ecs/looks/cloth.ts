/** A picture on a sheet that the entity's `Wave` moves, seen from both sides. Each entity is one draw call. */
export interface ClothLook {
  /** The picture. Where it is transparent, so is the cloth. */
  readonly cloth: URL;
  /** In units; 3 by 2 by default. */
  readonly size?: readonly [width: number, height: number];
  /** The mesh's vertices across and up; 18 by 12 by default, which is enough for a flag in the distance. */
  readonly grid?: readonly [columns: number, rows: number];
  /** Shows the picture's own colours, without sunlight or shade. */
  readonly unlit?: boolean;
}
