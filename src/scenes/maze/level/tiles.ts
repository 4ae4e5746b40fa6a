import type { MazePlan } from 'babylon-arcade';

export type Grid = Pick<MazePlan, 'columns' | 'rows' | 'walls'>;

/** A place on the floor. A tile is one unit across, and centred on (column, row). */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

export function centreOf({ columns }: Grid, tile: number): Spot {
  return { x: tile % columns, z: Math.floor(tile / columns) };
}

/** The tile under a place, or -1 outside the grid. */
export function tileAt({ columns, rows }: Grid, x: number, z: number): number {
  const column = Math.round(x);
  const row = Math.round(z);
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
}

/** All that lies outside the grid counts as wall. */
export function isWallAt(grid: Grid, x: number, z: number): boolean {
  return grid.walls[tileAt(grid, x, z)] !== 0;
}

/** What to add to a tile to go toward +x, +z, -x and -z. */
export function stepsOf({ columns }: Grid): number[] {
  return [1, columns, -1, -columns];
}

export function openNeighbours(grid: Grid, tile: number): number[] {
  return stepsOf(grid)
    .map((step) => tile + step)
    .filter((next) => grid.walls[next] === 0);
}

/** The neighbour that is a step nearer to where `distances` is 0, or the tile itself if none is. */
export function stepDown(grid: Grid, distances: Int32Array, tile: number): number {
  return openNeighbours(grid, tile).find((next) => distances[next] < distances[tile]) ?? tile;
}

/** A shortest way from a tile, which it includes, to where `distances` is 0, cut off after `limit` steps. */
export function routeDown(grid: Grid, distances: Int32Array, from: number, limit = Infinity): number[] {
  const route = [from];
  for (let tile = from; distances[tile] > 0 && route.length <= limit; route.push(tile)) {
    tile = stepDown(grid, distances, tile);
  }
  return route;
}

export function pick<T>(choices: readonly T[], random: () => number): T {
  return choices[Math.floor(random() * choices.length)];
}

/** Tiles at which the fog hides everything. */
export const FOG_END = 15;
