import { clamp, forward, hypot, lerp, type ReadonlyWorld } from 'babylon-arcade';
import {
  between,
  dot,
  forecast,
  type Motion,
  placeAfter,
  relativeMotion,
  SUN_RADIUS,
  type Sun,
  sunsOf,
  timeOfNearest,
  type Vector,
} from '../arena.ts';
import { MUZZLE, TORPEDO_SPEED } from '../blueprints.ts';
import { heavyTorpedoes } from '../controls.ts';
import type { Skill } from './skills.ts';

/** Ticks between the places of a forecast. */
const AIM_STRIDE = 3;

/** The way to point so that a torpedo meets the target where it is drifting to, if it is in range and no sun is between. */
export function findShot(world: ReadonlyWorld, self: Motion, target: Motion, skill: Skill): Vector | undefined {
  const suns = sunsOf(world);
  const path = forecast(target, suns, skill.range, AIM_STRIDE);
  // A torpedo has the ship's velocity too, so the aim is from where the ship drifts to in a straight line.
  const ways = path.map((place, i) => between(placeAfter(self, (i + 1) * AIM_STRIDE), place));
  const meeting = ways.findIndex(({ x, z }, i) => hypot(x, z) <= MUZZLE + TORPEDO_SPEED * (i + 1) * AIM_STRIDE);
  if (meeting < 0) return undefined;

  const isHeavy = world.option(heavyTorpedoes);
  const pulling = isHeavy ? suns : suns.map((sun) => ({ ...sun, strength: 0 }));
  const straight = ways[meeting];
  const torpedo = launch(self, straight);
  const ticks = (meeting + 1) * AIM_STRIDE;
  const landing = forecast(torpedo, pulling, ticks, AIM_STRIDE).at(meeting);
  if (!landing) return undefined;

  const fall = between(placeAfter(torpedo, ticks), landing);
  const now = between(self, target);
  return { x: lerp(now.x, straight.x - fall.x, skill.lead), z: lerp(now.z, straight.z - fall.z, skill.lead) };
}

function launch({ x, z, velocityX, velocityZ }: Motion, way: Vector): Motion {
  const length = hypot(way.x, way.z) || 1;
  return {
    x: x + (MUZZLE * way.x) / length,
    z: z + (MUZZLE * way.z) / length,
    velocityX: velocityX + (TORPEDO_SPEED * way.x) / length,
    velocityZ: velocityZ + (TORPEDO_SPEED * way.z) / length,
  };
}

/** Something that will pass nearer than this to the ship's centre can hardly miss. */
const SURE_HIT = 13;
/** With fewer ticks left than this, thrust no longer helps. */
const LAST_MOMENT = 8;
/** The steps of the forecast of its own fall. */
const STEPS = 4;

/** Something on its way to pass the ship, as seen from it. */
interface Threat {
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

/** Ticks between the places of a forecast. */
const ORBIT_STRIDE = 5;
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
  for (const place of forecast(self, suns, foresight, ORBIT_STRIDE)) {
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
