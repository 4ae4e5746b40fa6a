import {
  Bullet,
  Enemy,
  entitiesNear,
  forward,
  headingOf,
  hypot,
  Or,
  Pickup,
  Player,
  Position,
  pointing,
  type ReadonlyWorld,
  type SeatInput,
  TURN,
  Velocity,
} from 'babylon-arcade';
import { aim } from './controls.ts';
import { nearestTarget } from './hero.ts';
import { isInSight, type Point, waypoint } from './room.ts';
import { Gate } from './state.ts';

/** The pilot judges each way by where things will be in this many ticks. */
const LOOK_AHEAD = 10;
const STEPS = Array.from({ length: 16 }, (_, turn) => forward((turn * TURN) / 16, 1.2));

const distance = (a: Point, b: Point) => hypot(a.x - b.x, a.z - b.z);

export function pilot(world: ReadonlyWorld): SeatInput {
  const hero = world.find(Player);
  if (hero === undefined) return {};
  const place = world.get(hero, Position);
  const target = nearestTarget(world, hero);
  const errand = world.find(Or(Gate, Pickup)) ?? (target ? undefined : world.find(Enemy));
  const goal = waypoint(world, place, errand === undefined ? { x: 0, z: 0 } : world.get(errand, Position));

  const threats = entitiesNear(world, place, 7, Or(Enemy, Bullet))
    .filter((each) => !world.has(each, Bullet) || world.get(each, Bullet).hostile)
    .map((each) => {
      const [{ x, z }, velocity] = [world.get(each, Position), world.get(each, Velocity)];
      return { x: x + velocity.x * LOOK_AHEAD, z: z + velocity.z * LOOK_AHEAD };
    });
  const dangerAt = (spot: Point) =>
    threats.reduce((sum, threat) => sum + 1 / (0.1 + distance(spot, threat) * distance(spot, threat)), 0);
  const [best] = [{ x: 0, z: 0 }, ...STEPS]
    .map(({ x, z }) => ({ x: place.x + x, z: place.z + z }))
    .filter((spot) => isInSight(world, place, spot))
    .map((spot) => ({ spot, cost: dangerAt(spot) + 0.03 * distance(spot, goal) }))
    .sort((a, b) => a.cost - b.cost);

  const way = best.spot;
  const { x, z } = forward(headingOf(way.x - place.x, way.z - place.z), Math.min(distance(way, place), 1));
  const walking = { left: Math.max(-x, 0), right: Math.max(x, 0), up: Math.max(-z, 0), down: Math.max(z, 0) };
  return { ...walking, dash: dangerAt(place) > 1.5 ? 1 : 0, ...(target && { ...pointing(aim, target), fire: 1 }) };
}
