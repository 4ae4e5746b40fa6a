// A system is a rule that runs once a tick. This one pushes everything on a race course sideways, in gusts, and turns
// the flags to show it. It keeps no state of its own: the gust follows from the tick, so rewinding works.
import { definePlugin, forward, Heading, OnCourse, sin, Velocity, Wave } from 'babylon-arcade';

/** The strongest push, in units a tick each tick. */
const STRENGTH = 0.006;

export default definePlugin({
  name: 'wind',
  description: 'Gusts of wind push the race cars about. Watch the flags.',
  optional: true,
  systems: [
    {
      name: 'blow',
      phase: 'forces',
      scenes: ['race'],
      run(world) {
        const gust = 0.6 + 0.4 * sin(world.tick / 50);
        const angle = world.tick / 900;
        const push = forward(angle, STRENGTH * gust);
        const { x, z } = world.columns(Velocity);
        for (const car of world.query(OnCourse, Velocity)) {
          const isRolling = x[car] !== 0 || z[car] !== 0;
          if (isRolling) world.set(car, Velocity, { x: x[car] + push.x, z: z[car] + push.z });
        }
        for (const flag of world.query(Wave, Heading)) {
          world.set(flag, Heading, { angle });
          world.set(flag, Wave, { wind: gust });
        }
      },
    },
  ],
});
