import { forward, hypot } from 'babylon-arcade';
import { type Motion, placeAfter, relativeMotion, timeOfNearest, type Vector } from '../arena.ts';
import { HULL_RADIUS } from '../hulls.ts';
import type { Skill } from './skills.ts';

/** A torpedo that will pass nearer than this to the ship's centre can hardly miss. */
const SURE_HIT = 13;
/** With fewer ticks left than this, thrust no longer helps. */
const LAST_MOMENT = 8;

/** Something on its way to hit the ship, as seen from it. */
export interface Threat {
  readonly motion: Motion;
  /** Until it is nearest, and where it is then. */
  readonly ticks: number;
  readonly nearest: Vector;
}

/** The first torpedo or ship that will come too near, if this pilot can see it yet. */
export function findThreat(
  self: Motion,
  torpedoes: readonly Motion[],
  ships: readonly Motion[],
  { alertness }: Skill,
): Threat | undefined {
  const within =
    (reach: number) =>
    (other: Motion): Threat[] => {
      const motion = relativeMotion(self, other);
      const ticks = timeOfNearest(motion);
      const nearest = placeAfter(motion, ticks);
      return ticks > 0 && ticks < alertness && hypot(nearest.x, nearest.z) < reach ? [{ motion, ticks, nearest }] : [];
    };
  const threats = [...torpedoes.flatMap(within(HULL_RADIUS)), ...ships.flatMap(within(2 * HULL_RADIUS))];
  return threats.sort((a, b) => a.ticks - b.ticks).at(0);
}

/** The way to thrust: across the threat's path, to the side that it will miss on or, if dead on, the nearer to turn to. */
export function dodge({ motion, nearest }: Threat, heading: number): Vector {
  const across = { x: -motion.velocityZ, z: motion.velocityX };
  const nose = forward(heading, SURE_HIT);
  const side = Math.sign(across.x * (nose.x - nearest.x) + across.z * (nose.z - nearest.z)) || 1;
  return { x: side * across.x, z: side * across.z };
}

export function isTooLate({ ticks, nearest }: Threat): boolean {
  return ticks < LAST_MOMENT && hypot(nearest.x, nearest.z) < SURE_HIT;
}
