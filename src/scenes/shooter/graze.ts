import { component, hypot, Position, type System } from 'babylon-arcade';
import { play, sparkle } from './effects.ts';
import { enemyBullets } from './enemy-fire.ts';
import { award, sustainChain, Tally } from './score.ts';
import { findShip, Ship } from './ship.ts';

/** A bullet pays for a graze only once. */
const Grazed = component('shooter.Grazed');

const GRAZE_REACH = 0.65;
const GRAZE_POINTS = 20;
const GRAZE_COLOR = 0xffffff;

export const graze: System = {
  name: 'graze',
  phase: 'collide',
  run(world) {
    const ship = findShip(world);
    if (ship === undefined || world.columns(Ship).safety[ship] > 0) return;
    const { x, z } = world.columns(Position);
    for (const bullet of enemyBullets(world)) {
      if (hypot(x[bullet] - x[ship], z[bullet] - z[ship]) > GRAZE_REACH || world.has(bullet, Grazed)) continue;
      world.add(bullet, Grazed());
      world.resource(Tally).grazes++;
      award(world, GRAZE_POINTS);
      sustainChain(world);
      sparkle(world, ship, GRAZE_COLOR, 3);
      play(world, 'graze');
    }
  },
};
