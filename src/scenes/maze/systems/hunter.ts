import {
  Burst,
  clamp,
  type Entity,
  event,
  Hit,
  Hum,
  hypot,
  kill,
  Look,
  mazeDistances,
  Player,
  Position,
  type ReadonlyWorld,
  Sound,
  TICKS_PER_SECOND,
  Velocity,
  type World,
} from 'babylon-arcade';
import { Attempt, Hunter, Run } from '../components.ts';
import { flare } from '../controls.ts';
import { layoutOf } from '../level/layout.ts';
import { centreOf, openNeighbours, pick, stepDown, tileAt } from '../level/tiles.ts';
import { activePlayer, findPlayer } from './phase.ts';

export const FIRST_HUNTED_LEVEL = 3;
/** Steps along the corridors within which it hears the player, and beyond which it gives up a chase. */
export const HEARING = 7;
const PERSISTENCE = 12;
/** Tiles a tick. Even the last is slower than walking, so only a wrong turn is fatal. */
const ROAM_SPEED = 0.028;
const CHASE_SPEED = 0.04;
export const FURY_SPEED = 0.048;
/** Tiles within which it is heard through the walls. */
const DREAD_RANGE = 8;
const RESTING_OPACITY = 0.35;

/** Once the clock is past par, a hunter always knows where the player is. */
export function isOverPar(world: ReadonlyWorld): boolean {
  return world.resource(Attempt).clock > layoutOf(world).par;
}

/** Tiles from the player to a hunter, in a straight line. */
export function distanceTo(world: ReadonlyWorld, hunter: Entity): number {
  const player = findPlayer(world);
  if (player === undefined) return Infinity;
  const { x, z } = world.columns(Position);
  return hypot(x[hunter] - x[player], z[hunter] - z[player]);
}

/** How near a hunter feels: 0 out of earshot or at rest, and 1 at the player's throat. */
export function dreadOf(world: ReadonlyWorld, hunter: Entity): number {
  if (world.resource(Run).phase !== 'running' || world.columns(Hunter).rest[hunter] > 0) return 0;
  return clamp(1 - distanceTo(world, hunter) / DREAD_RANGE, 0, 1);
}

/** At a tile's centre: toward the player if it hears one, and else any way but back. */
function chooseWay(world: World, hunter: Entity, player: Entity): void {
  const { maze } = layoutOf(world);
  const { from, to: here, chasing } = world.get(hunter, Hunter);
  const { x, z } = world.get(player, Position);
  const toPlayer = mazeDistances(maze, [tileAt(maze, x, z)]);
  const hears = isOverPar(world) || toPlayer[here] <= (chasing ? PERSISTENCE : HEARING);
  if (hears && !chasing) world.emit(Sound({ name: 'maze.shriek' }));

  const onward = openNeighbours(maze, here).filter((tile) => tile !== from);
  const to = hears ? stepDown(maze, toPlayer, here) : (pick(onward, () => world.random()) ?? from);
  world.set(hunter, Hunter, { from: here, to, chasing: hears ? 1 : 0 });
}

function glide(world: World, hunter: Entity, player: Entity): void {
  const { to, chasing } = world.get(hunter, Hunter);
  const { x, z } = world.get(hunter, Position);
  const target = centreOf(layoutOf(world).maze, to);
  const gap = hypot(target.x - x, target.z - z);
  const speed = chasing ? (isOverPar(world) ? FURY_SPEED : CHASE_SPEED) : ROAM_SPEED;
  const share = Math.min(1, speed / gap);
  world.set(hunter, Velocity, { x: (target.x - x) * share, z: (target.z - z) * share });
  if (gap <= speed) chooseWay(world, hunter, player);
}

export function hunt(world: World): void {
  const player = findPlayer(world);
  const { rest } = world.columns(Hunter);
  for (const hunter of world.query(Hunter, Position, Velocity)) {
    world.set(hunter, Velocity, { x: 0, z: 0 });
    if (player === undefined || world.resource(Run).phase !== 'running') continue;
    if (rest[hunter] > 0) rest[hunter]--;
    else glide(world, hunter, player);
  }
}

/** A hunter at rest can be walked through. */
export function catchPlayer(world: World): void {
  if (world.resource(Run).phase !== 'running') return;
  for (const { entity, other } of world.events(Hit)) {
    if (world.has(entity, Player) && world.has(other, Hunter) && world.get(other, Hunter).rest <= 0) {
      kill(world, entity);
    }
  }
}

/** A hunter looks and sounds like what it is doing. */
export function haunt(world: World): void {
  for (const hunter of world.query(Hunter, Position, Look, Hum)) {
    const { rest, chasing } = world.get(hunter, Hunter);
    const name = chasing ? 'maze.chasing-hunter' : 'maze.hunter';
    world.set(hunter, Look, { name, opacity: rest > 0 ? RESTING_OPACITY : 1 });
    world.set(hunter, Hum, { volume: dreadOf(world, hunter), pitch: chasing ? 1.5 : 1 });
  }
}

/** Tiles. */
const FLARE_RANGE = 3.5;
export const STUN_TICKS = 4 * TICKS_PER_SECOND;
export const RECHARGE_TICKS = 20 * TICKS_PER_SECOND;

export const Flared = event('maze.Flared');

/** A flare of the lantern stuns the hunters that are near. */
export function flareLantern(world: World): void {
  if (activePlayer(world) === undefined) return;
  const attempt = world.resource(Attempt);
  if (attempt.recharge > 0) {
    attempt.recharge--;
    if (attempt.recharge === 0) world.emit(Sound({ name: 'maze.recharged' }));
    else if (world.pressed(flare)) world.emit(Sound({ name: 'maze.fizzle' }));
    return;
  }
  if (!world.pressed(flare)) return;

  attempt.recharge = RECHARGE_TICKS;
  world.emit(Flared());
  world.emit(Sound({ name: 'maze.flare' }));
  for (const hunter of world.query(Hunter, Position)) {
    if (distanceTo(world, hunter) > FLARE_RANGE) continue;
    world.set(hunter, Hunter, { rest: STUN_TICKS, chasing: 0 });
    world.emit(Burst({ ...world.get(hunter, Position), count: 40, size: 0.015, speed: 0.025, ticks: 45 }));
  }
}
