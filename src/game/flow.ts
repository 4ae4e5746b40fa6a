// What outlasts a level, and what outlasts a game.
import { NextLevel } from '../components/index.ts';
import type { ResourceFields } from '../ecs/index.ts';
import type { Contribution, Scene, System, World } from '../plugin/index.ts';

export function nextLevelSystem(contributions: readonly Contribution[]): System {
  return {
    name: 'next-level',
    phase: 'rules',
    run(world) {
      if (world.events(NextLevel).length === 0) return;
      for (const entity of world.query()) world.destroy(entity);
      for (const contribution of contributions) contribution.setup?.(world);
    },
  };
}

/** The plugin may have changed since it was saved, so a field is taken only as far as it still fits. */
export function applyProgress(world: World, { progress }: Scene, saved: unknown): void {
  if (!progress) return;
  const values = world.resource(progress);
  for (const [field, fresh] of Object.entries(values)) {
    const value = (saved as Partial<ResourceFields> | undefined)?.[field];
    if (value?.constructor !== fresh.constructor || Number.isNaN(value)) continue;
    if (typeof fresh === 'object' && typeof value === 'object') fresh.set(value.subarray(0, fresh.length));
    else values[field] = value;
  }
}
