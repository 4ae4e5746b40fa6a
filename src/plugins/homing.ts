// A mod finds things by their roles, so it needs nothing from the shooter's own code.
import {
  Bullet,
  clamp,
  Drift,
  definePlugin,
  Enemy,
  type Entity,
  forward,
  Heading,
  headingOf,
  hypot,
  Position,
  Velocity,
  type World,
  wrapAngle,
} from 'babylon-arcade';

/** Radians a tick. */
const TURN_RATE = 0.06;
/** A shot ignores enemies more than this many radians off its course. */
const SIGHT = 1;

/** The turn toward the nearest enemy in sight, or 0. */
function turnToTarget(world: World, shot: Entity, course: number): number {
  const { x, z } = world.columns(Position);
  let nearest = { distance: Infinity, turn: 0 };
  for (const enemy of world.query(Enemy, Position)) {
    const distance = hypot(x[enemy] - x[shot], z[enemy] - z[shot]);
    const turn = wrapAngle(headingOf(x[enemy] - x[shot], z[enemy] - z[shot]) - course);
    if (distance < nearest.distance && Math.abs(turn) < SIGHT) nearest = { distance, turn };
  }
  return nearest.turn;
}

export default definePlugin({
  name: 'homing',
  description: 'Your shots in the shooter curve toward the nearest enemy.',
  optional: true,
  systems: [
    {
      name: 'steer-shots',
      phase: 'forces',
      scenes: ['shooter'],
      run(world) {
        // The field scrolls, and a shot's heading is its course on the screen.
        const drift = world.resource(Drift);
        const { angle } = world.columns(Heading);
        for (const shot of world.query(Bullet, Position, Velocity, Heading)) {
          if (world.columns(Bullet).hostile[shot]) continue;
          angle[shot] += clamp(turnToTarget(world, shot, angle[shot]), -TURN_RATE, TURN_RATE);
          const velocity = world.get(shot, Velocity);
          const { x, z } = forward(angle[shot], hypot(velocity.x - drift.x, velocity.z - drift.z));
          world.set(shot, Velocity, { x: x + drift.x, z: z + drift.z });
        }
      },
    },
  ],
});
