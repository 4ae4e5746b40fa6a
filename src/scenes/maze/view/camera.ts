import { clamp, DEGREE, type Frame, hypot, TURN, Velocity, type ViewContext, wrapAngle } from 'babylon-arcade';
import { Run } from '../components.ts';
import { layoutOf } from '../level/layout.ts';
import { findPlayer, ticksInPhase } from '../systems/phase.ts';
import { STRIDE, WALK_SPEED } from '../systems/walk.ts';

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

const ASCENT_TICKS = 130;
/** Tiles. */
const HEIGHT = 5;
const PITCH = 40 * DEGREE;

/** The goal's light lifts the eye out of the maze, and turns it to look back over the walls. */
export function ascend({ world, camera, reducedMotion }: ViewContext, { fraction }: Frame): void {
  const { phase } = world.resource(Run);
  if (reducedMotion || (phase !== 'cleared' && phase !== 'won')) return;
  const progress = clamp((ticksInPhase(world) + fraction - 1) / ASCENT_TICKS, 0, 1);
  const eased = progress * progress * (3 - 2 * progress);
  const { columns, rows } = layoutOf(world).maze;
  const towardMiddle = Math.atan2(camera.position.x - columns / 2, camera.position.z - rows / 2);
  camera.position.y += HEIGHT * eased;
  camera.rotation.x = -PITCH * eased;
  camera.rotation.y += wrapAngle(towardMiddle - camera.rotation.y) * eased;
}
