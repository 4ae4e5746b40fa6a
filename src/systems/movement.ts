import { Position, Velocity } from '../components/motion.ts';
import type { System } from '../ecs/plugin.ts';

export const movement: System = {
  name: 'movement',
  phase: 'move',
  run(world) {
    const { x, y, z } = world.columns(Position);
    const { x: velocityX, y: velocityY, z: velocityZ } = world.columns(Velocity);
    const moving = world.query(Position, Velocity);
    for (let i = 0; i < moving.length; i++) {
      const entity = moving[i];
      x[entity] += velocityX[entity];
      y[entity] += velocityY[entity];
      z[entity] += velocityZ[entity];
    }
  },
};
