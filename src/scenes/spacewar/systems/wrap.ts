import { Position, teleport, Velocity, type World } from 'babylon-arcade';
import { wrap } from '../arena.ts';

export function wrapAtEdges(world: World): void {
  const { x, z } = world.columns(Position);
  for (const entity of world.query(Position, Velocity)) {
    const inside = { x: wrap(x[entity]), z: wrap(z[entity]) };
    if (inside.x !== x[entity] || inside.z !== z[entity]) teleport(world, entity, inside);
  }
}
