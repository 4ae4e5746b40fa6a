import { Collider, Hit } from '../components/collider.ts';
import { Position } from '../components/motion.ts';
import type { Entity } from '../ecs/component.ts';
import { runsOf } from '../ecs/game-world.ts';
import type { System } from '../ecs/plugin.ts';
import { forEachNearPair } from './collision/broad-phase.ts';
import { groupColliders } from './collision/groups.ts';
import { sweptSpheres, timeOfTouch } from './collision/sweep.ts';

export const collision: System = {
  name: 'collision',
  phase: 'collide',
  run(world) {
    const groups = groupColliders(runsOf(world, Collider, Position), world.columns(Collider));
    const spheres = sweptSpheres(world);
    const hits: { entity: Entity; other: Entity; time: number }[] = [];

    const test = (entity: Entity, other: Entity): void => {
      const time = entity === other ? Infinity : timeOfTouch(spheres, entity, other);
      if (time <= 1) hits.push({ entity, other, time });
    };
    for (const seekers of groups) {
      for (const sought of groups) {
        if (seekers.layersHit.includes(sought.layer)) forEachNearPair(spheres, seekers.runs, sought.runs, test);
      }
    }

    hits.sort((a, b) => a.time - b.time || a.entity - b.entity || a.other - b.other);
    for (const hit of hits) world.emit(Hit(hit));
  },
};
