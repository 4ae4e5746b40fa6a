import {
  type Course,
  cos,
  Heading,
  hypot,
  lerp,
  locate,
  type PluginStorage,
  type Pose,
  Position,
  pointAt,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
  wrapAngle,
} from 'babylon-arcade';
import { Lapped, Racer } from './components.ts';
import { courseLevel } from './level.ts';
import { gapAlong, playerCar } from './race.ts';

const GHOST_FORMAT = 1;
/** x, y, z and heading. */
const POSE_SIZE = 4;

/** One lap, as it is saved. docs/formats/ghost.md describes it. */
export interface Ghost {
  readonly format: typeof GHOST_FORMAT;
  readonly course: Course;
  /** In ticks, with a fraction. */
  readonly time: number;
  /** One pose for each tick of the lap. */
  readonly poses: Float32Array;
}

/** The list of saved ghosts, by which one is found for a course that is now read a little differently. */
const INDEX_KEY = 'ghosts';
type Index = readonly { readonly id: string; readonly length: number }[];

/** Two courses are the same road if their lengths agree to this share, and their centre lines to this share of a width. */
const LENGTH_TOLERANCE = 0.02;
const PLACE_TOLERANCE = 0.25;
const PLACES_COMPARED = 200;

const keyOf = (id: string) => `ghost/${id}`;

/** Whether a saved value is a ghost that this release can play. */
function isGhost(value: unknown): value is Ghost {
  const { format, course, time = 0, poses } = (value ?? {}) as Partial<Ghost>;
  const hasPoses = poses instanceof Float32Array && poses.length >= 2 * POSE_SIZE && poses.length % POSE_SIZE === 0;
  return format === GHOST_FORMAT && course?.kind === 'course' && time > 0 && hasPoses && poses.every(Number.isFinite);
}

function isSameRoad(stored: Course, course: Course): boolean {
  return Array.from({ length: PLACES_COMPARED }).every((_, i) => {
    const { x, z, heading } = pointAt(stored, (i * stored.length) / PLACES_COMPARED);
    const place = locate(course, x, z);
    return Math.abs(place.offset) < PLACE_TOLERANCE * course.width && cos(place.heading - heading) > 0;
  });
}

async function indexOf(storage: PluginStorage): Promise<Index> {
  const index = await storage.get(INDEX_KEY);
  return Array.isArray(index) ? index : [];
}

/** The fastest saved lap of this road. */
export async function loadGhost(storage: PluginStorage, course: Course): Promise<Ghost | undefined> {
  const alike = (await indexOf(storage)).filter(
    ({ length }) => Math.abs(length / course.length - 1) < LENGTH_TOLERANCE,
  );
  const saved = await Promise.all(alike.map(({ id }) => storage.get(keyOf(id))));
  return saved
    .filter(isGhost)
    .filter((ghost) => isSameRoad(ghost.course, course))
    .sort((a, b) => a.time - b.time)[0];
}

export async function saveGhost(storage: PluginStorage, ghost: Ghost): Promise<void> {
  const { id, length } = ghost.course;
  await storage.set(keyOf(id), ghost);
  const others = (await indexOf(storage)).filter((entry) => entry.id !== id);
  await storage.set(INDEX_KEY, [...others, { id, length }]);
}

/** A longer lap leaves no ghost, or a parked car would fill the memory. */
const LONGEST_LAP_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** Returns what to call after each tick. It gives a ghost whenever the player ends a lap that began at the line. */
export function createRecorder(): (world: ReadonlyWorld) => Ghost | undefined {
  let poses: number[] = [];
  let recordedLapStart = 0;

  return (world) => {
    const car = playerCar(world);
    if (car === undefined) return undefined;
    const lapStart = world.columns(Racer).lapStart[car];
    const lap = world.events(Lapped).find(({ entity }) => entity === car);
    const isWhole = lap !== undefined && Math.abs(poses.length / POSE_SIZE - lap.time) <= 1;
    const ghost: Ghost | undefined = isWhole
      ? { format: GHOST_FORMAT, course: world.level(courseLevel), time: lap.time, poses: new Float32Array(poses) }
      : undefined;

    if (lapStart !== recordedLapStart) poses = [];
    recordedLapStart = lapStart;
    if (lapStart > 0 && poses.length < LONGEST_LAP_TICKS * POSE_SIZE) {
      const { x, y, z } = world.get(car, Position);
      poses.push(x, y, z, world.columns(Heading).angle[car]);
    }
    return ghost;
  };
}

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
