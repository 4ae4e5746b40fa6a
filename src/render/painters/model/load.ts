import { fetchAsset } from '../../assets.ts';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import dracoBinary from '@babylonjs/core/assets/Draco/draco_decoder_gltf.wasm?url';
import dracoScript from '@babylonjs/core/assets/Draco/draco_wasm_wrapper_gltf.js?url';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { RuntimeError } from '@babylonjs/core/Misc/error.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import type { IGLTF } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces.js';
import { InputError, messageOf, TICKS_PER_SECOND } from '../../../ecs/index.ts';
import type { ModelLook } from '../../../plugin/index.ts';
import { GPU_INSTANCING, gpuInstancing } from './instancing.ts';
import { plainMaterials } from './materials.ts';
import { settleRequirements } from './requirements.ts';

const BINARY_MAGIC = 'glTF';

/** Reads a model's file, and those that it names. Nothing of it is in the scene yet. */
export async function loadModel(look: ModelLook, scene: Scene): Promise<AssetContainer> {
  const file = new File([await fetchAsset(look.model)], 'model');
  const isBinary = (await file.slice(0, BINARY_MAGIC.length).text()) === BINARY_MAGIC;

  const preprocessUrlAsync = async (uri: string): Promise<string> => {
    const path = decodeURIComponent(uri.replace(/^file:/, ''));
    if (!look.files) return new URL(path, look.model).href;
    const name = path.split(/[/\\]/).at(-1) ?? path;
    const found = Object.entries(look.files).find(([given]) => given.toLowerCase() === name.toLowerCase());
    if (found) return found[1].href;
    throw new InputError(`The model also needs the file "${name}".`);
  };

  try {
    return await LoadAssetContainerAsync(file, scene, {
      pluginExtension: isBinary ? '.glb' : '.gltf',
      pluginOptions: {
        gltf: {
          skipMaterials: true,
          useSRGBBuffers: false,
          animationStartMode: 0,
          targetFps: TICKS_PER_SECOND,
          preprocessUrlAsync,
          onParsed: ({ json }) => settleRequirements(json as IGLTF),
        },
      },
    });
  } catch (cause) {
    // The loader wraps what is thrown inside it in words of its own.
    if (cause instanceof RuntimeError && cause.innerError instanceof InputError) throw cause.innerError;
    const reason = messageOf(cause).replace(/^Unable to load from \S+ /, '');
    throw new InputError(`The model is damaged, or is not glTF 2 that the game can read: ${reason}`, { cause });
  }
}

// Each is fetched only for a file that uses it. Left to itself, Babylon would ask its CDN for the decoders.

registerGLTFExtension('KHR_draco_mesh_compression', true, async (loader) => {
  const { DracoDecoder } = await import('@babylonjs/core/Meshes/Compression/dracoDecoder.js');
  DracoDecoder.DefaultConfiguration = { wasmUrl: dracoScript, wasmBinaryUrl: dracoBinary, numWorkers: 1 };
  const extension = await import('@babylonjs/loaders/glTF/2.0/Extensions/KHR_draco_mesh_compression.pure.js');
  return new extension.KHR_draco_mesh_compression(loader);
});

for (const name of ['EXT_meshopt_compression', 'KHR_meshopt_compression']) {
  registerGLTFExtension(name, true, async (loader) => (await import('./meshopt.ts')).meshopt(name, loader));
}

registerGLTFExtension('KHR_mesh_quantization', true, async (loader) => {
  const extension = await import('@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization.pure.js');
  return new extension.KHR_mesh_quantization(loader);
});

registerGLTFExtension('KHR_texture_transform', true, async (loader) => {
  const extension = await import('@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_transform.pure.js');
  return new extension.KHR_texture_transform(loader);
});

registerGLTFExtension('EXT_texture_webp', true, async (loader) => {
  const extension = await import('@babylonjs/loaders/glTF/2.0/Extensions/EXT_texture_webp.pure.js');
  return new extension.EXT_texture_webp(loader);
});

registerGLTFExtension(GPU_INSTANCING, true, gpuInstancing);

registerGLTFExtension('arcade.plainMaterials', false, plainMaterials);
