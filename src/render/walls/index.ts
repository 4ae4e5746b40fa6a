import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Look } from '../../components/look.ts';
import type { Entity } from '../../ecs/component.ts';
import type { WallsLook } from '../../ecs/looks/index.ts';
import type { PainterFactory } from '../painter.ts';
import { loadTexture } from '../texture.ts';
import { type Grid, type WallGeometry, wallGeometry } from './geometry.ts';

const ATLAS = new URL('../../../assets/walls/atlas.jpg', import.meta.url);

export const createPainter: PainterFactory<WallsLook> = async (look, { scene, world, poses }) => {
  const atlas = await loadTexture(ATLAS, scene);
  const material = new StandardMaterial('walls', scene);
  material.diffuseTexture = atlas;
  material.specularColor.setAll(0);

  const meshes = new Map<Entity, Mesh>();
  let built: Grid | undefined;

  function keepOnly(entities: readonly Entity[]): void {
    for (const [entity, mesh] of meshes) {
      if (entities.includes(entity)) continue;
      mesh.dispose();
      meshes.delete(entity);
    }
  }

  function build(entity: Entity, grid: Grid): Mesh {
    const mesh = new Mesh('walls', scene);
    fill(mesh, wallGeometry(grid, look.inside));
    mesh.material = material;
    meshes.set(entity, mesh);
    return mesh;
  }

  return {
    paint(entities) {
      const grid = entities.length > 0 ? look.walls(world) : undefined;
      keepOnly(grid === built ? entities : []);
      built = grid;
      if (grid === undefined) return;
      for (const entity of entities) {
        const mesh = meshes.get(entity) ?? build(entity, grid);
        const { x, y, z, angle } = poses.of(entity);
        mesh.position.set(x, y, z);
        mesh.rotation.y = angle;
        mesh.scaling.setAll(world.columns(Look).scale[entity]);
      }
    },
    nodeOf: (entity) => meshes.get(entity),
    dispose() {
      keepOnly([]);
      material.dispose(false, true);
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
