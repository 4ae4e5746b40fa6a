import { appliesTo, PHASES, type Plugin, type Scene, type System } from '../plugin/index.ts';

export interface ScheduledSystem {
  /** `plugin/system`. */
  readonly id: string;
  readonly plugin: string;
  readonly system: System;
}

/** A scene's systems in running order. Within a phase: the shared ones, the scene's own, then the plugins' by name. */
export function schedule(shared: Plugin, owner: Plugin, scene: Scene, plugins: readonly Plugin[]): ScheduledSystem[] {
  const listed = (plugin: Plugin, systems: readonly System[] = []): ScheduledSystem[] =>
    systems
      .filter((system) => appliesTo(system, scene))
      .map((system) => ({ id: `${plugin.name}/${system.name}`, plugin: plugin.name, system }));

  const byName = plugins.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const all = [
    ...listed(shared, shared.systems),
    ...listed(owner, scene.systems),
    ...byName.flatMap((plugin) => listed(plugin, plugin.systems)),
  ];

  const mods = plugins.flatMap((plugin) => plugin.mods ?? []).filter((mod) => appliesTo(mod, scene));
  const disabled = new Set(mods.flatMap((mod) => mod.disable ?? []));
  const ids = new Set(all.map(({ id }) => id));
  const running = all
    .filter(({ system }) => !ids.has(system.replaces ?? ''))
    .flatMap((entry) => replacementsFor(entry, all))
    .filter(({ id }) => !disabled.has(id));
  return PHASES.flatMap((phase) => running.filter(({ system }) => system.phase === phase));
}

/** What runs in a system's place: itself, unless others replace it. */
function replacementsFor(entry: ScheduledSystem, all: readonly ScheduledSystem[]): ScheduledSystem[] {
  const replacements = all.filter(({ system }) => system.replaces === entry.id);
  return replacements.length > 0 ? replacements.flatMap((each) => replacementsFor(each, all)) : [entry];
}
