import {
  clamp,
  component,
  type Entity,
  Lifetime,
  Look,
  Position,
  type System,
  Velocity,
  type World,
} from 'babylon-arcade';
import { play } from '../effects.ts';
import { aheadOf, at, ENTRY, travel, travelling } from '../field.ts';
import { findShip } from '../ship.ts';
import { approachSpeed, enemyParts, randomEntryX } from './enemy.ts';

/** Lines up with the player from beyond the shots' range, marks its lane, and rams down it. Leave the lane. */
const Lancer = component('shooter.Lancer');

const LANCER = { look: 'lancer', radius: 0.55, life: 12, points: 300 };
const STATION = 22;
const TRACKING_SPEED = 0.08;
const RAM_SPEED = 0.75;

/** The ages at which it stops tracking and at which it rams. */
const LOCK_AGE = 90;
const RAM_AGE = 135;

const MARK_GAP = 1.5;

export function spawnLancer(world: World): void {
  world.spawn(Lancer(), ...enemyParts(LANCER), at(world, randomEntryX(world), ENTRY), travelling());
}

export const flyLancers: System = {
  name: 'fly-lancers',
  phase: 'control',
  run(world) {
    const ship = findShip(world);
    const { x } = world.columns(Position);
    for (const lancer of world.query(Lancer, Position, Velocity)) {
      const age = world.age(lancer);
      const offset = age < LOCK_AGE && ship !== undefined ? x[ship] - x[lancer] : 0;
      const speed = age < RAM_AGE ? approachSpeed(STATION - aheadOf(world, lancer)) : -RAM_SPEED;
      travel(world, lancer, clamp(offset, -TRACKING_SPEED, TRACKING_SPEED), speed);
      if (age === LOCK_AGE) markLane(world, lancer);
      if (age === RAM_AGE) play(world, 'ram');
    }
  },
};

function markLane(world: World, lancer: Entity): void {
  const x = world.columns(Position).x[lancer];
  for (let ahead = -MARK_GAP; ahead < STATION; ahead += MARK_GAP) {
    const ticks = RAM_AGE - LOCK_AGE + (STATION - ahead) / RAM_SPEED;
    world.spawn(at(world, x, ahead), travelling(), Look({ name: 'shooter.lane-mark' }), Lifetime({ ticks }));
  }
  play(world, 'lock');
}
