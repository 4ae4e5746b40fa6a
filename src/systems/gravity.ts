import { Attracted, GravityWell, Position, Velocity } from '../components/index.ts';
import { runsOf } from '../ecs/index.ts';
import type { System } from '../plugin/index.ts';

/** Within one unit of a well the pull fades to nothing at its centre, so it stays finite. */
const CORE_RADIUS_SQUARED = 1;

export const gravity: System = {
  name: 'gravity',
  phase: 'forces',
  run(world) {
    const { x, y, z } = world.columns(Position);
    const { x: velocityX, y: velocityY, z: velocityZ } = world.columns(Velocity);

    for (const well of world.query(GravityWell, Position)) {
      const strength = world.columns(GravityWell).strength[well];
      const wellX = x[well];
      const wellY = y[well];
      const wellZ = z[well];
      const pulled = runsOf(world, Attracted, Position, Velocity);
      for (let run = 0; run < pulled.length; run += 2) {
        for (let entity = pulled[run], to = pulled[run + 1]; entity < to; entity++) {
          const dx = wellX - x[entity];
          const dy = wellY - y[entity];
          const dz = wellZ - z[entity];
          const squared = Math.max(dx * dx + dy * dy + dz * dz, CORE_RADIUS_SQUARED);
          const pull = strength / (squared * Math.sqrt(squared));
          velocityX[entity] += dx * pull;
          velocityY[entity] += dy * pull;
          velocityZ[entity] += dz * pull;
        }
      }
    }
  },
};
