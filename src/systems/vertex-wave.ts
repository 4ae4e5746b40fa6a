import { Wave } from '../components/index.ts';
import type { System } from '../plugin/index.ts';

export const vertexWave: System = {
  name: 'vertex-wave',
  phase: 'move',
  run(world) {
    const wave = world.columns(Wave);
    for (const entity of world.query(Wave)) wave.phase[entity] += wave.speed[entity];
  },
};
