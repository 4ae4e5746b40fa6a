import { hypot, Position, type World } from 'babylon-arcade';
import { Explored } from '../components.ts';
import { layoutOf } from '../level/layout.ts';
import { centreOf, type Grid, isWallAt, type Spot, tileAt } from '../level/tiles.ts';
import { findPlayer } from './phase.ts';

/** Tiles. */
const SIGHT = 5;
const SAMPLES_PER_TILE = 3;

export function isExplored(bits: Uint8Array, tile: number): boolean {
  return (bits[tile >> 3] & (1 << (tile & 7))) !== 0;
}

function isInSight(grid: Grid, eye: Spot, across: number, along: number): boolean {
  const distance = hypot(across, along);
  if (distance > SIGHT) return false;
  const samples = Math.ceil(distance * SAMPLES_PER_TILE);
  for (let sample = 1; sample <= samples; sample++) {
    if (isWallAt(grid, eye.x + (across * sample) / samples, eye.z + (along * sample) / samples)) return false;
  }
  return true;
}

/** Marks an open tile and the eight around it. */
function reveal(bits: Uint8Array, { columns }: Grid, middle: number): void {
  for (const rowMiddle of [middle - columns, middle, middle + columns]) {
    for (let tile = rowMiddle - 1; tile <= rowMiddle + 1; tile++) bits[tile >> 3] |= 1 << (tile & 7);
  }
}

/** Fills in the map with what can be seen from each tile that the player enters. */
export function explore(world: World): void {
  const player = findPlayer(world);
  if (player === undefined) return;
  const { maze } = layoutOf(world);
  const { x, z } = world.get(player, Position);
  const explored = world.resource(Explored);
  const tile = tileAt(maze, x, z);
  if (tile === explored.from || isWallAt(maze, x, z)) return;
  explored.from = tile;

  const eye = centreOf(maze, tile);
  for (let along = -SIGHT; along <= SIGHT; along++) {
    for (let across = -SIGHT; across <= SIGHT; across++) {
      if (isInSight(maze, eye, across, along)) reveal(explored.bits, maze, tile + along * maze.columns + across);
    }
  }
}
