import type { Store } from './store.ts';

/** A set of components that some entity has had. Entities with equal sets share one. */
export interface Archetype {
  readonly index: number;
  /** In the order of their names. */
  readonly stores: readonly Store[];
  /** The archetype with one more component, by that store's index. */
  readonly grown: (Archetype | undefined)[];
}

/** One world's archetypes. They let a spawn see that a pooled id has the right components, and keep snapshots small. */
export class Archetypes {
  readonly all: Archetype[] = [];
  readonly #byKey = new Map<string, Archetype>();
  readonly empty = this.of([]);

  of(members: readonly Store[]): Archetype {
    const stores = [...new Set(members)].sort((a, b) => (a.name < b.name ? -1 : 1));
    const key = stores.map(({ index }) => index).join();
    const archetype = this.#byKey.get(key) ?? { index: this.all.length, stores, grown: [] };
    this.all[archetype.index] = archetype;
    this.#byKey.set(key, archetype);
    return archetype;
  }

  grow(archetype: Archetype, store: Store): Archetype {
    archetype.grown[store.index] ??= this.of([...archetype.stores, store]);
    return archetype.grown[store.index] as Archetype;
  }
}
