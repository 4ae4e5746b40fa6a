import { Animated } from '../components/index.ts';
import type { System } from '../plugin/index.ts';

export const animation: System = {
  name: 'animation',
  phase: 'move',
  run(world) {
    const { time, speed } = world.columns(Animated);
    for (const entity of world.query(Animated)) time[entity] += speed[entity];
  },
};
