import { hypot, lerp } from '../../ecs/index.ts';
import { buildCircleTree } from '../course/circle-tree.ts';

/** A point in the file's own metres or units, as seen from above: x to the right, and z down the page. */
export interface Point {
  x: number;
  z: number;
}

export const distance = (a: Point, b: Point) => hypot(b.x - a.x, b.z - a.z);

export const between = (a: Point, b: Point, share: number) => ({ x: lerp(a.x, b.x, share), z: lerp(a.z, b.z, share) });

export const lastOf = <Item>(items: readonly Item[]) => items[items.length - 1];

/** The distance from each point to the next. */
export const stepsAlong = (line: Point[]) => line.slice(1).map((point, i) => distance(line[i], point));

export const lengthAlong = (line: Point[]) => stepsAlong(line).reduce((sum, step) => sum + step, 0);

export const lengthAround = (ring: Point[]) => lengthAlong(ring) + distance(lastOf(ring), ring[0]);

export const longestStep = (line: Point[]) => stepsAlong(line).reduce((a, b) => Math.max(a, b), 0);

export const median = (values: number[]) => Float64Array.from(values).sort()[values.length >> 1];

/** The line without the points that repeat the one before them. */
export function withoutRepeats<Each extends Point>(line: Each[]): Each[] {
  return line.filter((point, i) => i === 0 || distance(line[i - 1], point) > 0);
}

/** The cosine of the angle between the way from `a` to `b` and the way from `c` to `d`. */
export function alignment(a: Point, b: Point, c: Point, d: Point): number {
  return ((b.x - a.x) * (d.x - c.x) + (b.z - a.z) * (d.z - c.z)) / (distance(a, b) * distance(c, d)) || 0;
}

export function boundsOf(points: Point[]): { x: number; z: number; width: number; height: number } {
  const least = (axis: keyof Point) => points.reduce((value, point) => Math.min(value, point[axis]), Infinity);
  const most = (axis: keyof Point) => points.reduce((value, point) => Math.max(value, point[axis]), -Infinity);
  const [x, z] = [least('x'), least('z')];
  return { x, z, width: most('x') - x, height: most('z') - z };
}

/** The diagonal of the box around the points. Unlike a line's length, it does not grow with each lap. */
export function extentOf(points: Point[]): number {
  const { width, height } = boundsOf(points);
  return hypot(width, height);
}

/** A point on a line, with the index of the line's own point that it is at or past. */
export interface Sample extends Point {
  after: number;
}

/** Points evenly spread along a line, at most `spacing` apart, from its first point to its last. */
export function samplesOf(line: Point[], spacing: number): Sample[] {
  const steps = stepsAlong(line);
  const length = lengthAlong(line);
  const count = Math.ceil(length / spacing);
  let after = 0;
  let passed = 0;
  const samples = Array.from({ length: count }, (_, i) => {
    const along = (i * length) / count;
    while (passed + steps[after] <= along) passed += steps[after++];
    return { ...between(line[after], line[after + 1], (along - passed) / steps[after]), after };
  });
  return [...samples, { x: lastOf(line).x, z: lastOf(line).z, after: line.length - 1 }];
}

export const treeOf = (points: Point[]) =>
  buildCircleTree(
    Float64Array.from(points, ({ x }) => x),
    Float64Array.from(points, ({ z }) => z),
  );

/** The area inside a ring that does not cross itself. */
export function areaOf(ring: Point[]): number {
  const twice = ring.reduce(
    (sum, a, i) => sum + a.x * ring[(i + 1) % ring.length].z - a.z * ring[(i + 1) % ring.length].x,
    0,
  );
  return Math.abs(twice) / 2;
}
