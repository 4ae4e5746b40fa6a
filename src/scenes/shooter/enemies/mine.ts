import { component, Died, Lifetime, Position, type System, type World } from 'babylon-arcade';
import { gun, ORB } from '../enemy-fire.ts';
import { at, ENTRY, travelling } from '../field.ts';
import { enemyParts, randomEntryX } from './enemy.ts';

/** Harmless until it is shot, and then a ring of bullets. Burst it from afar, or hold fire and let it pass. */
const Mine = component('shooter.Mine');

const MINE = { look: 'mine', radius: 0.55, life: 8, points: 150 };
const CLOSING_SPEED = 0.15;
const SHRAPNEL = { ...ORB, count: 10, speed: 0.11, volleys: 1 };

/** A fuse outlasts the tick of the mine's death by one, in which it fires. */
const FUSE_TICKS = 1;

export function spawnMine(world: World): void {
  world.spawn(Mine(), ...enemyParts(MINE), at(world, randomEntryX(world), ENTRY), travelling(0, -CLOSING_SPEED));
}

export const burstMines: System = {
  name: 'burst-mines',
  phase: 'rules',
  run(world) {
    for (const { entity, x, z } of world.events(Died)) {
      if (world.had(entity, Mine))
        world.spawn(Position({ x, z }), gun(world, SHRAPNEL), Lifetime({ ticks: FUSE_TICKS }));
    }
  },
};
