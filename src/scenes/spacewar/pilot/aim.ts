import { hypot, lerp, type ReadonlyWorld } from 'babylon-arcade';
import { between, type Motion, placeAfter, sunsOf, type Vector } from '../arena.ts';
import { MUZZLE, TORPEDO_SPEED } from '../blueprints.ts';
import { forecast } from '../forecast.ts';
import { heavyTorpedoes } from '../settings.ts';
import type { Skill } from './skills.ts';

/** Ticks between the places of a forecast. */
const STRIDE = 3;

/** The way to point so that a torpedo meets the target where it is drifting to, if it is in range and no sun is between. */
export function findShot(world: ReadonlyWorld, self: Motion, target: Motion, skill: Skill): Vector | undefined {
  const suns = sunsOf(world);
  const path = forecast(target, suns, skill.range, STRIDE);
  // A torpedo has the ship's velocity too, so the aim is from where the ship drifts to in a straight line.
  const ways = path.map((place, i) => between(placeAfter(self, (i + 1) * STRIDE), place));
  const meeting = ways.findIndex(({ x, z }, i) => hypot(x, z) <= MUZZLE + TORPEDO_SPEED * (i + 1) * STRIDE);
  if (meeting < 0) return undefined;

  const isHeavy = world.option(heavyTorpedoes);
  const pulling = isHeavy ? suns : suns.map((sun) => ({ ...sun, strength: 0 }));
  const straight = ways[meeting];
  const torpedo = launch(self, straight);
  const ticks = (meeting + 1) * STRIDE;
  const landing = forecast(torpedo, pulling, ticks, STRIDE).at(meeting);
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
