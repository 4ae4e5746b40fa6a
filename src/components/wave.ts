import { component } from '../ecs/component.ts';

/** Makes a cloth look wave. `phase` grows by `speed` each tick. */
export const Wave = component('arcade.Wave', { phase: 0, speed: 1 });
