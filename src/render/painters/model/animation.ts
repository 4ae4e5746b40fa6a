import type { Animation } from '@babylonjs/core/Animations/animation.js';
import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import type { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { lerp } from '../../../ecs/index.ts';
import type { Frame } from '../../../plugin/index.ts';
import { timeInClip } from '../clips.ts';

/** How long one clip takes to fade into the next. It is drawn only, and a jump in time forgets it. */
const FADE_TICKS = 6;

type Value = Vector3 | Quaternion | number;
/** A node or a morph target, by the names of its properties. */
type Target = Record<string, Value>;

/** A property that some clip moves. */
interface Channel {
  readonly target: Target;
  readonly property: string;
}

export interface Clip {
  /** In ticks, which are also the loader's frames. */
  readonly length: number;
  readonly curves: ReadonlyMap<Channel, Animation>;
}

/** A model's clips by name, and all that any of them moves. */
export function clipsOf(groups: readonly AnimationGroup[]): { clips: Map<string, Clip>; channels: Channel[] } {
  const channels: Channel[] = [];
  function channelOf(target: Target, property: string): Channel {
    const known = channels.find((each) => each.target === target && each.property === property);
    if (!known) channels.push({ target, property });
    return known ?? channels[channels.length - 1];
  }
  const clipOf = ({ to, targetedAnimations }: AnimationGroup): Clip => ({
    length: Math.max(to, 0),
    curves: new Map(
      targetedAnimations.map(({ target, animation }) => [channelOf(target, animation.targetProperty), animation]),
    ),
  });
  return { clips: new Map(groups.map((group) => [group.name, clipOf(group)])), channels };
}

/** Puts one copy of a model in the pose of a clip at a time, or at rest without one. */
export type Animator = (clip: Clip | undefined, time: number, loop: number, frame: Frame) => void;

/** `copies` has the copy's node for each of the template's, which stays at rest. */
export function createAnimator(channels: readonly Channel[], copies: Map<unknown, unknown>): Animator {
  detachSkins(copies);
  const moved = channels.filter(({ target }) => copies.has(target));
  let playing: Clip | undefined;
  let shown: Value[] | undefined;
  let fadingFrom: Value[] | undefined;
  let faded = 0;

  return (clip, time, loop, { elapsed, jumped }) => {
    if (clip !== playing) {
      fadingFrom = elapsed > 0 ? shown : undefined;
      faded = 0;
    }
    playing = clip;
    faded += elapsed / FADE_TICKS;
    if (jumped || faded >= 1) fadingFrom = undefined;

    const at = timeInClip(time, clip?.length ?? 0, loop);
    shown = moved.map((channel, i) => {
      const wanted: Value = clip?.curves.get(channel)?.evaluate(at) ?? channel.target[channel.property];
      // Always a new value, so that a view that changes a node leaves the clip and the template alone.
      const value = mix(fadingFrom?.[i] ?? wanted, wanted, Math.min(faded, 1));
      (copies.get(channel.target) as Target)[channel.property] = value;
      return value;
    });
  };
}

function mix(from: Value, to: Value, share: number): Value {
  if (to instanceof Quaternion) return Quaternion.Slerp(from as Quaternion, to, share);
  return to instanceof Vector3 ? Vector3.Lerp(from as Vector3, to, share) : lerp(from as number, to, share);
}

/**
 * Instances share their source's bones and morph targets, so each part that has any gets a source of its own, and with
 * that a draw call. Its morph targets are added to `copies`.
 */
function detachSkins(copies: Map<unknown, unknown>): void {
  const skeletons = new Map<Skeleton, Skeleton>();
  for (const part of [...copies.values()]) {
    if (!(part instanceof InstancedMesh)) continue;
    const { skeleton, morphTargetManager: morphs } = part.sourceMesh;
    if (!skeleton && !morphs) continue;

    const source = part.sourceMesh.clone(part.name, { doNotCloneChildren: true });
    source.parent = null;
    source.setEnabled(false);
    source.registerInstancedBuffer(VertexBuffer.ColorInstanceKind, 4);
    source.instancedBuffers[VertexBuffer.ColorInstanceKind] = part.instancedBuffers[VertexBuffer.ColorInstanceKind];
    if (skeleton) {
      source.skeleton = skeletons.get(skeleton) ?? skeletonFor(skeleton, copies);
      skeletons.set(skeleton, source.skeleton);
    }
    if (morphs) {
      source.morphTargetManager = morphs.clone();
      for (let i = 0; i < morphs.numTargets; i++)
        copies.set(morphs.getTarget(i), source.morphTargetManager.getTarget(i));
    }

    const own = source.createInstance(`${part.name} skin`);
    own.parent = part;
    own.position.setAll(0);
    own.rotationQuaternion = Quaternion.Identity();
    own.scaling.setAll(1);
    // Its bounds are those at rest, which a clip may leave.
    own.alwaysSelectAsActiveMesh = true;
    part.isVisible = false;
    part.onDisposeObservable.add(() => {
      source.skeleton?.dispose();
      source.morphTargetManager?.dispose();
      source.dispose();
    });
  }
}

function skeletonFor(skeleton: Skeleton, copies: ReadonlyMap<unknown, unknown>): Skeleton {
  const own = skeleton.clone(skeleton.name);
  for (const [i, bone] of own.bones.entries()) {
    bone.linkTransformNode((copies.get(skeleton.bones[i].getTransformNode()) as TransformNode | undefined) ?? null);
  }
  return own;
}
