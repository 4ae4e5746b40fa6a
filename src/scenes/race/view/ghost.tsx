import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import {
  type Course,
  clamp,
  type Entity,
  type Frame,
  type Pose,
  TICKS_PER_SECOND,
  type ViewContext,
} from 'babylon-arcade';
import { addOverlay } from 'babylon-arcade/view';
import { Racer } from '../components.ts';
import { createRecorder, type Ghost, loadGhost, type Playback, playGhost, saveGhost } from '../ghost.ts';
import { isTimeTrial, lapTime, playerCar } from '../race.ts';

/** The ghost fades as it nears the camera, so that it never hides the road: from this far to this near, in units. */
const FADE = [9, 3];
const OPACITY = 0.5;

/** Keeps the player's best lap, and in a time trial drives it again, with the gap to it on screen. */
export async function createGhost(context: ViewContext, course: Course) {
  const { world, storage, camera } = context;
  const record = createRecorder();
  const color = new Color4(0.75, 1.1, 1.6, OPACITY);
  const show = addOverlay(context);

  let best: { ghost: Ghost; playback: Playback } | undefined;
  let drawn: { original: TransformNode; node: TransformNode } | undefined;
  const adopt = (ghost: Ghost | undefined) => {
    best = ghost && { ghost, playback: playGhost(ghost, course) };
  };
  adopt(await loadGhost(storage, course));

  /** A pale copy of the player's car, made anew when that changes. */
  function nodeLike(car: Entity): TransformNode | undefined {
    const original = context.nodeOf(car);
    if (!original || original === drawn?.original) return drawn?.node;
    drawn?.node.dispose();
    const node = original.instantiateHierarchy() as TransformNode;
    const parts = node.getChildMeshes().filter(({ isAnInstance }) => isAnInstance);
    for (const part of parts) part.instancedBuffers = { [VertexBuffer.ColorInstanceKind]: color };
    drawn = { original, node };
    return node;
  }

  function gapTo(playback: Playback, car: Entity) {
    const { distance, laps } = world.get(car, Racer);
    const seconds = (lapTime(world, car) - playback.timeAt(distance - laps * course.length)) / TICKS_PER_SECOND;
    const text = Math.abs(seconds).toFixed(2);
    const isBehind = seconds > 0 && Number(text) > 0;
    return (
      <output class={isBehind ? 'race-gap behind' : 'race-gap'} aria-label="Gap to your best lap" aria-live="off">
        {isBehind ? '+' : '−'}
        {text}
      </output>
    );
  }

  return {
    tick(): void {
      const ghost = record(world);
      if (!ghost || !context.isRanked || ghost.time >= (best?.ghost.time ?? Infinity)) return;
      adopt(ghost);
      void saveGhost(storage, ghost);
    },

    /** Returns where the ghost is, while it drives. */
    draw({ fraction }: Frame): Pose | undefined {
      const car = isTimeTrial(world) ? playerCar(world) : undefined;
      const node = car === undefined ? undefined : nodeLike(car);
      const isLapping = car !== undefined && lapTime(world, car) > 0 && !world.columns(Racer).finishTime[car];
      show(best && isLapping && gapTo(best.playback, car));
      drawn?.node.setEnabled(best !== undefined && isLapping);
      if (!best || !isLapping) return undefined;

      const pose = best.playback.poseAt(lapTime(world, car) - 1 + fraction);
      const fromCamera = Math.hypot(pose.x - camera.position.x, pose.z - camera.position.z);
      color.a = OPACITY * clamp((fromCamera - FADE[1]) / (FADE[0] - FADE[1]), 0, 1);
      node?.position.set(pose.x, pose.y, pose.z);
      node?.rotation.set(0, pose.angle, 0);
      return pose;
    },
  };
}
