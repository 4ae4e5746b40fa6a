import { component } from '../ecs/index.ts';

/**
 * Draws an entity at its `Position`. `name` is one of a plugin's `looks`, or a plain shape one unit across:
 * `arcade.box`, `arcade.sphere`, `arcade.cylinder`, `arcade.cone`, `arcade.gem` or `arcade.ring`.
 * `scale` multiplies its size (0 hides it) and `tint` (0xRRGGBB) its colour. `opacity`, for sprites and models, and
 * `flash`, which whitens it, run from 0 to 1.
 */
export const Look = component('arcade.Look', {
  name: 'arcade.sphere',
  scale: 1,
  tint: 0xffffff,
  opacity: 1,
  flash: 0,
});
