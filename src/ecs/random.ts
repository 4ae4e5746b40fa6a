import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { Digest } from './digest.ts';

export interface RandomStream {
  /** Uniform in [0, 1). */
  next(): number;
  state(): readonly number[];
}

export function resumeStream(state: readonly number[]): RandomStream {
  const generator = xoroshiro128plusFromState(state);
  return { next: () => uniformFloat64(generator), state: () => generator.getState() };
}

/** The seeds are hashed into the state, since neighbouring seeds would otherwise start with nearly equal numbers. */
export function startStream(...seeds: number[]): RandomStream {
  const digest = new Digest();
  for (const seed of seeds) digest.number(seed);
  const firstHalf = digest.words();
  digest.word(1);
  return resumeStream([...firstHalf, ...digest.words()]);
}

/**
 * A `Math.random` of its own that gives the same numbers for the same seeds in every engine.
 * It is for generating a level or scenery. A system uses `world.random`.
 */
export function seededRandom(...seeds: number[]): () => number {
  return startStream(...seeds).next;
}
