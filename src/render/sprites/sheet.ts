import '@babylonjs/core/Engines/Extensions/engine.dynamicTexture.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { loadBitmap } from '../bitmap.ts';

/** v = 0 is its top. Babylon's `DynamicTexture` would forget its pixels on a restored context. */
export async function loadSheet(url: URL, scene: Scene): Promise<BaseTexture> {
  const image = await loadBitmap(url);
  // The game may have ended meanwhile, and nothing would then dispose of the pixels.
  if (scene.isDisposed) return new BaseTexture(null);

  const engine = scene.getEngine();
  const pixels = engine.createDynamicTexture(image.width, image.height, true, Constants.TEXTURE_TRILINEAR_SAMPLINGMODE);
  engine.updateDynamicTexture(pixels, image, false, true);
  return new BaseTexture(scene, pixels);
}
