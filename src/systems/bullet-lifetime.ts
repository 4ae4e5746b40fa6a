import { Lifetime } from '../components/index.ts';
import { runsOf } from '../ecs/index.ts';
import type { System } from '../plugin/index.ts';

export const bulletLifetime: System = {
  name: 'bullet-lifetime',
  phase: 'rules',
  run(world) {
    const { ticks } = world.columns(Lifetime);
    const mortal = runsOf(world, Lifetime);
    for (let run = 0; run < mortal.length; run += 2) {
      for (let entity = mortal[run], to = mortal[run + 1]; entity < to; entity++) {
        // A loop of its own for the many that live on: one that calls nothing is twice as fast.
        while (entity < to && --ticks[entity] > 0) entity++;
        if (entity < to) world.destroy(entity);
      }
    }
  },
};
