import { lerp, Position, Sound, teleport, type World } from 'babylon-arcade';
import { ARENA_REACH } from '../arena.ts';
import { Helm, Hyperdrive, Jumped, Ship } from '../components.ts';
import { wreck } from './hits.ts';

export const RECHARGE_TICKS = 180;
const RISK_PER_JUMP = 0.2;

/** The chance that the next jump wrecks a ship that has made this many in the round. */
export function riskOfJump(jumps: number): number {
  return Math.min((jumps + 1) * RISK_PER_JUMP, 1);
}

/** A jump lands anywhere, even beside a sun, and keeps the ship's velocity. */
export function jumpThroughHyperspace(world: World): void {
  const { jumps, recharge } = world.columns(Hyperdrive);
  const anywhere = (): number => lerp(-ARENA_REACH, ARENA_REACH, world.random());

  for (const ship of world.query(Ship, Helm, Hyperdrive, Position)) {
    if (recharge[ship] > 0) recharge[ship]--;
    if (recharge[ship] > 0 || !world.get(ship, Helm).jump) continue;

    const { x, z } = world.get(ship, Position);
    world.emit(Jumped({ entity: ship, x, z }));
    world.emit(Sound({ name: 'spacewar.jump' }));
    teleport(world, ship, { x: anywhere(), z: anywhere() });
    if (world.random() < riskOfJump(jumps[ship])) wreck(world, ship, 'hyperspace');
    jumps[ship]++;
    recharge[ship] = RECHARGE_TICKS;
  }
}
