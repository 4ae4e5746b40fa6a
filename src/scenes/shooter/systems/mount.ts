import { type Entity, type Part, Position, type World } from 'babylon-arcade';
import { Mount } from '../components.ts';

export function mount(world: World, on: Entity, x: number, ...parts: Part[]): void {
  const host = world.get(on, Position);
  world.spawn(Mount({ on, x }), Position({ ...host, x: host.x + x }), ...parts);
}

export function carryMounts(world: World): void {
  const { on, x: offset } = world.columns(Mount);
  const { x, z } = world.columns(Position);
  for (const rider of world.query(Mount, Position)) {
    const host = on.get(rider);
    if (host === undefined) {
      world.destroy(rider);
      continue;
    }
    x[rider] = x[host] + offset[rider];
    z[rider] = z[host];
  }
}
