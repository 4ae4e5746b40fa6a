import {
  clamp,
  Enemy,
  type Entity,
  hypot,
  Pickup,
  Position,
  type ReadonlyWorld,
  type SeatInput,
  Velocity,
} from 'babylon-arcade';
import { BOMB, DOWN, FIRE, FOCUS, LEFT, RIGHT, UP } from './controls.ts';
import { Life } from './damage.ts';
import { aheadOf, LANE, RANGE } from './field.ts';
import { FOCUS_SPEED, findShip, SHIP_SPEED, Ship } from './ship.ts';
import { dangerOf, MOVE_TICKS, threatsTo } from './threats.ts';
import { SHOT } from './weapons.ts';

/** What one unit away from its goal weighs against danger. */
const GOAL_WEIGHT = 0.03;
/** What any move costs, so that the ship does not twitch. */
const EFFORT = 0.004;
/** It bombs when even its best move is this dangerous. */
const PANIC = 3.5;
/** It keeps off the lane's edges, where there is no way out. */
const EDGE_ROOM = 1;
const HOME_AHEAD = 0.6;
const PICKUP_RANGE = 7;
/** It lines up with an enemy a little before its shots can reach it. */
const TARGET_RANGE = RANGE + 4;

/** Every way of holding the direction keys, with and without focus. */
const MOVES = [0, 1].flatMap((focus) =>
  [0, -1, 1].flatMap((right) =>
    [0, -1, 1].map((up) => {
      const reach = ((focus ? FOCUS_SPEED : SHIP_SPEED) * MOVE_TICKS) / Math.max(hypot(right, up), 1);
      const keys = {
        [LEFT.name]: Number(right < 0),
        [RIGHT.name]: Number(right > 0),
        [UP.name]: Number(up > 0),
        [DOWN.name]: Number(up < 0),
        [FOCUS.name]: focus,
        [FIRE.name]: 1,
      };
      return { x: right * reach, ahead: up * reach, effort: right || up ? EFFORT : 0, keys };
    }),
  ),
);

/** Tries every move against the threats' straight paths, and takes the safest one that leads toward its goal. */
export function pilot(world: ReadonlyWorld): SeatInput {
  const ship = findShip(world);
  if (ship === undefined) return {};
  const x = world.columns(Position).x[ship];
  const ahead = aheadOf(world, ship);
  const threats = threatsTo(world, ship);
  const goal = goalOf(world, x);

  let best = { cost: Infinity, danger: 0, keys: MOVES[0].keys };
  for (const move of MOVES) {
    const endX = clamp(x + move.x, -LANE.halfWidth, LANE.halfWidth);
    const endAhead = clamp(ahead + move.ahead, -LANE.behind, LANE.ahead);
    const danger = dangerOf({ x: (endX - x) / MOVE_TICKS, z: (ahead - endAhead) / MOVE_TICKS }, threats);
    const cost = danger + move.effort + GOAL_WEIGHT * hypot(goal.x - endX, goal.ahead - endAhead);
    if (cost < best.cost) best = { cost, danger, keys: move.keys };
  }
  const isCornered = best.danger > PANIC && world.columns(Ship).safety[ship] === 0;
  return isCornered ? { ...best.keys, [BOMB.name]: 1 } : best.keys;
}

/** A pickup that is near, or else the spot from which to shoot the enemy that matters most. */
function goalOf(world: ReadonlyWorld, shipX: number): { x: number; ahead: number } {
  const { x } = world.columns(Position);
  const pickup = world.query(Pickup, Position).find((each) => aheadOf(world, each) < PICKUP_RANGE);
  if (pickup !== undefined) return { x: x[pickup], ahead: HOME_AHEAD };

  const target = chooseTarget(world, shipX);
  if (target === undefined) return { x: 0, ahead: HOME_AHEAD };
  const lead = (world.columns(Velocity).x[target] * aheadOf(world, target)) / SHOT.speed;
  const limit = LANE.halfWidth - EDGE_ROOM;
  return { x: clamp(x[target] + lead, -limit, limit), ahead: HOME_AHEAD };
}

/** Heavy enemies come first, and among equals the one nearest to the ship's line of fire. */
function chooseTarget(world: ReadonlyWorld, shipX: number): Entity | undefined {
  const { x } = world.columns(Position);
  const { full } = world.columns(Life);
  let target: Entity | undefined;
  let most = -Infinity;
  for (const enemy of world.query(Enemy, Life, Position)) {
    const ahead = aheadOf(world, enemy);
    const worth = full[enemy] - Math.abs(x[enemy] - shipX);
    if (ahead < LANE.ahead || ahead > TARGET_RANGE || worth <= most) continue;
    target = enemy;
    most = worth;
  }
  return target;
}
