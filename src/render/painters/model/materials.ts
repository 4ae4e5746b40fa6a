import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { GLTFLoader } from '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension.js';
import type { IMaterial, IMeshPrimitive, ITextureInfo } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces.js';

const NO_MATERIAL: IMaterial = { index: -1 };
/** glTF's modes below this one are points and lines. */
const TRIANGLES = 4;
const HIGHLIGHT = 0.6;

/**
 * Gives a model `StandardMaterial`s with its colours and base textures. The loader's own are physically based: they
 * cost twice as much to draw, and show metal as black in a scene without an environment map.
 */
export function plainMaterials(loader: GLTFLoader): IGLTFLoaderExtension {
  const made = new Map<string, Promise<StandardMaterial>>();
  return {
    name: 'arcade.plainMaterials',
    // A view that loads a file with Babylon's own materials is left alone.
    enabled: loader.parent.skipMaterials,
    dispose() {},
    async _loadMeshPrimitiveAsync(context, name, node, mesh, primitive, assign) {
      const source = loader.gltf.materials?.[primitive.material ?? -1] ?? NO_MATERIAL;
      // Babylon keeps the mode in the material.
      const key = [source.index, primitive.mode ?? TRIANGLES, hasNormals(primitive)].join();
      const loading = made.get(key) ?? materialFrom(source, primitive, loader);
      made.set(key, loading);
      const [part, material] = await Promise.all([
        loader._loadMeshPrimitiveAsync(context, name, node, mesh, primitive, assign),
        loading,
      ]);
      if (part.isAnInstance) return part;
      part.material = material;
      if (alphaModeOf(source) === 'OPAQUE') part.hasVertexAlpha = false;
      return part;
    },
  };
}

function hasNormals({ attributes }: IMeshPrimitive): boolean {
  return attributes.NORMAL !== undefined;
}

function alphaModeOf({ alphaMode }: IMaterial): string {
  return alphaMode ?? 'OPAQUE';
}

async function materialFrom(
  source: IMaterial,
  primitive: IMeshPrimitive,
  loader: GLTFLoader,
): Promise<StandardMaterial> {
  const older: { diffuseFactor?: number[]; diffuseTexture?: ITextureInfo } | undefined =
    source.extensions?.KHR_materials_pbrSpecularGlossiness;
  const {
    baseColorFactor = older?.diffuseFactor ?? [1, 1, 1, 1],
    baseColorTexture = older?.diffuseTexture,
    roughnessFactor = 1,
  } = source.pbrMetallicRoughness ?? {};
  const alphaMode = alphaModeOf(source);
  const texture =
    baseColorTexture && (await loader.loadTextureInfoAsync(`/materials/${source.index}`, baseColorTexture));

  const material = new StandardMaterial(source.name ?? 'unnamed', loader.babylonScene);
  material.diffuseColor = Color3.FromArray(baseColorFactor).toGammaSpace();
  material.specularColor.setAll(HIGHLIGHT * (1 - roughnessFactor));
  material.backFaceCulling = !source.doubleSided;
  // The normals that a shader makes up face the viewer already, and must not be turned round on a back face.
  material.twoSidedLighting = source.doubleSided === true && hasNormals(primitive);
  material.fillMode = GLTFLoader._GetDrawMode('A part', primitive.mode);
  if (alphaMode === 'BLEND') material.alpha = baseColorFactor[3];
  const hasNoFaces = (primitive.mode ?? TRIANGLES) < TRIANGLES && !hasNormals(primitive);
  if (source.extensions?.KHR_materials_unlit || hasNoFaces) {
    material.disableLighting = true;
    material.emissiveColor = material.diffuseColor;
  } else if (source.emissiveFactor && !source.emissiveTexture) {
    material.emissiveColor = Color3.FromArray(source.emissiveFactor).toGammaSpace();
  }
  if (texture) {
    texture.hasAlpha = alphaMode !== 'OPAQUE';
    material.diffuseTexture = texture;
    material.useAlphaFromDiffuseTexture = texture.hasAlpha;
  }
  // Any one copy may fade, and all copies are one draw call. Writing depth keeps the solid ones right.
  material.transparencyMode = StandardMaterial.MATERIAL_ALPHATESTANDBLEND;
  material.alphaCutOff = alphaMode === 'MASK' ? (source.alphaCutoff ?? 0.5) : 0;
  material.forceDepthWrite = alphaMode !== 'BLEND';
  return material;
}
