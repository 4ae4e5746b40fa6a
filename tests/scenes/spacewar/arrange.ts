import { Bullet, Heading, Position, Velocity } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import { Ship } from '../../../src/scenes/spacewar/components.ts';

/** A duel of two people who press nothing yet. `wedge` and `needle` are the first round's ships. */
export async function openDuel(options = {}, settings = {}) {
  const game = await openScene('spacewar', { options: { opponent: 'human', ...options }, ...settings });
  const { world } = game;
  const [wedge, needle] = shipsOf(world);
  return { game, world, wedge, needle };
}

/** The same without gravity, and with both ships at rest, far from each other and from the sun. */
export async function openStillDuel(options = {}, settings = {}) {
  const duel = await openDuel({ sun: 0, ...options }, settings);
  place(duel.world, duel.wedge, { x: -300, z: 200 });
  place(duel.world, duel.needle, { x: 300, z: -200 });
  return duel;
}

/** By side. */
export function shipsOf(world) {
  return world.query(Ship).toSorted((a, b) => world.get(a, Ship).side - world.get(b, Ship).side);
}

export function place(world, ship, { x = 0, z = 0, velocityX = 0, velocityZ = 0, angle = 0 }) {
  world.set(ship, Position, { x, z });
  world.set(ship, Velocity, { x: velocityX, z: velocityZ });
  world.set(ship, Heading, { angle });
}

export function shoot(world, { x, z }, velocity = {}) {
  return world.spawn(Bullet(), Position({ x, z }), Velocity(velocity));
}

/** Puts a bullet inside a ship, which dies in the next tick. */
export function doom(world, ship) {
  return shoot(world, world.get(ship, Position));
}
