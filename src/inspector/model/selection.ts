import type { Entity } from '../../ecs/index.ts';
import type { GameWorld, Target } from '../../game/index.ts';

/** One entity for ever. Its birth tells it from one that has its id and generation in a rewritten history. */
export interface Selection extends Target {
  readonly born: number;
}

export function selectionOf(world: GameWorld, entity: Entity): Selection {
  return { entity, generation: world.generation(entity), born: world.entities.slots.born[entity] };
}

export function isPresent(world: GameWorld, { entity, generation, born }: Selection): boolean {
  return world.isAlive(entity) && world.generation(entity) === generation && world.entities.slots.born[entity] === born;
}

export function targetOf({ entity, generation }: Selection): Target {
  return { entity, generation };
}
