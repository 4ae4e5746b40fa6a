import type { Entity } from '../ecs/index.ts';
import type { Target } from './edits.ts';
import type { ScheduledSystem } from './schedule.ts';
import type { GameWorld } from './world.ts';

/** A system, and the living entities that it is known to have spawned. */
export interface Spawner {
  readonly system: ScheduledSystem;
  readonly spawned: Target[];
}

/** Tells who filled a world. No entity knows its maker, so this watches as past ticks are run again in a copy. */
export class SpawnCensus {
  /** The tick by which half of the living had been spawned. */
  readonly middleTick: number;
  readonly #world: GameWorld;
  readonly #copy: GameWorld;
  /** The living whose maker has not been seen yet, by the tick of their spawn. */
  readonly #unclaimed = new Map<number, Set<Entity>>();
  readonly #spawners = new Map<string, Spawner>();

  constructor(world: GameWorld, copy: GameWorld) {
    this.#world = world;
    this.#copy = copy;
    const { born } = world.entities.slots;
    const living = world.query();
    for (const entity of living) {
      this.#unclaimed.set(born[entity], (this.#unclaimed.get(born[entity]) ?? new Set<Entity>()).add(entity));
    }
    this.middleTick = Uint32Array.from(living, (entity) => born[entity]).sort()[living.length >> 1] ?? world.tick;
  }

  /** What is there before a system runs is not that system's. */
  before(): void {
    this.#takeSpawned();
  }

  after(system: ScheduledSystem): void {
    const spawner = this.#spawners.get(system.id) ?? { system, spawned: [] };
    this.#spawners.set(system.id, spawner);
    for (const target of this.#takeSpawned()) spawner.spawned.push(target);
  }

  /** The system with the most entities to its name, unless `setup` spawned more. */
  largest(): Spawner | undefined {
    const [largest] = [...this.#spawners.values()].sort((a, b) => b.spawned.length - a.spawned.length);
    const fromStart = this.#world.query().filter((entity) => this.#world.age(entity) === this.#world.tick);
    const own = new Set(largest?.spawned.map(({ entity }) => entity));
    return own.size > fromStart.filter((entity) => !own.has(entity)).length ? largest : undefined;
  }

  #takeSpawned(): Target[] {
    const unclaimed = this.#unclaimed.get(this.#copy.tick) ?? new Set();
    const spawned = [...unclaimed].filter((entity) => this.#copy.generation(entity) === this.#world.generation(entity));
    for (const entity of spawned) unclaimed.delete(entity);
    return spawned.map((entity) => ({ entity, generation: this.#world.generation(entity) }));
  }
}
