import { component, event } from '../ecs/index.ts';

/**
 * A sphere of `radius` units around the entity's position. It lies on one `layer`, and gets a `Hit` for each collider
 * that it touches on the layers in `hits`, which are separated by spaces: `Collider({ layer: 'shot', hits: 'enemy rock' })`.
 */
export const Collider = component('Collider', { radius: 0.5, layer: 'default', hits: 'default' });

/**
 * `entity` touched `other`, first at `time` (0 to 1) of this tick's movement. Hits come earliest first, in every tick of
 * the touch. Either side may have been destroyed since: check with `world.has`.
 */
export const Hit = event('arcade.Hit', { entity: 0, other: 0, time: 0 });
