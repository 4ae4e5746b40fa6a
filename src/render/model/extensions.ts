import dracoBinary from '@babylonjs/core/assets/Draco/draco_decoder_gltf.wasm?url';
import dracoScript from '@babylonjs/core/assets/Draco/draco_wasm_wrapper_gltf.js?url';
import meshoptScript from '@babylonjs/core/assets/meshopt/meshopt_decoder.js?url';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry.js';
import { plainMaterials } from './materials.ts';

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
