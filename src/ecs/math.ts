// `Math.sin`, `cos` and `atan2` differ in the last bit between JavaScript engines. These do not.
import exactAtan2 from '@stdlib/math-base-special-atan2';
import exactCos from '@stdlib/math-base-special-cos';
import exactSin from '@stdlib/math-base-special-sin';

/** Ticks in one second of game time. */
export const TICKS_PER_SECOND = 60;

/** One degree, in radians. */
export const DEGREE = Math.PI / 180;

/** A full turn, in radians. */
export const TURN = 2 * Math.PI;

/** The sine of an angle in radians, with the same bits in every engine. */
export const sin: (angle: number) => number = exactSin;

/** The cosine of an angle in radians, with the same bits in every engine. */
export const cos: (angle: number) => number = exactCos;

/** `Math.atan2`, with the same bits in every engine. */
export const atan2: (y: number, x: number) => number = exactAtan2;

/** The length of the vector (x, z), with the same bits in every engine. */
export function hypot(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

/** The nearest number to `value` between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** `from` when `fraction` is 0, `to` when it is 1, and a straight line through both. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** The same direction as `angle`, between -π and π. `wrapAngle(to - from)` is the shorter turn. */
export function wrapAngle(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

/** The heading, in radians, that points along the vector (x, z). */
export function headingOf(x: number, z: number): number {
  return atan2(-z, x);
}

/** The vector of the given length that a heading points along. Heading 0 is +x, and π/2 is -z. */
export function forward(heading: number, length = 1): { x: number; z: number } {
  return { x: cos(heading) * length, z: -sin(heading) * length };
}
