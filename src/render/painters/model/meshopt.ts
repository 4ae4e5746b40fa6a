import meshoptScript from '@babylonjs/core/assets/meshopt/meshopt_decoder.js?url';
import { MeshoptCompression } from '@babylonjs/core/Meshes/Compression/meshoptCompression.js';
import { ArrayItem, type GLTFLoader } from '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension.js';
import type { IBufferView } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces.js';
import { InputError } from '../../../ecs/index.ts';

/** The first byte of vertices in version 1 of the encoding. The decoder that comes with Babylon reads version 0. */
const VERSION_1 = 0xa1;

interface Compressed {
  readonly buffer: number;
  readonly byteOffset?: number;
  readonly byteLength: number;
  readonly byteStride: number;
  readonly count: number;
  readonly mode: 'ATTRIBUTES' | 'TRIANGLES' | 'INDICES';
  readonly filter?: string;
}

MeshoptCompression.Configuration = { decoder: { url: meshoptScript } };

/** Serves `EXT_meshopt_compression` and `KHR_meshopt_compression`, of which the loader knows only the first. */
export function meshopt(name: string, loader: GLTFLoader): IGLTFLoaderExtension {
  const decoded = new Map<IBufferView, Promise<Uint8Array>>();

  async function decode(context: string, compressed: Compressed): Promise<Uint8Array> {
    const { byteOffset = 0, byteLength, byteStride, count, mode, filter } = compressed;
    const buffer = ArrayItem.Get(context, loader.gltf.buffers, compressed.buffer);
    const view = await loader.loadBufferAsync(context, buffer, byteOffset, byteLength);
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    if (bytes[0] === VERSION_1 || filter === 'COLOR') {
      throw new InputError(
        'The model uses version 1 of meshopt compression, which the game cannot read. ' +
          'Export it with EXT_meshopt_compression, with Draco, or uncompressed.',
      );
    }
    return MeshoptCompression.Default.decodeGltfBufferAsync(bytes, count, byteStride, mode, filter);
  }

  return {
    name,
    enabled: loader.isExtensionUsed(name),
    dispose() {},
    loadBufferViewAsync(context, bufferView) {
      const compressed: Compressed | undefined = bufferView.extensions?.[name];
      if (!compressed) return null;
      const decoding = decoded.get(bufferView) ?? decode(context, compressed);
      decoded.set(bufferView, decoding);
      return decoding;
    },
  };
}
