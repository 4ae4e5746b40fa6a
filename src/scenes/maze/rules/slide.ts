import { clamp, hypot, Position, type System, teleport, Velocity } from 'babylon-arcade';
import { PLAYER_RADIUS } from '../blueprints.ts';
import { layoutOf } from '../layout/layout.ts';
import { centreOf, type Grid, isWallAt, type Spot } from '../layout/tiles.ts';
import { Walker } from '../state.ts';

/** A move is made in hops too short to carry the circle's centre into a wall. */
const LONGEST_HOP = PLAYER_RADIUS / 2;
/** Tiles along each axis in one tick. It bounds the work, whatever speed a mod gives. */
const LONGEST_MOVE = 256;

/** Sides come before corners, or the circle would catch on the seams of a straight wall. */
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

function pushOutOfWalls(grid: Grid, spot: { x: number; z: number }): void {
  const column = Math.round(spot.x);
  const row = Math.round(spot.z);
  for (const [across, along] of AROUND) {
    const wallX = column + across;
    const wallZ = row + along;
    if (!isWallAt(grid, wallX, wallZ)) continue;
    const awayX = spot.x - clamp(spot.x, wallX - 0.5, wallX + 0.5);
    const awayZ = spot.z - clamp(spot.z, wallZ - 0.5, wallZ + 0.5);
    const gap = hypot(awayX, awayZ);
    if (gap >= PLAYER_RADIUS || gap === 0) continue;
    spot.x += awayX * (PLAYER_RADIUS / gap - 1);
    spot.z += awayZ * (PLAYER_RADIUS / gap - 1);
  }
}

/** Where a circle ends that sets out from one place toward another, and slides along the walls that it meets. */
export function slide(grid: Grid, from: Spot, to: Spot): Spot {
  const scale = LONGEST_MOVE / Math.max(LONGEST_MOVE, Math.abs(to.x - from.x), Math.abs(to.z - from.z));
  const moveX = (to.x - from.x) * scale;
  const moveZ = (to.z - from.z) * scale;
  const hops = Math.ceil(hypot(moveX, moveZ) / LONGEST_HOP);
  const spot = { x: from.x, z: from.z };
  pushOutOfWalls(grid, spot);
  for (let hop = 0; hop < hops; hop++) {
    spot.x += moveX / hops;
    spot.z += moveZ / hops;
    pushOutOfWalls(grid, spot);
  }
  return spot;
}

/** Notes where each walker sets out. One that was put inside a wall goes back to the start. */
export const setOut: System = {
  name: 'set-out',
  phase: 'forces',
  run(world) {
    const { maze } = layoutOf(world);
    const { x, z } = world.columns(Position);
    const { fromX, fromZ } = world.columns(Walker);
    for (const walker of world.query(Walker, Position)) {
      if (isWallAt(maze, x[walker], z[walker])) teleport(world, walker, centreOf(maze, maze.start));
      fromX[walker] = x[walker];
      fromZ[walker] = z[walker];
    }
  },
};

/** The shared `movement` knows no walls: this goes over its move again. */
export const slideAlongWalls: System = {
  name: 'slide-along-walls',
  phase: 'move',
  run(world) {
    const { maze } = layoutOf(world);
    for (const walker of world.query(Walker, Position, Velocity)) {
      const { fromX, fromZ } = world.get(walker, Walker);
      const end = slide(maze, { x: fromX, z: fromZ }, world.get(walker, Position));
      world.set(walker, Position, end);
      world.set(walker, Velocity, { x: end.x - fromX, z: end.z - fromZ });
    }
  },
};
