import { signal } from '@preact/signals';
import * as v from 'valibot';
import { read, update } from './store.ts';

export const SETTINGS_KEY = 'settings';
export const QUALITIES = ['low', 'medium', 'high'] as const;

const volume = (usual: number) => v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), usual);

export const SettingsShape = v.looseObject({
  volume: volume(0.8),
  music: volume(0.6),
  muted: v.optional(v.boolean(), false),
  quality: v.optional(v.picklist(['auto', ...QUALITIES]), 'auto'),
  /** The optional plugins that are on. */
  plugins: v.optional(v.array(v.string()), []),
  /** By scene, then by action, with `@0` or `@1` for a seat at a shared keyboard. */
  keys: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string()))), {}),
  /** By scene: what the player last chose. */
  options: v.optional(v.record(v.string(), v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]))), {}),
});

export type Settings = v.InferOutput<typeof SettingsShape>;

const DEFAULTS = v.parse(SettingsShape, {});

export const settings = signal<Settings>(DEFAULTS);

export async function loadSettings(): Promise<void> {
  settings.value = (await read(SETTINGS_KEY, SettingsShape)) ?? DEFAULTS;
}

/** The change is made to the stored settings by itself, so that it does not undo another tab's. */
export function changeSettings(change: (old: Settings) => Partial<Settings>): void {
  const apply = (old = DEFAULTS) => ({ ...old, ...change(old) });
  settings.value = apply(settings.value);
  void update(SETTINGS_KEY, SettingsShape, apply);
}
