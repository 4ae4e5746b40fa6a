import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import './extensions.ts';
import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { InputError, messageOf, missingAsset } from '../../ecs/errors.ts';
import type { ModelLook } from '../../ecs/looks/index.ts';

const BINARY_MAGIC = 'glTF';

/** Reads a model's file, and those that it names. Nothing of it is in the scene yet. */
export async function loadModel(look: ModelLook, scene: Scene): Promise<AssetContainer> {
  const response = await fetch(look.model).catch(() => undefined);
  if (!response?.ok) throw missingAsset(look.model.href);
  const file = new File([await response.blob()], 'model');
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
