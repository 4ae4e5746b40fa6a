import { registeredGLTFExtensions } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import type { IGLTF } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces.js';
import { InputError } from '../../../ecs/index.ts';

/** A model gets the game's own lights and plain materials, so these change nothing, whether or not it requires them. */
const LIGHTS_AND_FINISHES = /^(KHR|EXT)_(lights|materials)_/;

/** Refuses a file that needs what the game cannot read, by name, and takes out the needs that do not matter. */
export function settleRequirements(gltf: IGLTF): void {
  gltf.extensionsRequired = gltf.extensionsRequired?.filter((name) => !LIGHTS_AND_FINISHES.test(name));
  const unknown = gltf.extensionsRequired?.find((name) => !registeredGLTFExtensions.has(name));
  if (unknown === 'KHR_texture_basisu' || showsKtx2(gltf)) {
    throw new InputError('The model has a KTX2 texture, which the game cannot read. Export it with PNG, JPEG or WebP.');
  }
  if (unknown) throw new InputError(`The model needs the glTF extension ${unknown}, which the game cannot read.`);
}

/** For one of these, Babylon would ask its CDN for a decoder. One with another picture to fall back on is fine. */
function showsKtx2({ textures = [], images = [] }: IGLTF): boolean {
  return textures.some(({ source, extensions }) => {
    if (source === undefined) return extensions?.KHR_texture_basisu !== undefined;
    const { mimeType, uri = '' } = images[source] ?? {};
    return mimeType === 'image/ktx2' || /^data:image\/ktx2|\.ktx2$/i.test(uri);
  });
}
