import { hypot } from '../../ecs/math.ts';
import { quantile } from './midline.ts';
import type { Outline } from './outline.ts';
import { colourAt, type Picture } from './picture.ts';

const SAMPLES = 60;
/** Colours are averaged this many pixels to each side of an edge, which takes out a photo's grain. */
const REACH = 3;
/** A drawn edge changes the colour by at least this, also in pale pencil. */
const LEAST_STEP = 6;

/** How much the colour changes across a point, whichever way that is. */
function stepAt(picture: Picture, x: number, y: number): number {
  if (x <= 0 || y <= 0 || x >= picture.width || y >= picture.height) return Infinity;
  const across = [0, 0, 0, 0];
  const down = [0, 0, 0, 0];
  for (let dy = 0.5 - REACH; dy < REACH; dy++) {
    for (let dx = 0.5 - REACH; dx < REACH; dx++) {
      colourAt(picture, x + dx, y + dy).forEach((value, channel) => {
        across[channel] += Math.sign(dx) * value;
        down[channel] += Math.sign(dy) * value;
      });
    }
  }
  return Math.max(...across.map((sum, channel) => hypot(sum, down[channel]))) / (2 * REACH * REACH);
}

/** Whether an outline follows something drawn. Uneven light and shadows make shapes too, but theirs have no edge. */
export function isDrawn(picture: Picture, { x, z }: Outline): boolean {
  const steps = new Float64Array(SAMPLES).map((_, sample) => {
    const point = Math.floor((sample * x.length) / SAMPLES);
    return stepAt(picture, x[point], z[point]);
  });
  return quantile(steps, 0.3) >= LEAST_STEP;
}
