import { TICKS_PER_SECOND, TURN } from 'babylon-arcade';

/** A GIF counts time in hundredths of a second, and browsers slow down frames much shorter than this. */
const SHORTEST_FRAME = 4;
export const MOST_FRAMES = 150;
/** A slower spin is hurried, so that its whole turn fits. */
const LONGEST_TURN = 6 * TICKS_PER_SECOND;

/** How a flag moves: `period` is the phase after which it repeats, `speed` phase a tick, and `spin` radians a tick. */
export interface Motion {
  readonly period: number;
  readonly speed: number;
  readonly spin: number;
}

/** What a frame adds to the wave's phase, and to the heading in radians. */
export interface LoopFrame {
  readonly phase: number;
  readonly turn: number;
}

export interface Loop {
  /** How long each frame is shown. */
  readonly milliseconds: number;
  /** The one after the last would equal the first. */
  readonly frames: readonly LoopFrame[];
}

/** Evenly spaced frames over whole waves and, if the flag spins, exactly one turn. */
export function planLoop({ period, speed, spin }: Motion): Loop {
  const waveTicks = period / speed;
  const turnTicks = spin === 0 ? 0 : Math.min(TURN / Math.abs(spin), LONGEST_TURN);
  const waves = Math.max(Math.round(turnTicks / waveTicks), 1);
  const hundredths = (100 * waves * waveTicks) / TICKS_PER_SECOND;
  const perFrame = Math.max(SHORTEST_FRAME, Math.ceil(hundredths / MOST_FRAMES));
  const count = Math.round(hundredths / perFrame);
  return {
    milliseconds: 10 * perFrame,
    frames: Array.from({ length: count }, (_, frame) => ({
      phase: (waves * period * frame) / count,
      turn: (Math.sign(spin) * TURN * frame) / count,
    })),
  };
}
