import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { WallsLook } from '../../plugin/index.ts';
import { loadTexture } from '../assets.ts';
import { colorOf } from '../view/colors.ts';
import { nodePainter, type PainterFactory } from './context.ts';
import { type Grid, type WallGeometry, wallGeometry } from './wall-geometry.ts';

const ATLAS = new URL('../../../assets/walls/atlas.jpg', import.meta.url);

export const createPainter: PainterFactory<WallsLook> = async (look, context) => {
  const { scene, world } = context;
  const atlas = await loadTexture(ATLAS, scene);
  let built: Grid | undefined;

  const painter = nodePainter(context, () => {
    const material = new StandardMaterial('walls', scene);
    material.diffuseTexture = atlas;
    material.specularColor.setAll(0);
    const mesh = new Mesh('walls', scene);
    fill(mesh, wallGeometry(look.walls(world), look.inside));
    mesh.material = material;
    mesh.onDisposeObservable.add(() => material.dispose());
    return { node: mesh, paint: ({ tint }) => material.diffuseColor.copyFrom(colorOf(tint)) };
  });
  return {
    ...painter,
    paint(entities, frame) {
      const grid = entities.length > 0 ? look.walls(world) : undefined;
      if (grid !== built) painter.dispose();
      built = grid;
      painter.paint(entities, frame);
    },
    dispose() {
      painter.dispose();
      atlas.dispose();
    },
  };
};

function fill(mesh: Mesh, { positions, uvs, normals, colors, indices }: WallGeometry): void {
  if (indices.length === 0) return;
  const bytes = (data: Int8Array | Uint8Array, kind: string, size: number) =>
    new VertexBuffer(mesh.getEngine(), data, kind, { size, stride: 4, normalized: true });
  mesh.setVerticesData(VertexBuffer.PositionKind, positions);
  mesh.setVerticesData(VertexBuffer.UVKind, uvs);
  mesh.setVerticesBuffer(bytes(normals, VertexBuffer.NormalKind, 3));
  mesh.setVerticesBuffer(bytes(colors, VertexBuffer.ColorKind, 4));
  mesh.setIndices(indices);
}
