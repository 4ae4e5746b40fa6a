import { component, Position, type System, sin, Velocity, type World } from 'babylon-arcade';
import { aheadOf, at, ENTRY, travel, travelling } from '../field.ts';
import { enemyParts } from './enemy.ts';

/** One link of a snake that winds down the field and never fires. Sweep along it for a long chain, or slip past. */
const Weaver = component('shooter.Weaver', { phase: 0 });

const WEAVER = { look: 'weaver', radius: 0.42, life: 2, points: 80 };
const LINKS = 8;
const LINK_GAP = 1.1;
const CLOSING_SPEED = 0.13;
const SWING = 3.6;
/** Radians of its swing for each unit that it closes. */
const WINDING = 0.36;

export function spawnWeavers(world: World): void {
  const phase = world.random() < 1 / 2 ? 0 : Math.PI;
  for (let link = 0; link < LINKS; link++) {
    const ahead = ENTRY - link * LINK_GAP;
    world.spawn(Weaver({ phase }), ...enemyParts(WEAVER), at(world, pathAt(ahead, phase), ahead), travelling());
  }
}

function pathAt(ahead: number, phase: number): number {
  return SWING * sin(ahead * WINDING + phase);
}

export const flyWeavers: System = {
  name: 'fly-weavers',
  phase: 'control',
  run(world) {
    for (const weaver of world.query(Weaver, Position, Velocity)) {
      const nextX = pathAt(aheadOf(world, weaver) - CLOSING_SPEED, world.columns(Weaver).phase[weaver]);
      travel(world, weaver, nextX - world.columns(Position).x[weaver], -CLOSING_SPEED);
    }
  },
};
