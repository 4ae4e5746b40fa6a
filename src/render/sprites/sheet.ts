import '@babylonjs/core/Engines/Extensions/engine.dynamicTexture.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { missingAsset } from '../../ecs/errors.ts';

/**
 * A picture with its colours multiplied by their opacity, v = 0 at its top. Filtered any other way, the black of
 * transparent pixels seeps into a sprite's edge. Babylon's `DynamicTexture` would forget this on a restored context.
 */
export async function loadSheet(url: URL, scene: Scene): Promise<BaseTexture> {
  const image = new Image();
  image.src = url.href;
  await image.decode().catch(() => Promise.reject(missingAsset(url.href)));
  // The game may have ended meanwhile, and nothing would then dispose of the pixels.
  if (scene.isDisposed) return new BaseTexture(null);

  const engine = scene.getEngine();
  const pixels = engine.createDynamicTexture(image.width, image.height, true, Constants.TEXTURE_TRILINEAR_SAMPLINGMODE);
  engine.updateDynamicTexture(pixels, image, false, true);
  return new BaseTexture(scene, pixels);
}
