import { Body, Collider, Position, Velocity } from '../../components/index.ts';
import { type Entity, runsOf } from '../../ecs/index.ts';
import type { World } from '../../plugin/index.ts';

type Vectors = Readonly<Record<'x' | 'y' | 'z', Float64Array>>;

/** Each collider went from `end - travel` to `end` in this tick. */
export interface SweptSpheres {
  readonly end: Vectors;
  readonly travel: Vectors;
  readonly radius: Float64Array;
}

export function sweptSpheres(world: World): SweptSpheres {
  return { end: world.columns(Position), travel: travelsOf(world), radius: world.columns(Collider).radius };
}

/** A body that was stopped or carried has not travelled by its velocity. */
function travelsOf(world: World): Vectors {
  const velocity = world.columns(Velocity);
  if (runsOf(world, Body).length === 0) return velocity;
  const { movedX, movedY, movedZ } = world.columns(Body);
  const travel = { x: velocity.x.slice(), y: velocity.y.slice(), z: velocity.z.slice() };
  for (const entity of world.query(Body, Collider)) {
    travel.x[entity] = movedX[entity];
    travel.y[entity] = movedY[entity];
    travel.z[entity] = movedZ[entity];
  }
  return travel;
}

/** The fraction of the tick at which two spheres first touch. Above 1 if they do not. */
export function timeOfTouch({ end, travel, radius }: SweptSpheres, a: Entity, b: Entity): number {
  const travelX = travel.x[a] - travel.x[b];
  const travelY = travel.y[a] - travel.y[b];
  const travelZ = travel.z[a] - travel.z[b];
  const startX = end.x[a] - end.x[b] - travelX;
  const startY = end.y[a] - end.y[b] - travelY;
  const startZ = end.z[a] - end.z[b] - travelZ;
  const reach = radius[a] + radius[b];

  const clearance = startX * startX + startY * startY + startZ * startZ - reach * reach;
  if (clearance <= 0) return 0;
  const approach = -(startX * travelX + startY * travelY + startZ * travelZ);
  if (approach <= 0) return Infinity;
  const speedSquared = travelX * travelX + travelY * travelY + travelZ * travelZ;
  const discriminant = approach * approach - speedSquared * clearance;
  return discriminant < 0 ? Infinity : (approach - Math.sqrt(discriminant)) / speedSquared;
}
