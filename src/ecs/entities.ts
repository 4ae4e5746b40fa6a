import type { Component, Entity, Part } from './component.ts';
import { Membership } from './membership.ts';
import { Queries } from './queries.ts';
import type { Runs } from './runs.ts';
import { ALIVE, DYING, Slots, type SlotsSnapshot } from './slots.ts';
import { Store, type StoreSnapshot } from './store.ts';

export interface EntitiesSnapshot {
  readonly slots: SlotsSnapshot;
  /** Each entity's components are `shapes[shapeIndex[entity]]`. */
  readonly shapeIndex: Uint32Array;
  readonly shapes: readonly (readonly string[])[];
  readonly components: Readonly<Record<string, StoreSnapshot>>;
}

/** One world's entities and their components. */
export class Entities {
  readonly slots: Slots;
  readonly membership: Membership;
  readonly queries: Queries;
  readonly stores = new Map<string, Store>();
  readonly #checked = new Map<Component, Store>();

  constructor(capacity: number) {
    this.slots = new Slots(capacity);
    this.membership = new Membership(this.slots.size);
    this.queries = new Queries(this.slots, this.membership);
  }

  storeOf(component: Component): Store {
    return this.#checked.get(component) ?? this.#meet(component);
  }

  spawn(parts: readonly Part[], tick: number): Entity {
    const entity = this.slots.take(tick);
    let shape = this.membership.empty;
    try {
      for (const part of parts) shape = this.membership.grow(shape, this.#start(entity, part));
    } catch (error) {
      // Or it would live on, half made, with the components of whoever had its id before.
      this.slots.kill(entity);
      throw error;
    }
    this.membership.reshape(entity, shape);
    this.membership.churn(shape.stores);
    return entity;
  }

  destroy(entity: Entity): void {
    if (!this.isAlive(entity)) return;
    this.slots.kill(entity);
    this.membership.churn(this.componentsOf(entity));
  }

  add(entity: Entity, part: Part): void {
    if (!this.isAlive(entity)) return;
    this.membership.reshape(entity, this.membership.grow(this.membership.shapeOf(entity), this.#start(entity, part)));
  }

  remove(entity: Entity, component: Component): void {
    if (!this.has(entity, component)) return;
    const kept = this.componentsOf(entity).filter(({ name }) => name !== component.name);
    this.membership.reshape(entity, this.membership.shape(kept));
  }

  isAlive(entity: Entity): boolean {
    return this.slots.state[entity] === ALIVE;
  }

  has(entity: Entity, component: Component): boolean {
    return this.isAlive(entity) && this.holds(entity, this.storeOf(component));
  }

  had(entity: Entity, component: Component): boolean {
    const state = this.slots.state[entity];
    return (state === ALIVE || state === DYING) && this.holds(entity, this.storeOf(component));
  }

  holds(entity: Entity, store: Store): boolean {
    return this.membership.shapeOf(entity).has[store.index] === true;
  }

  /** In the order of their names. */
  componentsOf(entity: Entity): readonly Store[] {
    return this.membership.shapeOf(entity).stores;
  }

  query(components: readonly Component[]): readonly Entity[] {
    return this.queries.living(this.#queryFor(components));
  }

  runs(components: readonly Component[]): Runs {
    return this.queries.runs(this.#queryFor(components));
  }

  adopt({ name, defaults }: Component): void {
    this.stores.get(name)?.define(defaults);
    this.#checked.clear();
  }

  snapshot(): EntitiesSnapshot {
    const used = [...this.stores.values()].filter(({ end }) => end > 0);
    return {
      slots: this.slots.snapshot(),
      shapeIndex: this.membership.shapeIndex.slice(0, this.slots.end),
      shapes: this.membership.shapes.map(({ stores }) => stores.map(({ name }) => name)),
      components: Object.fromEntries(used.map((store) => [store.name, store.snapshot()])),
    };
  }

  restore(saved: EntitiesSnapshot): void {
    const { slots, membership } = this;
    if (saved.shapeIndex.length > slots.size) {
      throw new Error(`The snapshot needs more than this world's capacity of ${slots.capacity} entities.`);
    }
    slots.restore(saved.slots);
    for (const store of this.stores.values()) store.end = 0;
    for (const [name, data] of Object.entries(saved.components)) this.#storeNamed(name).restore(data);

    const shapes = saved.shapes.map((names) => membership.shape(names.map((name) => this.#storeNamed(name))));
    membership.restore(saved.shapeIndex, shapes);
    membership.churn([...this.stores.values()]);
    this.#checked.clear();
  }

  #queryFor(components: readonly Component[]) {
    let query = this.queries.everything;
    for (const component of components) query = this.queries.narrow(query, this.storeOf(component));
    return query;
  }

  #start(entity: Entity, part: Part): Store {
    if (!part?.component) throw new Error('Call a component to give it to an entity: Position(), not Position.');
    const store = this.storeOf(part.component);
    // The first holder settles the fields, so that they do not depend on which declaration a reader asked with.
    if (store.end === 0) this.adopt(part.component);
    store.start(entity, part);
    return store;
  }

  #meet(component: Component): Store {
    if (component?.kind !== 'component') throw new Error('Expected a component, such as Position, not Position().');
    const store = this.#storeNamed(component.name);
    store.extend(component.defaults);
    this.#checked.set(component, store);
    return store;
  }

  #storeNamed(name: string): Store {
    const store = this.stores.get(name) ?? new Store(name, this.stores.size, this.slots);
    this.stores.set(name, store);
    return store;
  }
}
