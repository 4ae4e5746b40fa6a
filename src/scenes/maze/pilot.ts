import {
  type Action,
  clamp,
  forward,
  Heading,
  headingOf,
  hypot,
  Position,
  type ReadonlyWorld,
  type SeatInput,
  wrapAngle,
} from 'babylon-arcade';
import { Attempt, Gem, Hunter } from './components.ts';
import { down, flare, left, right, strafeLeft, strafeRight, up } from './controls.ts';
import { layoutOf } from './level/layout.ts';
import { centreOf, stepDown, stepsOf, tileAt } from './level/tiles.ts';
import { distanceTo } from './systems/hunter.ts';
import { activePlayer } from './systems/phase.ts';

/** Tiles that it will walk down a straight corridor for a gem. */
const GREED = 4;
/** Tiles at which it flares. */
const NERVE = 2;
/** It turns at full speed while it is this many radians off, and more gently within that. */
const EASE_ANGLE = 0.45;

/** The first step toward the nearest gem in plain view, if there is one. */
function stepToGem(world: ReadonlyWorld, tile: number): number | undefined {
  const { maze } = layoutOf(world);
  const { x, z } = world.columns(Position);
  const gems = world.query(Gem, Position).map((gem) => tileAt(maze, x[gem], z[gem]));
  let steps = stepsOf(maze);
  for (let reach = 1; reach <= GREED; reach++) {
    steps = steps.filter((step) => maze.walls[tile + step * reach] === 0);
    const found = steps.find((step) => gems.includes(tile + step * reach));
    if (found !== undefined) return found;
  }
  return undefined;
}

function isThreatened(world: ReadonlyWorld): boolean {
  return world.query(Hunter, Position).some((hunter) => {
    const { rest, chasing } = world.get(hunter, Hunter);
    return chasing === 1 && rest <= 0 && distanceTo(world, hunter) < NERVE;
  });
}

function axis(positive: Action, negative: Action, value: number): SeatInput {
  return { [(value > 0 ? positive : negative).name]: clamp(Math.abs(value), 0, 1) };
}

/** Walks to the centre of the next tile, whichever way it faces, while it turns toward the tile after that. */
export function pilot(world: ReadonlyWorld): SeatInput {
  const player = activePlayer(world);
  if (player === undefined) return {};
  const { maze, toGoal } = layoutOf(world);
  const { x, z } = world.get(player, Position);
  const tile = tileAt(maze, x, z);
  const detour = stepToGem(world, tile);
  const nextTile = detour === undefined ? stepDown(maze, toGoal, tile) : tile + detour;
  const next = centreOf(maze, nextTile);
  const sight = detour === undefined ? centreOf(maze, stepDown(maze, toGoal, nextTile)) : next;

  const angle = world.columns(Heading).angle[player];
  const offCourse = wrapAngle(headingOf(sight.x - x, sight.z - z) - angle);
  const facing = forward(angle, 1 / (hypot(next.x - x, next.z - z) || 1));
  return {
    ...axis(left, right, offCourse / EASE_ANGLE),
    ...axis(up, down, (next.x - x) * facing.x + (next.z - z) * facing.z),
    ...axis(strafeRight, strafeLeft, (next.z - z) * facing.x - (next.x - x) * facing.z),
    [flare.name]: world.resource(Attempt).recharge === 0 && isThreatened(world) ? 1 : 0,
  };
}
