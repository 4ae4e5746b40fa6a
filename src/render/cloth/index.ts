import { Material } from '@babylonjs/core/Materials/material.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Look } from '../../components/look.ts';
import { sheetOf, type WaveValues } from '../../components/wave/sheet.ts';
import { shapeCloth, Wave } from '../../components/wave.ts';
import type { Entity } from '../../ecs/component.ts';
import type { ClothLook } from '../../ecs/looks/index.ts';
import { colorOf } from '../color.ts';
import type { PaintContext, PainterFactory } from '../painter.ts';
import { gridOf } from './grid.ts';
import { clothMaterial, lightCloth } from './material.ts';
import { loadPicture } from './picture.ts';

/** A cloth without a `Wave` is a flat sheet. */
const STILL: WaveValues = { phase: 0, amplitude: 0, wind: 0, pinned: 0 };

interface Cloth {
  readonly mesh: Mesh;
  readonly material: ShaderMaterial;
}

export const createPainter: PainterFactory<ClothLook> = async (look, context) => {
  const { scene, world, poses } = context;
  const { uvs, indices } = gridOf(sheetOf(look));
  const picture = await loadPicture(look.cloth, scene);
  const cloths = new Map<Entity, Cloth>();

  function weave(entity: Entity): Cloth {
    const { positions, normals } = shapeCloth(STILL, look);
    const material = clothMaterial(scene).setTexture('picture', picture);
    const mesh = new Mesh('cloth', scene);
    mesh.setVerticesData('position', positions, true);
    mesh.setVerticesData('normal', normals, true);
    mesh.setVerticesData('uv', uvs);
    mesh.setIndices(indices);
    mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
    mesh.material = material;
    cloths.set(entity, { mesh, material });
    return { mesh, material };
  }

  function paintOne(entity: Entity): void {
    const { mesh, material } = cloths.get(entity) ?? weave(entity);
    const { x, y, z, angle } = poses.of(entity);
    const { scale, tint, flash } = world.get(entity, Look);
    const { positions, normals } = shapeCloth(waveOf(entity, context), look);
    mesh.updateVerticesData('position', positions, true);
    mesh.updateVerticesData('normal', normals);
    mesh.position.set(x, y, z);
    mesh.rotation.y = angle;
    mesh.scaling.setAll(scale);
    material.setColor3('tint', colorOf(tint));
    material.setVector2('flashAndLit', new Vector2(flash, look.unlit ? 0 : 1));
    lightCloth(material, context);
  }

  function keepOnly(entities: readonly Entity[]): void {
    for (const [entity, { mesh, material }] of cloths) {
      if (entities.includes(entity)) continue;
      mesh.dispose();
      material.dispose();
      cloths.delete(entity);
    }
  }

  return {
    paint(entities) {
      keepOnly(entities);
      for (const entity of entities) paintOne(entity);
    },
    nodeOf: (entity) => cloths.get(entity)?.mesh,
    dispose() {
      keepOnly([]);
      picture.dispose();
    },
  };
};

/** The wave between its last two ticks. */
function waveOf(entity: Entity, { world, poses }: PaintContext): WaveValues {
  if (!world.has(entity, Wave)) return STILL;
  const wave = world.get(entity, Wave);
  return { ...wave, phase: wave.phase - wave.speed * (1 - poses.fractionFor(entity)) };
}
