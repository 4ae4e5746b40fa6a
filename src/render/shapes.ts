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
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Look } from '../components/look.ts';
import type { ShapeLook } from '../ecs/looks/index.ts';
import { colorOf } from './color.ts';
import type { PainterFactory } from './painter.ts';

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

export const createPainter: PainterFactory<ShapeLook> = (look, { scene, world, poses }) => {
  const mesh = meshFor(look, scene);
  const base = colorOf(look.color ?? 0xffffff);
  let matrices = new Float32Array();
  let colors = new Float32Array();

  function makeRoom(count: number): void {
    if (count * 16 <= matrices.length) return;
    matrices = new Float32Array(count * 2 * 16);
    colors = new Float32Array(count * 2 * 4);
    mesh.thinInstanceSetBuffer('matrix', matrices, 16, false);
    mesh.thinInstanceSetBuffer('color', colors, 4, false);
  }
  makeRoom(8);

  return {
    paint(entities) {
      mesh.isVisible = entities.length > 0;
      if (!mesh.isVisible) return;
      makeRoom(entities.length);
      const { scale, tint, flash } = world.columns(Look);
      entities.forEach((entity, i) => {
        const { x, y, z, angle } = poses.of(entity);
        const cos = Math.cos(angle) * scale[entity];
        const sin = Math.sin(angle) * scale[entity];
        matrices.set([cos, 0, -sin, 0, 0, scale[entity], 0, 0, sin, 0, cos, 0, x, y, z, 1], i * 16);
        const { r, g, b } = Color3.Lerp(base.multiply(colorOf(tint[entity])), Color3.White(), flash[entity]);
        colors.set([r, g, b, 1], i * 4);
      });
      mesh.thinInstanceCount = entities.length;
      mesh.thinInstanceBufferUpdated('matrix');
      mesh.thinInstanceBufferUpdated('color');
    },
    dispose: () => mesh.dispose(false, true),
  };
};

function meshFor({ shape, size = 1, glow = 0 }: ShapeLook, scene: Scene): Mesh {
  const [x, y, z] = typeof size === 'number' ? [size, size, size] : size;
  const solid = SOLIDS[shape]();
  solid.positions = Array.from(solid.positions ?? [], (value, i) => value * [x, y, z][i % 3]);
  solid.normals = Array.from(solid.normals ?? [], (value, i) => value / ([x, y, z][i % 3] || FLAT));

  const material = new StandardMaterial(shape, scene);
  material.emissiveColor.setAll(glow);
  material.specularColor.setAll(0.1);

  const mesh = new Mesh(shape, scene);
  solid.applyToMesh(mesh);
  mesh.material = material;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  return mesh;
}
