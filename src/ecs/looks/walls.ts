import type { ReadonlyWorld } from '../world.ts';

/** A grid of wall cubes, drawn as one mesh. */
export interface WallsLook {
  /** The grid. The mesh is built again whenever this returns another object, so memoise it. */
  walls(world: ReadonlyWorld): { readonly columns: number; readonly rows: number; readonly walls: Uint8Array };
}
