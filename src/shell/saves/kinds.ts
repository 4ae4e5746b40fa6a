// Each kind of record has one merge rule, for a write, a second tab and an import alike.
import * as v from 'valibot';
import type { Plugin, PluginStorage } from '../../plugin/index.ts';
import { CODE, CodeSchema } from './code.ts';
import { LEVEL_DETAILS, LEVELS, LevelDetailsSchema, LevelSchema, mergeDetails } from './levels.ts';
import { mergeTables, SCORES, TableSchema } from './scores.ts';
import { mergeSettings, SETTINGS_KEY, SettingsSchema } from './settings.ts';
import type { Kind, Store } from './store.ts';

export const PLUGINS = 'plugins/';

export function kindOf(key: string, plugins: readonly Plugin[]): Kind {
  if (key === SETTINGS_KEY) return { schema: SettingsSchema, merge: mergeSettings };
  if (key.startsWith(SCORES)) return { schema: TableSchema, merge: mergeTables };
  if (key.startsWith(LEVEL_DETAILS)) return { schema: LevelDetailsSchema, merge: mergeDetails };
  // Two levels are never one record: `SavedLevels.keep` gives the second another name.
  if (key.startsWith(LEVELS)) return { schema: LevelSchema };
  if (key.startsWith(CODE)) return { schema: CodeSchema };
  const rule = plugins
    .flatMap(({ name, merge = {} }) => Object.entries(merge).map(([own, each]) => [keyFor(name, own), each] as const))
    .find(([pattern]) => (pattern.endsWith('/') ? key.startsWith(pattern) : key === pattern));
  return { schema: v.unknown(), merge: rule?.[1] };
}

function keyFor(plugin: string, key: string): string {
  return `${PLUGINS}${plugin}/${key}`;
}

export function storageFor(store: Store, plugin: string): PluginStorage {
  return {
    get: (key) => store.read(keyFor(plugin, key), v.unknown()),
    async set(key, value) {
      if (value === undefined) await store.remove(keyFor(plugin, key));
      // A copy, since the plugin may go on changing its own.
      else await store.add(keyFor(plugin, key), structuredClone(value));
    },
  };
}
