import * as bitecs from 'bitecs';
import { type Archetype, Archetypes } from './archetypes.ts';
import { type Component, type Entity, notDeclared, type Part } from './declarations.ts';
import { ALIVE, DYING, Slots, type SlotsSnapshot } from './slots.ts';
import { Store, type StoreSnapshot } from './store.ts';

export interface EntitiesSnapshot {
  readonly slots: SlotsSnapshot;
  /** Each entity's components are `archetypes[archetypeIndex[entity]]`. */
  readonly archetypeIndex: Uint32Array;
  readonly archetypes: readonly (readonly string[])[];
  readonly components: Readonly<Record<string, StoreSnapshot>>;
}

/**
 * One world's entities and their components, held by bitECS. Adding and removing an entity there is slow, so the dead
 * are pooled: they stay in bitECS, and spawning the same kind of entity on such an id costs it nothing.
 */
export class Entities {
  readonly slots: Slots;
  readonly stores = new Map<string, Store>();
  readonly archetypes = new Archetypes();
  readonly archetypeIndex: Uint32Array;
  /** Counts changes, so that a cached query can tell whether it is older than a store's last one. */
  clock = 0;
  readonly #ids = bitecs.createEntityIndex();
  /** With the pooled dead in it, until `stopPooling`. */
  readonly bitecs: bitecs.World = bitecs.createWorld(this.#ids);
  readonly #checked = new Map<Component, Store>();
  #isPooling = true;

  constructor(capacity: number) {
    this.slots = new Slots(capacity);
    this.archetypeIndex = new Uint32Array(this.slots.size);
  }

  /** From now on bitECS holds the living alone, for those who ask it directly. */
  stopPooling(): void {
    if (!this.#isPooling) return;
    this.#isPooling = false;
    this.#removeTheDead();
  }

  storeOf(component: Component): Store {
    return this.#checked.get(component) ?? this.#register(component);
  }

  archetypeOf(entity: Entity): Archetype {
    return this.archetypes.all[this.archetypeIndex[entity]];
  }

  spawn(parts: readonly Part[], tick: number): Entity {
    const entity = this.slots.take(tick);
    let archetype = this.archetypes.empty;
    try {
      for (const part of parts) archetype = this.archetypes.grow(archetype, this.#start(entity, part));
    } catch (error) {
      // Or it would live on, half made, with the components of whoever had its id before.
      this.slots.kill(entity);
      throw error;
    }
    this.#setArchetype(entity, archetype);
    this.#noteChurn(archetype.stores);
    return entity;
  }

  destroy(entity: Entity): void {
    if (!this.isAlive(entity)) return;
    this.slots.kill(entity);
    this.#noteChurn(this.archetypeOf(entity).stores);
    if (!this.#isPooling) bitecs.removeEntity(this.bitecs, entity);
  }

  add(entity: Entity, part: Part): void {
    if (!this.isAlive(entity)) return;
    this.#setArchetype(entity, this.archetypes.grow(this.archetypeOf(entity), this.#start(entity, part)));
  }

  remove(entity: Entity, component: Component): void {
    if (!this.has(entity, component)) return;
    const kept = this.archetypeOf(entity).stores.filter(({ name }) => name !== component.name);
    this.#setArchetype(entity, this.archetypes.of(kept));
  }

  isAlive(entity: Entity): boolean {
    return this.slots.state[entity] === ALIVE;
  }

  has(entity: Entity, component: Component): boolean {
    return this.isAlive(entity) && this.holds(entity, this.storeOf(component));
  }

  had(entity: Entity, component: Component): boolean {
    if (this.slots.state[entity] !== DYING) return this.has(entity, component);
    return this.archetypeOf(entity).stores.includes(this.storeOf(component));
  }

  /** For a living entity. */
  holds(entity: Entity, store: Store): boolean {
    return bitecs.hasComponent(this.bitecs, entity, store.columns);
  }

  adopt({ name, defaults }: Component): void {
    this.stores.get(name)?.define(defaults);
    this.#checked.clear();
  }

  snapshot(): EntitiesSnapshot {
    const used = [...this.stores.values()].filter(({ end }) => end > 0);
    return {
      slots: this.slots.snapshot(),
      archetypeIndex: this.archetypeIndex.slice(0, this.slots.end),
      archetypes: this.archetypes.all.map(({ stores }) => stores.map(({ name }) => name)),
      components: Object.fromEntries(used.map((store) => [store.name, store.snapshot()])),
    };
  }

  restore(saved: EntitiesSnapshot): void {
    const { slots } = this;
    if (saved.archetypeIndex.length > slots.size) {
      throw new Error(`The snapshot needs more than this world's capacity of ${slots.capacity} entities.`);
    }
    slots.restore(saved.slots);
    for (const store of this.stores.values()) store.end = 0;
    for (const [name, data] of Object.entries(saved.components)) this.#storeNamed(name).restore(data);

    const archetypes = saved.archetypes.map((names) => this.archetypes.of(names.map((name) => this.#storeNamed(name))));
    for (let entity = 1; entity < slots.end; entity++)
      this.#setArchetype(entity, archetypes[saved.archetypeIndex[entity]]);
    if (!this.#isPooling) this.#removeTheDead();
    this.#noteChurn([...this.stores.values()]);
    this.#checked.clear();
  }

  #setArchetype(entity: Entity, to: Archetype): void {
    const from = this.archetypeOf(entity);
    if (!bitecs.entityExists(this.bitecs, entity)) this.#addEntityWithId(entity);
    else if (from === to) return;

    this.clock++;
    for (const store of from.stores) {
      if (to.stores.includes(store)) continue;
      bitecs.removeComponent(this.bitecs, entity, store.columns);
      store.clear(entity);
      store.holdersChangedAt = this.clock;
    }
    for (const store of to.stores) {
      // Wrapped, or bitECS would take columns with a field named `component` or `data` for such a wrapper.
      const isNew = bitecs.addComponent(this.bitecs, entity, bitecs.set(store.columns, undefined));
      if (isNew) store.holdersChangedAt = this.clock;
    }
    this.archetypeIndex[entity] = to.index;
  }

  /** Ids must come out the same after a restore, so the slots choose them. bitECS takes the first after its living. */
  #addEntityWithId(entity: Entity): void {
    const { dense, sparse, aliveCount: next } = this.#ids;
    const place = sparse[entity] ?? dense.push(entity) - 1;
    dense[place] = dense[next];
    sparse[dense[place]] = place;
    dense[next] = entity;
    bitecs.addEntity(this.bitecs);
  }

  #removeTheDead(): void {
    for (const entity of bitecs.getAllEntities(this.bitecs)) {
      if (!this.isAlive(entity)) bitecs.removeEntity(this.bitecs, entity);
    }
  }

  /** Notes that an entity with these components was spawned or destroyed. */
  #noteChurn(stores: readonly Store[]): void {
    this.clock++;
    for (const store of stores) store.churnedAt = this.clock;
  }

  #start(entity: Entity, part: Part): Store {
    if (!part?.component) {
      if (typeof part !== 'function') throw notDeclared('component', part);
      throw new Error('Call a component to give it to an entity: Position(), not Position.');
    }
    const store = this.storeOf(part.component);
    // The first holder settles the fields, so that they do not depend on which declaration a reader asked with.
    if (store.end === 0) this.adopt(part.component);
    store.start(entity, part);
    return store;
  }

  #register(component: Component): Store {
    if (component?.kind !== 'component') throw notDeclared('component', component);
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
