import { Lifetime } from '../components/motion.ts';
import type { System } from '../ecs/plugin.ts';

export const bulletLifetime: System = {
  name: 'bullet-lifetime',
  phase: 'rules',
  run(world) {
    const { ticks } = world.columns(Lifetime);
    const mortal = world.query(Lifetime);
    for (let i = 0; i < mortal.length; i++) {
      const entity = mortal[i];
      if (--ticks[entity] <= 0) world.destroy(entity);
    }
  },
};
