import type { ResourceFields } from '../../ecs/index.ts';
import type { Game, Rules } from '../../game/index.ts';
import { storageFor } from './kinds.ts';
import type { Store } from './store.ts';

export async function loadProgress(store: Store, { owner, scene }: Rules): Promise<unknown> {
  return scene.progress && storageFor(store, owner.name).get(scene.progress.name);
}

/** Returns what to call after each tick that is played. It saves the scene's `progress` whenever that has changed. */
export function progressSaver(store: Store, game: Game): () => void {
  const current = () => game.rules.scene.progress && game.world.resource(game.rules.scene.progress);
  let saved = structuredClone(current());
  return () => {
    const { owner, scene } = game.rules;
    const values = current();
    if (!scene.progress || !values || !game.isRanked || areEqual(values, saved)) return;
    saved = structuredClone(values);
    game.progress = saved;
    void storageFor(store, owner.name).set(scene.progress.name, saved);
  };
}

function areEqual(now: ResourceFields, before: ResourceFields = {}): boolean {
  return Object.entries(now).every(([field, value]) => {
    const old = before[field];
    return typeof value === 'object' && typeof old === 'object'
      ? value.every((each, i) => each === old[i])
      : value === old;
  });
}
