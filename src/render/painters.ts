import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Look } from '../components/look.ts';
import { Position } from '../components/motion.ts';
import type { Entity } from '../ecs/component.ts';
import { InputError } from '../ecs/errors.ts';
import type { LookDefinition } from '../ecs/looks/index.ts';
import type { Frame } from '../ecs/view.ts';
import type { PaintContext, Painter } from './painter.ts';
import { painterFor } from './painter-kinds.ts';

interface Easel {
  readonly entities: Entity[];
  count: number;
  painter?: Painter;
  /** The newest load. An older one that ends later is thrown away. */
  loading?: Promise<Painter>;
}

/** Sorts the entities by look, and hands each lot to its painter, which is loaded when it is first needed. */
export class Painters {
  /** Counts the loads that have ended, each of which changes the picture. */
  loaded = 0;
  readonly #context: PaintContext;
  readonly #looks: Readonly<Record<string, LookDefinition>>;
  readonly #onError: (error: unknown) => void;
  readonly #easels = new Map<string, Easel>();

  constructor(
    context: PaintContext,
    looks: Readonly<Record<string, LookDefinition>>,
    onError: (error: unknown) => void,
  ) {
    this.#context = context;
    this.#looks = looks;
    this.#onError = onError;
  }

  /** Loads these looks and all that are in use now, so that none pops in during play. */
  async preload(names: readonly string[]): Promise<void> {
    const { world } = this.#context;
    const inUse = world.query(Look, Position).map((entity) => world.columns(Look).name[entity]);
    const known = [...new Set([...names, ...inUse])].filter((name) => Object.hasOwn(this.#looks, name));
    await Promise.all(known.map((name) => this.load(name, this.#looks[name])));
  }

  async load(name: string, look: LookDefinition): Promise<void> {
    const easel = this.#easels.get(name) ?? { entities: [], count: 0 };
    this.#easels.set(name, easel);
    const loading = painterFor(look, this.#context);
    easel.loading = loading;
    const painter = await loading;
    if (easel.loading !== loading) return painter.dispose();
    easel.painter?.dispose();
    easel.painter = painter;
    this.loaded++;
  }

  paint(frame: Frame): void {
    this.#sortByLook();
    for (const easel of this.#easels.values()) {
      easel.entities.length = easel.count;
      easel.count = 0;
      try {
        easel.painter?.paint(easel.entities, frame);
      } catch (error) {
        easel.painter = undefined;
        this.#onError(error);
      }
    }
  }

  nodeOf(entity: Entity): TransformNode | undefined {
    const { world } = this.#context;
    if (!world.has(entity, Look)) return undefined;
    return this.#easels.get(world.columns(Look).name[entity])?.painter?.nodeOf?.(entity);
  }

  #sortByLook(): void {
    const { world } = this.#context;
    const { name: names } = world.columns(Look);
    const drawn = world.query(Look, Position);
    let name: string | undefined;
    let easel: Easel | undefined;
    for (let i = 0; i < drawn.length; i++) {
      const entity = drawn[i];
      if (easel === undefined || names[entity] !== name) {
        name = names[entity];
        easel = this.#easels.get(name) ?? this.#firstSeen(name);
      }
      easel.entities[easel.count++] = entity;
    }
  }

  #firstSeen(name: string): Easel {
    const easel = { entities: [], count: 0 };
    this.#easels.set(name, easel);
    if (Object.hasOwn(this.#looks, name)) this.load(name, this.#looks[name]).catch(this.#onError);
    else this.#onError(new InputError(`There is no look "${name}". Add it to a plugin's "looks".`));
    return easel;
  }
}
