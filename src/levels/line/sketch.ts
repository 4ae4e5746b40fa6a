import { InputError } from '../../ecs/index.ts';
import type { Sketch } from '../course/build-course.ts';
import { type Loop, loopOf } from '../course/loop.ts';
import type { Point } from './line.ts';

/** A loop of one width all round. */
export const evenLoop = (ring: Point[], width: number) =>
  loopOf(ring.map(({ x, z }) => ({ x, z, halfWidth: width / 2 })));

export const crossingMessage = (place: string) =>
  `The road crosses itself too tightly for a bridge, or runs into itself, at ${place}. Move the points there apart.`;

/** The sketch of a lap that starts at its first point. `placeOf` puts a point in the file's own terms. */
export function sketchOf(loop: Loop, notes: string[], placeOf: (point: Point) => string): Sketch {
  return {
    loop,
    start: { x: loop.x[0], z: loop.z[0], drawn: false },
    grain: 0,
    notes,
    crossingAt: (x, z) => new InputError(crossingMessage(placeOf({ x, z }))),
  };
}
