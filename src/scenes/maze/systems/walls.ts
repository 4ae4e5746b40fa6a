import { Body, Not, Position, teleport, Velocity, WallGrid, type World } from 'babylon-arcade';
import { PLAYER_RADIUS } from '../blueprints.ts';
import { Walker, Walls } from '../components.ts';
import { layoutOf, planOf } from '../level/layout.ts';
import { centreOf, isWallAt } from '../level/tiles.ts';

/** Far above the walls that are drawn, so that no mod's jump leads over them. */
const WALL_HEIGHT = 1000;

/**
 * Hands the walkers and this level's walls to the shared `solids`. It is done in each tick rather than at a spawn,
 * because a replay of release 1.0 goes on from keyframes that have neither component.
 */
export function slideAlongWalls(world: World): void {
  for (const walls of world.query(Walls)) world.add(walls, WallGrid({ plan: planOf(world), height: WALL_HEIGHT }));
  for (const walker of world.query(Walker, Not(Body))) world.add(walker, Body({ radius: PLAYER_RADIUS }));
}

/** Notes where each walker sets out. One that was put inside a wall goes back to the start. */
export function setOut(world: World): void {
  const { maze } = layoutOf(world);
  const { x, z } = world.columns(Position);
  const { fromX, fromZ } = world.columns(Walker);
  for (const walker of world.query(Walker, Position)) {
    if (isWallAt(maze, x[walker], z[walker])) teleport(world, walker, centreOf(maze, maze.start));
    fromX[walker] = x[walker];
    fromZ[walker] = z[walker];
  }
}

/** A walker goes on at the pace that the walls have left it. */
export function keepPace(world: World): void {
  for (const walker of world.query(Walker, Position, Velocity)) {
    const { fromX, fromZ } = world.get(walker, Walker);
    const { x, z } = world.get(walker, Position);
    world.set(walker, Velocity, { x: x - fromX, z: z - fromZ });
  }
}
