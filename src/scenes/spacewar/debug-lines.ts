import { type DebugLine, Heading, Position, type ReadonlyWorld } from 'babylon-arcade';
import { circle, plus, sunsOf } from './arena.ts';
import { Ship } from './components.ts';
import { hullOf } from './hulls.ts';

/** For the inspector: the outlines that hits are tested against, and where each sun kills. */
export function debugLines(world: ReadonlyWorld): DebugLine[] {
  const hulls = world.query(Ship, Position, Heading).flatMap((ship) => {
    const centre = world.get(ship, Position);
    return hullOf(world, ship).map((plate) => plate.map((corner) => plus(centre, corner)));
  });
  const suns = sunsOf(world).map((sun) => circle(sun, sun.radius));
  return [...hulls, ...suns].map((points) => ({ points, closed: true }));
}
