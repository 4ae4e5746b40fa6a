import { BORDER_WIDTH, type Course, clamp, hypot, lerp } from 'babylon-arcade';
import { CAR_WIDTH } from '../components.ts';
import { BRAKING, cornerSpeed, pullAt } from '../physics.ts';

/** The fast way round, with one entry for each sample of the course. */
interface RacingLine {
  /** Units to the left of the ideal point. */
  readonly offset: Float64Array;
  /** The greatest speed from which every bend ahead can still be taken, in units a tick. */
  readonly speed: Float64Array;
  /** A flying lap along it, as fast as the engine allows, in ticks. */
  readonly lapTime: number;
}

/** What a driver leaves between the car's side and a border, in units. */
const CLEARANCE = 1.2;
/** The line is straightened over long stretches first and then over shorter ones, in samples. */
const STRIDES = [12, 8, 4, 2, 1];
const PASSES = 30;
/** A stride must be a small part of the lap, or the bend through three points means nothing. */
const LEAST_STRIDES_IN_LAP = 12;
/** The shares of the tyres and of the brakes that are planned for. The rest is for corrections. */
const CORNERING_USED = 0.94;
const BRAKING_USED = 0.85;

const lines = new WeakMap<Course, RacingLine>();

/** How far from the ideal point a driver goes, in units. */
export function usableOffset(halfWidth: number): number {
  return Math.max(halfWidth - BORDER_WIDTH - CAR_WIDTH / 2 - CLEARANCE, 0);
}

export function racingLineOf(course: Course): RacingLine {
  const line = lines.get(course) ?? planLine(course);
  lines.set(course, line);
  return line;
}

/** One of a racing line's arrays, read at any distance along the lap. */
export function valueAlong(course: Course, values: Float64Array, along: number): number {
  const samples = along / course.spacing;
  const whole = Math.floor(samples);
  const sample = ((whole % values.length) + values.length) % values.length;
  return lerp(values[sample], values[(sample + 1) % values.length], samples - whole);
}

/** Moves each point sideways until it bends as much as its neighbours do, which opens every corner as far as it goes. */
function planLine(course: Course): RacingLine {
  const count = course.x.length;
  const offset = new Float64Array(count);
  const x = course.x.slice();
  const z = course.z.slice();
  const step = (from: number, by: number) => (from + by + count) % count;
  const span = (a: number, b: number) => hypot(x[b] - x[a], z[b] - z[a]);
  const bendAt = (i: number, stride: number) => {
    const a = step(i, -stride);
    const b = step(i, stride);
    const area = (z[i] - z[a]) * (x[b] - x[i]) - (x[i] - x[a]) * (z[b] - z[i]);
    return (2 * area) / (span(a, i) * span(i, b) * span(a, b));
  };

  for (const stride of STRIDES.filter((each) => each * LEAST_STRIDES_IN_LAP <= count)) {
    for (let turn = 0; turn < PASSES * count; turn++) {
      const i = turn % count;
      const before = step(i, -stride);
      const after = step(i, stride);
      const excess = bendAt(i, stride) - (bendAt(before, stride) + bendAt(after, stride)) / 2;
      const room = usableOffset(course.halfWidth[i]);
      offset[i] = clamp(offset[i] + (excess * span(before, i) * span(i, after)) / 3, -room, room);
      x[i] = lerp(course.x[i], course.leftX[i], offset[i] / course.halfWidth[i]);
      z[i] = lerp(course.z[i], course.leftZ[i], offset[i] / course.halfWidth[i]);
    }
  }

  const speed = offset.map((_, i) => cornerSpeed(bendAt(i, 2) / CORNERING_USED));
  // Twice round, since the braking for the first bend may begin before the start line.
  for (let turn = 2 * count - 1; turn >= 0; turn--) {
    const i = turn % count;
    const next = step(i, 1);
    speed[i] = Math.min(speed[i], Math.sqrt(speed[next] * speed[next] + 2 * BRAKING * BRAKING_USED * span(i, next)));
  }
  return { offset, speed, lapTime: timeLap(speed, (i) => span(i, step(i, 1))) };
}

/** Times the second of two laps, so that it begins at speed. */
function timeLap(limits: Float64Array, lengthOf: (sample: number) => number): number {
  let speed = limits[0];
  let time = 0;
  for (let turn = 0; turn < 2 * limits.length; turn++) {
    const i = turn % limits.length;
    speed = Math.min(Math.sqrt(speed * speed + 2 * pullAt(speed) * lengthOf(i)), limits[i]);
    if (turn >= limits.length) time += lengthOf(i) / speed;
  }
  return time;
}
