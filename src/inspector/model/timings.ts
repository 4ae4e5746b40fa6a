import type { Probe, ScheduledSystem } from '../../game/index.ts';

/** In ms. Taken hold of early, because in development `performance.now` is watched while a system runs. */
export const now = performance.now.bind(performance);

/** A browser's clock is coarser than most systems' time, so only a mean over many ticks tells anything. */
const RUNS_IN_MEAN = 120;
export const FRAMES_KEPT = 120;

export interface FrameTime {
  /** Since the frame before, in ms. */
  readonly whole: number;
  /** The part of it that systems took. */
  readonly systems: number;
}

/** How long systems and frames take. */
export class Timings implements Probe {
  readonly frames: FrameTime[] = [];
  readonly #means = new Map<string, { runs: number; ms: number }>();
  #began = 0;
  #inSystems = 0;

  before(): void {
    this.#began = now();
  }

  after({ id }: ScheduledSystem): void {
    const ms = now() - this.#began;
    const mean = this.#means.get(id) ?? { runs: 0, ms: 0 };
    mean.runs = Math.min(mean.runs + 1, RUNS_IN_MEAN);
    mean.ms += (ms - mean.ms) / mean.runs;
    this.#means.set(id, mean);
    this.#inSystems += ms;
  }

  endFrame(milliseconds: number): void {
    this.frames.push({ whole: milliseconds, systems: this.#inSystems });
    if (this.frames.length > FRAMES_KEPT) this.frames.shift();
    this.#inSystems = 0;
  }

  /** A system's time per tick in ms, once it has run. */
  of(id: string): number | undefined {
    return this.#means.get(id)?.ms;
  }

  /** The middle one of the kept frames' times, which a stall or a hidden tab does not spoil. */
  get usualFrame(): number | undefined {
    return this.frames.map(({ whole }) => whole).sort((a, b) => a - b)[this.frames.length >> 1];
  }
}
