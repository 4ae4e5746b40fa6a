import { Collider, clamp, Enemy, type Entity, hypot, Position, type ReadonlyWorld, Velocity } from 'babylon-arcade';
import { enemyBullets } from './enemy-fire.ts';
import { SCROLL_SPEED } from './field.ts';
import { SHIP_RADIUS, SHIP_SPEED } from './ship.ts';

/** Something to dodge, as seen from a ship that holds still. It touches the ship at a distance of `reach`. */
export interface Threat {
  readonly x: number;
  readonly z: number;
  readonly speedX: number;
  readonly speedZ: number;
  readonly reach: number;
}

/** A velocity as it looks from the scroll line. */
export interface Step {
  readonly x: number;
  readonly z: number;
}

/** The pilot plans to move for some ticks, and then to wait until the horizon. */
export const MOVE_TICKS = 9;
const HORIZON = 30;

/** Units of room beyond which a threat does not matter. */
const COMFORT = 0.4;
/** How much worse a touch is than a near miss. */
const TOUCH = 6;
/** A threat this many ticks off counts half. */
const URGENCY_TICKS = 6;

/** The enemies and bullets that a move could bring near. */
export function threatsTo(world: ReadonlyWorld, ship: Entity): Threat[] {
  const { x, z } = world.columns(Position);
  const velocity = world.columns(Velocity);
  const { radius } = world.columns(Collider);
  const threats: Threat[] = [];
  for (const entity of [...enemyBullets(world), ...world.query(Enemy, Position)]) {
    const threat = {
      x: x[entity] - x[ship],
      z: z[entity] - z[ship],
      speedX: velocity.x[entity],
      speedZ: velocity.z[entity] + SCROLL_SPEED,
      reach: radius[entity] + SHIP_RADIUS,
    };
    const ticks = ticksToClosest(threat.x, threat.z, threat.speedX, threat.speedZ, HORIZON);
    const closest = hypot(threat.x + threat.speedX * ticks, threat.z + threat.speedZ * ticks);
    if (closest < threat.reach + COMFORT + SHIP_SPEED * MOVE_TICKS) threats.push(threat);
  }
  return threats;
}

/** 0 for a move that stays clear of everything, and above 1 for one that soon touches something. */
export function dangerOf(step: Step, threats: readonly Threat[]): number {
  let danger = 0;
  for (const { x, z, speedX, speedZ, reach } of threats) {
    const closingX = speedX - step.x;
    const closingZ = speedZ - step.z;
    const moving = ticksToClosest(x, z, closingX, closingZ, MOVE_TICKS);
    const laterX = x + closingX * MOVE_TICKS;
    const laterZ = z + closingZ * MOVE_TICKS;
    const waiting = ticksToClosest(laterX, laterZ, speedX, speedZ, HORIZON - MOVE_TICKS);
    danger += Math.max(
      dangerOfPass(hypot(x + closingX * moving, z + closingZ * moving) - reach, moving),
      dangerOfPass(hypot(laterX + speedX * waiting, laterZ + speedZ * waiting) - reach, MOVE_TICKS + waiting),
    );
  }
  return danger;
}

function dangerOfPass(room: number, ticks: number): number {
  const closeness = Math.max(1 - room / COMFORT, 0);
  return (closeness * closeness * (room < 0 ? TOUCH : 1)) / (1 + ticks / URGENCY_TICKS);
}

/** From the next tick on, since no move changes the present. */
function ticksToClosest(x: number, z: number, speedX: number, speedZ: number, limit: number): number {
  const speedSquared = speedX * speedX + speedZ * speedZ;
  return speedSquared === 0 ? 1 : clamp(-(x * speedX + z * speedZ) / speedSquared, 1, limit);
}
