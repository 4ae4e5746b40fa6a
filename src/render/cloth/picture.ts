import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { loadBitmap } from '../bitmap.ts';

export async function loadPicture(url: URL, scene: Scene): Promise<Texture> {
  const texture = new Texture(url.href, scene, { buffer: await loadBitmap(url), invertY: false });
  texture.wrapU = texture.wrapV = Texture.CLAMP_ADDRESSMODE;
  return texture;
}
