import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { ArrayItem, type GLTFLoader } from '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension.js';
import type { INode } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces.js';

export const GPU_INSTANCING = 'EXT_mesh_gpu_instancing';
const MOST_INSTANCES = 10_000;

/** Gives each instance a node. The loader's own extension makes thin instances, which an entity's copy would lose. */
export function gpuInstancing(loader: GLTFLoader): IGLTFLoaderExtension {
  return {
    name: GPU_INSTANCING,
    enabled: loader.isExtensionUsed(GPU_INSTANCING),
    dispose() {},
    loadNodeAsync(context, node, assign) {
      const attributes: Record<string, number> | undefined = node.extensions?.[GPU_INSTANCING]?.attributes;
      const { nodes = [], accessors } = loader.gltf;
      const { mesh } = node;
      if (!attributes || mesh === undefined) return null;
      const accessorOf = (index: number) => ArrayItem.Get(context, accessors, index);
      const { count } = accessorOf(Object.values(attributes)[0]);
      if (count > MOST_INSTANCES) throw new Error(`A part has ${count} instances, and may have ${MOST_INSTANCES}.`);

      const instances = Array.from(
        { length: count },
        (_, i): INode => ({ index: nodes.length + i, parent: node, mesh }),
      );
      nodes.push(...instances);
      node.children = [...(node.children ?? []), ...instances.map(({ index }) => index)];
      node.mesh = undefined;

      const read = (name: string) =>
        name in attributes ? loader._loadFloatAccessorAsync(context, accessorOf(attributes[name])) : undefined;
      const loading = loader.loadNodeAsync(context, node, assign);
      return Promise.all([loading, read('TRANSLATION'), read('ROTATION'), read('SCALE')]).then(
        ([loaded, places, rotations, sizes]) => {
          for (const [i, { _babylonTransformNode: instance }] of instances.entries()) {
            if (places) instance?.position.fromArray(places, 3 * i);
            if (sizes) instance?.scaling.fromArray(sizes, 3 * i);
            // Normalising also reads rotations that are stored as whole numbers.
            if (rotations && instance) instance.rotationQuaternion = Quaternion.FromArray(rotations, 4 * i).normalize();
          }
          return loaded;
        },
      );
    },
  };
}
