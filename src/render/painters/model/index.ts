import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Animated } from '../../../components/index.ts';
import { InputError } from '../../../ecs/index.ts';
import type { ModelLook } from '../../../plugin/index.ts';
import { colorOf } from '../../view/colors.ts';
import { clipFinder } from '../clips.ts';
import { type Copy, nodePainter, type PainterFactory } from '../context.ts';
import { type Animator, clipsOf, createAnimator } from './animation.ts';
import { loadModel } from './load.ts';

/** A colour only multiplies the texture, so a flash has to go far past white. */
const GLARE = new Color3(8, 8, 8);

export const createPainter: PainterFactory<ModelLook> = async (look, context) => {
  const container = await loadModel(look, context.scene);
  let template: TransformNode;
  try {
    template = templateOf(container, look);
  } catch (error) {
    container.dispose();
    throw error;
  }
  const { world, poses } = context;
  const { clips, channels } = clipsOf(container.animationGroups);
  const findClip = clipFinder(clips, context);
  const painter = nodePainter(context, (entity) => {
    const nodes = new Map<unknown, unknown>();
    const { node, paint } = copyOf(template, look, nodes);
    let animate: Animator | undefined;
    return {
      node,
      paint(style, frame) {
        paint(style, frame);
        const isAnimated = world.has(entity, Animated);
        if (isAnimated) animate ??= createAnimator(channels, nodes);
        if (!animate) return;
        const { clip, time, speed, loop } = isAnimated ? world.get(entity, Animated) : Animated.defaults;
        animate(findClip(clip), time - speed * (1 - poses.fractionFor(entity)), loop, frame);
      },
    };
  });
  return {
    ...painter,
    dispose() {
      painter.dispose();
      template.dispose(false, true);
      container.dispose();
    },
  };
};

/** Its nodes keep their names from the file, so that a view can find and move them. `nodes` gets each by its original. */
function copyOf(template: TransformNode, { tinted }: ModelLook, nodes: Map<unknown, unknown>): Copy {
  const node = template.instantiateHierarchy(null, undefined, (source, clone) => {
    clone.name = source.name;
    nodes.set(source, clone);
  }) as TransformNode;
  const colors = { tinted: new Color4(), plain: new Color4() };
  for (const part of node.getChildMeshes()) {
    if (!part.isAnInstance) continue;
    const takesTint = tinted?.includes(part.material?.name ?? '') ?? true;
    part.instancedBuffers = { [VertexBuffer.ColorInstanceKind]: takesTint ? colors.tinted : colors.plain };
  }
  return {
    node,
    paint({ scale, tint, opacity, flash }) {
      node.setEnabled(scale !== 0 && opacity > 0);
      colors.tinted.copyFrom(Color3.Lerp(colorOf(tint), GLARE, flash).toColor4(opacity));
      colors.plain.copyFrom(Color3.Lerp(Color3.White(), GLARE, flash).toColor4(opacity));
    },
  };
}

/** Among what is blended, models come after a view's marks on the ground (0), and before sprites and particles. */
const DRAW_ORDER = { solid: 1, glass: 2 };

/** A hidden node that holds the model, facing +x and fitted. Each entity gets a copy, made of instances. */
function templateOf(container: AssetContainer, { turn = 0, fit }: ModelLook): TransformNode {
  const parts = container.meshes.filter((mesh) => mesh instanceof Mesh && mesh.getTotalVertices() > 0) as Mesh[];
  if (parts.length === 0) throw new InputError('The model has no mesh in it.');
  for (const camera of container.cameras.splice(0)) camera.dispose();
  container.addAllToScene();

  const template = new TransformNode('model', container.scene);
  const fitted = new TransformNode('fitted', container.scene);
  fitted.parent = template;
  fitted.rotation.y = Math.PI / 2 + turn;
  container.meshes[0].parent = fitted;
  for (const part of parts) prepare(part);
  if (fit) fitInto(fitted, fit);
  template.setEnabled(false);
  return template;
}

function prepare(part: Mesh): void {
  part.registerInstancedBuffer(VertexBuffer.ColorInstanceKind, 4);
  part.instancedBuffers[VertexBuffer.ColorInstanceKind] = new Color4(1, 1, 1, 1);
  part.alphaIndex = part.material?.forceDepthWrite ? DRAW_ORDER.solid : DRAW_ORDER.glass;
  if (part.skeleton) part.refreshBoundingInfo({ applySkeleton: true });

  // glTF's vertex colours are linear, and a standard material's are not.
  const colors = part.getVerticesData(VertexBuffer.ColorKind);
  if (!colors) return;
  const stride = colors.length / part.getTotalVertices();
  const shown = colors.map((value, i) => (i % stride < 3 ? value ** (1 / 2.2) : value));
  part.setVerticesData(VertexBuffer.ColorKind, shown, false, stride);
}

function fitInto(node: TransformNode, [length, height, width]: NonNullable<ModelLook['fit']>): void {
  const { min, max } = node.getHierarchyBoundingVectors();
  const scale = Math.min(length / (max.x - min.x), height / (max.y - min.y), width / (max.z - min.z));
  if (!Number.isFinite(scale)) throw new InputError('The model has no size.');
  node.scaling.setAll(scale);
  node.position.set((min.x + max.x) / 2, min.y, (min.z + max.z) / 2).scaleInPlace(-scale);
}
