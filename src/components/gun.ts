import { component } from '../ecs/component.ts';

/** Makes an entity fire at the player. */
export const Gun = component('arcade.Gun', { interval: 60 });
