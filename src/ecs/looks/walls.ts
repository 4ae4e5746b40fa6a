import type { ReadonlyWorld } from '../world.ts';

/**
 * A grid of stone cubes, one unit across, drawn as one mesh in one call. The cube of (column, row) stands centred on
 * (column, 0, row) from the entity's position. A side's hue tells which way it faces: -z blue, +z yellow, -x cyan and
 * +x magenta. Tops are green.
 */
export interface WallsLook {
  /**
   * The grid, row by row: 0 is open, and all else wall. A `Maze` will do.
   * The mesh is built again whenever this returns another object, so memoise it.
   */
  walls(world: ReadonlyWorld): { readonly columns: number; readonly rows: number; readonly walls: Uint8Array };
  /** The camera stays within the grid or above it, so the sides around the grid are not built. */
  readonly inside?: boolean;
}
