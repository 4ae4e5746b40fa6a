import { computed } from '@preact/signals';
import type { Scene } from '../ecs/plugin.ts';
import { settings } from './saves/settings.ts';
import { catalogue } from './state.ts';

const LAST = Number.MAX_SAFE_INTEGER;

/** The scenes of the plugins that are on, in the menu's order. */
export const menuScenes = computed<readonly Scene[]>(() =>
  catalogue.value.plugins
    .filter(({ name, optional }) => !optional || settings.value.plugins.includes(name))
    .flatMap(({ scenes }) => scenes ?? [])
    .sort((a, b) => (a.order ?? LAST) - (b.order ?? LAST) || a.name.localeCompare(b.name)),
);
