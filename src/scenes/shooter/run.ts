import { type ReadonlyWorld, resource, type World } from 'babylon-arcade';

/** A stage goes from `waves` through `descent` and `boss` to `clear`. A game ends in `won` or `lost`. */
export type Act = 'waves' | 'descent' | 'boss' | 'clear' | 'won' | 'lost';

/** How far the game has come. `stage` counts from 0, and `since` is the tick at which the act began. */
export const Run = resource('shooter.Run', { stage: 0, act: 'waves' as Act, since: 0 });

/** What the player has, which outlasts each ship. `lives` counts the ship in play. */
export const Stock = resource('shooter.Stock', { lives: 0, bombs: 0, power: 1, respawnIn: 0 });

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
