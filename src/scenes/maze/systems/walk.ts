import { DEGREE, forward, Heading, hypot, lerp, Player, Sound, Velocity, type World, wrapAngle } from 'babylon-arcade';
import { Run, Walker } from '../components.ts';
import { down, left, look, right, sensitivity, strafeLeft, strafeRight, up } from '../controls.ts';
import { activePlayer, enterPhase } from './phase.ts';

/** Tiles a tick. */
export const WALK_SPEED = 0.055;
/** Radians a tick. */
export const TURN_SPEED = 2.5 * DEGREE;
export const TURN_PER_PIXEL = 0.16 * DEGREE;
/** The share of the gap to the wanted velocity that a tick closes. */
const FOOTING = 0.25;
/** Tiles from one footfall to the next. */
export const STRIDE = 1.1;

export function turn(world: World): void {
  const player = activePlayer(world);
  if (player === undefined) return;
  const byKeys = (world.input(left) - world.input(right)) * TURN_SPEED;
  const byPointer = -world.input(look) * TURN_PER_PIXEL * world.option(sensitivity);
  const { angle } = world.columns(Heading);
  angle[player] = wrapAngle(angle[player] + byKeys + byPointer);
}

export function walk(world: World): void {
  const player = world.find(Player, Heading, Velocity);
  if (player === undefined) return;
  const ahead = world.input(up) - world.input(down);
  const aside = world.input(strafeRight) - world.input(strafeLeft);
  if (world.resource(Run).phase === 'ready' && (ahead !== 0 || aside !== 0)) enterPhase(world, 'running');

  // Walking and stepping aside at once is no faster than either.
  const speed = activePlayer(world) === undefined ? 0 : WALK_SPEED / Math.max(1, hypot(ahead, aside));
  const pace = forward(world.columns(Heading).angle[player], speed);
  const { x, z } = world.columns(Velocity);
  x[player] = lerp(x[player], pace.x * ahead - pace.z * aside, FOOTING);
  z[player] = lerp(z[player], pace.z * ahead + pace.x * aside, FOOTING);
}

export function footsteps(world: World): void {
  const { stride } = world.columns(Walker);
  const { x, z } = world.columns(Velocity);
  for (const walker of world.query(Walker, Velocity)) {
    stride[walker] += hypot(x[walker], z[walker]);
    if (stride[walker] < STRIDE) continue;
    stride[walker] = 0;
    world.emit(Sound({ name: 'maze.step', pitch: lerp(0.85, 1.15, world.random()) }));
  }
}
