// The ships' outlines, and when two meet. What is drawn is exactly what can be hit, and the whole of a tick's movement
// counts, so nothing is fast enough to slip through.
import { clamp, type Entity, forward, Heading, hypot, type ReadonlyWorld } from 'babylon-arcade';
import { dot, type Motion, placeAfter, relativeMotion, timeOfNearest, type Vector, wrap } from './arena.ts';
import { NEEDLE, Ship } from './components.ts';

/** The corners of a convex piece, in order. */
type Plate = readonly Vector[];

/** Units from a ship's centre to its nose and to its engine, and to the farthest corner of either hull. */
export const NOSE = 30;
export const TAIL = -18;
export const HULL_RADIUS = 32;

export const pointsOf = (...corners: [x: number, z: number][]): Plate => corners.map(([x, z]) => ({ x, z }));
const withMirror = (fin: Plate): Plate[] => [fin, fin.map(({ x, z }) => ({ x, z: -z }))];

// Both point along +x.
const WEDGE_HULL = [
  pointsOf([NOSE, 0], [-6, 10], [TAIL, 6], [TAIL, -6], [-6, -10]),
  ...withMirror(pointsOf([-6, 10], [-25, 18], [TAIL, 6])),
];
const NEEDLE_HULL = [
  pointsOf([NOSE, 0], [19, 5], [TAIL, 5], [TAIL, -5], [19, -5]),
  ...withMirror(pointsOf([-3, 5], [-14, 15], [-27, 15], [TAIL, 5])),
];

/** A side's hull around (0, 0), turned to a heading. */
export function hullAt(side: number, heading: number): Plate[] {
  const ahead = forward(heading);
  const turn = ({ x, z }: Vector): Vector => ({ x: x * ahead.x - z * ahead.z, z: x * ahead.z + z * ahead.x });
  return (side === NEEDLE ? NEEDLE_HULL : WEDGE_HULL).map((corners) => corners.map(turn));
}

export function hullOf(world: ReadonlyWorld, ship: Entity): Plate[] {
  return hullAt(world.columns(Ship).side[ship], world.columns(Heading).angle[ship]);
}

/** The outline of a torpedo. */
export const POINT: readonly Plate[] = [[{ x: 0, z: 0 }]];

/** How `b` moved past `a` in this tick, from where it began. Both have moved already, and may have crossed an edge. */
export function passOf(a: Motion, b: Motion): Motion {
  const now = relativeMotion(a, b);
  const { velocityX, velocityZ } = now;
  const midway = placeAfter(now, -0.5);
  return { x: wrap(midway.x) - velocityX / 2, z: wrap(midway.z) - velocityZ / 2, velocityX, velocityZ };
}

/** The least distance between the two centres during a pass. */
export function nearestOf(pass: Motion): number {
  const { x, z } = placeAfter(pass, clamp(timeOfNearest(pass), 0, 1));
  return hypot(x, z);
}

/** The fraction of the tick at which `moving` first touches `still`. Infinity if it does not. */
export function timeOfTouch(still: readonly Plate[], moving: readonly Plate[], pass: Motion): number {
  return Math.min(...still.flatMap((a) => moving.map((b) => timeOfPlateTouch(a, b, pass))));
}

/** Two convex plates overlap exactly while their shadows overlap on the line across each of their edges. */
function timeOfPlateTouch(still: Plate, moving: Plate, pass: Motion): number {
  let first = 0;
  let last = 1;
  for (const axis of [...acrossEdges(still), ...acrossEdges(moving)]) {
    const stillShadow = still.map((corner) => dot(corner, axis));
    const movingShadow = moving.map((corner) => dot(corner, axis) + dot(pass, axis));
    const leastShift = Math.min(...stillShadow) - Math.max(...movingShadow);
    const mostShift = Math.max(...stillShadow) - Math.min(...movingShadow);
    const shift = pass.velocityX * axis.x + pass.velocityZ * axis.z;
    if (shift !== 0) {
      first = Math.max(first, Math.min(leastShift / shift, mostShift / shift));
      last = Math.min(last, Math.max(leastShift / shift, mostShift / shift));
    } else if (leastShift > 0 || mostShift < 0) return Infinity;
  }
  return first <= last ? first : Infinity;
}

function acrossEdges(corners: Plate): Vector[] {
  return corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length];
    return { x: from.z - to.z, z: to.x - from.x };
  });
}
