import { forward, hypot } from '../../ecs/index.ts';
import { buildCircleTree, forDiscsNear } from './circle-tree.ts';
import { blur, headingsOf, type Loop, lengthOf, mostNearby, resample, wrap } from './loop.ts';

/** A bend is eased until the road's half width is at most this many times its radius. Narrowing does the rest. */
const EASED_TIGHTNESS = 1.15;
const EASING_ROUNDS = 24;
const EASING_PASSES = 4;
/** How far the easing of a bend fades out along the road, as passes of `blur`. */
const EASING_SPREAD = 24;

/** A blur that gives back what it took from the curves, so that bends keep their radius. */
function blurWithoutShrinking(values: Float64Array, passes: number): Float64Array {
  const blurred = blur(values, passes);
  const twice = blur(blurred, passes);
  return blurred.map((value, i) => 2 * value - twice[i]);
}

/** 1 at each point where the bend is too tight for the road's width, and 0 elsewhere. */
function tightPoints(loop: Loop): Float64Array {
  const { x, z, halfWidth } = loop;
  const step = lengthOf(loop) / x.length;
  return x.map((_, i) => {
    const before = wrap(i - 1, x.length);
    const after = (i + 1) % x.length;
    const curvature = hypot(x[before] - 2 * x[i] + x[after], z[before] - 2 * z[i] + z[after]) / (step * step);
    return Number(curvature * halfWidth[i] > EASED_TIGHTNESS);
  });
}

/** Takes out wobbles shorter than about `grain`, and rounds sharp corners. The result's points are `spacing` apart. */
export function smoothLoop(rough: Loop, spacing: number, grain: number): Loop {
  const even = resample(rough, spacing);
  const passes = Math.ceil(2 * (grain / spacing) * (grain / spacing));
  const x = blurWithoutShrinking(even.x, passes);
  const z = blurWithoutShrinking(even.z, passes);
  let loop = resample({ x, z, halfWidth: blur(even.halfWidth, passes) }, spacing);
  for (let round = 0; round < EASING_ROUNDS; round++) {
    const tight = tightPoints(loop);
    if (!tight.includes(1)) break;
    const weights = blur(tight, EASING_SPREAD).map((share) => Math.min(1, 4 * share));
    const ease = (values: Float64Array) =>
      blurWithoutShrinking(values, EASING_PASSES).map((eased, i) => values[i] + (eased - values[i]) * weights[i]);
    loop = resample({ x: ease(loop.x), z: ease(loop.z), halfWidth: loop.halfWidth }, spacing);
  }
  // Resampling puts points on chords, which leaves a ripple in the curvature.
  return { ...loop, x: blurWithoutShrinking(loop.x, 2), z: blurWithoutShrinking(loop.z, 2) };
}

/** The share of its room that the road may take, which leaves a verge inside hairpins and between stretches. */
export const ROOM_USED = 0.92;
/** The samples over which the road narrows for a tight place. */
const TAPER = 3;

/**
 * The greatest half width that each point could have: the radius of the largest circle that touches the centre line
 * there and holds no other part of it. This one measure covers both tight bends and neighbouring stretches.
 * Samples that are `bridged` take no room from each other.
 */
export function roomAround(loop: Loop, bridged: (a: number, b: number) => boolean): Float64Array {
  const { x, z, halfWidth } = loop;
  const tree = buildCircleTree(x, z);
  return headingsOf(loop).map((heading, i) => {
    const ahead = forward(heading);
    let room = halfWidth[i] / ROOM_USED;
    forDiscsNear(tree, x[i], z[i], 2 * room, (other) => {
      const dx = x[other] - x[i];
      const dz = z[other] - z[i];
      const radius = (dx * dx + dz * dz) / (2 * Math.abs(dx * ahead.z - dz * ahead.x));
      if (radius < room && !bridged(i, other)) room = radius;
    });
    return room;
  });
}

/** Half widths that narrow gently to stay within the room, so that no border folds or runs into another. */
export function halfWidthsWithin(room: Float64Array, wanted: Float64Array): Float64Array {
  const excess = wanted.map((halfWidth, i) => halfWidth - room[i] * ROOM_USED);
  const narrowing = blur(mostNearby(excess, TAPER), TAPER);
  return wanted.map((halfWidth, i) => Math.max(halfWidth - narrowing[i], Math.min(halfWidth, room[i]) / 2));
}
