import { forward, hypot } from 'babylon-arcade';
import { between, type Motion, placeAfter, relativeMotion, type Sun, timeOfNearest, type Vector } from '../arena.ts';
import { forecast } from '../forecast.ts';

/** Something that will pass nearer than this to the ship's centre can hardly miss. */
const SURE_HIT = 13;
/** With fewer ticks left than this, thrust no longer helps. */
const LAST_MOMENT = 8;
/** The steps of the forecast of its own fall. */
const STEPS = 4;

/** Something on its way to pass the ship, as seen from it. */
export interface Threat {
  readonly motion: Motion;
  /** Until it is nearest. */
  readonly ticks: number;
  readonly nearest: Vector;
  readonly miss: number;
}

/** Those of `others` that will be nearest within the `horizon` of ticks. `suns` pull the ship, but not them. */
export function findThreats(self: Motion, others: readonly Motion[], suns: readonly Sun[], horizon: number): Threat[] {
  return others.flatMap((other) => {
    const motion = relativeMotion(self, other);
    const ticks = timeOfNearest(motion);
    if (ticks <= 0 || ticks >= horizon) return [];
    const place = forecast(self, suns, ticks, ticks / STEPS).at(-1) ?? self;
    const nearest = between(place, placeAfter(other, ticks));
    return [{ motion, ticks, nearest, miss: hypot(nearest.x, nearest.z) }];
  });
}

/** The way to thrust: across the threat's path, to the side that it will miss on or, if dead on, the nearer to turn to. */
export function dodge({ motion, nearest }: Threat, heading: number): Vector {
  const across = { x: -motion.velocityZ, z: motion.velocityX };
  const nose = forward(heading, SURE_HIT);
  const side = Math.sign(across.x * (nose.x - nearest.x) + across.z * (nose.z - nearest.z)) || 1;
  return { x: side * across.x, z: side * across.z };
}

export function isTooLate({ ticks, miss }: Threat): boolean {
  return ticks < LAST_MOMENT && miss < SURE_HIT;
}
