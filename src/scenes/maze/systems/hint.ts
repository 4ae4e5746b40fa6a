import { Position, Sound, TICKS_PER_SECOND, type World } from 'babylon-arcade';
import { arrow } from '../blueprints.ts';
import { Arrow, Attempt, Run } from '../components.ts';
import { hint } from '../controls.ts';
import { layoutOf } from '../level/layout.ts';
import { routeDown, tileAt } from '../level/tiles.ts';
import { activePlayer, enterPhase } from './phase.ts';

/** Ticks added to the clock. */
export const HINT_PRICE = 10 * TICKS_PER_SECOND;
export const HINT_STEPS = 24;
/** The nearest arrow lasts this long, and each further one a little longer, so that the trail fades behind the player. */
const ARROW_TICKS = 4 * TICKS_PER_SECOND;
const TICKS_PER_STEP = 15;

/** Lays arrows along the shortest path. While any is left, the key does nothing, so a double press costs no more. */
export function showTheWay(world: World): void {
  const player = activePlayer(world);
  if (player === undefined || !world.pressed(hint) || world.find(Arrow) !== undefined) return;
  const { maze, toGoal } = layoutOf(world);
  const { x, z } = world.get(player, Position);
  const trail = routeDown(maze, toGoal, tileAt(maze, x, z), HINT_STEPS);
  for (let step = 0; step < trail.length - 1; step++) {
    world.spawn(...arrow(maze, trail[step], trail[step + 1], ARROW_TICKS + step * TICKS_PER_STEP));
  }
  const run = world.resource(Run);
  if (run.phase === 'ready') enterPhase(world, 'running');
  run.hints++;
  world.resource(Attempt).clock += HINT_PRICE;
  world.emit(Sound({ name: 'maze.hint' }));
}
