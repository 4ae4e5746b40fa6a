import { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { Collider, Look, Position } from '../../components/index.ts';
import type { Entity } from '../../ecs/index.ts';
import type { Game } from '../../game/index.ts';
import type { LookDefinition } from '../../plugin/index.ts';
import type { Stage } from '../../render/index.ts';
import type { Projection } from './projection.ts';

/** In pixels: even a speck can be clicked and marked. */
const LEAST_RADIUS = 12;

export interface ScreenBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** About how far an entity reaches from its position, in units, as its collider and its look tell. */
export function radiusOf({ world, rules }: Game, entity: Entity): number {
  const solid = world.has(entity, Collider) ? world.columns(Collider).radius[entity] : 0;
  if (!world.has(entity, Look)) return solid;
  const { name, scale } = world.columns(Look);
  return Math.max(solid, drawnRadius(rules.looks[name[entity]]) * scale[entity]);
}

function drawnRadius(look: LookDefinition | undefined): number {
  if (look && 'sprite' in look) return largest(look.radius ?? 0.5);
  return look && 'shape' in look ? largest(look.size ?? 1) / 2 : 0;
}

function largest(sizes: number | readonly number[]): number {
  return typeof sizes === 'number' ? sizes : Math.max(...sizes);
}

/** The meshes that draw this entity alone, as for a model, walls or cloth. */
function meshesOf(stage: Stage, entity: Entity): AbstractMesh[] {
  const node = stage.painters.nodeOf(entity);
  return (node ? [node, ...node.getChildMeshes()] : [])
    .filter((each) => each instanceof AbstractMesh)
    .filter((mesh) => mesh.isEnabled() && mesh.getTotalVertices() > 0);
}

/** Where an entity with a position is on the screen. `undefined` if it is behind or around the camera. */
export function boxOf(game: Game, stage: Stage, projection: Projection, entity: Entity): ScreenBox | undefined {
  const corners = meshesOf(stage, entity).flatMap((mesh) => {
    mesh.computeWorldMatrix(true);
    return mesh.getBoundingInfo().boundingBox.vectorsWorld.map((corner) => projection.of(corner));
  });
  if (corners.length > 0 && corners.every((corner) => corner !== undefined)) {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }
  const centre = projection.of(stage.poseOf(entity));
  if (!centre) return undefined;
  const radius = Math.max(LEAST_RADIUS, radiusOf(game, entity) * centre.scale);
  return { left: centre.x - radius, top: centre.y - radius, right: centre.x + radius, bottom: centre.y + radius };
}

/** In pixels: what is drawn wins over an unseen thing in the same place. */
const UNSEEN_HANDICAP = 8;

/**
 * The entity under a point of the picture. Meshes are hit by a ray. Sprites, shapes and what a view draws have no mesh of
 * their own, so they count as discs, of which the small and near win.
 */
export function pick(game: Game, stage: Stage, projection: Projection, x: number, y: number): Entity | undefined {
  const { world } = game;
  const [view, lens] = [stage.camera.getViewMatrix(), stage.camera.getProjectionMatrix()];
  const ray = Ray.CreateNew(x, y, projection.width, projection.height, Matrix.Identity(), view, lens);
  const placed = world.query(Position);

  let solid: { entity?: Entity; distance: number } = { distance: Infinity };
  for (const entity of placed) {
    for (const mesh of meshesOf(stage, entity)) {
      const { hit, distance } = ray.intersectsMesh(mesh);
      if (hit && distance < solid.distance) solid = { entity, distance };
    }
  }

  let best = { entity: solid.entity, miss: Infinity };
  for (const entity of placed) {
    const pose = stage.poseOf(entity);
    const centre = projection.of(pose);
    if (!centre) continue;
    const radius = radiusOf(game, entity);
    const reach = Math.max(LEAST_RADIUS, radius * centre.scale);
    const offset = Math.hypot(centre.x - x, centre.y - y);
    if (offset > reach) continue;
    const depth = Vector3.Distance(ray.origin, new Vector3(pose.x, pose.y, pose.z));
    const isHidden = entity !== solid.entity && depth - radius > solid.distance;
    const miss = offset + reach / 4 + (world.has(entity, Look) ? 0 : UNSEEN_HANDICAP);
    if (!isHidden && miss < best.miss) best = { entity, miss };
  }
  return best.entity;
}
