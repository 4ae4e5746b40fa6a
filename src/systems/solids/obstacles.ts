import { Body, Position, Solid, Velocity } from '../../components/index.ts';
import { type Entity, Not } from '../../ecs/index.ts';
import type { ReadonlyWorld } from '../../plugin/index.ts';
import { type BoundsTree, findInTree, type Leaf, treeOf } from './bounds-tree.ts';
import {
  AXES,
  type Bounds,
  boundsOf,
  lengthOf,
  minus,
  type Shape,
  STILL,
  scaled,
  shapeAt,
  type Vector,
  vectorAt,
} from './shapes.ts';
import { type Grid, gridsOf } from './wall-grid.ts';

/** All that stops bodies in one tick, once `movement` has run. */
export class Obstacles {
  readonly grids: readonly Grid[];
  /** How far each solid that moves by itself has come in this tick. */
  readonly travels = new Map<Entity, Vector>();
  /** The solids that are bodies too. Each stays where it set out until it has had its turn. */
  readonly bodies = new Map<Entity, Shape>();
  readonly #still: BoundsTree;
  readonly #moving: BoundsTree;

  constructor(world: ReadonlyWorld) {
    const [position, velocity, sizes] = [world.columns(Position), world.columns(Velocity), world.columns(Solid)];
    const shapeOf = (entity: Entity) => shapeAt(entity, vectorAt(position, entity), sizes);
    const still = world.query(Solid, Position, Not(Velocity)).map(shapeOf);
    const moving: Leaf[] = [];

    let fastest = 0;
    for (const entity of world.query(Solid, Position, Velocity, Not(Body))) {
      const shape = shapeOf(entity);
      const travel = vectorAt(velocity, entity);
      this.travels.set(entity, travel);
      moving.push({ ...boundsOf(shape, scaled(travel, -1)), shape });
      fastest = Math.max(fastest, lengthOf(travel));
    }
    for (const entity of world.query(Solid, Position, Velocity, Body)) {
      const { fromX: x, fromY: y, fromZ: z } = world.get(entity, Body);
      const shape = shapeAt(entity, { x, y, z }, sizes);
      this.bodies.set(entity, shape);
      const reach = lengthOf(minus(vectorAt(position, entity), shape)) + fastest + lengthOf(shape.half) + shape.radius;
      moving.push({ ...boundsOf(shape, STILL, reach), shape });
    }

    this.grids = gridsOf(world);
    this.#still = stillTree(world, still);
    this.#moving = treeOf(moving);
  }

  /** The solids that may overlap `bounds` at some time of this tick, without the walls of grids. */
  solidsIn(bounds: Bounds): Shape[] {
    const found: Shape[] = [];
    findInTree(this.#still, bounds, found);
    findInTree(this.#moving, bounds, found);
    return found;
  }

  allIn(bounds: Bounds): Shape[] {
    const found = this.solidsIn(bounds);
    for (const grid of this.grids) grid.find(bounds, found);
    return found;
  }
}

const lastTrees = new WeakMap<ReadonlyWorld, { readonly shapes: readonly Shape[]; readonly tree: BoundsTree }>();

/** Built again only when a shape differs. It follows from the shapes alone, so a rewind cannot tell. */
function stillTree(world: ReadonlyWorld, shapes: readonly Shape[]): BoundsTree {
  const last = lastTrees.get(world);
  if (last?.shapes.length === shapes.length && shapes.every((shape, i) => isSame(shape, last.shapes[i]))) {
    return last.tree;
  }
  const tree = treeOf(shapes.map((shape) => ({ ...boundsOf(shape), shape })));
  lastTrees.set(world, { shapes, tree });
  return tree;
}

function isSame(a: Shape, b: Shape): boolean {
  const isSameAlong = (axis: keyof Vector) => a[axis] === b[axis] && a.half[axis] === b.half[axis];
  return a.entity === b.entity && a.radius === b.radius && AXES.every(isSameAlong);
}
