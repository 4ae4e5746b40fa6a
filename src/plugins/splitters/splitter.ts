import { component, Died, Look, type Part, Position, Sound, Tilt, Velocity, type World } from 'babylon-arcade';
import { aheadOf, enemyGun, fieldVelocity, Run, spawnEnemy } from 'babylon-arcade/shooter';
import { dropShield } from './shield.ts';

/** `splits` is how often it has split, and `side` is 1 while it drifts right and -1 while it drifts left. */
export const Splitter = component('splitters.Splitter', { splits: 0, side: 1 });

/** By `splits`. Speeds are in units a tick on the screen: the smaller, the quicker. */
const SIZES = [
  { life: 12, points: 400, radius: 1, sideways: 0.015, down: 0.03 },
  { life: 4, points: 150, radius: 0.65, sideways: 0.045, down: 0.04 },
  { life: 1, points: 50, radius: 0.4, sideways: 0.08, down: 0.055 },
];
/** In ticks from the start of a stage. */
const SEND = { first: 240, every: 600 };
/** It rushes in until it is this far ahead, which is within the range of the player's shots. */
const APPROACH = { until: 14, speed: 0.25 };
/** It turns back this many units from the middle. */
const EDGE = 4;

function spawnSplitter(world: World, splits: number, side: number, ...parts: Part[]) {
  const size = SIZES[splits];
  const look = Look({ name: 'splitters.splitter', scale: size.radius });
  return spawnEnemy(world, size, Splitter({ splits, side }), look, Tilt(), ...parts);
}

export function sendSplitters(world: World): void {
  const { act, since } = world.resource(Run);
  if (act !== 'waves' || (world.tick - since) % SEND.every !== SEND.first) return;
  const side = world.random() < 0.5 ? -1 : 1;
  const gun = enemyGun(world, { count: 3, spread: 0.5, speed: 0.09, interval: 110, wait: 130 });
  world.set(spawnSplitter(world, 0, side, gun), Position, { x: -side * EDGE * world.random() });
}

export function flySplitters(world: World): void {
  const { splits, side } = world.columns(Splitter);
  for (const splitter of world.query(Splitter, Position, Velocity)) {
    const { sideways, down } = SIZES[splits[splitter]];
    if (world.get(splitter, Position).x * side[splitter] > EDGE) side[splitter] *= -1;
    const isApproaching = aheadOf(world, splitter) > APPROACH.until && splits[splitter] === 0;
    world.add(splitter, fieldVelocity(side[splitter] * sideways, isApproaching ? -APPROACH.speed : -down));
    world.columns(Tilt).pitch[splitter] -= side[splitter] * sideways;
  }
}

export function split(world: World): void {
  for (const { entity, x, z } of world.events(Died)) {
    if (!world.had(entity, Splitter)) continue;
    const splits = world.get(entity, Splitter).splits + 1;
    if (splits === 1) dropShield(world, x, z);
    if (splits === SIZES.length) continue;
    for (const side of [-1, 1]) spawnSplitter(world, splits, side, Position({ x: x + side * SIZES[splits].radius, z }));
    world.emit(Sound({ name: 'splitters.split', pitch: 0.6 + 0.3 * splits }));
  }
}
