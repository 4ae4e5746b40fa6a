import { fetchAsset } from '../../assets.ts';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import dracoBinary from '@babylonjs/core/assets/Draco/draco_decoder_gltf.wasm?url';
import dracoScript from '@babylonjs/core/assets/Draco/draco_wasm_wrapper_gltf.js?url';
import meshoptScript from '@babylonjs/core/assets/meshopt/meshopt_decoder.js?url';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import { InputError, messageOf } from '../../../ecs/index.ts';
import type { ModelLook } from '../../../plugin/index.ts';
import { plainMaterials } from './materials.ts';

const BINARY_MAGIC = 'glTF';

/** Reads a model's file, and those that it names. Nothing of it is in the scene yet. */
export async function loadModel(look: ModelLook, scene: Scene): Promise<AssetContainer> {
  const file = new File([await fetchAsset(look.model)], 'model');
  const isBinary = (await file.slice(0, BINARY_MAGIC.length).text()) === BINARY_MAGIC;

  // The loader wraps what is thrown inside it in words of its own.
  let missing: InputError | undefined;
  const preprocessUrlAsync = async (uri: string): Promise<string> => {
    const path = decodeURIComponent(uri.replace(/^file:/, ''));
    if (!look.files) return new URL(path, look.model).href;
    const name = path.split(/[/\\]/).at(-1) ?? path;
    const found = Object.entries(look.files).find(([given]) => given.toLowerCase() === name.toLowerCase());
    if (found) return found[1].href;
    missing = new InputError(`The model also needs the file "${name}".`);
    throw missing;
  };

  try {
    return await LoadAssetContainerAsync(file, scene, {
      pluginExtension: isBinary ? '.glb' : '.gltf',
      pluginOptions: {
        gltf: { skipMaterials: true, useSRGBBuffers: false, animationStartMode: 0, preprocessUrlAsync },
      },
    });
  } catch (cause) {
    const reason = messageOf(cause).replace(/^Unable to load from \S+ /, '');
    throw (
      missing ?? new InputError(`The model is damaged, or is not glTF 2 that the game can read: ${reason}`, { cause })
    );
  }
}

// Each is fetched only for a file that uses it. Left to itself, Babylon would ask its CDN for the decoders.

registerGLTFExtension('KHR_draco_mesh_compression', true, async (loader) => {
  const { DracoDecoder } = await import('@babylonjs/core/Meshes/Compression/dracoDecoder.js');
  DracoDecoder.DefaultConfiguration = { wasmUrl: dracoScript, wasmBinaryUrl: dracoBinary, numWorkers: 1 };
  const extension = await import('@babylonjs/loaders/glTF/2.0/Extensions/KHR_draco_mesh_compression.pure.js');
  return new extension.KHR_draco_mesh_compression(loader);
});

registerGLTFExtension('EXT_meshopt_compression', true, async (loader) => {
  const { MeshoptCompression } = await import('@babylonjs/core/Meshes/Compression/meshoptCompression.js');
  MeshoptCompression.Configuration = { decoder: { url: meshoptScript } };
  const extension = await import('@babylonjs/loaders/glTF/2.0/Extensions/EXT_meshopt_compression.pure.js');
  return new extension.EXT_meshopt_compression(loader);
});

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

// `plainMaterials` reads these two itself, but a file may require that they are known.
for (const name of ['KHR_materials_unlit', 'KHR_materials_pbrSpecularGlossiness']) {
  registerGLTFExtension(name, true, () => ({ name, enabled: true, dispose() {} }));
}

registerGLTFExtension('arcade.plainMaterials', false, plainMaterials);
