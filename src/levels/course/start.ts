import { buildCircleTree, nearestDisc } from './circle-tree.ts';
import { blur, type Loop, turnsOf, wrap } from './loop.ts';

/** The samples that a grid of six cars needs behind the line: about three road widths. */
const GRID_SAMPLES = 24;
/** The most that a straight turns at a sample, in radians: a radius of about eight road widths. */
const STRAIGHT_TURN = 0.015;
/** A course without a straight starts where it turns at most this many times as much as in its gentlest place. */
const GENTLEST_MARGIN = 1.5;

/** Where a file says that the lap starts. */
export interface StartHint {
  x: number;
  z: number;
  /** A drawn line always counts; a list's first point only where there is a straight for the grid. */
  drawn: boolean;
}

/** The sample at which the lap starts: at the hint, or else on the longest straight, with room for a grid behind. */
export function findStart(loop: Loop, hint?: StartHint): number {
  const turns = blur(turnsOf(loop).map(Math.abs), GRID_SAMPLES);
  const count = turns.length;
  const limit = Math.max(STRAIGHT_TURN, GENTLEST_MARGIN * turns.reduce((a, b) => Math.min(a, b)));
  const straightBehind = new Int32Array(count);
  for (let i = 0; i < 2 * count; i++) {
    straightBehind[i % count] = turns[i % count] <= limit ? straightBehind[wrap(i - 1, count)] + 1 : 0;
  }
  if (hint) {
    const hinted = nearestDisc(buildCircleTree(loop.x, loop.z), hint.x, hint.z);
    if (hint.drawn || straightBehind[hinted] >= GRID_SAMPLES) return hinted;
  }
  const longest = straightBehind.reduce((a, b) => Math.max(a, b));
  const behindLine = Math.min(longest, Math.max(GRID_SAMPLES, Math.round(longest / 3)));
  return wrap(straightBehind.indexOf(longest) - longest + behindLine, count);
}
