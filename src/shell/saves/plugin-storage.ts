import * as v from 'valibot';
import type { PluginStorage } from '../../ecs/view.ts';
import { read, update } from './store.ts';

export function storageFor(plugin: string): PluginStorage {
  const keyOf = (key: string) => `plugins/${plugin}/${key}`;
  return {
    get: (key) => read(keyOf(key), v.unknown()),
    async set(key, value) {
      // A copy, since storage that finds the very same object sees no change.
      const copy = structuredClone(value);
      await update(keyOf(key), v.unknown(), () => copy);
    },
  };
}
