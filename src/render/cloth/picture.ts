import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { missingAsset } from '../../ecs/errors.ts';

/** Its colours are multiplied by their opacity, or filtering would put a dark fringe around what is transparent. */
export async function loadPicture(url: URL, scene: Scene): Promise<Texture> {
  const texture = new Texture(url.href, scene, { buffer: await bitmapOf(url), invertY: false });
  texture.wrapU = texture.wrapV = Texture.CLAMP_ADDRESSMODE;
  return texture;
}

async function bitmapOf(url: URL): Promise<ImageBitmap> {
  const image = new Image();
  image.src = url.href;
  try {
    await image.decode();
    return await createImageBitmap(image, { premultiplyAlpha: 'premultiply' });
  } catch {
    throw missingAsset(url.href);
  }
}
