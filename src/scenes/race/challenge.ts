// A course and a lap, small enough for a link. docs/formats/challenge.md describes them.
import { type Course, clamp, hypot, lerp, TURN, wrapAngle } from 'babylon-arcade';
import { GHOST_FORMAT, type Ghost, LONGEST_LAP_TICKS, POSE_SIZE } from './ghost.ts';

/** A lap keeps the pose of every sixth tick: x, y and z in eighths of a unit, and the heading in 256ths of a turn. */
const TICKS_PER_POSE = 6;
const STEPS = [8, 8, 8, 256 / TURN];
const HEADING = 3;
/** Tried in turn, in units: how far the line through the kept points may leave the road's. */
const TOLERANCES = [0.06, 0.12, 0.25];
const MOST_POINTS = 520;
/** A long straight keeps a point now and then, so that its ends are not rounded into it. In road widths. */
const LONGEST_STEP = 4;

/** A lap as it is sent: for each part of the pose, the changes in its change, which are small whole numbers. */
export interface PackedLap {
  readonly time: number;
  readonly tracks: readonly (readonly number[])[];
}

export function packLap({ time, poses }: Ghost): PackedLap {
  const ticks = poses.length / POSE_SIZE;
  const tracks = STEPS.map((steps, part) => {
    const values = Array.from({ length: ticks }, (_, tick) => poses[tick * POSE_SIZE + part]);
    // A heading is unwound, so that it never jumps by a turn.
    for (let i = 1; part === HEADING && i < ticks; i++)
      values[i] = values[i - 1] + wrapAngle(values[i] - values[i - 1]);
    const kept = keptTicks(time).map((tick) => Math.round(steps * values[Math.min(tick, ticks - 1)]));
    return differences(differences(kept));
  });
  return { time, tracks };
}

/** `undefined` for anything that is not a lap. */
export function unpackLap(value: unknown, course: Course): Ghost | undefined {
  const { time, tracks } = (value ?? {}) as Partial<PackedLap>;
  if (typeof time !== 'number' || !(time > TICKS_PER_POSE && time < LONGEST_LAP_TICKS)) return undefined;
  const kept = keptTicks(time);
  const isTrack = (track: unknown) =>
    Array.isArray(track) && track.length === kept.length && track.every(Number.isSafeInteger);
  if (!Array.isArray(tracks) || tracks.length !== POSE_SIZE || !tracks.every(isTrack)) return undefined;

  const values = tracks.map((track) => sums(sums(track)));
  const poses = Float32Array.from({ length: Math.floor(time) * POSE_SIZE }, (_, at) => {
    const [tick, part] = [Math.floor(at / POSE_SIZE), at % POSE_SIZE];
    const before = Math.min(Math.floor(tick / TICKS_PER_POSE), kept.length - 2);
    const share = (tick - kept[before]) / (kept[before + 1] - kept[before]);
    return lerp(values[part][before], values[part][before + 1], share) / STEPS[part];
  });
  return { format: GHOST_FORMAT, course, time, poses };
}

function keptTicks(time: number): number[] {
  const last = Math.floor(time) - 1;
  return Array.from({ length: Math.ceil(last / TICKS_PER_POSE) + 1 }, (_, i) => Math.min(i * TICKS_PER_POSE, last));
}

function differences(values: readonly number[]): number[] {
  return values.map((value, i) => value - (values[i - 1] ?? 0));
}

function sums(values: readonly number[]): number[] {
  let sum = 0;
  return values.map((value) => {
    sum += value;
    return sum;
  });
}

/** The course as a circuit's CSV, in units, which gives the same road at scale 1. */
export function packCourse(course: Course): Uint8Array {
  const tries = TOLERANCES.map((tolerance) => keptSamples(course, tolerance));
  const samples = tries.find(({ length }) => length <= MOST_POINTS) ?? tries[tries.length - 1];
  const rows = samples.map((i) =>
    [course.x[i], -course.z[i], course.halfWidth[i], course.halfWidth[i]]
      .map((value) => Number(value.toFixed(1)))
      .join(),
  );
  return new TextEncoder().encode(['# x_m,y_m,w_tr_right_m,w_tr_left_m', ...rows].join('\n'));
}

/** From each kept sample, goes on as far as a straight piece of road stays within the tolerance. */
function keptSamples({ x, z, halfWidth, width, spacing }: Course, tolerance: number): number[] {
  const count = x.length;
  const fits = (from: number, to: number): boolean => {
    for (let i = from + 1; i < to; i++) {
      const off = (values: Float64Array) =>
        values[i] - lerp(values[from], values[to % count], (i - from) / (to - from));
      if (hypot(off(x), off(z)) > tolerance || Math.abs(off(halfWidth)) > 2 * tolerance) return false;
    }
    return true;
  };
  const longest = clamp(Math.floor((LONGEST_STEP * width) / spacing), 1, count >> 3);
  const kept: number[] = [];
  for (let from = 0, to = 1; from < count; from = to++) {
    kept.push(from);
    while (to < count && to - from < longest && fits(from, to + 1)) to++;
  }
  return kept;
}
