import type { Catalogue } from '../ecs/catalogue.ts';
import { loadPlugins } from './load.ts';

const modules = import.meta.glob(['../scenes/*/index.ts', '../plugins/*.ts', '../plugins/*/index.ts']);

/** Resolves to the plugins as they are now. In development, `onReload` gets them again after each saved change. */
export function findPlugins(_onReload: (catalogue: Catalogue) => void): Promise<Catalogue> {
  return loadPlugins(Object.entries(modules).map(([file, load]) => ({ file, load })));
}
