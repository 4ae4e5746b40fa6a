import { type Declared, InputError, listChoices, messageOf, takeDeclarations } from '../ecs/index.ts';
import { type Catalogue, type Fault, OrderError, schedule } from '../game/index.ts';
import * as api from '../index.ts';
import { appliesTo, type Plugin, type Scene, type System } from '../plugin/index.ts';
import { sharedPlugin } from '../systems/index.ts';

/** One version of a plugin file, imported and of the right shape. */
export interface Version {
  readonly file: string;
  readonly plugin: Plugin;
  readonly declarations: readonly Declared[];
}

/** A test may have imported its plugin before this module, so not all that has been declared is the arcade's. */
function isEngines(declared: Declared): boolean {
  return declared.name.startsWith('arcade.') || Object.values<unknown>(api).includes(declared);
}

const ENGINE: Version = { file: 'the arcade', plugin: sharedPlugin, declarations: takeDeclarations(isEngines) };

export function loadFault(file: string, error: unknown): Fault {
  const stack = error instanceof Error && !(error instanceof InputError) ? error.stack : undefined;
  // A browser names a module by its URL.
  const message = messageOf(error).replace(/'\/src\/index\.ts[^']*'/, "'babylon-arcade'");
  return { plugin: file, system: 'load', tick: 0, message, stack };
}

export function isExample({ file, plugin }: Version): boolean {
  return file.startsWith('src/plugins/') && plugin.optional === true;
}

/** Adds plugins one after another, unless they clash with those that were added. */
export class CatalogueBuilder {
  readonly added: Version[] = [];
  readonly faults: Fault[] = [];
  readonly #everyone: readonly Plugin[];
  /** The file that holds each name. */
  readonly #holders = new Map<string, string>();

  /** A plugin may refer to any of the `candidates`, in whichever order they come. */
  constructor(candidates: readonly Version[]) {
    this.#everyone = [ENGINE, ...candidates].map(({ plugin }) => plugin);
    this.#take(ENGINE.file, this.#namesOf(ENGINE));
  }

