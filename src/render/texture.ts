import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { missingAsset } from '../ecs/errors.ts';

/** A picture with mipmaps, in Babylon's usual way up: v = 1 is its top. */
export function loadTexture(url: URL, scene: Scene): Promise<Texture> {
  return new Promise((resolve, reject) => {
    const texture: Texture = new Texture(url.href, scene, {
      onLoad: () => queueMicrotask(() => resolve(texture)),
      onError: () => {
        texture.dispose();
        reject(missingAsset(url.href));
      },
    });
  });
}
