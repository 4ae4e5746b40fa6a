import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateGroundVertexData } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { lerp, seededRandom } from 'babylon-arcade';
import { colorOf, shaderMaterial, skyMesh } from 'babylon-arcade/view';
import { meshOfBlocks } from './blocks.ts';
import { streaks, THEMES } from './lands.ts';
import type { Mood } from './mood.ts';
import { BLOCKS, FLOOR, LAND_LENGTH, SKY } from './shaders.ts';

const CLOUDS = new URL('../../../../assets/shooter/clouds.png', import.meta.url);
const FLOOR_GRID = { width: 320, height: 220, subdivisions: 40 };
/** How far the floor's fine pattern shifts for each unit of scroll. */
const CHURN = 0.002;

/** The land, its floor and the sky, in three draw calls. Returns what shows them in a mood. */
export function createScenery(scene: Scene): (mood: Mood) => void {
  // Babylon draws in the order of the materials: nearest first, so that hidden pixels cost nothing.
  const blocks = shaderMaterial('land', scene, BLOCKS);
  const floor = shaderMaterial('floor', scene, FLOOR).setTexture('clouds', new Texture(CLOUDS.href, scene));
  const materials = [blocks, floor, skyMesh(scene, SKY).material];
  const lands = THEMES.map(({ land, streak }, stage) => {
    const random = seededRandom(stage);
    const between = (least: number, most: number) => lerp(least, most, random());
    return meshOfBlocks([...land(between), ...streaks(streak, between)], blocks);
  });
  const ground = Object.assign(new Mesh('floor', scene), { material: floor });
  CreateGroundVertexData(FLOOR_GRID).applyToMesh(ground);
  // The shader moves them, so their bounds and their sides mean nothing.
  for (const mesh of [...lands, ground]) Object.assign(mesh, { alwaysSelectAsActiveMesh: true, isPickable: false });
  blocks.backFaceCulling = floor.backFaceCulling = false;

  return ({ stage, line, travelled, wash, dawn }) => {
    const { colors, vectors } = THEMES[stage];
    const cover = Vector3.FromArray(vectors.cover).addInPlaceFromFloats(2 * dawn * vectors.cover[2], 0, 0);
    for (const [i, land] of lands.entries()) land.isVisible = i === stage;
    for (const material of materials) {
      for (const [name, color] of Object.entries(colors)) material.setColor3(name, colorOf(color));
      for (const [name, vector] of Object.entries(vectors)) material.setVector3(name, Vector3.FromArray(vector));
      material.setVector3('cover', cover).setColor4('wash', wash).setFloat('line', line);
      material.setFloat('travelled', travelled % LAND_LENGTH).setFloat('churn', (line * CHURN) % 1);
    }
  };
}
