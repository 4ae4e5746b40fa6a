import { Heading, Position, Teleported } from '../components/index.ts';
import { type Entity, lerp, wrapAngle } from '../ecs/index.ts';
import type { GameWorld } from '../game/index.ts';
import type { Pose } from '../plugin/index.ts';

/** Where entities were a tick ago, so that they can be drawn between that and now. */
export class Poses {
  /** How far the frame lies from the tick before (0) to the newest (1). */
  fraction = 1;
  readonly before: Readonly<Record<keyof Pose, Float64Array>>;
  /** Whose place `before` holds. 0 for an entity that did not travel from there. */
  readonly generation: Uint32Array;
  readonly #world: GameWorld;
  /** Which components each entity had then. */
  readonly #archetypeIndex: Uint32Array;

  constructor(world: GameWorld) {
    const { size } = world.entities.slots;
    const column = () => new Float64Array(size);
    this.#world = world;
    this.before = { x: column(), y: column(), z: column(), angle: column() };
    this.generation = new Uint32Array(size);
    this.#archetypeIndex = new Uint32Array(size);
  }

  /** Call before the last tick of a frame. */
  remember(): void {
    const world = this.#world;
    const { generation, end } = world.entities.slots;
    const position = world.columns(Position);
    for (const axis of ['x', 'y', 'z'] as const) this.before[axis].set(position[axis].subarray(0, end));
    this.before.angle.set(world.columns(Heading).angle.subarray(0, world.entities.storeOf(Heading).end));
    this.generation.set(generation.subarray(0, end));
    this.#archetypeIndex.set(world.entities.archetypeIndex.subarray(0, end));
  }

  /** Call after each tick. */
  noteTeleports(): void {
    for (const { entity } of this.#world.events(Teleported)) this.generation[entity] = 0;

    // An entity that has only now been given a position has not come from anywhere.
    const { entities } = this.#world;
    const { archetypes, archetypeIndex } = entities;
    const positions = entities.storeOf(Position);
    const earlier = this.#archetypeIndex;
    for (let entity = 0; entity < positions.end; entity++) {
      if (earlier[entity] === archetypeIndex[entity]) continue;
      if (!archetypes.all[earlier[entity]].stores.includes(positions)) this.generation[entity] = 0;
    }
  }

  forget(): void {
    this.generation.fill(0);
  }

  /** 1 for an entity that is new, on a reused id or teleported: it is drawn where it is. */
  fractionFor(entity: Entity): number {
    return this.generation[entity] === this.#world.generation(entity) ? this.fraction : 1;
  }

  of(entity: Entity): Pose {
    const { before } = this;
    const world = this.#world;
    const { x, y, z } = world.columns(Position);
    const fraction = this.fractionFor(entity);
    const angle = world.columns(Heading).angle[entity];
    return {
      x: lerp(before.x[entity], x[entity], fraction),
      y: lerp(before.y[entity], y[entity], fraction),
      z: lerp(before.z[entity], z[entity], fraction),
      angle: world.had(entity, Heading) ? angle - wrapAngle(angle - before.angle[entity]) * (1 - fraction) : 0,
    };
  }
}
