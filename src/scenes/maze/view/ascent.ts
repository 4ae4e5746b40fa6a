import { clamp, DEGREE, type Frame, type ViewContext, wrapAngle } from 'babylon-arcade';
import { layoutOf } from '../layout/layout.ts';
import { ticksInPhase } from '../rules/phase.ts';
import { Run } from '../state.ts';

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
