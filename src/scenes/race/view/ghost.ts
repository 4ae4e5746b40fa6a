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
import { Racer } from '../components.ts';
import { type Ghost, loadGhost, saveGhost } from '../ghost/format.ts';
import { type Playback, playGhost } from '../ghost/playback.ts';
import { createRecorder } from '../ghost/recorder.ts';
import { isTimeTrial, lapTime, playerCar } from '../race.ts';
import { element } from './element.ts';

/** The ghost fades as it nears the camera, so that it never hides the road: from this far to this near, in units. */
const FADE = [9, 3];
const OPACITY = 0.5;

/** Keeps the player's best lap, and in a time trial drives it again, with the gap to it on screen. */
export async function createGhost(context: ViewContext, course: Course) {
  const { world, storage, camera } = context;
  const record = createRecorder();
  const colour = new Color4(0.75, 1.1, 1.6, OPACITY);
  const gap = element('output', { className: 'race-gap', ariaLabel: 'Gap to your best lap', ariaLive: 'off' });
  context.overlay.append(gap);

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
    for (const part of parts) part.instancedBuffers = { [VertexBuffer.ColorInstanceKind]: colour };
    drawn = { original, node };
    return node;
  }

  function showGap(car: Entity, playback: Playback): void {
    const { distance, laps } = world.get(car, Racer);
    const seconds = (lapTime(world, car) - playback.timeAt(distance - laps * course.length)) / TICKS_PER_SECOND;
    const text = Math.abs(seconds).toFixed(2);
    const isBehind = seconds > 0 && Number(text) > 0;
    gap.textContent = `${isBehind ? '+' : '−'}${text}`;
    gap.classList.toggle('behind', isBehind);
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
      gap.hidden = !best || !isLapping;
      drawn?.node.setEnabled(!gap.hidden);
      if (!best || !isLapping) return undefined;

      showGap(car, best.playback);
      const pose = best.playback.poseAt(lapTime(world, car) - 1 + fraction);
      const fromCamera = Math.hypot(pose.x - camera.position.x, pose.z - camera.position.z);
      colour.a = OPACITY * clamp((fromCamera - FADE[1]) / (FADE[0] - FADE[1]), 0, 1);
      node?.position.set(pose.x, pose.y, pose.z);
      node?.rotation.set(0, pose.angle, 0);
      return pose;
    },
  };
}
