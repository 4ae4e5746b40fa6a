import { component, type Entity, entityRef, event } from '../ecs/index.ts';
import type { World } from '../plugin/index.ts';
import { Position } from './motion.ts';

/** Whom a person steers. */
export const Player = component('Player', { seat: 0 });

/** A tag for whatever plays against the player: a foe, a rival, a hunter. */
export const Enemy = component('arcade.Enemy');

/** Something fired. `hostile` is 1 if an enemy fired it, and 0 if a player did. */
export const Bullet = component('arcade.Bullet', { owner: entityRef, hostile: 0 });

/** A tag for something to collect. */
export const Pickup = component('arcade.Pickup');

/** A player's points, or what an enemy or a pickup is worth. */
export const Score = component('Score', { points: 0 });

/** An entity was killed at this place, rather than merely removed. `world.had` tells what it was. */
export const Died = event('arcade.Died', { entity: 0, x: 0, y: 0, z: 0 });

/** Destroys a living entity that has a position, and tells mods and views with `Died`. */
export function kill(world: World, entity: Entity): void {
  if (!world.isAlive(entity)) return;
  world.emit(Died({ entity, ...world.get(entity, Position) }));
  world.destroy(entity);
}
