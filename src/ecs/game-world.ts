import { type Action, type Input, NO_INPUT } from './action.ts';
import type { Columns, Component, Entity, Fields, Part, Values } from './component.ts';
import type { Declaration } from './declarations.ts';
import { Entities, type EntitiesSnapshot } from './entities.ts';
import { type EventMaker, eventsOfKind, type GameEvent } from './event.ts';
import { type Option, type OptionValue, type OptionValues, optionReader } from './option.ts';
import { type RandomStream, resumeStream, startStream } from './random.ts';
import type { Resource, ResourceFields } from './resource.ts';
import { Resources, type ResourcesSnapshot } from './resources.ts';
import type { Runs } from './runs.ts';
import type { World } from './world.ts';

export const DEFAULT_CAPACITY = 10_000;

/** An analogue action counts as held from here on. */
const HELD = 0.5;

export interface WorldSettings {
  readonly seed?: number;
  readonly capacity?: number;
  readonly options?: OptionValues;
  readonly level?: unknown;
}

/** A world between two ticks, as plain data. Components, resources and fields are keyed by name. */
export interface Snapshot {
  readonly tick: number;
  readonly seed: number;
  readonly random: readonly number[];
  readonly options: OptionValues;
  /** The last tick's, without which the next could not tell a new press from a held key. */
  readonly input: Input;
  readonly resources: ResourcesSnapshot;
  readonly entities: EntitiesSnapshot;
}

/** A `World`, with what only the engine may do: run ticks, and save and restore itself. */
export class GameWorld implements World {
  tick = 0;
  seed: number;
  options: OptionValues;
  stream: RandomStream;
  /** The events of the running tick or, between ticks, of the last one. */
  emitted: GameEvent[] = [];
  readonly entities: Entities;
  readonly resources = new Resources();
  readonly #level: unknown;
  #input = NO_INPUT;
  #previousInput = NO_INPUT;

  constructor({ seed = 1, capacity = DEFAULT_CAPACITY, options = {}, level }: WorldSettings = {}) {
    this.seed = seed;
    this.options = options;
    this.stream = startStream(seed);
    this.entities = new Entities(capacity);
    this.#level = level;
  }

  spawn(...parts: Part[]): Entity {
    return this.entities.spawn(parts, this.tick);
  }

  destroy(entity: Entity): void {
    this.entities.destroy(entity);
  }

  add(entity: Entity, part: Part): void {
    this.entities.add(entity, part);
  }

  remove(entity: Entity, component: Component): void {
    this.entities.remove(entity, component);
  }

  has(entity: Entity, component: Component): boolean {
    return this.entities.has(entity, component);
  }

  had(entity: Entity, component: Component): boolean {
    return this.entities.had(entity, component);
  }

  isAlive(entity: Entity): boolean {
    return this.entities.isAlive(entity);
  }

  age(entity: Entity): number {
    return this.tick - this.entities.slots.born[entity];
  }

  generation(entity: Entity): number {
    return this.entities.slots.generation[entity];
  }

  query(...components: Component[]): readonly Entity[] {
    return this.entities.query(components);
  }

  find(...components: Component[]): Entity | undefined {
    return this.entities.query(components).at(0);
  }

  columns<F extends Fields>(component: Component<F>): Columns<F> {
    return this.entities.storeOf(component).columns as Columns<F>;
  }

  get<F extends Fields>(entity: Entity, component: Component<F>): Values<F> {
    return this.#storeHolding(entity, component).read(entity) as Values<F>;
  }

  set<F extends Fields>(entity: Entity, component: Component<F>, values: Partial<Values<F>>): void {
    this.#storeHolding(entity, component).write(entity, component, values);
  }

  resource<F extends ResourceFields>(resource: Resource<F>): F {
    return this.resources.valuesOf(resource) as F;
  }

  emit(event: GameEvent): void {
    this.emitted.push(event);
  }

  events<D extends object>(kind: EventMaker<D>): D[] {
    return eventsOfKind(this.emitted, kind);
  }

  random(): number {
    return this.stream.next();
  }

  option<T extends OptionValue>(declared: Option<T>): T {
    return optionReader(this.options).option(declared);
  }

  level<T>(): T {
    return this.#level as T;
  }

  input({ name }: Action, seat = 0): number {
    return this.#input[seat]?.[name] ?? 0;
  }

  pressed(action: Action, seat = 0): boolean {
    return this.input(action, seat) >= HELD && (this.#previousInput[seat]?.[action.name] ?? 0) < HELD;
  }

  beginTick(input: Input = NO_INPUT): void {
    this.entities.slots.releaseDying();
    this.emitted = [];
    this.#previousInput = this.#input;
    this.#input = input;
  }

  run(system: { run(world: World): void }): void {
    this.entities.queries.enterSystem();
    try {
      system.run(this);
    } finally {
      this.entities.queries.leaveSystem();
    }
  }

  /** The tick's dead stay readable until the next begins, so that a view can look at what an event names. */
  endTick(): void {
    this.tick++;
  }

  /** Brings the data in line with reloaded declarations: a new field takes its default, and a removed one is dropped. */
  adopt(declarations: readonly Declaration[]): void {
    for (const declaration of declarations) {
      if (declaration.kind === 'component') this.entities.adopt(declaration);
      else this.resources.adopt(declaration);
    }
  }

  snapshot(): Snapshot {
    return {
      tick: this.tick,
      seed: this.seed,
      random: this.stream.state(),
      options: this.options,
      input: this.#input,
      resources: this.resources.snapshot(),
      entities: this.entities.snapshot(),
    };
  }

  restore(saved: Snapshot): void {
    this.entities.restore(saved.entities);
    this.resources.restore(saved.resources);
    this.tick = saved.tick;
    this.seed = saved.seed;
    this.stream = resumeStream(saved.random);
    this.options = saved.options;
    this.#input = saved.input;
    this.#previousInput = saved.input;
    this.emitted = [];
  }

  #storeHolding(entity: Entity, component: Component) {
    if (!this.had(entity, component)) throw new Error(`Entity ${entity} has no ${component.name}.`);
    return this.entities.storeOf(component);
  }
}

/** `world.query` for the shared systems' hot loops. */
export function runsOf(world: World, ...components: [Component, ...Component[]]): Runs {
  return (world as GameWorld).entities.runs(components);
}
