import { centreOf, type Grid, type Spot, stepsOf } from '../layout/tiles.ts';

/** Tiles from one torch to the next along a straight wall. */
const SPACING = 7;
/** Tiles from the middle of a tile to the flame on its wall. */
const REACH = 0.42;

export interface Torch extends Spot {
  /** The heading from the flame to its wall. */
  readonly angle: number;
}

/** The torches on a square of tiles. A tile always has the same one, whichever square it is asked for in. */
export function torchesIn(grid: Grid, corner: Spot, size: number): Torch[] {
  const torches: Torch[] = [];
  for (let z = corner.z; z < Math.min(grid.rows, corner.z + size); z++) {
    for (let x = corner.x; x < Math.min(grid.columns, corner.x + size); x++) {
      const tile = z * grid.columns + x;
      if (grid.walls[tile] !== 0 || (x + 3 * z) % SPACING !== 0) continue;
      const sides = stepsOf(grid).filter((step) => grid.walls[tile + step] !== 0);
      if (sides.length === 0) continue;
      const wall = centreOf(grid, tile + sides[(x + z) % sides.length]);
      const [across, along] = [wall.x - x, wall.z - z];
      torches.push({ x: x + across * REACH, z: z + along * REACH, angle: Math.atan2(-along, across) });
    }
  }
  return torches;
}
