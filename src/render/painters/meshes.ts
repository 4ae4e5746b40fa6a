import type { MeshData, MeshLook, ShapeLook } from '../../plugin/index.ts';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBoxVertexData } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateCylinderVertexData } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreatePolyhedronVertexData } from '@babylonjs/core/Meshes/Builders/polyhedronBuilder.js';
import { CreateSphereVertexData } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { CreateTorusVertexData } from '@babylonjs/core/Meshes/Builders/torusBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { matrixOf } from '../transforms.ts';
import { colorOf } from '../view/colors.ts';
import type { PainterFactory } from './context.ts';

const OCTAHEDRON = 1;
/** Stands in for an extent of 0, which a normal cannot be divided by. */
const FLAT = 1e-4;

/** Each fills a cube of one unit, except that the ring is a tenth as high. */
const SOLIDS: Record<ShapeLook['shape'], () => VertexData> = {
  box: () => CreateBoxVertexData({}),
  sphere: () => CreateSphereVertexData({ segments: 10 }),
  cylinder: () => CreateCylinderVertexData({ height: 1, tessellation: 48 }),
  cone: () => CreateCylinderVertexData({ height: 1, diameterTop: 0 }).transform(Matrix.RotationZ(-Math.PI / 2)),
  gem: () => CreatePolyhedronVertexData({ type: OCTAHEDRON, size: 0.5 / Math.SQRT2 }),
  ring: () => CreateTorusVertexData({ diameter: 0.9, thickness: 0.1, tessellation: 32 }),
};

export const createPainter: PainterFactory<ShapeLook | MeshLook> = (look, context) => {
  const { scene, world, poseOf } = context;
  const mesh = new Mesh('shape' in look ? look.shape : 'mesh', scene);
  mesh.material = materialFor(look, scene);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;

  let built: MeshData | undefined;
  function build(): void {
    if (!('mesh' in look)) return;
    const data = typeof look.mesh === 'function' ? look.mesh(world) : look.mesh;
    if (data !== built) vertexDataOf(data).applyToMesh(mesh);
    built = data;
  }
  if ('shape' in look) solidOf(look).applyToMesh(mesh);
  build();

  const base = colorOf(look.color ?? 0xffffff);
  let matrices = new Float32Array();
  let colors = new Float32Array();

  function makeRoom(count: number): void {
    if (count * 16 <= matrices.length) return;
    matrices = new Float32Array(count * 2 * 16);
    colors = new Float32Array(count * 2 * 4);
    mesh.thinInstanceSetBuffer('matrix', matrices, 16, false);
    mesh.thinInstanceSetBuffer('instanceColor', colors, 4, false);
  }
  makeRoom(8);

  return {
    paint(entities) {
      mesh.isVisible = entities.length > 0;
      if (!mesh.isVisible) return;
      build();
      makeRoom(entities.length);
      const { scale, tint, flash } = context.styles;
      entities.forEach((entity, i) => {
        matrixOf(poseOf(entity), scale[entity]).copyToArray(matrices, i * 16);
        const { r, g, b } = Color3.Lerp(base.multiply(colorOf(tint[entity])), Color3.White(), flash[entity]);
        colors.set([r, g, b, 1], i * 4);
      });
      mesh.thinInstanceCount = entities.length;
      mesh.thinInstanceBufferUpdated('matrix');
      mesh.thinInstanceBufferUpdated('instanceColor');
    },
    dispose: () => mesh.dispose(false, true),
  };
};

function materialFor({ glow = 0 }: ShapeLook | MeshLook, scene: Scene): StandardMaterial {
  const material = new StandardMaterial('solid', scene);
  material.emissiveColor.setAll(glow);
  material.specularColor.setAll(0.1);
  return material;
}

function solidOf({ shape, size = 1 }: ShapeLook): VertexData {
  const extent = typeof size === 'number' ? [size, size, size] : size;
  const solid = SOLIDS[shape]();
  solid.positions = Array.from(solid.positions ?? [], (value, i) => value * extent[i % 3]);
  solid.normals = Array.from(solid.normals ?? [], (value, i) => value / (extent[i % 3] || FLAT));
  return solid;
}

function vertexDataOf({ positions, indices, normals, colors }: MeshData): VertexData {
  const data = new VertexData();
  data.positions = Float32Array.from(positions);
  // Babylon's front faces run clockwise.
  data.indices = Uint32Array.from(indices).reverse();
  data.normals = normals ? Float32Array.from(normals) : new Float32Array(positions.length);
  if (!normals) VertexData.ComputeNormals(data.positions, data.indices, data.normals);
  if (colors) data.colors = Float32Array.from(colors);
  return data;
}
