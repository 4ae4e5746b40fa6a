import { clamp, hypot } from 'babylon-arcade';
import { between, dot, type Motion, SUN_RADIUS, type Sun, type Vector } from '../arena.ts';
import { forecast } from '../forecast.ts';
import type { Skill } from './skills.ts';

/** Ticks between the places of a forecast. */
const STRIDE = 5;
/** Units that it keeps between its path and a sun's edge. */
const CLEARANCE = 55;
/** The orbit that it cruises in, in units from a sun's edge. */
const CRUISE_HEIGHT = 210;
/** Ticks in which it means to get back to that orbit, at no more than this many units a tick. */
const CLIMB_TICKS = 120;
const CLIMB_SPEED = 1.2;
/** The least speed, in units a tick, at which it goes after a foe. */
const CHASE_SPEED = 1.6;
/** Units a tick by which its velocity may be off before it spends fuel. */
const SLACK = 0.7;

/** The way to thrust if coasting would end in a sun. Sideways: against a fall, speed across it does most for the fuel. */
export function escapeSuns(self: Motion, suns: readonly Sun[], { foresight }: Skill): Vector | undefined {
  for (const place of forecast(self, suns, foresight, STRIDE)) {
    const sun = suns.find(({ x, z, radius }) => hypot(place.x - x, place.z - z) < radius + CLEARANCE);
    if (!sun) continue;
    const { out, across } = bearings(self, sun);
    // Round a swelling sun there is no orbit to be had, only flight.
    return sun.radius > SUN_RADIUS ? out : across;
  }
  return undefined;
}

/** The way to thrust toward a circular orbit of the nearest sun, unless it is near enough to one. */
export function keepOrbit(self: Motion, suns: readonly Sun[], prey: Vector | undefined): Vector | undefined {
  const sun = suns.toSorted((a, b) => bearings(self, a).distance - bearings(self, b).distance).at(0);
  if (!sun) return undefined;
  const { out, across, distance } = bearings(self, sun);
  const climb = clamp((sun.radius + CRUISE_HEIGHT - distance) / CLIMB_TICKS, -CLIMB_SPEED, CLIMB_SPEED);
  let speed = Math.sqrt(Math.max(sun.strength, 0) / distance);
  // Two ships in one orbit never meet, so a hunter takes the shorter way round, even against its own motion.
  if (prey) speed = Math.max(speed, CHASE_SPEED) * (Math.sign(dot(between(sun, prey), across)) || 1);

  const change = {
    x: across.x * speed + out.x * climb - self.velocityX,
    z: across.z * speed + out.z * climb - self.velocityZ,
  };
  return hypot(change.x, change.z) > SLACK ? change : undefined;
}

/** Unit vectors away from a sun, and across that in the sense in which the ship already circles it. */
function bearings(self: Motion, sun: Sun): { out: Vector; across: Vector; distance: number } {
  const way = between(sun, self);
  const distance = hypot(way.x, way.z) || 1;
  const out = { x: way.x / distance, z: way.z / distance };
  const sense = Math.sign(out.x * self.velocityZ - out.z * self.velocityX) || 1;
  return { out, across: { x: -sense * out.z, z: sense * out.x }, distance };
}
