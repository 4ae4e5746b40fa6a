import '../index.ts';
import type { Catalogue, Fault } from '../ecs/catalogue.ts';
import { type Declaration, takeDeclarations } from '../ecs/declarations.ts';
import { InputError, messageOf } from '../ecs/errors.ts';
import type { Plugin } from '../ecs/plugin.ts';
// biome-ignore lint/style/noRestrictedImports: a plugin may replace a shared system, so their names are needed here.
import { sharedPlugin } from '../systems/index.ts';
import { findUnknownTarget, namesTaken } from './names.ts';

/** One version of a plugin file, imported and of the right shape. */
export interface Version {
  readonly file: string;
  readonly plugin: Plugin;
  readonly declarations: readonly Declaration[];
}

const ENGINE: Version = { file: 'the arcade', plugin: sharedPlugin, declarations: takeDeclarations() };

export function loadFault(file: string, error: unknown): Fault {
  const stack = error instanceof Error && !(error instanceof InputError) ? error.stack : undefined;
  // A browser names a module by its URL.
  const message = messageOf(error).replace(/'\/src\/index\.ts[^']*'/, "'babylon-arcade'");
  return { plugin: file, system: 'load', tick: 0, message, stack };
}

export function isExample({ file, plugin }: Version): boolean {
  return file.startsWith('src/plugins/') && plugin.optional === true;
}

/** Lets plugins in, one after another, unless they clash with those that are in. */
export class Admission {
  readonly admitted: Version[] = [];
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
  admit(version: Version): boolean {
    const { file, plugin } = version;
    const names = this.#namesOf(version);
    const taken = names.find((name, index) => this.#holders.has(name) || names.indexOf(name) < index);
    const holder = taken && this.#holders.get(taken);
    const problem = taken
      ? `Duplicate ${taken}: it is ${holder ? `already used by ${holder}` : 'used twice here'}. Rename ${holder ? 'this one' : 'one'}.`
      : findUnknownTarget(plugin, this.#everyone);

    // An example gives way to a user's names, and leaves with a deleted scene, in silence.
    const givesWay = isExample(version) && (!taken || (holder && !holder.startsWith('src/') && holder !== ENGINE.file));
    if (problem && !givesWay) this.faults.push(loadFault(file, problem));
    if (problem) return false;
    this.#take(file, names);
    this.admitted.push(version);
    return true;
  }

  /** Keeps an earlier version in use, if it still fits. A helper's components may have passed to another file since. */
  keep(version: Version): void {
    const names = this.#namesOf({ ...version, declarations: [] });
    if (names.some((name) => this.#holders.has(name))) return;
    this.#take(version.file, names);
    this.admitted.push(version);
  }

  catalogue(): Catalogue {
    const versions = this.admitted.toSorted((a, b) => (a.plugin.name < b.plugin.name ? -1 : 1));
    return {
      plugins: versions.map(({ plugin }) => plugin),
      declarations: [ENGINE, ...versions].flatMap(({ declarations }) => declarations),
      faults: this.faults,
    };
  }

  #namesOf({ plugin, declarations }: Version): string[] {
    const scenes = new Map(this.#everyone.flatMap((each) => each.scenes ?? []).map((scene) => [scene.name, scene]));
    return namesTaken(plugin, declarations, [...scenes.values()]);
  }

  #take(file: string, names: readonly string[]): void {
    for (const name of names) this.#holders.set(name, file);
  }
}
