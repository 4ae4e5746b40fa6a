import { BORDER_WIDTH, type Course, type CoursePoint, clamp, cos, lerp, locate, sin } from 'babylon-arcade';

/** The underside of the start gantry's beam, in units. */
export const GANTRY_HEIGHT = 6;
export const FLAG_HEIGHT = GANTRY_HEIGHT + 4.6;

/** The blocks that stand on both borders, in units. */
export const BLOCK = { height: 1, base: BORDER_WIDTH, top: 0.7 * BORDER_WIDTH };

/** Hills begin this many tiles from the road, so that no tile that the road crosses is raised. */
const FLAT_TILES = 1.6;
const FOOTHILL_TILES = 6;
const HILL_HEIGHT = 34;
const SMALLEST_TILE = 16;

/** The point `offset` units to the driver's left of an ideal point. */
export function beside({ x, z, heading }: CoursePoint, offset: number): { x: number; z: number } {
  return { x: x - sin(heading) * offset, z: z - cos(heading) * offset };
}

/** How far the gantry's posts stand from the ideal point, in units. */
export function gantryOffset(course: Course): number {
  return course.halfWidth[0] + 0.6;
}

/** The side of one square of the ground's grid, in units. */
export function tileSize(course: Course): number {
  return Math.max(SMALLEST_TILE, course.width / 2);
}

/** How far a point is outside the nearest stretch of road, in units: negative on it. */
export function distanceToRoad(course: Course, x: number, z: number): number {
  const { offset, halfWidth } = locate(course, x, z);
  return Math.abs(offset) - halfWidth;
}

/** The height of one corner of the ground's grid, in units. */
export function cornerHeight(course: Course, column: number, row: number): number {
  const tile = tileSize(course);
  const rise = clamp((distanceToRoad(course, column * tile, row * tile) / tile - FLAT_TILES) / FOOTHILL_TILES, 0, 1);
  const swell = sin(0.37 * column + 1.9 * sin(0.23 * row + course.length)) * cos(0.31 * row + 1.3 * sin(0.19 * column));
  const roughness = sin(12.9 * column + 78.2 * row * column + 4.1 * row);
  return HILL_HEIGHT * rise * rise * (3 - 2 * rise) * (0.55 + 0.45 * swell + 0.05 * roughness);
}

/** The height of the ground, whose tiles are each two flat triangles, in units. */
export function groundHeight(course: Course, x: number, z: number): number {
  const tile = tileSize(course);
  const column = Math.floor(x / tile);
  const row = Math.floor(z / tile);
  const across = x / tile - column;
  const down = z / tile - row;
  const first = cornerHeight(course, column, row);
  const middle = across > down ? cornerHeight(course, column + 1, row) : cornerHeight(course, column, row + 1);
  const last = cornerHeight(course, column + 1, row + 1);
  return lerp(first, middle, Math.max(across, down)) + (last - middle) * Math.min(across, down);
}
