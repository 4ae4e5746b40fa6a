import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { InputError } from '../ecs/index.ts';

function missingAsset(url: string): InputError {
  const name = url.split(/[?#]/)[0].split('/').at(-1);
  return new InputError(`The file "${name}" is missing or could not be loaded.`);
}

/**
 * Any picture that the browser can show, with its colours multiplied by their opacity. Filtered any other way, the black
 * of transparent pixels seeps into its edges.
 */
export async function loadBitmap(url: URL): Promise<ImageBitmap> {
  const image = new Image();
  try {
    // An image element would keep showing the old file after a plugin's picture is saved.
    image.src = URL.createObjectURL(await (await fetch(url)).blob());
    await image.decode();
    // Without the canvas, Chromium makes a blank bitmap of an SVG that states no width and height.
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext('2d')?.drawImage(image, 0, 0, image.width, image.height);
    return await createImageBitmap(canvas, { premultiplyAlpha: 'premultiply' });
  } catch {
    throw missingAsset(url.href);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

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

export async function fetchAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw missingAsset(url.href);
  return new Uint8Array(await response.arrayBuffer());
}