  /** Returns whether it is in. If not, `faults` says why. */
  add(version: Version): boolean {
    const { file, plugin } = version;
    const names = this.#namesOf(version);
    const taken = names.find((name, index) => this.#holders.has(name) || names.indexOf(name) < index);
    const holder = taken && this.#holders.get(taken);
    const problem = taken
      ? `Duplicate ${taken}: it is ${holder ? `already used by ${holder}` : 'used twice here'}. Rename ${holder ? 'this one' : 'one'}.`
      : (findUnknownTarget(plugin, this.#everyone) ?? this.#findBadOrder(plugin));

    // An example gives way to a user's names, and leaves with a deleted scene, in silence.
    const givesWay = isExample(version) && (!taken || (holder && !holder.startsWith('src/') && holder !== ENGINE.file));
    if (problem && !givesWay) this.faults.push(loadFault(file, problem));
    if (problem) return false;
    this.#take(file, names);
    this.added.push(version);
    return true;
  }

  /** Keeps an earlier version in use, if it still fits. A helper's components may have passed to another file since. */
  keep(version: Version): void {
    const names = this.#namesOf({ ...version, declarations: [] });
    if (names.some((name) => this.#holders.has(name))) return;
    this.#take(version.file, names);
    this.added.push(version);
  }

  catalogue(): Catalogue {
    const versions = this.added.toSorted((a, b) => (a.plugin.name < b.plugin.name ? -1 : 1));
    return {
      plugins: versions.map(({ plugin }) => plugin),
      declarations: [ENGINE, ...versions].flatMap(({ declarations }) =>
        declarations.filter((each) => each.kind !== 'event'),
      ),
      faults: this.faults,
      warnings: sharedEvents([ENGINE, ...this.added]),
    };
  }

  /** Says so if, in some scene, no order satisfies the plugin's `before` and `after` beside those that were added. */
  #findBadOrder(plugin: Plugin): string | undefined {
    const ordered = systemsOf(plugin).filter(({ before, after }) => before ?? after);
    if (ordered.length === 0) return undefined;
    for (const owner of this.#everyone) {
      const plugins = [...new Set([...this.added.map((each) => each.plugin), owner, plugin])];
      for (const scene of owner.scenes ?? []) {
        try {
          schedule(sharedPlugin, owner, scene, plugins);
        } catch (error) {
          if (!(error instanceof OrderError)) throw error;
          if (error.systems.some(({ system }) => ordered.includes(system))) return error.message;
        }
      }
    }
    return undefined;
  }

  /** Each name that a plugin takes, in words. No two may be the same, within it or across plugins. */
  #namesOf({ plugin, declarations }: Version): string[] {
    const scenes = new Map(this.#everyone.flatMap((each) => each.scenes ?? []).map((scene) => [scene.name, scene]));
    const ownScenes = plugin.scenes ?? [];
    for (const { name } of ownScenes) scenes.delete(name);
    return [
      `plugin name "${plugin.name}"`,
      ...ownScenes.map(({ name }) => `scene name "${name}"`),
      ...declarations.filter(({ kind }) => kind !== 'event').map(({ kind, name }) => `${kind} name "${name}"`),
      ...[...ownScenes, ...scenes.values()].flatMap((scene) => namesTakenIn(scene, plugin)),
    ];
  }

  #take(file: string, names: readonly string[]): void {
    for (const name of names) this.#holders.set(name, file);
  }
}

/** No refusal, since declaring an event again is also a way to hear one that its plugin does not export. */
function sharedEvents(versions: readonly Version[]): string[] {
  const events = versions.flatMap(({ file, declarations }) =>
    declarations.filter(({ kind }) => kind === 'event').map(({ name }) => ({ name, file })),
  );
  return events.flatMap(({ name, file }, index) => {
    const first = events.slice(0, index).find((each) => each.name === name);
    if (!first) return [];
    const where = first.file === file ? `twice by ${file}` : `by both ${first.file} and ${file}`;
    return [`The event "${name}" is declared ${where}, so its readers get both. If they differ, rename one.`];
  });
}

function namesTakenIn(scene: Scene, plugin: Plugin): string[] {
  const own = plugin.scenes?.includes(scene) ? [scene] : [];
  const systems = [plugin, ...own].flatMap((holder) => holder.systems ?? []).filter((each) => appliesTo(each, scene));
  const contributions = [...own, ...(plugin.mods ?? []).filter((mod) => appliesTo(mod, scene))];
  return [
    ...systems.map(({ name }) => `system name "${plugin.name}/${name}"`),
    ...contributions.flatMap(({ actions = [], options = [] }) => [
      ...actions.map(({ name }) => `action name "${name}"`),
      ...options.map(({ name }) => `option name "${name}"`),
    ]),
  ].map((words) => `${words} in the scene "${scene.name}"`);
}

function systemsOf(plugin: Plugin): System[] {
  return [plugin, ...(plugin.scenes ?? [])].flatMap(({ systems }) => systems ?? []);
}

/** Says what is wrong if the plugin replaces or disables a system that none of `plugins` has. */
function findUnknownTarget(plugin: Plugin, plugins: readonly Plugin[]): string | undefined {
  const ids = plugins.flatMap((owner) => systemsOf(owner).map(({ name }) => `${owner.name}/${name}`));
  const targets = [
    ...systemsOf(plugin).flatMap(({ replaces }) => (replaces ? [{ key: 'replaces', id: replaces }] : [])),
    ...(plugin.mods ?? []).flatMap(({ disable = [] }) => disable.map((id) => ({ key: 'disable', id }))),
  ];
  const unknown = targets.find(({ id }) => !ids.includes(id));
  if (!unknown) return undefined;
  const [owner] = unknown.id.split('/');
  const siblings = ids.filter((id) => id.startsWith(`${owner}/`));
  const choices =
    siblings.length > 0
      ? `Use ${listChoices(new Set(siblings))}.`
      : `Start it with ${listChoices(new Set(ids.map((id) => `${id.split('/')[0]}/`)))}.`;
  return `"${unknown.key}" names "${unknown.id}", which is no system. ${choices}`;
}
