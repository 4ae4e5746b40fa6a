import {
  forward,
  Look,
  mazeDistances,
  Position,
  type ReadonlyWorld,
  raycast,
  Size,
  seededRandom,
  TURN,
  WallGrid,
  type World,
} from 'babylon-arcade';
import { HALL, LEVELS } from './levels.ts';
import { Run } from './state.ts';

export const TILE = 1.5;
/** Play is at y = 0, where the pointer points, so the floor lies a little lower. */
export const FLOOR = -0.6;

export interface Point {
  readonly x: number;
  readonly z: number;
}

/** Each room is centred on the origin. These never change, so they need not be in the world. */
const ROOMS = [HALL, ...LEVELS].map(({ plan, colors }) => {
  const lines = plan.trim().split('\n');
  const [columns, rows] = [lines[0].length, lines.length];
  const tiles = [...lines.join('')].map((mark, tile) => ({
    x: ((tile % columns) - (columns - 1) / 2) * TILE,
    z: (Math.floor(tile / columns) - (rows - 1) / 2) * TILE,
    isWall: mark === '#',
  }));
  const middle = (tiles.length - 1) / 2;
  const walls = Uint8Array.from(tiles, ({ isWall }) => Number(isWall));
  const tileAt = ({ x, z }: Point) => middle + Math.round(z / TILE) * columns + Math.round(x / TILE);
  return { plan, colors, tiles, tileAt, maze: { columns, walls } };
});

export const roomOf = (world: ReadonlyWorld) => ROOMS[world.resource(Run).level];

export function spawnRoom(world: World): void {
  const { plan, tiles, colors } = roomOf(world);
  world.spawn(Position({ x: tiles[0].x, y: FLOOR, z: tiles[0].z }), WallGrid({ plan, size: TILE, height: 2 }));
  for (const [tile, { x, z, isWall }] of tiles.entries()) {
    const floor = Look({ name: 'arena.tile', tint: colors.floor, flash: tile % 2 ? 0.03 : 0 });
    world.spawn(Position({ x, y: FLOOR, z }), isWall ? Look({ name: 'arena.wall', tint: colors.wall }) : floor);
    if (isWall) world.spawn(Position({ x, y: FLOOR, z }), Look({ name: 'arena.trim', tint: colors.trim }));
  }
  // Towers in the depths all round. Scenery has its own random numbers, so that it is the same in every game.
  const random = seededRandom(tiles.length);
  for (let tower = 0; tower < 90; tower++) {
    const place = { ...forward(TURN * random(), 13 + 24 * random()), y: -7 - 9 * random() };
    world.spawn(Position(place), Look({ name: 'arena.wall', scale: 2, tint: colors.floor }), Size({ y: 1.5 }));
  }
}

export function isInSight(world: ReadonlyWorld, from: Point, to: Point): boolean {
  return raycast(world, { ...from, y: 0 }, { ...to, y: 0 }) === undefined;
}

/** Where to head for on the way to a goal: the goal itself if it is in sight, or else the next tile. */
export function waypoint(world: ReadonlyWorld, from: Point, goal: Point): Point {
  if (isInSight(world, from, goal)) return goal;
  const { maze, tiles, tileAt } = roomOf(world);
  const steps = mazeDistances(maze, [tileAt(goal)]);
  const here = tileAt(from);
  const next = [here - 1, here + 1, here - maze.columns, here + maze.columns].find(
    (tile) => !tiles[tile].isWall && steps[tile] < steps[here],
  );
  return next === undefined ? goal : tiles[next];
}
