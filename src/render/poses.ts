import { Heading, Position, Teleported } from '../components/motion.ts';
import type { Entity } from '../ecs/component.ts';
import type { GameWorld } from '../ecs/game-world.ts';
import { lerp, wrapAngle } from '../ecs/math.ts';
import type { Pose } from '../ecs/view.ts';

/** Where entities were a tick ago, so that they can be drawn between that and now. */
export class Poses {
  /** How far the frame lies from the tick before (0) to the newest (1). */
  fraction = 1;
  readonly before: Readonly<Record<keyof Pose, Float64Array>>;
  /** Whose place `before` holds. 0 for an entity that did not travel from there. */
  readonly generation: Uint32Array;
  readonly #world: GameWorld;
  /** Which components each entity had then. */
  readonly #shapeIndex: Uint32Array;

  constructor(world: GameWorld) {
    const { size } = world.entities.slots;
    const column = () => new Float64Array(size);
    this.#world = world;
    this.before = { x: column(), y: column(), z: column(), angle: column() };
    this.generation = new Uint32Array(size);
    this.#shapeIndex = new Uint32Array(size);
  }

  /** Call before the last tick of a frame. */
  remember(): void {
    const world = this.#world;
    const { generation, end } = world.entities.slots;
    const position = world.columns(Position);
    for (const axis of ['x', 'y', 'z'] as const) this.before[axis].set(position[axis].subarray(0, end));
    this.before.angle.set(world.columns(Heading).angle.subarray(0, world.entities.storeOf(Heading).end));
    this.generation.set(generation.subarray(0, end));
    this.#shapeIndex.set(world.entities.membership.shapeIndex.subarray(0, end));
  }

  /** Call after each tick. */
  noteTeleports(): void {
    for (const { entity } of this.#world.events(Teleported)) this.generation[entity] = 0;

    // An entity that has only now been given a position has not come from anywhere.
    const { entities } = this.#world;
    const { shapes, shapeIndex } = entities.membership;
    const { index, end } = entities.storeOf(Position);
    const earlier = this.#shapeIndex;
    for (let entity = 0; entity < end; entity++) {
      if (earlier[entity] !== shapeIndex[entity] && !shapes[earlier[entity]].has[index]) this.generation[entity] = 0;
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
