import { hypot, TURN, Velocity, type ViewContext } from 'babylon-arcade';
import { findPlayer } from '../rules/phase.ts';
import { STRIDE, WALK_SPEED } from '../rules/walk.ts';

/** Where the body is in its stride: each from -1 to 1 at full speed, and 0 at rest. */
export interface Gait {
  readonly rise: number;
  readonly sway: number;
}

/** Returns what gives the gait, `elapsed` ticks after it was last asked. */
export function followGait(context: ViewContext): (elapsed: number) => Gait {
  const { world } = context;
  let steps = 0;
  return (elapsed) => {
    const player = findPlayer(world);
    if (player === undefined || context.reducedMotion) return { rise: 0, sway: 0 };
    const { x, z } = world.columns(Velocity);
    const pace = Math.min(1, hypot(x[player], z[player]) / WALK_SPEED);
    steps += (pace * WALK_SPEED * elapsed) / STRIDE;
    return { rise: pace * Math.sin(TURN * steps), sway: pace * Math.sin(Math.PI * steps) };
  };
}
