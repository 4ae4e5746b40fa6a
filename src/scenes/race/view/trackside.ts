import { type Course, type CoursePoint, lerp, locate } from 'babylon-arcade';
import { beside, distanceToRoad } from '../layout.ts';
import type { Facets, Point } from './facets.ts';
import { BEND, sectionPoint } from './road.ts';

export const STEEL = 0xdfe4ee;
export const DARK = 0x232838;
export const FESTIVE = [0xff5147, 0xffc857, 0x3d9bff, 0xffffff, 0x2fd6a0];

/** How many sections apart each thing comes. */
const EVERY = { chevron: 3, lamp: 11, bunting: 47 };
const BUNTING = { height: 7.5, sag: 1.3, pennant: 1.1 };

/** What stands beside one section: arrows round the outside of a sharp bend, and lamps and bunting on a straight. */
export function addTrackside(facets: Facets, course: Course, section: number): void {
  const point = sectionPoint(course, section);
  const bend = Math.abs(point.curvature);
  const standBeside = (side: number, gap: number): boolean => {
    const place = beside(point, side * (point.halfWidth + gap));
    facets.at({ ...place, heading: point.heading });
    return distanceToRoad(course, place.x, place.z) > gap / 2;
  };

  if (bend > 2 * BEND) {
    const turn = Math.sign(point.curvature);
    const place = beside(point, -turn * (point.halfWidth + 1.8));
    const isClear = !locate(course, place.x, place.z).onRoad;
    // It faces back up the road, to where the driver is when the warning matters.
    const heading = point.heading - 0.7 * turn;
    if (section % EVERY.chevron === 0 && isClear) addChevron(facets.at({ ...place, heading }), turn);
  } else if (section % EVERY.bunting === EVERY.bunting - 1) {
    if (standBeside(1, 0.6) && standBeside(-1, 0.6)) addBunting(facets, point);
  } else if (section % EVERY.lamp === EVERY.lamp - 1 && bend < BEND) {
    const side = section % 2 ? 1 : -1;
    if (standBeside(side, 1)) addLamp(facets, side, FESTIVE[section % 3]);
  }
}

function addChevron(facets: Facets, turn: number): void {
  facets.box(STEEL, [0.1, 0.3], [0, 1.6], [-0.12, 0.12]);
  facets.box(DARK, [0, 0.12], [1.4, 3.6], [-1.2, 1.2]);
  facets.sign(0xffcf3d, -0.03, [1.5, 3.5], [-1.1, 1.1]);
  for (const arm of [-1, 1]) {
    const corners = [
      [0, 0.65],
      [0, 0],
      [0.8, -0.65],
      [0.8, 0],
    ].map(([up, toward]): Point => [-0.06, 2.5 + arm * up, -turn * toward]);
    facets.face(DARK, arm * turn > 0 ? corners : corners.reverse(), { unlit: true });
  }
}

function addLamp(facets: Facets, side: number, colour: number): void {
  const inward = (from: number, to: number) => (side > 0 ? ([from, to] as const) : ([-to, -from] as const));
  facets.box(STEEL, [-0.11, 0.11], [0, 7.4], [-0.11, 0.11]);
  facets.box(STEEL, [-0.08, 0.08], [7.25, 7.4], inward(0, 2));
  facets.box(DARK, [-0.25, 0.25], [7.1, 7.35], inward(1.5, 2.6));
  facets.box(colour, [-0.03, 0.03], [3.4, 6.2], inward(-1.2, -0.15));
}

function addBunting(facets: Facets, point: CoursePoint): void {
  const reach = point.halfWidth + 0.6;
  const count = Math.round((2 * reach) / BUNTING.pennant);
  const hung = (pennant: number, drop: number): Point => {
    const across = lerp(-1, 1, pennant / count);
    return [0, BUNTING.height - BUNTING.sag * (1 - across * across) - drop, across * reach];
  };
  facets.at(point);
  for (const z of [-reach, reach]) facets.box(STEEL, [-0.13, 0.13], [0, BUNTING.height + 0.3], [z - 0.13, z + 0.13]);
  for (let i = 0; i < count; i++) {
    const corners = [hung(i, 0), hung(i + 0.5, BUNTING.pennant), hung(i + 1, 0)];
    for (const way of [corners, corners.toReversed()]) facets.face(FESTIVE[i % FESTIVE.length], way, { unlit: true });
  }
}
