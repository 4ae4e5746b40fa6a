import { Bullet, type Entity, Position, Sound, TICKS_PER_SECOND, Velocity, type World } from 'babylon-arcade';
import { motionOf, sunsOf } from '../arena.ts';
import { Launcher, Round, Ship } from '../components.ts';
import { nearestOf, passOf } from '../hulls.ts';
import { wreck } from './hits.ts';

/** Ticks from a round's start until the suns swell, and the last stretch of them that is counted down. */
export const NOVA_TICKS = 45 * TICKS_PER_SECOND;
export const NOVA_WARNING_TICKS = 5 * TICKS_PER_SECOND;
/** Units a tick. */
const SWELL_RATE = 0.6;

/** No round stalls: in the end the sun fills the arena, and whoever keeps out of it longer scores. */
export function swellSuns(world: World): void {
  const round = world.resource(Round);
  if (round.isDecided) return;
  if (round.untilNova <= 0) {
    round.swell += SWELL_RATE;
    return;
  }

  const isAnyoneArmed = world.query(Launcher).some((ship) => world.columns(Launcher).torpedoes[ship] > 0);
  if (!isAnyoneArmed) round.untilNova = Math.min(round.untilNova, NOVA_WARNING_TICKS + 1);
  round.untilNova--;
  if (round.untilNova <= NOVA_WARNING_TICKS && round.untilNova % TICKS_PER_SECOND === 0) {
    world.emit(Sound({ name: round.untilNova > 0 ? 'spacewar.warning' : 'spacewar.nova' }));
  }
}

export function burnInSuns(world: World): void {
  for (const { x, z, radius } of sunsOf(world)) {
    const sun = { x, z, velocityX: 0, velocityZ: 0 };
    const isInside = (entity: Entity): boolean => nearestOf(passOf(sun, motionOf(world, entity))) < radius;
    for (const ship of world.query(Ship, Position, Velocity)) if (isInside(ship)) wreck(world, ship, 'sun');
    for (const bullet of world.query(Bullet, Position, Velocity)) if (isInside(bullet)) world.destroy(bullet);
  }
}
