import { ArrayItem, type GLTFLoader } from '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension.js';
import type { IBufferView } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces.js';

interface Compressed {
  readonly buffer: number;
  readonly byteOffset?: number;
  readonly byteLength: number;
  readonly byteStride: number;
  readonly count: number;
  readonly mode: 'ATTRIBUTES' | 'TRIANGLES' | 'INDICES';
  readonly filter?: string;
}

/** Serves `EXT_meshopt_compression` and `KHR_meshopt_compression`, of which the loader knows only the first. */
export function meshopt(name: string, loader: GLTFLoader): IGLTFLoaderExtension {
  const decoded = new Map<IBufferView, Promise<Uint8Array>>();

  async function decode(context: string, compressed: Compressed): Promise<Uint8Array> {
    const { byteOffset = 0, byteLength, byteStride, count, mode, filter } = compressed;
    const buffer = ArrayItem.Get(context, loader.gltf.buffers, compressed.buffer);
    const view = await loader.loadBufferAsync(context, buffer, byteOffset, byteLength);
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    return MeshoptDecoder.decodeGltfBufferAsync(count, byteStride, bytes, mode, filter);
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
