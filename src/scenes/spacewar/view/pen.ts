import { ARENA_REACH, ARENA_SIZE, plus, type Vector } from '../arena.ts';
import { hullAt } from '../hulls.ts';
import type { Beam } from './beam.ts';
import { HULLS, type Ink } from './inks.ts';

/** Draws a line or, from a place to itself, a dot. A brightness above 1 burns toward white. */
export type Pen = (from: Vector, to: Vector, ink: Ink, brightness: number) => void;

/** A place, and a heading. */
export interface Placing extends Vector {
  readonly angle: number;
}

const SHIFTS = [-ARENA_SIZE, 0, ARENA_SIZE];

/** What it draws across an edge of the arena comes in at the opposite one. */
export function wrappingPen(beam: Beam): Pen {
  const shows = (a: number, b: number, shift: number): boolean =>
    Math.min(a, b) + shift <= ARENA_REACH && Math.max(a, b) + shift >= -ARENA_REACH;
  return (from, to, ink, brightness) => {
    for (const x of SHIFTS) {
      if (!shows(from.x, to.x, x)) continue;
      for (const z of SHIFTS) {
        if (shows(from.z, to.z, z)) beam.stroke(plus(from, { x, z }), plus(to, { x, z }), ink, brightness);
      }
    }
  };
}

export function edgesOf(corners: readonly Vector[]): [Vector, Vector][] {
  return corners.map((from, i) => [from, corners[(i + 1) % corners.length]]);
}

export function drawLoop(pen: Pen, corners: readonly Vector[], ink: Ink, brightness: number): void {
  for (const [from, to] of edgesOf(corners)) pen(from, to, ink, brightness);
}

export function drawHull(pen: Pen, side: number, at: Placing, brightness: number): void {
  for (const plate of hullAt(side, at.angle)) {
    const corners = plate.map((corner) => plus(at, corner));
    drawLoop(pen, corners, HULLS[side], brightness);
  }
}
