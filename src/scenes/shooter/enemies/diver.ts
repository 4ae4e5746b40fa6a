import { component, type Entity, Position, type System, Velocity, type World } from 'babylon-arcade';
import { gun } from '../enemy-fire.ts';
import { at, ENTRY } from '../field.ts';
import { findShip } from '../ship.ts';
import { enemyParts, randomEntryX } from './enemy.ts';

/** Dives at the player, fires once from close by, and flees. Shoot it early, or step aside as it turns. */
export const Diver = component('shooter.Diver', { turned: 0 });

const DIVER = { look: 'diver', radius: 0.5, life: 1, points: 50 };

// Speeds are over the ground.
const DIVE_SPEED = 0.3;
const FLEE_SPEED = 2;
const SIDEWAYS_SPEED = 0.1;
const STEER_EVERY = 8;
const STEER_CHANCE = 1 / 2;
const TURN_DISTANCE = 5;
const PARTING_SHOT = { count: 3, spread: 0.3, speed: 0.2, volleys: 1 };

export function spawnDiver(world: World): Entity {
  return world.spawn(Diver(), ...enemyParts(DIVER), at(world, randomEntryX(world), ENTRY), Velocity({ z: DIVE_SPEED }));
}

export const flyDivers: System = {
  name: 'fly-divers',
  phase: 'control',
  run(world) {
    const ship = findShip(world);
    if (ship === undefined) return;
    const { x, z } = world.columns(Position);
    const { turned } = world.columns(Diver);

    for (const diver of world.query(Diver, Position, Velocity)) {
      if (turned[diver]) continue;
      const toward = x[ship] < x[diver] ? -SIDEWAYS_SPEED : SIDEWAYS_SPEED;
      if (z[ship] - z[diver] < TURN_DISTANCE) {
        turned[diver] = 1;
        world.set(diver, Velocity, { x: -toward, z: -FLEE_SPEED });
        world.add(diver, gun(world, PARTING_SHOT));
      } else if (world.age(diver) % STEER_EVERY === 0 && world.random() < STEER_CHANCE) {
        world.columns(Velocity).x[diver] = toward;
      }
    }
  },
};
