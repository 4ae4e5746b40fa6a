import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { InputError, type ViewContext } from 'babylon-arcade';
import { FOG_END } from '../looks.ts';
import { Walls } from '../state.ts';
import type { LightMap } from './light-map.ts';
import type { Lighting } from './lighting.ts';
import { fragmentSource, vertexSource } from './stone-shader.ts';

const FLOOR = new URL('../../../../assets/maze/floor.jpg', import.meta.url);
const UNIFORMS = 'world viewProjection mapCorner eye lantern hunter hunterLight skyLight haze flicker'.split(' ');

function stoneMaterial(scene: Scene, attributes: string[], defines: string[]): ShaderMaterial {
  const settings = { attributes, defines, uniforms: [...UNIFORMS], samplers: ['stone', 'lightMap'] };
  return new ShaderMaterial('stone', scene, { vertexSource, fragmentSource }, settings);
}

function loadFlagstones(scene: Scene): Promise<Texture> {
  return new Promise((resolve, reject) => {
    const texture = new Texture(FLOOR.href, scene, {
      onError: () => reject(new InputError('The file "floor.jpg" is missing or could not be loaded.')),
    });
    Texture.WhenAllReady([texture], () => resolve(texture));
  });
}

/** A square that travels under the eye, and ends in the fog. */
function createFloor(scene: Scene): Mesh {
  const floor = new Mesh('floor', scene);
  floor.setVerticesData('position', [-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1]);
  floor.setIndices([0, 1, 2, 0, 2, 3]);
  floor.scaling.setAll(3 * FOG_END);
  return floor;
}

/** Lays the floor, and lights it and the walls look's mesh by lantern, torch and sky. Returns what does so each frame. */
export async function createStonework(context: ViewContext, lightMap: LightMap): Promise<(lighting: Lighting) => void> {
  const { scene, world, camera } = context;
  // Babylon draws in the order in which materials were made, so the walls hide most of the floor before it is shaded.
  const wallMaterial = stoneMaterial(scene, ['position', 'normal', 'uv', 'color'], ['#define WALLS']);
  const floorMaterial = stoneMaterial(scene, ['position'], []);
  const flagstones = await loadFlagstones(scene);
  const floor = createFloor(scene);
  floor.material = floorMaterial;
  let atlas: BaseTexture | undefined;

  /** Each level has a new mesh. */
  function dressWalls(): void {
    const entity = world.find(Walls);
    const mesh = entity === undefined ? undefined : context.nodeOf(entity);
    if (!(mesh instanceof Mesh) || mesh.material === wallMaterial) return;
    atlas = mesh.material?.getActiveTextures()[0];
    if (atlas) mesh.material = wallMaterial;
  }

  function light(material: ShaderMaterial, stone: BaseTexture, lighting: Lighting): void {
    material
      .setTexture('stone', stone)
      .setTexture('lightMap', lightMap.texture)
      .setVector2('mapCorner', new Vector2(lightMap.corner.x, lightMap.corner.z))
      .setVector3('eye', camera.position)
      .setVector4('lantern', lighting.lantern)
      .setVector3('hunter', lighting.hunter)
      .setColor3('hunterLight', lighting.hunterLight)
      .setColor3('skyLight', lighting.hour.skyLight)
      .setColor3('haze', lighting.hour.haze)
      .setFloat('flicker', lighting.flicker);
  }

  return (lighting) => {
    dressWalls();
    floor.position.set(Math.round(camera.position.x), 0, Math.round(camera.position.z));
    light(floorMaterial, flagstones, lighting);
    if (atlas) light(wallMaterial, atlas, lighting);
  };
}
