import { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Look } from '../../components/look.ts';
import { Position } from '../../components/motion.ts';
import type { Entity } from '../../ecs/component.ts';
import type { Game } from '../../game/game.ts';
import type { Stage } from '../../render/stage.ts';
import { LEAST_RADIUS, meshesOf, radiusOf } from './extent.ts';
import type { Projection } from './projection.ts';

/** In pixels: what is drawn wins over an unseen thing in the same place. */
const UNSEEN_HANDICAP = 8;

/**
 * The entity under a point of the picture. Meshes are hit by a ray. Sprites, shapes and what a view draws have no mesh of
 * their own, so they count as discs, of which the small and near win.
 */
export function pick(game: Game, stage: Stage, projection: Projection, x: number, y: number): Entity | undefined {
  const { world } = game;
  const ray = rayThrough(stage, projection, x, y);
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

function rayThrough({ camera }: Stage, { width, height }: Projection, x: number, y: number): Ray {
  return Ray.CreateNew(x, y, width, height, Matrix.Identity(), camera.getViewMatrix(), camera.getProjectionMatrix());
}
