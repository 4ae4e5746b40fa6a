import {
  clamp,
  DEGREE,
  forward,
  Heading,
  hypot,
  lerp,
  Player,
  Position,
  Sound,
  teleport,
  Velocity,
  type World,
  wrapAngle,
} from 'babylon-arcade';
import { PLAYER_RADIUS } from '../blueprints.ts';
import { Run, Walker } from '../components.ts';
import { down, left, look, right, sensitivity, strafeLeft, strafeRight, up } from '../controls.ts';
import { layoutOf } from '../level/layout.ts';
import { centreOf, type Grid, isWallAt, type Spot } from '../level/tiles.ts';
import { activePlayer, enterPhase } from './phase.ts';

/** Tiles a tick. */
export const WALK_SPEED = 0.055;
/** Radians a tick. */
export const TURN_SPEED = 2.5 * DEGREE;
export const TURN_PER_PIXEL = 0.16 * DEGREE;
/** The share of the gap to the wanted velocity that a tick closes. */
const FOOTING = 0.25;
/** Tiles from one footfall to the next. */
export const STRIDE = 1.1;

export function turn(world: World): void {
  const player = activePlayer(world);
  if (player === undefined) return;
  const byKeys = (world.input(left) - world.input(right)) * TURN_SPEED;
  const byPointer = -world.input(look) * TURN_PER_PIXEL * world.option(sensitivity);
  const { angle } = world.columns(Heading);
  angle[player] = wrapAngle(angle[player] + byKeys + byPointer);
}

export function walk(world: World): void {
  const player = world.find(Player, Heading, Velocity);
  if (player === undefined) return;
  const ahead = world.input(up) - world.input(down);
  const aside = world.input(strafeRight) - world.input(strafeLeft);
  if (world.resource(Run).phase === 'ready' && (ahead !== 0 || aside !== 0)) enterPhase(world, 'running');

  // Walking and stepping aside at once is no faster than either.
  const speed = activePlayer(world) === undefined ? 0 : WALK_SPEED / Math.max(1, hypot(ahead, aside));
  const pace = forward(world.columns(Heading).angle[player], speed);
  const { x, z } = world.columns(Velocity);
  x[player] = lerp(x[player], pace.x * ahead - pace.z * aside, FOOTING);
  z[player] = lerp(z[player], pace.z * ahead + pace.x * aside, FOOTING);
}

export function footsteps(world: World): void {
  const { stride } = world.columns(Walker);
  const { x, z } = world.columns(Velocity);
  for (const walker of world.query(Walker, Velocity)) {
    stride[walker] += hypot(x[walker], z[walker]);
    if (stride[walker] < STRIDE) continue;
    stride[walker] = 0;
    world.emit(Sound({ name: 'maze.step', pitch: lerp(0.85, 1.15, world.random()) }));
  }
}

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

/** The shared `movement` knows no walls: this goes over its move again. */
export function slideAlongWalls(world: World): void {
  const { maze } = layoutOf(world);
  for (const walker of world.query(Walker, Position, Velocity)) {
    const { fromX, fromZ } = world.get(walker, Walker);
    const end = slide(maze, { x: fromX, z: fromZ }, world.get(walker, Position));
    world.set(walker, Position, end);
    world.set(walker, Velocity, { x: end.x - fromX, z: end.z - fromZ });
  }
}
