import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { Collider } from '../../components/collider.ts';
import { Look } from '../../components/look.ts';
import type { Entity } from '../../ecs/component.ts';
import type { LookDefinition } from '../../ecs/looks/index.ts';
import type { Game } from '../../game/game.ts';
import type { Stage } from '../../render/stage.ts';
import type { Projection } from './projection.ts';

/** In pixels: even a speck can be clicked and marked. */
export const LEAST_RADIUS = 12;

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
export function meshesOf(stage: Stage, entity: Entity): AbstractMesh[] {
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
