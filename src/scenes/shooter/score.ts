import { resource, type System, type World } from 'babylon-arcade';
import { play } from './effects.ts';
import { isFinished, Run } from './run.ts';

/** `chain` counts kills in quick succession, and breaks when `chainTicks` runs out. */
export const Tally = resource('shooter.Tally', { score: 0, chain: 0, chainTicks: 0, bestChain: 0, grazes: 0 });

export const CHAIN_TICKS = 120;
const KILLS_PER_MULTIPLIER = 25;
const MAX_MULTIPLIER = 8;

export function multiplierOf(chain: number): number {
  return Math.min(1 + Math.floor(chain / KILLS_PER_MULTIPLIER), MAX_MULTIPLIER);
}

/** Returns what the points were worth in the chain. */
export function award(world: World, points: number): number {
  const tally = world.resource(Tally);
  const worth = isFinished(world) ? 0 : points * multiplierOf(tally.chain);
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

export const drainChain: System = {
  name: 'drain-chain',
  phase: 'rules',
  run(world) {
    const { act } = world.resource(Run);
    const hasTargets = act === 'waves' || act === 'boss';
    if (hasTargets && --world.resource(Tally).chainTicks <= 0) breakChain(world);
  },
};
