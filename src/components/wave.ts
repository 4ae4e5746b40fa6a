import { component } from '../ecs/index.ts';

/**
 * Makes an entity's cloth look wave. `phase` grows by `speed` each tick, and `amplitude` multiplies the wave's height.
 * With `pinned` 1 it is a flag: the top of its hoist is at the entity's position, it flies along the `Heading`, and
 * `wind` runs from 0 (it hangs) to 1 (it stands straight out). With `pinned` 0 it is a free sheet, centred on the entity,
 * that carries one plain sine wave and feels no wind.
 */
export const Wave = component('arcade.Wave', { phase: 0, speed: 1, amplitude: 1, wind: 0.7, pinned: 1 });
