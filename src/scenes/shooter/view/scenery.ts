import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateGroundVertexData } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { seededRandom } from 'babylon-arcade';
import { meshOfBlocks } from './blocks.ts';
import { betweenFrom, streaks } from './lands.ts';
import type { Mood } from './mood.ts';
import { rgb } from './rgb.ts';
import { BLOCKS, FLOOR, LAND_LENGTH, SKY } from './shaders.ts';
import { THEMES } from './themes.ts';

const CLOUDS = new URL('../../../../assets/shooter/clouds.png', import.meta.url);
const FLOOR_GRID = { width: 320, height: 220, subdivisions: 40 };
/** How far the floor's fine pattern shifts for each unit of scroll. */
const CHURN = 0.002;

const UNIFORMS = [
  ...['view', 'projection', 'viewProjection', 'line', 'travelled', 'churn', 'wash'],
  ...Object.keys({ ...THEMES[0].colors, ...THEMES[0].vectors }),
];

/** The land, its floor and the sky, in three draw calls. Returns what shows them in a mood. */
export function createScenery(scene: Scene): (mood: Mood) => void {
  // Babylon draws in the order of the materials: nearest first, so that hidden pixels cost nothing.
  const materials = [
    materialOf(BLOCKS, ['position', 'face', 'trait', 'paint'], scene),
    materialOf(FLOOR, ['position'], scene).setTexture('clouds', new Texture(CLOUDS.href, scene)),
    materialOf(SKY, ['position'], scene),
  ];
  const lands = THEMES.map(({ land, streak }, stage) => {
    const between = betweenFrom(seededRandom(stage));
    return dress(meshOfBlocks([...land(between), ...streaks(streak, between)], scene), materials[0]);
  });
  CreateGroundVertexData(FLOOR_GRID).applyToMesh(dress(new Mesh('floor', scene), materials[1]));
  const screen = dress(new Mesh('sky', scene), materials[2]);
  screen.setVerticesData('position', [-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  screen.setIndices([0, 1, 2]);

  return ({ stage, line, travelled, wash, dawn }) => {
    const { colors, vectors } = THEMES[stage];
    const cover = Vector3.FromArray(vectors.cover).addInPlaceFromFloats(2 * dawn * vectors.cover[2], 0, 0);
    for (const [i, land] of lands.entries()) land.isVisible = i === stage;
    for (const material of materials) {
      for (const [name, color] of Object.entries(colors)) material.setColor3(name, rgb(color));
      for (const [name, vector] of Object.entries(vectors)) material.setVector3(name, Vector3.FromArray(vector));
      material.setVector3('cover', cover).setColor4('wash', wash).setFloat('line', line);
      material.setFloat('travelled', travelled % LAND_LENGTH).setFloat('churn', (line * CHURN) % 1);
    }
  };
}

function materialOf(source: typeof SKY, attributes: string[], scene: Scene): ShaderMaterial {
  const material = new ShaderMaterial('scenery', scene, source, { attributes, uniforms: [...UNIFORMS] });
  material.backFaceCulling = false;
  return material;
}

function dress(mesh: Mesh, material: ShaderMaterial): Mesh {
  mesh.material = material;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isPickable = false;
  return mesh;
}
