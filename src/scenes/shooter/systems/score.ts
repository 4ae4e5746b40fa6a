import { hypot, Position, type World } from 'babylon-arcade';
import { Grazed, Run, Ship, Tally } from '../components.ts';
import { play, sparkle } from './effects.ts';
import { enemyBullets } from './enemy-fire.ts';
import { isDecided } from './outcome.ts';
import { findShip } from './ship.ts';

export const CHAIN_TICKS = 120;
const KILLS_PER_MULTIPLIER = 25;
const MAX_MULTIPLIER = 8;

export function multiplierOf(chain: number): number {
  return Math.min(1 + Math.floor(chain / KILLS_PER_MULTIPLIER), MAX_MULTIPLIER);
}

/** Returns what the points were worth in the chain. */
export function award(world: World, points: number): number {
  const tally = world.resource(Tally);
  const worth = isDecided(world) ? 0 : points * multiplierOf(tally.chain);
  tally.score += worth;
  return worth;
}

/** Hits and grazes keep a chain alive. Only kills lengthen it. */
export function sustainChain(world: World): void {
  world.resource(Tally).chainTicks = CHAIN_TICKS;
}

export function extendChain(world: World): void {
  const tally = world.resource(Tally);
  tally.chain++;
  tally.bestChain = Math.max(tally.bestChain, tally.chain);
  sustainChain(world);
  if (multiplierOf(tally.chain) > multiplierOf(tally.chain - 1)) play(world, 'chain');
}

export function breakChain(world: World): void {
  Object.assign(world.resource(Tally), { chain: 0, chainTicks: 0 });
}

export function drainChain(world: World): void {
  const { act } = world.resource(Run);
  const hasTargets = act === 'waves' || act === 'boss';
  if (hasTargets && --world.resource(Tally).chainTicks <= 0) breakChain(world);
}

const GRAZE_REACH = 0.65;
const GRAZE_POINTS = 20;
const GRAZE_COLOR = 0xffffff;

export function graze(world: World): void {
  const ship = findShip(world);
  if (ship === undefined || world.columns(Ship).safety[ship] > 0) return;
  const { x, z } = world.columns(Position);
  for (const bullet of enemyBullets(world)) {
    if (hypot(x[bullet] - x[ship], z[bullet] - z[ship]) > GRAZE_REACH || world.has(bullet, Grazed)) continue;
    world.add(bullet, Grazed());
    world.resource(Tally).grazes++;
    award(world, GRAZE_POINTS);
    sustainChain(world);
    sparkle(world, ship, GRAZE_COLOR, 3);
    play(world, 'graze');
  }
}
