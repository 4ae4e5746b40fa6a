import type { ClothLook } from './cloth.ts';
import type { ModelLook } from './model.ts';
import type { ShapeLook } from './shape.ts';
import type { SpriteLook } from './sprite.ts';
import type { WallsLook } from './walls.ts';

export type { ClothLook, ModelLook, ShapeLook, SpriteLook, WallsLook };

/** How to draw the entities whose `Look` names it. Its first key tells the kind. */
export type LookDefinition = ShapeLook | SpriteLook | ModelLook | WallsLook | ClothLook;

/** A scene's backdrop. Colours are 0xRRGGBB. */
export interface Sky {
  /** The colour straight up. */
  readonly top: number;
  /** The colour at the horizon and of the fog. Without it, the sky is plain. */
  readonly horizon?: number;
  /** The distances from the camera at which fog begins and hides everything. */
  readonly fog?: readonly [start: number, end: number];
}
