// The ships' outlines. What is drawn is exactly what can be hit.
import { type Entity, forward, Heading, type ReadonlyWorld } from 'babylon-arcade';
import type { Vector } from './arena.ts';
import { NEEDLE, Ship } from './components.ts';

/** The corners of a convex piece, in order. */
export type Plate = readonly Vector[];

/** Units from a ship's centre to its nose and to its engine, and to the farthest corner of either hull. */
export const NOSE = 30;
export const TAIL = -18;
export const HULL_RADIUS = 32;

const plate = (...corners: [x: number, z: number][]): Plate => corners.map(([x, z]) => ({ x, z }));
const withMirror = (fin: Plate): Plate[] => [fin, fin.map(({ x, z }) => ({ x, z: -z }))];

// Both point along +x.
const WEDGE_HULL = [
  plate([NOSE, 0], [-6, 10], [TAIL, 6], [TAIL, -6], [-6, -10]),
  ...withMirror(plate([-6, 10], [-25, 18], [TAIL, 6])),
];
const NEEDLE_HULL = [
  plate([NOSE, 0], [19, 5], [TAIL, 5], [TAIL, -5], [19, -5]),
  ...withMirror(plate([-3, 5], [-14, 15], [-27, 15], [TAIL, 5])),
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
