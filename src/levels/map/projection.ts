import { cos, DEGREE, wrapAngle } from '../../ecs/index.ts';
import type { Point } from '../line/line.ts';

/** The Earth's mean radius, in metres. */
const RADIUS = 6_371_009;

/** Longitude and latitude, in degrees. */
export type Position = readonly [longitude: number, latitude: number, ...rest: number[]];

export const isOnEarth = ([longitude, latitude]: Position) => Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90;

/** Metres east and south of an origin. This is the sinusoidal projection, which is true near its origin. */
export function project([longitude, latitude]: Position, origin: Position): Point {
  return {
    x: RADIUS * wrapAngle((longitude - origin[0]) * DEGREE) * cos(latitude * DEGREE),
    z: RADIUS * (origin[1] - latitude) * DEGREE,
  };
}

/** A projected point in words, as a map's search box takes it. */
export function placeOf({ x, z }: Point, origin: Position): string {
  const latitude = origin[1] - z / RADIUS / DEGREE;
  const longitude = wrapAngle(origin[0] * DEGREE + x / RADIUS / cos(latitude * DEGREE)) / DEGREE;
  return `latitude ${latitude.toFixed(5)}, longitude ${longitude.toFixed(5)}`;
}
