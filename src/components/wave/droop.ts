import { atan2, cos, DEGREE, hypot, lerp, sin, TURN } from '../../ecs/math.ts';
import type { Sheet } from './sheet.ts';

const RIGHT_ANGLE = 90 * DEGREE;
/** How far the top edge falls below the level in still air and in full wind. */
const FALL_IN_CALM = 72 * DEGREE;
const FALL_IN_GALE = 2 * DEGREE;
/** Folds that fan out from the top of the hoist. */
const FOLDS = 3.4;
/** A fold's depth for each unit from the top of the hoist, where all the cloth is slack. */
const FOLD_DEPTH = 0.075;
/** How far the folds wander to and fro in a loop, in radians of a fold. */
const FOLD_SWAY = 0.7;

/**
 * Lets a flag sink in light wind. It closes like a fan about the top of its hoist, toward the pole, and the cloth that
 * this leaves slack gathers in folds.
 */
export function droop(positions: Float32Array, sheet: Sheet, wind: number, loop: number): void {
  const calm = 1 - wind;
  const fall = lerp(FALL_IN_GALE, FALL_IN_CALM, calm * calm);
  const openness = 1 - fall / RIGHT_ANGLE;
  const slack = Math.sqrt(1 - openness * openness);
  const sway = FOLD_SWAY * sin(TURN * loop);

  for (let at = 0; at < positions.length; at += 3) {
    const reach = hypot(positions[at], positions[at + 1]);
    const fromPole = reach > 0 ? atan2(positions[at], -positions[at + 1]) : 0;
    const fan = fanAt(sheet, at / 3);
    const fold = sin(fan * (TURN * FOLDS + sway)) * Math.min(fan * FOLDS, 1);
    positions[at] = reach * sin(fromPole * openness);
    positions[at + 1] = -reach * cos(fromPole * openness);
    positions[at + 2] += reach * FOLD_DEPTH * slack * fold;
  }
}

/** Where a vertex is in the flat cloth: 0 along the hoist, 1 along the top. Folds keep to this, or waves would stretch them. */
function fanAt({ width, height, columns, rows }: Sheet, vertex: number): number {
  const out = ((vertex % columns) / (columns - 1)) * width;
  const down = (1 - Math.floor(vertex / columns) / (rows - 1)) * height;
  return atan2(out, down) / RIGHT_ANGLE;
}
