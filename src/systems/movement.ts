import { Position, Velocity } from '../components/index.ts';
import { runsOf } from '../ecs/index.ts';
import type { System } from '../plugin/index.ts';

export const movement: System = {
  name: 'movement',
  phase: 'move',
  run(world) {
    const { x, y, z } = world.columns(Position);
    const { x: velocityX, y: velocityY, z: velocityZ } = world.columns(Velocity);
    const moving = runsOf(world, Position, Velocity);
    for (let run = 0; run < moving.length; run += 2) {
      for (let entity = moving[run], to = moving[run + 1]; entity < to; entity++) {
        x[entity] += velocityX[entity];
        y[entity] += velocityY[entity];
        z[entity] += velocityZ[entity];
      }
    }
  },
};
