// The space that the duel is fought in: a square that wraps at its edges, with suns in it.
import { type Entity, forward, GravityWell, Position, type ReadonlyWorld, TURN, Velocity } from 'babylon-arcade';
import { Round } from './components.ts';

/** Units from the centre to each edge. */
export const ARENA_REACH = 512;
export const ARENA_SIZE = 2 * ARENA_REACH;

/** What comes nearer than this to a sun's centre burns. */
export const SUN_RADIUS = 20;

export interface Vector {
  readonly x: number;
  readonly z: number;
}

/** A place, and a velocity. */
export interface Motion extends Vector {
  readonly velocityX: number;
  readonly velocityZ: number;
}

export interface Sun extends Vector {
  readonly strength: number;
  readonly radius: number;
}

/** Brings a coordinate into the arena. Of a difference between two, it gives the shorter way round. */
export function wrap(coordinate: number): number {
  return coordinate - ARENA_SIZE * Math.round(coordinate / ARENA_SIZE);
}

/** The shortest way between two places, which may cross an edge. */
export function between(from: Vector, to: Vector): Vector {
  return { x: wrap(to.x - from.x), z: wrap(to.z - from.z) };
}

/** The corners of a circle, for drawing it. */
export function circle(centre: Vector, radius: number, corners = 64): Vector[] {
  return Array.from({ length: corners }, (_, i) => plus(centre, forward((TURN * i) / corners, radius)));
}

/** `a`, moved by `b` so many times. */
export function plus(a: Vector, b: Vector, times = 1): Vector {
  return { x: a.x + b.x * times, z: a.z + b.z * times };
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.z * b.z;
}

export function motionOf(world: ReadonlyWorld, entity: Entity): Motion {
  const { x, z } = world.columns(Position);
  const velocity = world.columns(Velocity);
  return { x: x[entity], z: z[entity], velocityX: velocity.x[entity], velocityZ: velocity.z[entity] };
}

/** How `other` moves as seen from `observer`. */
export function relativeMotion(observer: Motion, other: Motion): Motion {
  const { x, z } = between(observer, other);
  return { x, z, velocityX: other.velocityX - observer.velocityX, velocityZ: other.velocityZ - observer.velocityZ };
}

/** The ticks from now at which a straight motion is nearest to (0, 0). Below 0, that moment has passed. */
export function timeOfNearest({ x, z, velocityX, velocityZ }: Motion): number {
  return -(x * velocityX + z * velocityZ) / (velocityX * velocityX + velocityZ * velocityZ) || 0;
}

/** Where a straight motion is after some ticks. */
export function placeAfter({ x, z, velocityX, velocityZ }: Motion, ticks: number): Vector {
  return { x: x + velocityX * ticks, z: z + velocityZ * ticks };
}

/** Every gravity well is a sun, also one that a mod has added. */
export function sunsOf(world: ReadonlyWorld): Sun[] {
  const { x, z } = world.columns(Position);
  const { strength } = world.columns(GravityWell);
  const radius = SUN_RADIUS + world.resource(Round).swell;
  return world.query(GravityWell, Position).map((sun) => ({ x: x[sun], z: z[sun], strength: strength[sun], radius }));
}

/**
 * The places after each `stride` ticks of coasting, up to `ticks` or the first that lies in a sun.
 * With a stride of 1 it is what the shared systems will do; a longer one is cheaper and rougher.
 */
export function forecast(start: Motion, suns: readonly Sun[], ticks: number, stride: number): Vector[] {
  let { x, z, velocityX, velocityZ } = start;
  const path: Vector[] = [];
  for (let tick = 0; tick < ticks; tick += stride) {
    // A tick pulls before it moves, so on average the first stride has felt only about half of its pull.
    const pulledFor = tick === 0 ? (stride + 1) / 2 : stride;
    for (const sun of suns) {
      const towardX = sun.x - x;
      const towardZ = sun.z - z;
      const squared = towardX * towardX + towardZ * towardZ;
      if (squared < sun.radius * sun.radius) return path;
      const pull = (pulledFor * sun.strength) / (squared * Math.sqrt(squared));
      velocityX += towardX * pull;
      velocityZ += towardZ * pull;
    }
    x = wrap(x + velocityX * stride);
    z = wrap(z + velocityZ * stride);
    path.push({ x, z });
  }
  return path;
}
