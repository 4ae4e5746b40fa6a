import { addComponent, addEntity, createWorld, query, removeComponent } from 'bitecs';
import type { Entity } from './component.ts';
import { addRun, type Runs } from './runs.ts';
import type { Store } from './store.ts';

/** A set of components that some entity has had. Entities with equal sets share one. */
export interface Shape {
  readonly index: number;
  readonly stores: readonly Store[];
  /** By store index. */
  readonly has: readonly boolean[];
  /** The shape with one more component, by that store's index. */
  readonly grown: (Shape | undefined)[];
}

/**
 * Which id has which components, kept in bitECS. A dead entity keeps its components there, so that spawning the same
 * kind of entity on its id costs bitECS nothing.
 */
export class Membership {
  readonly shapes: Shape[] = [];
  readonly shapeIndex: Uint32Array;
  readonly empty: Shape;
  /** Counts changes, so that a cached query can tell whether it is older than a store's last one. */
  clock = 0;
  readonly #byKey = new Map<string, Shape>();
  readonly #bitecs = createWorld();
  #highestKnown = 0;

  constructor(size: number) {
    this.shapeIndex = new Uint32Array(size);
    this.empty = this.shape([]);
  }

  shapeOf(entity: Entity): Shape {
    return this.shapes[this.shapeIndex[entity]];
  }

  shape(members: readonly Store[]): Shape {
    const stores = [...new Set(members)].sort((a, b) => (a.name < b.name ? -1 : 1));
    const key = stores.map(({ index }) => index).join();
    const known = this.#byKey.get(key);
    if (known) return known;

    const has: boolean[] = [];
    for (const { index } of stores) has[index] = true;
    const shape = { index: this.shapes.length, stores, has, grown: [] };
    this.shapes.push(shape);
    this.#byKey.set(key, shape);
    return shape;
  }

  grow(shape: Shape, store: Store): Shape {
    shape.grown[store.index] ??= this.shape([...shape.stores, store]);
    return shape.grown[store.index] as Shape;
  }

  reshape(entity: Entity, to: Shape): void {
    const from = this.shapeOf(entity);
    if (from === to) return;
    while (this.#highestKnown < entity) this.#highestKnown = addEntity(this.#bitecs);
    this.clock++;
    for (const store of from.stores) {
      if (to.has[store.index]) continue;
      removeComponent(this.#bitecs, entity, store.tag);
      store.clear(entity);
      store.reshapedAt = this.clock;
    }
    for (const store of to.stores) {
      if (from.has[store.index]) continue;
      addComponent(this.#bitecs, entity, store.tag);
      store.reshapedAt = this.clock;
    }
    this.shapeIndex[entity] = to.index;
  }

  /** Gives each id the shape `shapes[indices[id]]`. Most have it already. */
  restore(indices: Uint32Array, shapes: readonly Shape[]): void {
    const wanted = Uint32Array.from(shapes, ({ index }) => index);
    const { shapeIndex } = this;
    for (let entity = 1; entity < indices.length; entity++) {
      if (shapeIndex[entity] !== wanted[indices[entity]]) this.reshape(entity, shapes[indices[entity]]);
    }
  }

  /** Notes that an entity with these components was spawned or destroyed. */
  churn(stores: readonly Store[]): void {
    this.clock++;
    for (const store of stores) store.churnedAt = this.clock;
  }

  /** Living or dead, in id order: bitECS's own order depends on its history, which a restore does not repeat. */
  holdersOf(stores: readonly Store[]): Runs {
    const tags = stores.map(({ tag }) => tag);
    const runs: number[] = [];
    for (const entity of new Uint32Array(query(this.#bitecs, tags)).sort()) addRun(runs, entity, entity + 1);
    return runs;
  }
}
