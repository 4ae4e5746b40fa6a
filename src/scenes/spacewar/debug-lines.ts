import { type DebugLine, forward, Heading, Position, type ReadonlyWorld, TURN } from 'babylon-arcade';
import { sunsOf, type Vector } from './arena.ts';
import { Ship } from './components.ts';
import { hullOf } from './hulls.ts';

const CIRCLE_CORNERS = 48;

/** For the inspector: the outlines that hits are tested against, and where each sun kills. */
export function debugLines(world: ReadonlyWorld): DebugLine[] {
  const hulls = world
    .query(Ship, Position, Heading)
    .flatMap((ship) => hullOf(world, ship).map((plate) => around(world.get(ship, Position), plate)));
  return [...hulls, ...sunsOf(world).map((sun) => around(sun, circle(sun.radius)))];
}

function circle(radius: number): Vector[] {
  return Array.from({ length: CIRCLE_CORNERS }, (_, i) => forward((TURN * i) / CIRCLE_CORNERS, radius));
}

function around(centre: Vector, corners: readonly Vector[]): DebugLine {
  return { points: corners.map(({ x, z }) => ({ x: centre.x + x, z: centre.z + z })), closed: true };
}
