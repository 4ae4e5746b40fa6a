import { clamp, hypot, lerp, wrapAngle } from '../../ecs/index.ts';
import { buildCircleTree, type CircleTree, nearestDisc } from './circle-tree.ts';
import { BORDER_WIDTH, type Course } from './course.ts';
import { wrap } from './loop.ts';

/** The road at one distance along the lap. */
export interface CoursePoint {
  /** The distance from the start, in units: at least 0, and less than the course's length. */
  along: number;
  /** The ideal point, midway between the borders, in units. */
  x: number;
  z: number;
  /** The driving direction, in radians between -π and π. */
  heading: number;
  /** Radians turned for each unit driven; positive to the left. */
  curvature: number;
  /** From the ideal point to the road's edge on either side, in units. */
  halfWidth: number;
  /**
   * The road's height above the ground, in units: 0 except on a bridge and its ramps.
   * @since 1.1
   */
  y: number;
  /**
   * Units climbed for each unit driven.
   * @since 1.1
   */
  slope: number;
}

/** Where something is on a course: the road beside it, and how it lies across that road. */
export interface CoursePlace extends CoursePoint {
  /** The distance from the ideal point, in units; positive on the driver's left. */
  offset: number;
  /** The nearest point of the road's edge on the driver's left, in units. */
  left: { x: number; z: number };
  /** The nearest point of the road's edge on the driver's right, in units. */
  right: { x: number; z: number };
  /** Whether it is on the road, counting the borders as road. */
  onRoad: boolean;
  /** Whether it is on the road and on neither border. */
  insideBorders: boolean;
}

/** The most samples that a search walks along the road, which keeps it to constant time. */
const MAX_WALK = 64;

const trees = new WeakMap<Course, CircleTree>();

/** The road at a distance in units from the start. Any distance will do: it wraps around the lap. */
export function pointAt(course: Course, along: number): CoursePoint {
  const samples = along / course.spacing;
  const whole = Math.floor(samples);
  return pointBetween(course, wrap(whole, course.x.length), samples - whole);
}

/**
 * Where the point (x, z) is on the course. With `near`, the `along` that it last had, the answer stays with that
 * stretch even when another is closer, and takes constant time. Without, it is for the stretch that the point is on or
 * nearest to, and takes logarithmic time.
 */
export function locate(course: Course, x: number, z: number, near?: number): CoursePlace {
  const count = course.x.length;
  let sample = near === undefined ? -1 : walk(course, wrap(Math.floor(near / course.spacing), count), x, z);
  if (sample < 0) {
    const nearest = nearestDisc(treeOf(course), x, z);
    sample = walk(course, nearest, x, z);
    if (sample < 0) sample = nearest;
  }
  const next = (sample + 1) % count;
  const past = distancePast(course, sample, x, z);
  const fraction = clamp(past / (past - distancePast(course, next, x, z)) || 0, 0, 1);
  const point = pointBetween(course, sample, fraction);
  const leftX = lerp(course.leftX[sample], course.leftX[next], fraction) - point.x;
  const leftZ = lerp(course.leftZ[sample], course.leftZ[next], fraction) - point.z;
  const distance = hypot(x - point.x, z - point.z);
  return {
    along: point.along,
    x: point.x,
    z: point.z,
    heading: point.heading,
    curvature: point.curvature,
    halfWidth: point.halfWidth,
    y: point.y,
    slope: point.slope,
    offset: (x - point.x) * leftX + (z - point.z) * leftZ < 0 ? -distance : distance,
    left: nearestOnEdge(course.leftX, course.leftZ, sample, x, z),
    right: nearestOnEdge(course.rightX, course.rightZ, sample, x, z),
    onRoad: distance <= point.halfWidth,
    insideBorders: distance <= point.halfWidth - BORDER_WIDTH,
  };
}

function treeOf(course: Course): CircleTree {
  const tree = trees.get(course) ?? buildCircleTree(course.x, course.z, course.halfWidth);
  trees.set(course, tree);
  return tree;
}

function pointBetween(course: Course, sample: number, fraction: number): CoursePoint {
  const { x, y, z, heading, curvature, halfWidth } = course;
  const next = (sample + 1) % x.length;
  const along = (sample + fraction) * course.spacing;
  return {
    along: along < course.length ? along : 0,
    x: lerp(x[sample], x[next], fraction),
    z: lerp(z[sample], z[next], fraction),
    heading: wrapAngle(heading[sample] + wrapAngle(heading[next] - heading[sample]) * fraction),
    curvature: lerp(curvature[sample], curvature[next], fraction),
    halfWidth: lerp(halfWidth[sample], halfWidth[next], fraction),
    y: y ? lerp(y[sample], y[next], fraction) : 0,
    slope: y ? lerp(slopeAt(y, sample), slopeAt(y, next), fraction) / course.spacing : 0,
  };
}

/** The rise for each sample, taken from both neighbours so that it never jumps. */
function slopeAt(y: Float64Array, sample: number): number {
  return (y[(sample + 1) % y.length] - y[wrap(sample - 1, y.length)]) / 2;
}

/** How far a point is beyond the line across the road at a sample. Unlike a projection on segments, this never jumps. */
function distancePast(course: Course, sample: number, x: number, z: number): number {
  const leftX = course.leftX[sample] - course.x[sample];
  const leftZ = course.leftZ[sample] - course.z[sample];
  return ((z - course.z[sample]) * leftX - (x - course.x[sample]) * leftZ) / course.halfWidth[sample];
}

/** Follows the road to the sample that a point has passed last, or gives -1 when that is too far. */
function walk(course: Course, from: number, x: number, z: number): number {
  const count = course.x.length;
  let sample = from;
  for (let step = 0; step < MAX_WALK; step++) {
    const next = (sample + 1) % count;
    if (distancePast(course, sample, x, z) < 0) sample = wrap(sample - 1, count);
    else if (distancePast(course, next, x, z) >= 0) sample = next;
    else return sample;
  }
  return -1;
}

/** Slides along an edge, from the segment beside the point, for as long as that brings it closer. */
function nearestOnEdge(xs: Float64Array, zs: Float64Array, from: number, x: number, z: number) {
  let sample = from;
  let direction = 0;
  for (let step = 0; ; step++) {
    const next = (sample + 1) % xs.length;
    const dx = xs[next] - xs[sample];
    const dz = zs[next] - zs[sample];
    const fraction = ((x - xs[sample]) * dx + (z - zs[sample]) * dz) / (dx * dx + dz * dz);
    const onward = Number(fraction > 1) - Number(fraction < 0);
    if (onward === 0 || onward === -direction || step === MAX_WALK) {
      const within = clamp(fraction, 0, 1);
      return { x: xs[sample] + dx * within, z: zs[sample] + dz * within };
    }
    direction = onward;
    sample = wrap(sample + onward, xs.length);
  }
}
