import { clamp, cos, DEGREE, sin, TURN } from '../../ecs/math.ts';
import { droop } from './droop.ts';
import { BEAT, BEATS_PER_LOOP, type Sheet, type WaveValues } from './sheet.ts';

/** A wave that travels away from the pole. */
interface Ripple {
  /** The most that it bends the cloth, in radians. */
  readonly bend: number;
  /** Crests along a cloth of the usual proportions. */
  readonly crests: number;
  /** How far its crests lean: the waves by which the bottom edge is ahead of the top. */
  readonly lean: number;
  /** Crests that pass in one loop: a whole number. */
  readonly passes: number;
}

const MAIN_WAVE: Ripple = { bend: 0.82, crests: 1.75, lean: 0.62, passes: BEATS_PER_LOOP };
const SECOND_RIPPLE: Ripple = { bend: 0.31, crests: 3.1, lean: -0.55, passes: 7 };
const FLUTTER: Ripple = { bend: 0.2, crests: 5.6, lean: 1.7, passes: 13 };
const GUST: Ripple = { bend: 0.16, crests: 0.45, lean: 0.1, passes: 1 };

/** How far a gust raises the waves that it passes through, and the lull lowers them. */
const GUST_SWELL = 0.22;
/** The share of the full bend that the cloth has right beside the pole. */
const BEND_AT_POLE = 0.3;
/** The share of the full bend that is left in still air. */
const BEND_IN_CALM = 0.12;
/** The cloth swings a little up and down as it swings aside, so that its hems ripple when seen from level with them. */
const SWING_TILT = 24 * DEGREE;
const [RISE, DEPTH] = [sin(SWING_TILT), cos(SWING_TILT)];
/** Width over height. A longer cloth has more crests, and a shorter one fewer. */
const USUAL_PROPORTIONS = 1.5;
/** The most that a long cloth multiplies the crests by: a grid could not show more. */
const MOST_LENGTH = 1.7;

/**
 * Cloth on a pole. The waves set its direction, not its place, and each row is laid out from the pole in steps of equal
 * length: so the hoist stands still, nothing stretches, and the free edge curls in as the waves pass.
 */
export function placeFlag(positions: Float32Array, sheet: Sheet, wave: WaveValues): void {
  const { width, height, columns, rows } = sheet;
  const loop = wave.phase / (BEAT * BEATS_PER_LOOP);
  const wind = clamp(wave.wind, 0, 1);
  const strength = wave.amplitude * (BEND_IN_CALM + (1 - BEND_IN_CALM) * wind * (2 - wind));
  const length = Math.min(Math.sqrt(width / height / USUAL_PROPORTIONS), MOST_LENGTH);
  const step = width / (columns - 1);

  for (let row = 0; row < rows; row++) {
    const down = 1 - row / (rows - 1);
    let x = 0;
    let aside = 0;
    for (let column = 0; column < columns; column++) {
      const at = 3 * (row * columns + column);
      positions[at] = x;
      positions[at + 1] = -down * height + aside * RISE;
      positions[at + 2] = aside * DEPTH;

      const along = (column + 0.5) / (columns - 1);
      const gust = swing(GUST, along * length, down, loop);
      const waves =
        MAIN_WAVE.bend * swing(MAIN_WAVE, along * length, down, loop) +
        SECOND_RIPPLE.bend * swing(SECOND_RIPPLE, along * length, down, loop) +
        FLUTTER.bend * swing(FLUTTER, along * length, down, loop) * along * wind;
      const freedom = BEND_AT_POLE + (1 - BEND_AT_POLE) * along;
      const bend = strength * freedom * (waves * (1 + GUST_SWELL * gust) + GUST.bend * gust);
      x += step * cos(bend);
      aside += step * sin(bend);
    }
  }
  droop(positions, sheet, wind, loop);
}

/** From -1 to 1, at a point of the cloth and a share of the loop. */
function swing({ crests, lean, passes }: Ripple, along: number, down: number, loop: number): number {
  return sin(TURN * (crests * along - lean * down - passes * loop));
}
