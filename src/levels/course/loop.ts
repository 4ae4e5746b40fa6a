import { headingOf, hypot, lerp, wrapAngle } from '../../ecs/index.ts';

/** A closed centre line, in the file's own pixels or metres. The last point joins the first. */
export interface Loop {
  x: Float64Array;
  z: Float64Array;
  halfWidth: Float64Array;
}

/** The index that `index` comes to in a ring of `count`. */
export function wrap(index: number, count: number): number {
  return ((index % count) + count) % count;
}

export function mean(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function loopOf(points: { x: number; z: number; halfWidth: number }[]): Loop {
  return {
    x: Float64Array.from(points, (point) => point.x),
    z: Float64Array.from(points, (point) => point.z),
    halfWidth: Float64Array.from(points, (point) => point.halfWidth),
  };
}

/** The distance from each point to the next. */
export function stepsOf({ x, z }: Loop): Float64Array {
  return x.map((_, i) => hypot(x[(i + 1) % x.length] - x[i], z[(i + 1) % x.length] - z[i]));
}

export function lengthOf(loop: Loop): number {
  return mean(stepsOf(loop)) * loop.x.length;
}

/** The mean half width by distance, so that it holds for points at any spacing. */
export function meanHalfWidth(loop: Loop): number {
  const steps = stepsOf(loop);
  return mean(steps.map((step, i) => step * loop.halfWidth[i])) / mean(steps);
}

export function headingsOf({ x, z }: Loop): Float64Array {
  return x.map((_, i) => {
    const before = wrap(i - 1, x.length);
    const after = (i + 1) % x.length;
    return headingOf(x[after] - x[before], z[after] - z[before]);
  });
}

/** Radians turned at each point; positive to the left. */
export function turnsOf({ x, z }: Loop): Float64Array {
  const onward = x.map((_, i) => headingOf(x[(i + 1) % x.length] - x[i], z[(i + 1) % x.length] - z[i]));
  return onward.map((heading, i) => wrapAngle(heading - onward[wrap(i - 1, x.length)]));
}

/** The same line from the same first point, with its points evenly spread, at most `spacing` apart. */
export function resample(loop: Loop, spacing: number): Loop {
  const steps = stepsOf(loop);
  const length = mean(steps) * steps.length;
  const count = Math.ceil(length / spacing);
  const even = { x: new Float64Array(count), z: new Float64Array(count), halfWidth: new Float64Array(count) };
  let from = 0;
  let passed = 0;
  for (let i = 0; i < count; i++) {
    const along = (i * length) / count;
    while (passed + steps[from] <= along) passed += steps[from++];
    const to = (from + 1) % steps.length;
    const fraction = (along - passed) / steps[from];
    even.x[i] = lerp(loop.x[from], loop.x[to], fraction);
    even.z[i] = lerp(loop.z[from], loop.z[to], fraction);
    even.halfWidth[i] = lerp(loop.halfWidth[from], loop.halfWidth[to], fraction);
  }
  return even;
}

/** Averages a ring of values with their neighbours. Each pass reaches one further: σ = √(passes / 2) samples. */
export function blur(values: Float64Array, passes: number): Float64Array {
  const ring = values.slice();
  const last = ring.length - 1;
  for (let pass = 0; pass < passes; pass++) {
    const first = ring[0];
    let before = ring[last];
    for (let i = 0; i <= last; i++) {
      const here = ring[i];
      ring[i] = (before + 2 * here + (i < last ? ring[i + 1] : first)) / 4;
      before = here;
    }
  }
  return ring;
}

/** The greatest of a ring's values within `reach` samples of each, and at least 0. */
export function mostNearby(values: Float64Array, reach: number): Float64Array {
  return values.map((_, i) => {
    let most = 0;
    for (let other = i - reach; other <= i + reach; other++) most = Math.max(most, values[wrap(other, values.length)]);
    return most;
  });
}
