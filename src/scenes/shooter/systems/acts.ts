import type { ReadonlyWorld, World } from 'babylon-arcade';
import { type Act, Run } from '../components.ts';

export function begin(world: World, act: Act): void {
  Object.assign(world.resource(Run), { act, since: world.tick });
}

export function ticksInAct(world: ReadonlyWorld): number {
  return world.tick - world.resource(Run).since;
}

export function isFinished(world: ReadonlyWorld): boolean {
  const { act } = world.resource(Run);
  return act === 'won' || act === 'lost';
}

/** Neither side attacks while a boss descends, or once the game is over. */
export function isTruce(world: ReadonlyWorld): boolean {
  return world.resource(Run).act === 'descent' || isFinished(world);
}
