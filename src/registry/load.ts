import '../index.ts';
import type { Catalogue, Fault } from '../ecs/catalogue.ts';
import { type Declaration, takeDeclarations } from '../ecs/declarations.ts';
import { messageOf } from '../ecs/errors.ts';
import type { Plugin } from '../ecs/plugin.ts';

/** A plugin file that was found. */
export interface PluginSource {
  readonly file: string;
  load(): Promise<unknown>;
}

const builtInDeclarations = takeDeclarations();

/** Imports the files one after another, which tells what each declares. One that fails leaves the others be. */
export async function loadPlugins(sources: readonly PluginSource[]): Promise<Catalogue> {
  const plugins: Plugin[] = [];
  const declarations: Declaration[] = [...builtInDeclarations];
  const faults: Fault[] = [];
  for (const { file, load } of sources) {
    try {
      plugins.push(((await load()) as { default: Plugin }).default);
      declarations.push(...takeDeclarations());
    } catch (error) {
      faults.push({ plugin: file, system: 'load', tick: 0, message: messageOf(error) });
    }
  }
  return { plugins, declarations, faults };
}
