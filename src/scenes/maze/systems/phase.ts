import { type Entity, Player, Position, type ReadonlyWorld, type World } from 'babylon-arcade';
import { type Phase, Run } from '../components.ts';

export function enterPhase(world: World, phase: Phase): void {
  const run = world.resource(Run);
  run.phase = phase;
  run.phaseTick = world.tick;
}

export function ticksInPhase(world: ReadonlyWorld): number {
  return world.tick - world.resource(Run).phaseTick;
}

export function findPlayer(world: ReadonlyWorld): Entity | undefined {
  return world.find(Player, Position);
}

/** The player, while the controls work. */
export function activePlayer(world: ReadonlyWorld): Entity | undefined {
  const { phase } = world.resource(Run);
  return phase === 'ready' || phase === 'running' ? findPlayer(world) : undefined;
}
