import { type Course, hypot, lerp, locate, type Pose, wrapAngle } from 'babylon-arcade';
import { gapAlong } from '../race.ts';
import { type Ghost, POSE_SIZE } from './format.ts';

/** A longer step between two poses was a respawn, and is not drawn as travel, in units. */
const LONGEST_STEP = 4;

/** A ghost on a course. It laps for ever, and its times are ticks since it crossed the course's start line. */
export interface Playback {
  poseAt(time: number): Pose;
  /** When it first came this many units past the line. */
  timeAt(distance: number): number;
}

/** The course need not be the one that the ghost has stored: its start line may lie elsewhere. */
export function playGhost({ poses, time: lapTime }: Ghost, course: Course): Playback {
  const count = poses.length / POSE_SIZE;
  const poseOf = (tick: number): Pose => {
    const first = (tick % count) * POSE_SIZE;
    return { x: poses[first], y: poses[first + 1], z: poses[first + 2], angle: poses[first + 3] };
  };

  // The furthest that it had come by each tick, which never falls, and so can be searched.
  const reached = new Float64Array(count + 1);
  let distance = 0;
  for (let tick = 0; tick < count; tick++) {
    const { x, z } = poseOf(tick);
    distance += gapAlong(course, distance, locate(course, x, z).along);
    reached[tick] = tick === 0 ? distance : Math.max(distance, reached[tick - 1]);
  }
  reached[count] = reached[0] + course.length;

  function ticksTo(wanted: number): number {
    const laps = Math.floor((wanted - reached[0]) / course.length);
    const within = wanted - laps * course.length;
    let [low, high] = [0, count];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (reached[middle] < within) low = middle;
      else high = middle;
    }
    const share = (within - reached[low]) / (reached[high] - reached[low]) || 0;
    return laps * lapTime + lerp(low, high === count ? lapTime : high, share);
  }
  const atLine = ticksTo(0);

  return {
    timeAt: (wanted) => ticksTo(wanted) - atLine,
    poseAt(time) {
      const ticks = (((time + atLine) % lapTime) + lapTime) % lapTime;
      const tick = Math.min(Math.floor(ticks), count - 1);
      const [from, to] = [poseOf(tick), poseOf(tick + 1)];
      const span = tick === count - 1 ? lapTime - tick : 1;
      const share = hypot(to.x - from.x, to.z - from.z) > LONGEST_STEP ? 0 : (ticks - tick) / span;
      return {
        x: lerp(from.x, to.x, share),
        y: lerp(from.y, to.y, share),
        z: lerp(from.z, to.z, share),
        angle: from.angle + wrapAngle(to.angle - from.angle) * share,
      };
    },
  };
}
