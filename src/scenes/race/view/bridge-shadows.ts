import type { Scene } from '@babylonjs/core/scene.js';
import type { Course, CoursePoint } from 'babylon-arcade';
import { FaceBuilder, type Point } from 'babylon-arcade/view';
import { KERB_HEIGHT, LEDGE } from '../bridges.ts';
import { SUN } from './facets.ts';
import { shadowMaterial } from './materials.ts';
import { pointBeside, sectionCount, sectionPoint, strip } from './sections.ts';

/** A shadow lies this far above what it falls on, in units. */
const LIFT = 0.02;

/** Where the sun's ray through a point is at another height. */
function alongSunray([x, y, z]: Point, height: number): Point {
  const way = (height - y) / SUN[1];
  return [x + SUN[0] * way, height, z + SUN[2] * way];
}

/** The shadows that all ramps and decks cast on the ground, as one mesh. */
export function createBridgeShadows(scene: Scene, course: Course): void {
  if (!course.y) return;
  const faces = new FaceBuilder();
  const cast = (point: CoursePoint) =>
    [-1, 1].map((side) => alongSunray(pointBeside(point, side * (point.halfWidth + LEDGE), 0), LIFT));
  for (let section = 0; section < sectionCount(course); section += 0.5) {
    const [from, to] = [section, section + 0.5].map((at) => sectionPoint(course, at));
    if (Math.min(from.y, to.y) > KERB_HEIGHT / 2) faces.face(0, strip(1, cast(from), cast(to)));
  }
  faces.toMesh('bridge shadows', shadowMaterial(scene)).alphaIndex = 0;
}
