import { Collider, Position, Solid } from '../../components/index.ts';
import type { Entity, QueryTerm } from '../../ecs/index.ts';
import type { ReadonlyWorld } from '../../plugin/index.ts';
import {
  boundsOf,
  gapBetween,
  type Impact,
  impactOn,
  lengthOf,
  minus,
  overlap,
  type Shape,
  shapeAt,
  sphereAt,
  vectorAt,
} from './shapes.ts';
import { gridsOf } from './wall-grid.ts';

/**
 * Where a ray met `entity`, `distance` units from its start. The normal points out of the surface there.
 * @since 1.1
 */
export interface RayHit {
  readonly entity: Entity;
  readonly distance: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly normalX: number;
  readonly normalY: number;
  readonly normalZ: number;
}

/** A ray that starts no deeper than this in a thing starts on its surface. */
const SURFACE = 1e-9;

/**
 * The first thing on the straight way between two points: a `Solid`, a wall of a `WallGrid`, or a `Collider` on one of
 * the `layers`, as in `'enemy rock'`. What the ray starts inside of is passed over. `y` is 0 by default.
 * @since 1.1
 */
export function raycast(
  world: ReadonlyWorld,
  from: { readonly x: number; readonly y?: number; readonly z: number },
  to: { readonly x: number; readonly y?: number; readonly z: number },
  layers = '',
): RayHit | undefined {
  const start = sphereAt(0, { x: from.x, y: from.y ?? 0, z: from.z }, 0);
  const way = minus({ x: to.x, y: to.y ?? 0, z: to.z }, start);
  const bounds = boundsOf(start, way);
  let first: Impact | undefined;
  const visit = (shapes: readonly Shape[]): number => {
    for (const shape of shapes) {
      if (!overlap(bounds, boundsOf(shape)) || gapBetween(start, shape).width < -SURFACE) continue;
      const impact = impactOn(start, way, shape);
      if (impact && impact.time < (first?.time ?? Infinity)) first = impact;
    }
    return first?.time ?? 1;
  };

  const [position, sizes] = [world.columns(Position), world.columns(Solid)];
  visit(world.query(Solid, Position).map((entity) => shapeAt(entity, vectorAt(position, entity), sizes)));
  visit(collidersOn(world, layers.split(' ').filter(Boolean)));
  for (const grid of gridsOf(world)) grid.walk(start, way, visit);
  if (!first) return undefined;

  const { solid, time, normal } = first;
  return {
    entity: solid.entity,
    distance: lengthOf(way) * time,
    x: start.x + way.x * time,
    y: start.y + way.y * time,
    z: start.z + way.z * time,
    normalX: normal.x,
    normalY: normal.y,
    normalZ: normal.z,
  };
}

function collidersOn(world: ReadonlyWorld, layers: readonly string[]): Shape[] {
  if (layers.length === 0) return [];
  const position = world.columns(Position);
  const { layer, radius } = world.columns(Collider);
  return world
    .query(Collider, Position)
    .filter((entity) => layers.includes(layer[entity]))
    .map((entity) => sphereAt(entity, vectorAt(position, entity), radius[entity]));
}

/**
 * The entities of a query whose `Position` is within `distance` units of a point, nearest first:
 * `entitiesNear(world, blast, 3, Enemy)`. `y` is 0 by default.
 * @since 1.1
 */
export function entitiesNear(
  world: ReadonlyWorld,
  point: { readonly x: number; readonly y?: number; readonly z: number },
  distance: number,
  ...terms: QueryTerm[]
): Entity[] {
  const position = world.columns(Position);
  const centre = { x: point.x, y: point.y ?? 0, z: point.z };
  const distanceOf = (entity: Entity) => lengthOf(minus(vectorAt(position, entity), centre));
  return world
    .query(...terms, Position)
    .filter((entity) => distanceOf(entity) <= distance)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
}
