import { component, type Part, Position, type System, Velocity, type World } from 'babylon-arcade';
import { DART, gun, type Pattern, STAR } from '../enemy-fire.ts';
import { aheadOf, at, ENTRY, travel, travelling } from '../field.ts';
import { Cargo } from '../pickups.ts';
import { Run } from '../run.ts';
import { approachSpeed, type EnemyKind, enemyParts, randomEntryX } from './enemy.ts';

/** Flies in to `ahead` units from the scroll line, fires from there for a while, and leaves. */
const Hover = component('shooter.Hover', { ahead: 0 });

const GUNSHIP = { look: 'gunship', radius: 0.8, life: 14, points: 400 };
const SPINNER = { look: 'spinner', radius: 0.75, life: 26, points: 600 };

const LEADING_BURST = { aim: 'lead', burst: 3, interval: 70, speed: 0.17 };
const SPIRAL = { ...STAR, aim: 'heading', count: 3, spin: 0.37, interval: 11, speed: 0.085, sound: '' };

const STATION = { nearest: 9, depth: 4 };
const ARRIVAL_TICKS = 90;
const LEAVING_AGE = 420;
const LEAVING_SPEED = 0.5;

/** Aims at where the player is going, so change course after it fires. It carries a power-up. */
export function spawnGunship(world: World): void {
  const isFirstStage = world.resource(Run).stage === 0;
  spawnHoverer(world, GUNSHIP, isFirstStage ? LEADING_BURST : { ...LEADING_BURST, ...DART }, Cargo());
}

/** Fills the field with a slow spiral, so kill it first or thread the gaps. */
export function spawnSpinner(world: World): void {
  spawnHoverer(world, SPINNER, SPIRAL);
}

function spawnHoverer(world: World, kind: EnemyKind, pattern: Pattern, ...more: Part[]): void {
  world.spawn(
    Hover({ ahead: STATION.nearest + STATION.depth * world.random() }),
    ...enemyParts(kind),
    at(world, randomEntryX(world), ENTRY),
    travelling(),
    gun(world, { ...pattern, wait: ARRIVAL_TICKS }),
    ...more,
  );
}

export const flyHoverers: System = {
  name: 'fly-hoverers',
  phase: 'control',
  run(world) {
    for (const enemy of world.query(Hover, Position, Velocity)) {
      const gap = world.columns(Hover).ahead[enemy] - aheadOf(world, enemy);
      travel(world, enemy, 0, world.age(enemy) < LEAVING_AGE ? approachSpeed(gap) : LEAVING_SPEED);
    }
  },
};
