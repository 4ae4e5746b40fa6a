import {
  DEGREE,
  forward,
  Heading,
  Hum,
  Position,
  Sound,
  teleport,
  Velocity,
  type World,
  wrapAngle,
} from 'babylon-arcade';
import { wrap } from '../arena.ts';
import { Engine, Helm } from '../components.ts';

export const TURN_RATE = 4 * DEGREE;
/** Units a tick that full thrust adds in each tick. */
export const THRUST = 0.07;

export function turnShips(world: World): void {
  const { angle } = world.columns(Heading);
  const { turn } = world.columns(Helm);
  for (const ship of world.query(Helm, Heading)) angle[ship] = wrapAngle(angle[ship] + turn[ship] * TURN_RATE);
}

export function burnFuel(world: World): void {
  const engine = world.columns(Engine);
  const velocity = world.columns(Velocity);
  for (const ship of world.query(Helm, Engine, Heading, Velocity)) {
    const burn = Math.min(world.get(ship, Helm).thrust, engine.fuel[ship]);
    const push = forward(world.get(ship, Heading).angle, burn * THRUST);
    velocity.x[ship] += push.x;
    velocity.z[ship] += push.z;
    engine.fuel[ship] -= burn;
    engine.burn[ship] = burn;

    if (burn === 0) world.remove(ship, Hum);
    else if (!world.has(ship, Hum)) {
      world.emit(Sound({ name: 'spacewar.ignition' }));
      world.add(ship, Hum({ name: 'spacewar.thrust' }));
    }
  }
}

export function wrapAtEdges(world: World): void {
  const { x, z } = world.columns(Position);
  for (const entity of world.query(Position, Velocity)) {
    const inside = { x: wrap(x[entity]), z: wrap(z[entity]) };
    if (inside.x !== x[entity] || inside.z !== z[entity]) teleport(world, entity, inside);
  }
}
