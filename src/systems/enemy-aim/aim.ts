import { Drift } from '../../components/gun.ts';
import { Heading, Position, Velocity } from '../../components/motion.ts';
import { Player } from '../../components/roles.ts';
import type { Entity } from '../../ecs/component.ts';
import { listChoices } from '../../ecs/errors.ts';
import { headingOf, hypot } from '../../ecs/math.ts';
import type { World } from '../../ecs/world.ts';

const AIMS = ['player', 'lead', 'heading'];

interface Vector {
  readonly x: number;
  readonly z: number;
}

/** The heading that a gun's `aim` stands for, given the speed of its bullets. */
export function aimOf(world: World, shooter: Entity, aim: string, speed: number): number {
  if (!AIMS.includes(aim)) throw new Error(`A Gun's aim must be ${listChoices(AIMS)}, not "${aim}".`);
  const target = aim === 'heading' ? undefined : nearestPlayer(world, shooter);
  if (target === undefined) return world.has(shooter, Heading) ? world.get(shooter, Heading).angle : 0;

  const offset = offsetBetween(world, shooter, target);
  if (aim === 'player' || !world.has(target, Velocity)) return headingOf(offset.x, offset.z);

  const velocity = world.get(target, Velocity);
  const drift = world.resource(Drift);
  const motion = { x: velocity.x - drift.x, z: velocity.z - drift.z };
  const ticks = ticksToMeet(offset, motion, speed);
  return headingOf(offset.x + motion.x * ticks, offset.z + motion.z * ticks);
}

function offsetBetween(world: World, from: Entity, to: Entity): Vector {
  const { x, z } = world.columns(Position);
  return { x: x[to] - x[from], z: z[to] - z[from] };
}

function nearestPlayer(world: World, shooter: Entity): Entity | undefined {
  let nearest: Entity | undefined;
  let least = Infinity;
  for (const player of world.query(Player, Position)) {
    const { x, z } = offsetBetween(world, shooter, player);
    const distance = hypot(x, z);
    if (player === shooter || distance >= least) continue;
    nearest = player;
    least = distance;
  }
  return nearest;
}

/** The first t at which |offset + motion × t| = speed × t, or 0 for a target that outruns the bullet. */
function ticksToMeet(offset: Vector, motion: Vector, speed: number): number {
  const distanceSquared = offset.x * offset.x + offset.z * offset.z;
  const retreat = offset.x * motion.x + offset.z * motion.z;
  const advantage = speed * speed - motion.x * motion.x - motion.z * motion.z;
  // This form of the root also holds where bullet and target are equally fast.
  const closing = Math.sqrt(retreat * retreat + advantage * distanceSquared) - retreat;
  return closing > 0 ? distanceSquared / closing : 0;
}
