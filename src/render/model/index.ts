import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Look } from '../../components/look.ts';
import type { Entity } from '../../ecs/component.ts';
import type { ModelLook } from '../../ecs/looks/index.ts';
import { colorOf } from '../color.ts';
import type { PainterFactory } from '../painter.ts';
import { loadModel } from './load.ts';
import { templateOf } from './template.ts';

/** A colour only multiplies the texture, so a flash has to go far past white. */
const GLARE = new Color3(8, 8, 8);

/** One entity's model. Its parts share two colours. */
interface Copy {
  readonly node: TransformNode;
  readonly tinted: Color4;
  readonly plain: Color4;
}

export const createPainter: PainterFactory<ModelLook> = async (look, { scene, world, poses }) => {
  const container = await loadModel(look, scene);
  let template: TransformNode;
  try {
    template = templateOf(container, look);
  } catch (error) {
    container.dispose();
    throw error;
  }
  const copies = new Map<Entity, Copy>();

  function place(entity: Entity): void {
    const copy = copies.get(entity) ?? copyOf(template, look);
    copies.set(entity, copy);
    const { scale, tint, opacity, flash } = world.get(entity, Look);
    const { x, y, z, angle } = poses.of(entity);
    copy.node.setEnabled(scale !== 0 && opacity > 0);
    copy.node.position.set(x, y, z);
    copy.node.rotation.set(0, angle, 0);
    copy.node.scaling.setAll(scale);
    copy.tinted.copyFrom(Color3.Lerp(colorOf(tint), GLARE, flash).toColor4(opacity));
    copy.plain.copyFrom(Color3.Lerp(Color3.White(), GLARE, flash).toColor4(opacity));
  }

  return {
    paint(entities) {
      for (const entity of entities) place(entity);
      if (copies.size === entities.length) return;
      const drawn = new Set(entities);
      for (const [entity, { node }] of copies) {
        if (drawn.has(entity)) continue;
        node.dispose();
        copies.delete(entity);
      }
    },
    nodeOf: (entity) => copies.get(entity)?.node,
    dispose() {
      for (const { node } of copies.values()) node.dispose();
      template.dispose(false, true);
      container.dispose();
    },
  };
};

/** Its nodes keep their names from the file, so that a view can find and move them. */
function copyOf(template: TransformNode, { tinted }: ModelLook): Copy {
  const node = template.instantiateHierarchy(null, undefined, (source, clone) => {
    clone.name = source.name;
  }) as TransformNode;
  const copy = { node, tinted: new Color4(), plain: new Color4() };
  for (const part of node.getChildMeshes()) {
    if (!part.isAnInstance) continue;
    const takesTint = tinted?.includes(part.material?.name ?? '') ?? true;
    part.instancedBuffers = { [VertexBuffer.ColorInstanceKind]: takesTint ? copy.tinted : copy.plain };
  }
  return copy;
}
