import { InputError } from '../ecs/index.ts';
import { appliesTo, PHASES, type Plugin, type Scene, type System } from '../plugin/index.ts';

export interface ScheduledSystem {
  /** `plugin/system`. */
  readonly id: string;
  readonly plugin: string;
  readonly system: System;
}

/** No order can satisfy the `before` and `after` of these systems. */
export class OrderError extends InputError {
  readonly systems: readonly ScheduledSystem[];

  constructor(message: string, systems: readonly ScheduledSystem[]) {
    super(message);
    this.systems = systems;
  }
}

/**
 * A scene's systems in running order. Within a phase: the shared ones, the scene's own, then the plugins' by name,
 * but for those that `before` or `after` moves. Throws an `OrderError` if there is no such order.
 */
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
  const hasOwnPlace = ({ system }: ScheduledSystem): boolean => {
    const isMeantForScene = system.scenes !== undefined || scene.systems?.includes(system) === true;
    return system.replaces === undefined || (isMeantForScene && !ids.has(system.replaces));
  };
  const running = all
    .filter(hasOwnPlace)
    .flatMap((entry) => replacementsFor(entry, all))
    .filter(({ id }) => !disabled.has(id));

  const named = (names: System['before'] = []): ScheduledSystem[] =>
    all
      .filter((entry) => [names].flat().includes(entry.id))
      .flatMap((entry) => replacementsFor(entry, all))
      .filter((entry) => running.includes(entry));
  const byPhase = PHASES.flatMap((phase) => running.filter(({ system }) => system.phase === phase));
  return inOrder(
    byPhase.map((entry) => ({ entry, before: named(entry.system.before), after: named(entry.system.after) })),
  );
}

/** A system, with those that its `before` and `after` name. */
interface Constrained {
  readonly entry: ScheduledSystem;
  readonly before: readonly ScheduledSystem[];
  readonly after: readonly ScheduledSystem[];
}

/** It is the system that asks which moves: ahead for `before`, and back for `after`. The others keep their order. */
function inOrder(systems: readonly Constrained[]): ScheduledSystem[] {
  const placed = new Set<ScheduledSystem>();
  const place = ({ entry, after }: Constrained, waiting: readonly ScheduledSystem[]): void => {
    if (waiting.includes(entry)) throw cycleOf(waiting.slice(waiting.indexOf(entry)));
    for (const other of systems) {
      if (placed.has(other.entry) || !(after.includes(other.entry) || other.before.includes(entry))) continue;
      if (phaseIndex(other.entry) > phaseIndex(entry)) throw acrossPhases(other.entry, entry);
      place(other, [...waiting, entry]);
    }
    placed.add(entry);
  };

  while (placed.size < systems.length) {
    const left = systems.filter(({ entry }) => !placed.has(entry));
    const inPhase = left.filter(({ entry }) => entry.system.phase === left[0].entry.system.phase);
    place(inPhase.find(({ after }) => after.every((each) => placed.has(each))) ?? inPhase[0], []);
  }
  return [...placed];
}

export function phaseIndex({ system }: ScheduledSystem): number {
  return PHASES.indexOf(system.phase);
}

function cycleOf(systems: readonly ScheduledSystem[]): OrderError {
  const chain = [...systems, systems[0]].map(({ id }) => `"${id}"`).join(' after ');
  return new OrderError(`"before" and "after" make a cycle: ${chain}. Take one of them out.`, systems);
}

function acrossPhases(first: ScheduledSystem, second: ScheduledSystem): OrderError {
  const [a, b] = [first, second].map(({ id, system }) => `"${id}", of the phase "${system.phase}"`);
  const message = `${a}, cannot run before ${b}. "before" and "after" order the systems within one phase.`;
  return new OrderError(message, [first, second]);
}

/** What runs in a system's place: itself, unless others replace it. */
function replacementsFor(entry: ScheduledSystem, all: readonly ScheduledSystem[]): ScheduledSystem[] {
  const others = all.filter((each) => each !== entry);
  const replacements = others.filter(({ system }) => system.replaces === entry.id);
  return replacements.length > 0 ? replacements.flatMap((each) => replacementsFor(each, others)) : [entry];
}
