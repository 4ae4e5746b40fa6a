// A mod is an addition to someone else's scene. Spacewar treats every gravity well as a sun, so one entity is enough:
// it pulls, burns and shines, and the computer's pilots steer round it.
import { definePlugin, GravityWell, Position } from 'babylon-arcade';

export default definePlugin({
  name: 'second-sun',
  description: 'Adds a second, weaker sun to Spacewar.',
  optional: true,
  mods: [
    {
      scenes: ['spacewar'],
      setup(world) {
        world.spawn(Position({ x: 330, z: -330 }), GravityWell({ strength: 256 }));
      },
    },
  ],
});
